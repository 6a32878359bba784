package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Choice;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Constants;
import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.expression.Operator;
import io.powerlift.runtime.operator.Arithmetic;
import io.powerlift.runtime.operator.ExactTotal;
import io.powerlift.runtime.operator.Sample;
import io.powerlift.runtime.operator.Statistics;
import io.powerlift.runtime.operator.Totals;
import io.powerlift.runtime.value.DataType;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;

/** Turns aggregate functions into folds. A fold cannot fail, so what may overflow is checked when it is read. */
final class Aggregates {
    private final Dialect dialect;
    private final Conversions conversions;
    private final Operators operators;

    Aggregates(Dialect dialect) {
        this.dialect = dialect;
        this.conversions = new Conversions(dialect);
        this.operators = new Operators(dialect);
    }

    /** The star of COUNT is any constant but NULL. */
    Value bind(SpecialForm form, List<Value> arguments) {
        Value value = argument(form, arguments.get(0));
        if (arguments.size() > form.minArguments()) {
            Value filter = operators.truth(arguments.get(arguments.size() - 1));
            value = new Choice(List.of(new Choice.Branch(filter, value)), Values.nullOf(value.type()), value.type());
        }
        return switch (form) {
            case COUNT -> count(value);
            case SUM -> sum(value);
            case AVG -> average(fractional(value));
            case MEDIAN -> percentile(fractional(value), Values.integer(50));
            case PERCENTILE -> percentile(fractional(value), percent(arguments.get(1)));
            case STDDEV -> spread("deviation", value);
            case VARIANCE -> spread("variance", value);
            default -> Values.pick(form.name().toLowerCase(Locale.ROOT), value);
        };
    }

    private Value argument(SpecialForm form, Value value) {
        Value typed = Values.isUntyped(value) ? conversions.widen(value, Values.DOUBLE) : value;
        boolean fits = switch (form) {
            case COUNT, FIRST, LAST -> true;
            case MIN, MAX -> typed.type().kind() != DataType.BINARY;
            default -> typed.type().kind().isNumber();
        };
        if (!fits) {
            throw new Problem(
                    Code.EXPR_TYPE_MISMATCH,
                    form + " does not take " + Values.describe(typed.type()) + ". Write " + form.signature() + ".");
        }
        return typed;
    }

    private static Value count(Value value) {
        if (value instanceof Constant constant && constant.value() != null) {
            return new Fold("count", Call.find(Totals.class, "count", long.class), List.of(), null, Values.INTEGER);
        }
        Class<?> operand = value.type().kind().javaType();
        Method step = Call.find(Totals.class, "count", long.class, operand.isPrimitive() ? operand : Object.class);
        return new Fold("count", step, List.of(value), null, Values.INTEGER);
    }

    private Value sum(Value value) {
        if (value.type().kind() == DataType.BIGINT && !dialect.highPrecision()) {
            return conversions.widen(total(conversions.widen(value, Values.DECIMAL)), value.type());
        }
        Value total = total(dialect.highPrecision() ? fractional(value) : value);
        return value.type().declaredDecimal() && total.type().kind() == DataType.DOUBLE ? total : inRange(total);
    }

    private Value average(Value value) {
        return new Calculator(dialect, total(value))
                .then(Operator.DIVIDE, count(value))
                .result();
    }

    private static Value total(Value value) {
        DataType kind = value.type().kind();
        boolean exact = kind == DataType.DECIMAL;
        return new Fold(
                "sum",
                Call.find(Totals.class, "sum", exact ? ExactTotal.class : kind.javaType(), kind.javaType()),
                List.of(value),
                exact ? Call.find(ExactTotal.class, "amount", ExactTotal.class) : null,
                Type.of(kind));
    }

    private Value percent(Value value) {
        Value percent = Call.of(Sample.class, "percent", Values.INTEGER, true, conversions.widen(value, Values.DOUBLE));
        return Constants.valueOf(percent).map(Value.class::cast).orElse(percent);
    }

    private static Value percentile(Value value, Value percent) {
        DataType kind = value.type().kind();
        return new Fold(
                "sample",
                Call.find(Sample.class, "collect", Sample.class, kind.javaType(), long.class),
                List.of(value, percent),
                Call.find(Sample.class, kind == DataType.DOUBLE ? "percentile" : "decimalPercentile", Sample.class),
                Type.of(kind));
    }

    private Value spread(String finish, Value value) {
        return inRange(new Fold(
                finish,
                Call.find(Statistics.class, "observe", Statistics.class, double.class),
                List.of(conversions.widen(value, Values.DOUBLE)),
                Call.find(Statistics.class, finish, Statistics.class),
                Values.DOUBLE));
    }

    /** The number in the type that division gives. */
    private Value fractional(Value value) {
        boolean exact = dialect.highPrecision() && value.type().kind() != DataType.DOUBLE;
        return conversions.widen(value, exact ? Values.DECIMAL : Values.DOUBLE);
    }

    private static Value inRange(Value value) {
        return Call.of(Arithmetic.class, "inRange", value.type(), true, value);
    }
}
