package io.powerlift.analyzer.expression;

import static io.powerlift.analyzer.expression.Values.describe;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Calculation;
import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Choice;
import io.powerlift.analyzer.value.Compiled;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Constants;
import io.powerlift.analyzer.value.Let;
import io.powerlift.analyzer.value.Raise;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.expression.Operator;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.operator.Casts;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The one table of conversions. Each method gives the value itself if there is nothing to do. */
public final class Conversions {
    /** The kinds of number, narrowest first. */
    static final List<DataType> WIDENING =
            List.of(DataType.INTEGER, DataType.BIGINT, DataType.DECIMAL, DataType.DOUBLE);

    private static final int INTEGER_LENGTH = 11;
    private static final int NUMBER_LENGTH = 64;

    private final Dialect dialect;

    public Conversions(Dialect dialect) {
        this.dialect = dialect;
    }

    /** What a port of the type receives: a string is cut, and a decimal is rounded to the scale. */
    public Value onLink(Value value, Type type) {
        if (value instanceof Constant constant
                && value.type().kind() == DataType.DOUBLE
                && type.kind() == DataType.DOUBLE) {
            // Once it has been in a port, a literal is a double like any other.
            return isWholeLiteral(value) ? new Constant(type, constant.value()) : value;
        }
        return inEachResult(settle(value, type), type, result -> fitted(linked(result, type), type));
    }

    /** Lets a port's type decide what its expression leaves open: the type of a NULL, and that of a whole literal. */
    public Value settle(Value value, Type type) {
        if (Values.isUntyped(value)) {
            return widen(value, type);
        }
        boolean wantsDigits =
                type.kind() == DataType.STRING || type.kind() == DataType.INTEGER || type.kind() == DataType.BIGINT;
        return wantsDigits && isWholeLiteral(value) ? widen(value, Values.INTEGER) : value;
    }

    /** What a target column receives. Its writer rounds and checks a decimal. */
    public Value toColumn(Value value, Type type) {
        return type.kind() == DataType.DECIMAL ? widen(value, type) : onLink(value, type);
    }

    /** The type in which values of the two are compared. */
    public Type common(Type first, Type second) {
        if (first.equals(second) || second.equals(Values.ANY)) {
            return first;
        }
        if (first.equals(Values.ANY)) {
            return second;
        }
        if (first.kind().isNumber() && second.kind().isNumber()) {
            return Type.of(WIDENING.get(Math.max(WIDENING.indexOf(first.kind()), WIDENING.indexOf(second.kind()))));
        }
        if (first.kind() != second.kind()) {
            throw new Problem(
                    Code.EXPR_TYPE_MISMATCH,
                    "This mixes " + describe(first) + " with " + describe(second)
                            + ". Convert one of them, with TO_CHAR, TO_DECIMAL or TO_DATE.");
        }
        return first.precision() >= second.precision() ? first : second;
    }

    /** Converts to the type's kind, whatever its size. A number becomes the string that TO_CHAR makes of it. */
    public Value widen(Value value, Type type) {
        return inEachResult(value, type, result -> converted(result, type));
    }

    /** The session's date format, as an operand. */
    Value dateFormat() {
        return new Compiled(DateFormat.class, Values.string(dialect.dateFormat()));
    }

    /** Converts the results of a choice one by one where at most one of them then needs converting at run time. */
    private Value inEachResult(Value value, Type type, UnaryOperator<Value> conversion) {
        if (value instanceof Raise raise) {
            return raise.type().equals(type) ? raise : new Raise(raise.aborts(), raise.message(), type);
        }
        if (value instanceof Let let && (let.function().isEmpty() || Values.isUntyped(let))) {
            Value body = inEachResult(let.body(), type, conversion);
            return body.equals(let.body()) ? let : let.withBody(body);
        }
        if (Values.isUntyped(value) && !(value instanceof Choice)) {
            return Values.nullOf(type);
        }
        if (value instanceof Choice choice) {
            List<Value> results = choice.results().stream()
                    .map(result -> inEachResult(result, type, conversion))
                    .toList();
            if (results.equals(choice.results())) {
                return choice;
            }
            if (Values.isUntyped(choice) || countWrapped(choice.results(), results) <= 1) {
                return choice.withResults(
                        results,
                        results.stream().map(Value::type).reduce(this::common).orElseThrow());
            }
        }
        return conversion.apply(value);
    }

    private static long countWrapped(List<Value> before, List<Value> after) {
        return IntStream.range(0, before.size())
                .filter(i -> after.get(i) instanceof Call call && !call.equals(before.get(i)))
                .count();
    }

