package io.powerlift.analyzer.transformation.usercode;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.model.Port;
import io.powerlift.runtime.value.DataType;
import java.util.List;

/** What the transformations that hand rows to other code have in common. */
final class Handover {
    private Handover() {}

    static boolean isUpdateStrategy(Node node) {
        return node.isDeclaredActive() && node.settings().flag("Update Strategy Transformation", false);
    }

    static boolean setsRowType(NodeContext context) {
        String treatment = context.mapping().session().properties().text("Treat source rows as", "Data driven");
        return isUpdateStrategy(context.node()) && treatment.equalsIgnoreCase("Data driven");
    }

    /** A slot for what the other code gives a port, which may be longer than the port allows. */
    static Slot raw(NodeContext context, Port port, DataType kind) {
        return context.slot(port.name(), Type.of(kind));
    }

    /** Gives output ports the values of their raw slots, in the ports' own types. */
    static void output(NodeContext context, Place place, List<Port> ports, List<Slot> raw) {
        StepBuilder step = context.stepAt(place);

        for (int i = 0; i < ports.size(); i++) {
            Port port = ports.get(i);
            step.put(port, step.hold(port.name(), context.conversions().onLink(raw.get(i), context.type(port)), ""));
        }
        Place after = step.finish(new Action.None());
        ports.forEach(port -> context.output(port, step.value(port), after));
    }
}
