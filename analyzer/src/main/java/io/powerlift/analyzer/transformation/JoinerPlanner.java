package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.Outlet;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.LookupOptions;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A Joiner. */
final class JoinerPlanner implements NodePlanner {
    private static final Map<String, JoinOptions.Type> TYPES = Map.of(
            "Normal Join", JoinOptions.Type.NORMAL,
            "Master Outer Join", JoinOptions.Type.MASTER_OUTER,
            "Detail Outer Join", JoinOptions.Type.DETAIL_OUTER,
            "Full Outer Join", JoinOptions.Type.FULL_OUTER);

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        JoinOptions options = new JoinOptions(
                Properties.choice(node, "Join Type", "Normal Join", TYPES),
                node.settings().flag("Sorted Input", false),
                Properties.caseSensitive(node));
        List<ConditionTerm> terms = ConditionTerm.parse(node, "Join Condition");
        if (terms.stream()
                .anyMatch(term -> term.comparison() != LookupOptions.Comparison.EQUAL
                        || isMaster(term.left()) == isMaster(term.right()))) {
            throw new Problem(
                    Code.CONDITION_INVALID,
                    "Each term of a Join Condition must set a master port equal to a detail port.");
        }
        checkUpstream(node, options);
        IdentityHashMap<Port, Slot> slots = new IdentityHashMap<>();
        List<Outlet> inputs = List.of(side(context, terms, true, slots), side(context, terms, false, slots));
        StepBuilder step = context.stepAt(context.operator(
                Operator.Kind.JOIN,
                node.name(),
                inputs,
                inputs.stream().map(Outlet::row).toList(),
                options));
        for (Port port : node.ports()) {
            Slot slot = Objects.requireNonNull(slots.get(port));
            Optional<Value> fallback =
                    context.defaultValue(port).filter(value -> options.type() != JoinOptions.Type.NORMAL);
            step.put(
                    port,
                    fallback.map(value -> step.hold(port.name(), Values.ifNull(slot, value), ""))
                            .orElse(slot));
        }
        step.passOn(step.finish(new Action.None()));
    }

    private static Outlet side(
            NodeContext context, List<ConditionTerm> terms, boolean master, IdentityHashMap<Port, Slot> slots) {
        String name = context.node().name();
        String side = master ? "master" : "detail";
        List<Port> ports = ports(context.node(), master);
        CarriedPorts carried = new CarriedPorts(context.receive(ports), ports);
        ports.forEach(port -> slots.put(port, carried.slot(port)));
        List<Value> key = terms.stream()
                .map(term -> context.conversions()
                        .widen(
                                carried.slot(isMaster(term.left()) == master ? term.left() : term.right()),
                                term.type(context)))
                .toList();
        return carried.send(
                name + "." + side,
                RowShape.keyed(name + "_" + side, "A " + side + " row of " + name + ".", carried.columns(), key));
    }

    private static void checkUpstream(Node node, JoinOptions options) {
        if (node.upstream().stream().anyMatch(feeder -> feeder.is(Transformation.Kind.SEQUENCE))) {
            node.reporter()
                    .report(
                            Code.JOINER_UPSTREAM,
                            "A Sequence Generator cannot feed a Joiner directly. Put an Expression between them.");
        }
        if (node.ancestry().stream().anyMatch(feeder -> feeder.is(Transformation.Kind.UPDATE_STRATEGY))) {
            node.reporter()
                    .report(Code.JOINER_UPSTREAM, "An Update Strategy cannot stand before a Joiner. Move it behind.");
        }
        if (!options.sorted() && !Collections.disjoint(qualifiers(node, true), qualifiers(node, false))) {
            node.reporter()
                    .report(
                            Code.JOINER_SELF_UNSORTED,
                            "Both inputs come from one qualifier. Sort them and set Sorted Input, or use two instances of the source.");
        }
    }

    private static List<Node> qualifiers(Node node, boolean master) {
        return ports(node, master).stream()
                .flatMap(port -> node.source(port).map(Node.End::node).stream())
                .distinct()
                .flatMap(feeder -> feeder.ancestry().stream())
                .filter(Node::isQualifier)
                .toList();
    }

    private static List<Port> ports(Node node, boolean master) {
        return node.ports().stream().filter(port -> isMaster(port) == master).toList();
    }

    private static boolean isMaster(Port port) {
        return port.is(Port.Role.MASTER);
    }
}
