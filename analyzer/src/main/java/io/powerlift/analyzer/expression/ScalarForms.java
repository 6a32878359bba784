package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Choice;
import io.powerlift.analyzer.value.Clock;
import io.powerlift.analyzer.value.Constants;
import io.powerlift.analyzer.value.IsNull;
import io.powerlift.analyzer.value.Raise;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.operator.Timestamps;
import io.powerlift.runtime.operator.ValueLists;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Text;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Types the forms that work on one row. */
final class ScalarForms {
    private final Conversions conversions;
    private final Operators operators;

    ScalarForms(Dialect dialect) {
        conversions = new Conversions(dialect);
        operators = new Operators(dialect);
    }

    Value bind(SpecialForm form, List<Value> arguments) {
        return switch (form) {
            case IIF -> iif(arguments);
            case DECODE -> Values.once("subject", arguments.get(0), subject -> decode(subject, arguments));
            case ISNULL -> new IsNull(arguments.get(0));
            case ERROR, ABORT -> new Raise(form == SpecialForm.ABORT, asString(arguments.get(0)), Values.ANY);
            case CONCAT -> operators.concatenate(arguments);
            case SYSTIMESTAMP -> timestamp(arguments.isEmpty() ? Values.string("US") : asString(arguments.get(0)));
            default -> overList(form, arguments);
        };
    }

    private Value iif(List<Value> arguments) {
        Value then = arguments.get(1);
        return choice(
                List.of(new Choice.Branch(operators.truth(arguments.get(0)), then)),
                arguments.size() > 2 ? arguments.get(2) : blank(then));
    }

    /** What IIF gives for a false condition when it has no third argument. */
    private static Value blank(Value then) {
        if (then.type().kind().isNumber()) {
            return Values.integer(0);
        }
        return then.type().kind() == DataType.STRING && !Values.isUntyped(then)
                ? Values.string("")
                : Values.nullOf(Values.ANY);
    }

    private Value decode(Value subject, List<Value> arguments) {
        List<Choice.Branch> branches = new ArrayList<>();
        for (int i = 1; i + 1 < arguments.size(); i += 2) {
            branches.add(new Choice.Branch(operators.matches(subject, arguments.get(i)), arguments.get(i + 1)));
        }
        return choice(
                branches, arguments.size() % 2 == 0 ? arguments.get(arguments.size() - 1) : Values.nullOf(Values.ANY));
    }

    /** A choice in the place of the default goes on with the same list of branches. */
    private Value choice(List<Choice.Branch> branches, Value otherwise) {
        Choice mixed = new Choice(branches, otherwise, Values.ANY);
        Type type = operators.common(mixed.results());
        Choice typed = mixed.withResults(widened(mixed.results(), type), type);
        if (typed.otherwise() instanceof Choice rest) {
            List<Choice.Branch> all = Stream.concat(typed.branches().stream(), rest.branches().stream())
                    .toList();
            return new Choice(all, rest.otherwise(), type);
        }
        return typed;
    }

    private static Value timestamp(Value unit) {
        Clock clock = Constants.valueOf(unit).isPresent() ? Clock.SESSION_START : Clock.NOW;
        Value nanos = Call.of(Timestamps.class, "nanosIn", Values.INTEGER, true, unit);
        return Call.of(Timestamps.class, "toMultiple", clock.type(), false, clock, nanos);
    }

    /** IN, INDEXOF, GREATEST and LEAST. A number after strings is the case flag. */
    private Value overList(SpecialForm form, List<Value> arguments) {
        int last = arguments.size() - 1;
        Type leading = operators.common(arguments.subList(0, last));
        boolean flagged = last >= form.minArguments()
                && leading.kind() == DataType.STRING
                && !leading.equals(Values.ANY)
                && arguments.get(last).type().kind().isNumber();
        List<Value> values = flagged ? arguments.subList(0, last) : arguments;
        Type type = form == SpecialForm.INDEXOF ? Values.STRING : operators.common(values);
        Type result = form == SpecialForm.IN || form == SpecialForm.INDEXOF ? Values.INTEGER : type;
        String name = form == SpecialForm.INDEXOF ? "indexOf" : form.name().toLowerCase(Locale.ROOT);
        String plural = form == SpecialForm.IN ? "s" : "";
        if (type.kind() == DataType.BINARY) {
            throw new Problem(Code.EXPR_TYPE_MISMATCH, form + " takes numbers, strings or dates, not binary values.");
        }
        if (flagged || form == SpecialForm.INDEXOF) {
            Value flag = flagged ? operators.truth(arguments.get(last)) : Values.integer(1);
            Method method =
                    Call.find(ValueLists.class, name + "String" + plural, boolean.class, Text.class, Text[].class);
            return new Call(
                    method,
                    Stream.concat(Stream.of(flag), widened(values, type).stream())
                            .toList(),
                    result,
                    false);
        }
        if (type.kind() == DataType.INTEGER || type.kind() == DataType.DOUBLE) {
            Method method = Call.find(ValueLists.class, name + "Number" + plural, double.class, double[].class);
            Type computed = form == SpecialForm.IN ? result : Values.DOUBLE;
            return conversions.widen(new Call(method, widened(values, Values.DOUBLE), computed, false), result);
        }
        Method method = Call.find(ValueLists.class, name, Comparable.class, Comparable[].class);
        return new Call(method, widened(values, type), result, false);
    }

    private List<Value> widened(List<Value> values, Type type) {
        return values.stream().map(value -> conversions.widen(value, type)).toList();
    }

    private Value asString(Value value) {
        return conversions.widen(value, Values.STRING);
    }
}
