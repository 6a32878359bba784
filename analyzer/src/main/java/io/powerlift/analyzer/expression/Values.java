package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Choice;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.IsNull;
import io.powerlift.analyzer.value.Let;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.operator.Picks;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Text;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes the values that planners need beside those of expression text. */
public final class Values {
    /** The type of a bare NULL and of ERROR(), which fit wherever any type is wanted. */
    static final Type ANY = new Type(DataType.STRING, 0, -1, false);

    static final Type INTEGER = Type.of(DataType.INTEGER);
    static final Type DOUBLE = Type.of(DataType.DOUBLE);
    static final Type DECIMAL = Type.of(DataType.DECIMAL);
    static final Type STRING = Type.of(DataType.STRING);

    private Values() {}

    public static Value nullOf(Type type) {
        return new Constant(type, null);
    }

    public static Value integer(long value) {
        return new Constant(INTEGER, value);
    }

    public static Value string(String value) {
        Text text = Text.of(value);
        return new Constant(stringOf(text.length()), text);
    }

    /** The value, or if it is NULL the fallback, which has the same kind and is evaluated only then. */
    public static Value ifNull(Value value, Value fallback) {
        if (value instanceof Constant constant) {
            return constant.value() == null ? fallback : value;
        }
        Type type = value.type().kind() == DataType.STRING
                ? stringOf(Math.max(value.type().precision(), fallback.type().precision()))
                : value.type();
        return once(
                "value",
                value,
                subject -> new Choice(List.of(new Choice.Branch(new IsNull(subject), fallback)), subject, type));
    }

    /** The value of a group's last row, even if that is NULL. */
    public static Fold last(Value value) {
        return pick("latest", value);
    }

    /** A fold that keeps one of the values, by a method of {@link Picks}. */
    static Fold pick(String method, Value value) {
        Class<?> state = value.type().kind().javaType();
        return new Fold(method, Call.find(Picks.class, method, state, state), List.of(value), null, value.type());
    }

    /** Lets a body use a value many times while it is computed once. */
    static Value once(String name, Value value, UnaryOperator<Value> body) {
        if (value.operands().isEmpty() && !value.ordered()) {
            return body.apply(value);
        }
        Let.Alias alias = new Let.Alias(name, value.type());
        return new Let("", List.of(alias), List.of(value), body.apply(alias));
    }

    static Type stringOf(long length) {
        return new Type(DataType.STRING, (int) Math.min(length, Type.UNBOUNDED), 0, false);
    }

    /** Whether the value is a bare NULL or ERROR(), which has no type until it is converted. */
    public static boolean isUntyped(Value value) {
        return value.type().equals(ANY);
    }

    /** The type as a message names it. */
    static String describe(Type type) {
        return switch (type.kind()) {
            case STRING -> type.equals(ANY) ? "NULL" : "a string";
            case DATE -> "a date";
            case BINARY -> "a binary value";
            default -> "a number";
        };
    }
}
