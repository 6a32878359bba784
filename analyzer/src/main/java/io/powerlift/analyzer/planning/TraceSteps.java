package io.powerlift.analyzer.planning;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.plan.Trace;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds the steps that print a node's values. They only read what is computed anyway, so the result stays the same. */
final class TraceSteps {
    private TraceSteps() {}

    /** Shows the node's variables and linked outputs, at each place where rows leave it. */
    static void showOutputs(NodeContext context) {
        Node node = context.node();
        Map<Place, Map<String, Value>> places = new LinkedHashMap<>();
        for (Port port : node.ports()) {
            if (node.isLinkedOnward(port) || port.is(Port.Role.VARIABLE)) {
                context.plannedOutput(port)
                        .ifPresent(output -> places.computeIfAbsent(output.place(), place -> new LinkedHashMap<>())
                                .put(port.name(), output.result()));
            }
        }
        places.forEach(
                (place, values) -> show(context, place, places.size() > 1 ? place.source() : node.name(), values));
    }

    private static void show(NodeContext context, Place place, String label, Map<String, Value> values) {
        StepBuilder step = context.stepAt(place);
        List<Slot> columns = new ArrayList<>();
        values.forEach((name, value) -> columns.add(step.column(name, value)));
        step.finish(new Trace.Show(label, RowShape.plain(label + "_trace", "", columns)));
    }
}
