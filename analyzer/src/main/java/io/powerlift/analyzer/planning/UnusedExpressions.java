package io.powerlift.analyzer.planning;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import java.util.List;
import java.util.Set;

/** Checks the expressions of an instance that leads to no target. Their errors are warnings, since none of them runs. */
final class UnusedExpressions {
    private static final List<Transformation.Kind> COMPUTING = List.of(
            Transformation.Kind.EXPRESSION,
            Transformation.Kind.AGGREGATOR,
            Transformation.Kind.RANK,
            Transformation.Kind.FILTER,
            Transformation.Kind.ROUTER,
            Transformation.Kind.UPDATE_STRATEGY,
            Transformation.Kind.TRANSACTION_CONTROL);

    /** These end a check, and are no fault of the expression. */
    private static final Set<Code> UNCHECKED =
            Set.of(Code.UNUSED_INSTANCE, Code.EXPRESSION_VARIABLE_UNSET, Code.NOT_SUPPORTED);

    private UnusedExpressions() {}

    static void check(NodeContext context) {
        Node node = context.node();
        if (COMPUTING.stream().noneMatch(node::is)) {
            return;
        }
        StepBuilder step = context.stepAt(Place.nowhere());
        List<Port> variables = node.ports(Port.Role.VARIABLE);
        node.ports(Port.Role.INPUT).forEach(port -> step.put(port, context.slot(port)));
        variables.forEach(port -> step.put(port, context.slot(port)));
        for (List<Port> ports : List.of(variables, new Expressions(context, step).outputPorts())) {
            ports.forEach(port ->
                    check(context, step, port.expression(), node.reporter().in(port)));
        }
        node.transformation()
                .groups()
                .forEach(group ->
                        check(context, step, group.condition(), node.reporter().in(group)));
        Transformation.EXPRESSION_PROPERTIES.forEach(
                name -> check(context, step, node.settings().text(name), node.reporter()));
    }

    private static void check(NodeContext context, StepBuilder step, String text, Reporter reporter) {
        if (text.isBlank()) {
            return;
        }
        try {
            context.binder(step).bind(text);
        } catch (Problem problem) {
            if (!UNCHECKED.contains(problem.code())) {
                reporter.report(new Problem(
                        Code.UNUSED_EXPRESSION_INVALID,
                        problem.getMessage() + " It does not run here, but PowerCenter may refuse the mapping.",
                        problem.excerpt()));
            }
        }
    }
}
