package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.Expressions;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.OutputPorts;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.value.DataType;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Rank. Its expressions are computed before the rows are ranked. */
final class RankPlanner implements NodePlanner {
    private static final Map<String, Boolean> TOP = Map.of("Top", true, "Bottom", false);

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        List<Port> ranked = node.ports(Port.Role.RANK);
        if (ranked.size() != 1) {
            throw new Problem(
                    Code.KEY_MISSING,
                    "A Rank needs exactly one rank port, and this one has " + ranked.size() + ". Mark one.");
        }
        CarriedPorts carried = carriedPorts(context);
        Slot rank = carried.slot(ranked.get(0));
        Slot rankIndex = context.slot("RANKINDEX", Type.of(DataType.INTEGER));
        context.mapping().dataflow().require(rank);
        RowShape row = new RowShape(
                node.name(),
                "A row that " + node.name() + " ranks.",
                carried.columns(),
                node.ports(Port.Role.GROUP_BY).stream()
                        .<Value>map(carried::slot)
                        .toList(),
                new RowShape.Ranked(rank, rankIndex));
        RankOptions options = new RankOptions(
                Properties.choice(node, "Top/Bottom", "Top", TOP), count(node), Properties.caseSensitive(node));
        Place after = context.operator(
                Operator.Kind.RANK, node.name(), List.of(carried.send(node.name(), row)), List.of(row), options);
        for (Port port : node.ports()) {
            if (port.is(Port.Role.RANK_INDEX) || carried.has(port)) {
                context.output(port, carried.has(port) ? carried.slot(port) : rankIndex, after);
            }
        }
    }

    /** Computes the expressions, and keeps them and the inputs with the row. */
    private static CarriedPorts carriedPorts(NodeContext context) {
        Node node = context.node();
        StepBuilder step = context.receive();
        Expressions expressions = new Expressions(context, step);
        expressions.assignVariables();
        OutputPorts outputs = new OutputPorts(context, step);
        IdentityHashMap<Port, Value> computed = new IdentityHashMap<>();
        for (Port port : expressions.outputPorts()) {
            Value result = expressions.bind(port);
            if (node.isLinkedOnward(port) || port.is(Port.Role.RANK) || port.is(Port.Role.GROUP_BY)) {
                computed.put(port, outputs.add(port, result));
            }
        }
        CarriedPorts carried = new CarriedPorts(context.stepAt(outputs.finish()), List.of());
        for (Port port : node.ports()) {
            step.find(port)
                    .or(() -> Optional.ofNullable(computed.get(port)))
                    .ifPresent(value -> carried.add(port, value));
        }
        return carried;
    }

    private static String count(Node node) {
        String text = node.settings().text("Number of Ranks").strip();
        return text.startsWith("$") ? text : String.valueOf(Properties.positive(node, "Number of Ranks", 1));
    }
}
