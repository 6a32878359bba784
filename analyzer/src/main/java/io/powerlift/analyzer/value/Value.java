package io.powerlift.analyzer.value;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A typed expression. Implementations are immutable; all but {@link Slot} are equal when they compute the same. */
public interface Value {
    Type type();

    /** The values that this one is computed from. */
    default List<Value> operands() {
        return List.of();
    }

    /** The same operation on other operands of the same types. */
    default Value withOperands(List<Value> operands) {
        return this;
    }

    /** Whether this operation itself, its operands apart, can raise a row error. */
    default boolean fails() {
        return false;
    }

    /** Whether this operation itself keeps state or has a side effect, and so must see the rows in order. */
    default boolean ordered() {
        return false;
    }

    /** This value and everything below it. */
    default Stream<Value> tree() {
        return Stream.concat(Stream.of(this), operands().stream().flatMap(Value::tree));
    }

    default boolean canFail() {
        return fails() || operands().stream().anyMatch(Value::canFail);
    }

    default boolean canAbort() {
        return tree().anyMatch(part -> part instanceof Raise raise && raise.aborts());
    }

    /** Replaces the outermost parts for which the function gives a replacement. */
    default Value rewrite(Function<Value, Optional<Value>> replacement) {
        return replacement
                .apply(this)
                .orElseGet(() -> withOperands(operands().stream()
                        .map(operand -> operand.rewrite(replacement))
                        .toList()));
    }
}
