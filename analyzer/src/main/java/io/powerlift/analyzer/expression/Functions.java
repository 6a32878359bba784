package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Compiled;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.function.ExpressionFunction;
import io.powerlift.runtime.function.ExpressionFunction.Precision;
import io.powerlift.runtime.function.FunctionLibrary;
import io.powerlift.runtime.value.DataType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The functions that are declared as runtime methods. It picks the overload for a call and converts the arguments. */
final class Functions {
    private static final int NO_FIT = 1_000_000;
    private static final int TO_STRING = 100;
    private static final Map<String, List<Overload>> OVERLOADS = overloads();

    private final Dialect dialect;
    private final Conversions conversions;

    private record Overload(Method method, ExpressionFunction declaration) {}

    Functions(Dialect dialect) {
        this.dialect = dialect;
        this.conversions = new Conversions(dialect);
    }

    static Set<String> names() {
        return OVERLOADS.keySet();
    }

    /** The name is one of {@link #names}. */
    Value bind(String name, List<Value> arguments) {
        Overload overload = choose(name, arguments);
        Method method = overload.method();
        List<Value> operands = new ArrayList<>();
        for (Value argument : arguments) {
            operands.add(operand(argument, Call.parameterType(method, operands.size())));
        }
        if (!method.isVarArgs() && operands.size() < method.getParameterCount()) {
            operands.add(conversions.dateFormat());
        }
        DataType kind = kindOf(method.getReturnType()).orElseThrow();
        Type type = kind == DataType.STRING ? Values.stringOf(Lengths.of(name, operands)) : Type.of(kind);
        Value call = new Call(
                method, List.copyOf(operands), type, overload.declaration().fails());
        return kind == DataType.DECIMAL && !dialect.highPrecision() ? conversions.widen(call, Values.DOUBLE) : call;
    }

    private Overload choose(String name, List<Value> arguments) {
        Precision other = dialect.highPrecision() ? Precision.LOW : Precision.HIGH;
        List<Overload> all = OVERLOADS.getOrDefault(name, List.of()).stream()
                .filter(overload -> overload.declaration().precision() != other)
                .toList();
        List<Overload> candidates = all.stream()
                .filter(overload -> takes(overload.method(), arguments.size()))
                .toList();
        if (candidates.isEmpty()) {
            String count = arguments.size() + (arguments.size() == 1 ? " argument" : " arguments");
            throw new Problem(Code.EXPR_ARGUMENT_COUNT, name + " does not take " + count + "." + usage(name, all));
        }
        Overload best =
                Collections.min(candidates, Comparator.comparingLong(overload -> cost(overload.method(), arguments)));
        for (int i = 0; i < arguments.size(); i++) {
            if (cost(arguments.get(i), Call.parameterType(best.method(), i)) == NO_FIT) {
                throw new Problem(
                        Code.EXPR_TYPE_MISMATCH,
                        "Argument " + (i + 1) + " of " + name + " cannot be "
                                + Values.describe(arguments.get(i).type()) + " here." + usage(name, candidates));
            }
        }
        return best;
    }

    private static boolean takes(Method method, int count) {
        int parameters = method.getParameterCount();
        boolean lastIsOptional = parameters > 0 && method.getParameterTypes()[parameters - 1] == DateFormat.class;
        return method.isVarArgs()
                ? count >= parameters - 1
                : count == parameters || (lastIsOptional && count == parameters - 1);
    }

    private long cost(Method method, List<Value> arguments) {
        long cost = method.isVarArgs() ? 1 : 0;
        for (int i = 0; i < arguments.size(); i++) {
            cost += cost(arguments.get(i), Call.parameterType(method, i));
        }
        return cost;
    }

    /** Widening is better than narrowing, and either is better than making a string. */
    private int cost(Value argument, Class<?> parameter) {
        DataType from = argument.type().kind();
        DataType to = parameter == boolean.class
                ? DataType.INTEGER
                : kindOf(parameter).orElse(DataType.STRING);
        if (Values.isUntyped(argument)) {
            return to == DataType.DOUBLE || to == DataType.STRING ? 0 : 1;
        }
        if (from == to || (parameter == boolean.class && from.isNumber())) {
            return 0;
        }
        if (from.isNumber() && to.isNumber()) {
            int distance = Conversions.WIDENING.indexOf(to) - Conversions.WIDENING.indexOf(from);
            int penalty = to == DataType.DECIMAL && !dialect.highPrecision() ? 5 : 0;
            return penalty + (distance > 0 ? distance : 10 - distance);
        }
        return to == DataType.STRING && from != DataType.BINARY ? TO_STRING : NO_FIT;
    }

    private Value operand(Value argument, Class<?> parameter) {
        if (parameter == boolean.class) {
            return new Operators(dialect).truth(argument);
        }
        Optional<DataType> kind = kindOf(parameter);
        Value converted = conversions.widen(argument, Type.of(kind.orElse(DataType.STRING)));
        return kind.isPresent() ? converted : new Compiled(parameter, converted);
    }

    private static Optional<DataType> kindOf(Class<?> javaType) {
        return Arrays.stream(DataType.values())
                .filter(kind -> kind.javaType() == javaType)
                .findFirst();
    }

    private static String usage(String name, List<Overload> overloads) {
        return overloads.stream()
                .map(overload -> signature(name, overload.method()))
                .distinct()
                .collect(Collectors.joining(" or ", " Write ", "."));
    }

    private static String signature(String name, Method method) {
        return IntStream.range(0, method.getParameterCount())
                .mapToObj(i -> Call.parameterType(method, i))
                .map(type ->
                        type == boolean.class ? DataType.DOUBLE : kindOf(type).orElse(DataType.STRING))
                .map(kind -> kind.isNumber() ? "number" : kind.accessor())
                .collect(Collectors.joining(", ", name + "(", method.isVarArgs() ? "...)" : ")"));
    }

    /** Sorted, since reflection gives methods in any order and ties must always fall the same way. */
    private static Map<String, List<Overload>> overloads() {
        Map<String, List<Overload>> overloads = new TreeMap<>();
        for (Class<?> owner : FunctionLibrary.CLASSES) {
            for (Method method : owner.getDeclaredMethods()) {
                ExpressionFunction declaration = method.getAnnotation(ExpressionFunction.class);
                if (declaration != null) {
                    overloads
                            .computeIfAbsent(declaration.name(), name -> new ArrayList<>())
                            .add(new Overload(method, declaration));
                }
            }
        }
        Comparator<Overload> order = Comparator.comparingInt(
                        (Overload overload) -> overload.method().getParameterCount())
                .thenComparing(overload -> Arrays.toString(overload.method().getParameterTypes()));
        overloads.values().forEach(list -> list.sort(order));
        return overloads;
    }
}
