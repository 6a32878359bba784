package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.value.DataType;

/** Turns expression text into a typed value, or throws a {@link Problem} that points at the part at fault. */
public final class ExpressionBinder {
    private final Dialect dialect;
    private final Scope scope;

    public ExpressionBinder(Dialect dialect, Scope scope) {
        this.dialect = dialect;
        this.scope = scope;
    }

    /** Blank text is NULL. A bare NULL or ERROR() has a string type that {@link Conversions} turns into any other. */
    public Value bind(String text) {
        return binding(text).bind();
    }

    /** An integer that is true unless it is 0 or NULL. A string counts as the number that it holds. */
    public Value bindCondition(String text) {
        return binding(text).bind(value -> {
            boolean isString = value.type().kind() == DataType.STRING && !Values.isUntyped(value);
            return new Operators(dialect)
                    .truth(isString ? new Conversions(dialect).widen(value, Values.DOUBLE) : value);
        });
    }

    private TreeBinder binding(String text) {
        return new TreeBinder(dialect, scope, new UserFunctions(dialect, scope), text);
    }
}
