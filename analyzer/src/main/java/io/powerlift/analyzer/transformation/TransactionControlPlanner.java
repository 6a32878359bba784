package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.Expressions;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import java.util.List;
import java.util.stream.Stream;

/** A Transaction Control: an operator if anything obeys its boundaries, and otherwise a step that passes every row. */
final class TransactionControlPlanner implements NodePlanner {
    private static final String CONDITION = "Transaction Control Condition";

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        StepBuilder step = context.receive();
        Action.Condition condition = node.settings().text(CONDITION).isBlank()
                ? new Action.Condition(CONDITION, "", Values.integer(0))
                : new Expressions(context, step).number(CONDITION);
        Slot control = context.slot("transaction_control", condition.value().type());
        step.add(new Assignment(control, condition.value(), condition.text(), false, null));
        if (!Transactions.isEffective(context)) {
            node.reporter()
                    .report(
                            Code.TRANSACTION_CONTROL_INEFFECTIVE,
                            "Its boundaries reach no relational target, FileName port or SQL transformation, so it has no effect. An Aggregator, Joiner, Rank or Sorter behind it drops them, unless its Transformation Scope is Transaction.");
            Place passed = step.branch(node.name());
            step.finish(new Action.Filter(new Action.Condition("", "", Values.integer(1)), passed.branch()));
            step.passOn(passed);
            return;
        }
        CarriedPorts carried = new CarriedPorts(step, node.ports());
        context.mapping().dataflow().require(control);
        RowShape row = new RowShape(
                node.name(),
                "A row that passes " + node.name() + ".",
                Stream.concat(carried.columns().stream(), Stream.of(control)).toList(),
                List.of(),
                new RowShape.Controlled(control));
        Place after = context.operator(
                Operator.Kind.TRANSACTION_CONTROL,
                node.name(),
                List.of(carried.send(node.name(), row)),
                List.of(row),
                null);
        node.ports().forEach(port -> context.output(port, carried.slot(port), after));
    }
}