    /** Such as the 1 and 0 of a flag, which a string port receives without the decimals of a double. */
    private static boolean isWholeLiteral(Value value) {
        if (value instanceof Let let) {
            return isWholeLiteral(let.body());
        }
        if (value instanceof Choice choice) {
            return choice.type().equals(Values.DOUBLE)
                    && choice.results().stream().allMatch(result -> result instanceof Raise || isWholeLiteral(result));
        }
        return value instanceof Constant constant
                && constant.type().equals(Values.DOUBLE)
                && (constant.value() == null || exactInteger(value).isPresent());
    }

    private Value linked(Value value, Type type) {
        if (value.type().kind() == DataType.DOUBLE && type.kind() == DataType.STRING) {
            return cast("asPortString", Values.STRING, false, value);
        }
        return converted(value, type);
    }

    private static Value fitted(Value value, Type type) {
        Type from = value.type();
        if (type.kind() == DataType.STRING && from.precision() > type.precision()) {
            return cast("cut", type, false, value, Values.integer(type.precision()));
        }
        if (type.kind() == DataType.DECIMAL
                && type.precision() != Type.UNBOUNDED
                && (from.precision() > type.precision() || from.scale() != type.scale())) {
            return cast("fit", type, true, value, Values.integer(type.precision()), Values.integer(type.scale()));
        }
        return value;
    }

    private Value converted(Value value, Type type) {
        DataType from = value.type().kind();
        DataType to = type.kind();
        if (from == to) {
            return value;
        }
        boolean possible = from == DataType.STRING
                ? to != DataType.BINARY
                : to == DataType.STRING ? from != DataType.BINARY : from.isNumber() && to.isNumber();
        if (!possible) {
            throw new Problem(
                    Code.EXPR_TYPE_MISMATCH,
                    "There is no conversion from " + describe(value.type()) + " to " + describe(type) + ".");
        }
        boolean parses = from == DataType.STRING;
        return switch (to) {
            case INTEGER -> asInteger(value).orElseGet(() -> cast("asInteger", Values.INTEGER, true, value));
            case BIGINT -> cast("asBigint", Type.of(to), from != DataType.INTEGER, value);
            case DECIMAL -> cast("asDecimal", Values.DECIMAL, parses, value);
            case DOUBLE ->
                cast(parses && type.declaredDecimal() ? "asPlainNumber" : "asDouble", Values.DOUBLE, parses, value);
            case DATE -> Call.of(Casts.class, "asDate", Type.of(to), true, value, dateFormat());
            default -> asString(value);
        };
    }

    private Value asString(Value value) {
        return switch (value.type().kind()) {
            case DATE -> Call.of(Casts.class, "asString", Values.STRING, false, value, dateFormat());
            case INTEGER -> cast("asString", Values.stringOf(INTEGER_LENGTH), false, value);
            default -> cast("asString", Values.stringOf(NUMBER_LENGTH), false, value);
        };
    }

    /** Spares {@code n + 1} on an integer its trip through the type of the literal. The result is the same. */
    private static Optional<Value> asInteger(Value value) {
        if (value instanceof Calculation calculation && calculation.steps().size() == 1) {
            Operator operator = calculation.steps().get(0).operator();
            List<Value> operands = calculation.operands().stream()
                    .flatMap(operand -> exactInteger(operand).stream())
                    .toList();
            return operator == Operator.DIVIDE || operands.size() < 2
                    ? Optional.empty()
                    : Optional.of(
                            new Calculation(operands, List.of(new Calculation.Step(operator, true)), Values.INTEGER));
        }
        return exactInteger(value);
    }

    /** The value as an integer, if it is a whole literal or was an integer before it was widened. */
    static Optional<Value> exactInteger(Value value) {
        if (value instanceof Constant constant && constant.value() instanceof Number number) {
            boolean whole = number instanceof BigDecimal decimal
                    ? decimal.compareTo(BigDecimal.valueOf(number.intValue())) == 0
                    : number.doubleValue() == number.intValue();
            return whole ? Optional.of(Values.integer(number.intValue())) : Optional.empty();
        }
        return widened(value).filter(source -> source.type().kind() == DataType.INTEGER);
    }

    /** The number that a value is converted from, if it is one and converting it cannot fail. */
    static Optional<Value> widened(Value value) {
        return value instanceof Call call
                        && call.method().getDeclaringClass() == Casts.class
                        && call.type().kind().isNumber()
                        && call.operands().size() == 1
                        && !call.fails()
                        && call.operands().get(0).type().kind().isNumber()
                ? Optional.of(call.operands().get(0))
                : Optional.empty();
    }

    /** A conversion of a constant is done at once, unless it fails: that is an error of the row that reaches it. */
    private static Value cast(String method, Type type, boolean fails, Value... operands) {
        Call call = Call.of(Casts.class, method, type, fails, operands);
        Optional<Constant> folded = operands[0] instanceof Constant ? Constants.valueOf(call) : Optional.empty();
        if (folded.isEmpty()) {
            return call;
        }
        return folded.get().value() instanceof Text text ? Values.string(text.toString()) : folded.get();
    }
}
