package io.powerlift.codegen.expression;

import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Compiled;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Constants;
import io.powerlift.analyzer.value.Value;
import io.powerlift.codegen.java.Block;
import io.powerlift.codegen.java.Code;
import io.powerlift.codegen.java.Names;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.value.Text;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes calls of runtime methods. What is the same for every row is computed once, in a static field. */
final class CallWriter {
    /** What a variable or the call of a helper costs, by {@link Code#size}. */
    private static final int SMALL = 24;

    /** A longer list is joined from parts, since a method or an initializer holds only 64 KB. */
    private static final int LIST_PART = 500;

    /** Joining a computed list costs time for each row, so it waits until the method is nearly full. */
    private static final int MAX_INLINE_ARGUMENTS = 2000;

    private final Site site;
    private final ValueWriter values;
    private final Literals literals;

    CallWriter(Site site, ValueWriter values, Literals literals) {
        this.site = site;
        this.values = values;
        this.literals = literals;
    }

    Code call(Call call) {
        Method method = call.method();
        Class<?> owner = method.getDeclaringClass();
        if (call.ordered()) {
            String type = site.file().type(owner);
            String state = site.owner().variables().claim(Names.lowerCamel(site.hint() + " " + method.getName()));
            site.owner().fields().assign("private final " + type + " " + state, Code.call("new " + type));
            return Code.call(state + "." + method.getName(), arguments(call));
        }
        Code code = Code.call(site.file().staticMethod(owner, method.getName()), arguments(call));
        Object result = code.size() > Site.PART_BUDGET
                ? null
                : Constants.valueOf(call).map(Constant::value).orElse(null);
        if (result == null || !isStatic(call)) {
            return code;
        }
        String name = result instanceof Text ? literals.nameOf(result.toString()) : site.hint();
        return site.file().constant(call.type().kind().javaType(), name, code);
    }

    /** Whether the code of a constant call uses nothing but static members; a helper method is none. */
    private static boolean isStatic(Call call) {
        return call.tree().limit(Site.PART_BUDGET / SMALL + 1).count() <= Site.PART_BUDGET / SMALL;
    }

    private List<Code> arguments(Call call) {
        List<Value> operands = call.operands();
        int fixed = call.method().getParameterCount() - 1;
        boolean listed = call.method().isVarArgs()
                && operands.size() > fixed + 1
                && operands.stream().skip(fixed).allMatch(Constant.class::isInstance);
        List<Code> arguments = new ArrayList<>();
        int size = 0;
        for (Value operand : listed ? operands.subList(0, fixed) : operands) {
            Code argument = argument(call, arguments.size(), operand);
            boolean crowded = size > Site.PART_BUDGET && argument.size() > SMALL && !(operand instanceof Compiled);
            if (crowded) {
                boolean flag = Call.parameterType(call.method(), arguments.size()) == boolean.class;
                argument = site.helper(flag ? "boolean" : site.javaType(operand), new Block().returns(argument));
            }
            size += argument.size();
            arguments.add(argument);
        }
        if (listed) {
            arguments.add(list(operands.subList(fixed, operands.size())));
        } else if (call.method().isVarArgs() && operands.size() > MAX_INLINE_ARGUMENTS) {
            List<Code> items = arguments.subList(fixed, arguments.size());
            Code list = computedList(arrayOf(operands.get(fixed)), items);
            items.clear();
            arguments.add(list);
        }
        return arguments;
    }

    private Code argument(Call call, int index, Value operand) {
        if (operand instanceof Compiled compiled) {
            return compiled(compiled);
        }
        return Call.parameterType(call.method(), index) == boolean.class
                ? values.conditions().is(true, operand)
                : values.typed(operand);
    }

    /** One that does not compile is tried for each row that gets there, and is that row's error. */
    private Code compiled(Compiled compiled) {
        Class<?> type = compiled.javaType();
        String factory = site.file().type(type) + ".of";
        Object source =
                Constants.valueOf(compiled.source()).map(Constant::value).orElse(null);
        if (source == null || compiled.fails()) {
            return Code.call(factory, values.typed(compiled.source()));
        }
        String pattern = source.toString();
        if (type == DateFormat.class && pattern.equals(DateFormat.DEFAULT.toString())) {
            return Code.of(site.file().type(type) + ".DEFAULT");
        }
        if (Constants.valueOf(compiled).map(Constant::value).orElse(null) instanceof Enum<?> constant) {
            return Code.of(site.file().type(type) + "." + constant.name());
        }
        String name = type == DateFormat.class ? pattern : site.hint() + " " + type.getSimpleName();
        return site.file().constant(type, name, Code.call(factory, Code.string(pattern)));
    }

    /** Constants for a variadic parameter, as one array that every row shares. */
    private Code list(List<Value> constants) {
        Class<?> array = arrayOf(constants.get(0));
        List<Code> items = constants.stream()
                .map(item -> literals.inPlace((Constant) item))
                .toList();
        String name = site.hint() + " list";
        Code list = items.size() <= LIST_PART
                ? Code.array(items)
                : joined(array, items, part -> site.file().constant(array, name + " part", part));
        return site.file().constant(array, name, list);
    }

    private Code computedList(Class<?> array, List<Code> items) {
        String type = site.file().type(array);
        return joined(
                array, items, part -> site.helper(type, new Block().returns(Code.unary("new " + type + " ", part))));
    }

    private static Class<?> arrayOf(Value item) {
        return item.type().kind().javaType().arrayType();
    }

    /** One array of the items. The function gives each part's initializer a place of its own. */
    private Code joined(Class<?> array, List<Code> items, UnaryOperator<Code> place) {
        List<Code> parts = new ArrayList<>();
        for (int from = 0; from < items.size(); from += LIST_PART) {
            parts.add(place.apply(Code.array(items.subList(from, Math.min(from + LIST_PART, items.size())))));
        }
        String each = "(" + site.file().type(Arrays.class) + "::stream).toArray(";
        String flattened = array == double[].class
                ? ".flatMapToDouble" + each
                : array == long[].class
                        ? ".flatMapToLong" + each
                        : ".flatMap" + each + site.file().type(array) + "::new";
        return Code.of(Code.call(site.file().type(Stream.class) + ".of", parts) + flattened + ")");
    }
}
