package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import io.powerlift.runtime.flow.IncrementalOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One level of aggregation: what the rows bring, and what each group keeps. */
final class Grouping {
    private final NodeContext context;
    private final String name;
    private final StepBuilder step;
    private final Function<Value, Value> perRow;
    private final Map<Value, Slot> keys = new LinkedHashMap<>();
    private final Map<Value, Slot> arguments = new LinkedHashMap<>();
    private final Map<Fold, Slot> states = new LinkedHashMap<>();

    /** The function turns a value of the author's into one that the step can compute. */
    Grouping(NodeContext context, String name, StepBuilder step, Function<Value, Value> perRow) {
        this.context = context;
        this.name = name;
        this.step = step;
        this.perRow = perRow;
    }

    /** Groups by a value, and gives the group's slot for it. */
    Slot groupBy(Port port, Value value) {
        return keys.computeIfAbsent(value, key -> step.column(port.name(), value));
    }

    /** The value as a group has it: aggregates are its state, and any other port is as in its last row. */
    Value perGroup(Value value, String portName) {
        return value.rewrite(part -> {
            if (part instanceof Slot slot) {
                return Optional.of(keys.containsKey(slot) ? keys.get(slot) : state(Values.last(slot), slot.name()));
            }
            return part instanceof Fold fold ? Optional.of(state(fold, portName)) : Optional.empty();
        });
    }

    /** Declares the operator, and gives the place where its groups come out. Call it after every {@link #perGroup}. */
    Place finish(boolean sorted) {
        return finish(sorted ? Operator.Kind.AGGREGATE_SORTED : Operator.Kind.AGGREGATE, null);
    }

    /** The same for groups that are saved, which takes states that are plain values. */
    Place finishIncrementally() {
        if (!states.keySet().stream().allMatch(Fold::isPlain)) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "Incremental Aggregation is not supported with MEDIAN, PERCENTILE, STDDEV or VARIANCE. Switch it off in the session.");
        }
        // What is saved must not depend on what later transformations read.
        states.values().forEach(context.mapping().dataflow()::require);
        return finish(Operator.Kind.AGGREGATE_INCREMENTAL, new IncrementalOptions(keys.size()));
    }

    private Place finish(Operator.Kind kind, @Nullable Record options) {
        List<Value> key = List.copyOf(keys.values());
        RowShape input = RowShape.keyed(
                name + "_input", "What one row brings to " + name + ".", List.copyOf(arguments.values()), key);
        Map<Slot, Fold> folds = new LinkedHashMap<>();
        states.forEach((fold, slot) -> folds.put(slot, fold));
        RowShape group = new RowShape(
                name,
                "One group of " + name + ".",
                Stream.concat(keys.values().stream(), states.values().stream()).toList(),
                key,
                new RowShape.Grouped(input, folds, subtracts()));
        return context.operator(kind, name, List.of(step.send(name, input)), List.of(group), options);
    }

    private boolean subtracts() {
        return context.node().ancestry().stream().anyMatch(feeder -> feeder.is(Transformation.Kind.UPDATE_STRATEGY))
                && states.keySet().stream().allMatch(fold -> fold.stepBack().isPresent());
    }

    private Slot state(Fold fold, String portName) {
        List<Value> operands = fold.operands().stream()
                .map(operand -> argument(operand, portName))
                .toList();
        return states.computeIfAbsent((Fold) fold.withOperands(operands), folded -> {
            String subject = operands.stream()
                    .filter(Slot.class::isInstance)
                    .map(operand -> "_" + ((Slot) operand).name())
                    .findFirst()
                    .orElse("");
            Slot slot = context.slot(fold.name() + subject, fold.type());
            context.mapping().dataflow().define(slot, folded);
            return slot;
        });
    }

    private Value argument(Value operand, String portName) {
        if (operand instanceof Constant) {
            return operand;
        }
        return arguments.computeIfAbsent(
                operand,
                key -> step.column(operand instanceof Slot slot ? slot.name() : portName, perRow.apply(operand)));
    }
}
