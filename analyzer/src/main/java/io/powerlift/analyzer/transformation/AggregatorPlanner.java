package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.planning.Expressions;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.OutputPorts;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.cache.CacheFile;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An Aggregator: a step that computes keys and arguments, the fold, and a step that computes the outputs. */
final class AggregatorPlanner implements NodePlanner {
    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        StepBuilder step = context.receive();
        Expressions expressions = new Expressions(context, step);
        expressions.assignVariables();
        Grouping grouping = new Grouping(context, node.name(), step, Function.identity());
        Map<Port, Value> results = new LinkedHashMap<>();
        for (Port port : node.ports()) {
            Value result = step.find(port).orElseGet(() -> expressions.bind(port));
            if (port.is(Port.Role.GROUP_BY)) {
                Value key =
                        context.conversions().onLink(expressions.withoutAggregates(port, result), context.type(port));
                result = holdKey(context, step, port, key);
                grouping.groupBy(port, result);
            }
            results.put(port, result);
        }
        boolean nested = isNested(results.values());
        results.keySet().removeIf(port -> !node.isLinkedOnward(port));
        if (nested && isIncremental(context)) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "Incremental Aggregation is not supported with nested aggregates. Switch it off in the session.");
        }
        Place groups = nested ? planNested(context, grouping, results) : planSingle(context, grouping, results);
        StepBuilder last = context.stepAt(groups);
        OutputPorts outputs = new OutputPorts(context, last);
        results.forEach((port, result) -> {
            if (port.is(Port.Role.INPUT)) {
                last.put(port, result);
            } else {
                outputs.add(port, result);
            }
        });
        last.passOn(outputs.finish());
    }

    /** The default value of an output port replaces an error in its key. */
    private static Value holdKey(NodeContext context, StepBuilder step, Port port, Value key) {
        if (!key.canFail() || !port.is(Port.Role.OUTPUT)) {
            return step.hold(port.name(), key, port.expression());
        }
        Slot slot = context.slot(port);
        step.add(new Assignment(
                slot, key, port.expression(), false, context.defaultValue(port).orElse(null)));
        return slot;
    }

    /** Sorted Input does not apply to a data driven session, or to nested aggregates. */
    private static Place planSingle(NodeContext context, Grouping grouping, Map<Port, Value> results) {
        results.replaceAll((port, result) -> grouping.perGroup(result, port.name()));
        if (isIncremental(context)) {
            context.mapping().bind(context.node(), () -> savedGroups(context));
            return grouping.finishIncrementally();
        }
        String treatment = context.mapping().session().properties().text("Treat source rows as");
        return grouping.finish(
                context.node().settings().flag("Sorted Input", false) && !treatment.equalsIgnoreCase("Data driven"));
    }

    private static boolean isIncremental(NodeContext context) {
        return context.mapping().session().properties().flag("Incremental Aggregation", false);
    }

    /** Each session has its own, which fits only while the ports stay as they are. */
    private static CacheFile savedGroups(NodeContext context) {
        Node node = context.node();
        String ports = node.ports().stream()
                .map(port -> port.name() + (port.is(Port.Role.GROUP_BY) ? " key" : "")
                        + (node.isLinkedOnward(port) ? " linked" : "") + "="
                        + port.expression().strip())
                .collect(Collectors.joining("\n"));
        return new CacheFile(
                node.name(),
                CacheFile.Kind.AGGREGATE,
                "",
                node.settings().text("Cache Directory", "$PMCacheDir"),
                "$PMFolderName-$PMWorkflowName-$PMSessionName-" + node.name(),
                ports,
                context.mapping().session().properties().flag("Reinitialize aggregate cache", false));
    }

    /** The inner aggregates run for each group, and the outer ones across the groups. */
    private static Place planNested(NodeContext context, Grouping inner, Map<Port, Value> results) {
        // The inner operator must know all its aggregates before it is declared.
        results.forEach((port, result) -> result.rewrite(part -> {
            if (part instanceof Fold || part instanceof Slot) {
                (part instanceof Fold ? part.operands() : List.of(part))
                        .forEach(operand -> inner.perGroup(operand, port.name()));
                return Optional.of(part);
            }
            return Optional.empty();
        }));
        StepBuilder middle = context.stepAt(inner.finish(false));
        Grouping outer =
                new Grouping(context, context.node().name() + ".total", middle, operand -> inner.perGroup(operand, ""));
        results.replaceAll((port, result) -> outer.perGroup(result, port.name()));
        return outer.finish(false);
    }

    private static boolean isNested(Collection<Value> results) {
        Set<Integer> depths = results.stream()
                .flatMap(AggregatorPlanner::outermostFolds)
                .map(AggregatorPlanner::depth)
                .collect(Collectors.toSet());
        if (depths.size() > 1 || depths.stream().anyMatch(depth -> depth > 2)) {
            throw new Problem(
                    Code.AGGREGATE_NESTING,
                    "Aggregates nest two deep at most, and if one nests, all must. Split this into two Aggregators.");
        }
        return depths.contains(2);
    }

    private static Stream<Value> outermostFolds(Value value) {
        return value instanceof Fold
                ? Stream.of(value)
                : value.operands().stream().flatMap(AggregatorPlanner::outermostFolds);
    }

    private static int depth(Value value) {
        return (value instanceof Fold ? 1 : 0)
                + value.operands().stream()
                        .mapToInt(AggregatorPlanner::depth)
                        .max()
                        .orElse(0);
    }
}
