package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.analyzer.expression.SpecialForm;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.function.ExpressionFunction;
import io.powerlift.runtime.function.FunctionLibrary;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the function page says of one function. */
record FunctionEntry(String section, String name, List<String> signatures, String summary, List<String> examples) {
    /** In the order of the page. */
    static List<FunctionEntry> all() {
        Map<String, List<Method>> overloads = FunctionLibrary.CLASSES.stream()
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> method.isAnnotationPresent(ExpressionFunction.class))
                .collect(Collectors.groupingBy(method -> declaration(method).name()));
        return Stream.concat(
                        Stream.of(SpecialForm.values()).map(FunctionEntry::of),
                        overloads.values().stream().map(FunctionEntry::of))
                .sorted(Comparator.comparing(FunctionEntry::section).thenComparing(FunctionEntry::name))
                .toList();
    }

    private static FunctionEntry of(SpecialForm form) {
        String section = form.isAggregate() ? "Aggregates" : form.setsVariable() ? "Variables" : "General";
        return new FunctionEntry(section, form.name(), List.of(form.signature()), form.summary(), form.examples());
    }

    private static FunctionEntry of(List<Method> overloads) {
        List<Method> described = overloads.stream()
                .filter(method -> !declaration(method).summary().isEmpty())
                .toList();
        assertThat(described)
                .as("The overloads of %s that have a summary", overloads.get(0))
                .hasSize(1);
        ExpressionFunction declaration = declaration(described.get(0));
        assertThat(declaration.examples())
                .as("The examples of %s", declaration.name())
                .isNotEmpty();
        return new FunctionEntry(
                sectionOf(described.get(0).getDeclaringClass()),
                declaration.name(),
                signatures(declaration.name(), overloads),
                declaration.summary(),
                List.of(declaration.examples()));
    }

    private static String sectionOf(Class<?> owner) {
        return switch (owner.getSimpleName().replace("Functions", "")) {
            case "Conversion", "Decimal" -> "Conversion";
            case "Text", "Position", "Padding", "Replace", "Pattern", "Phonetic" -> "Strings";
            case "Date" -> "Dates";
            case "Number", "Rounding", "Scientific", "RandomNumbers" -> "Numbers";
            case "Financial" -> "Finance";
            case "Encoding", "Binary" -> "Encoding";
            case "RunningTotal", "MovingWindow" -> "Running totals";
            default -> throw new AssertionError("Give " + owner + " a section of the page");
        };
    }

    /** Overloads whose parameters begin those of a longer one are shown as its optional arguments. */
    private static List<String> signatures(String name, List<Method> overloads) {
        Set<List<String>> lists = new HashSet<>();
        for (Method method : overloads) {
            List<String> names =
                    Stream.of(method.getParameters()).map(Parameter::getName).toList();
            if (!method.isVarArgs() || overloads.size() == 1) {
                lists.add(names);
            }
            if (List.of(method.getParameterTypes()).contains(DateFormat.class)) {
                lists.add(names.subList(0, names.size() - 1));
            }
        }
        String more = overloads.stream().allMatch(Method::isVarArgs) ? "..." : "";
        return lists.stream()
                .filter(names -> lists.stream()
                        .noneMatch(other -> other.size() > names.size()
                                && other.subList(0, names.size()).equals(names)))
                .map(names -> name + "(" + bracket(names, lists) + more + ")")
                .sorted()
                .toList();
    }

    private static String bracket(List<String> names, Set<List<String>> lists) {
        String text = "";
        for (int i = names.size() - 1; i >= 0; i--) {
            text = (i == 0 ? "" : ", ") + names.get(i) + text;
            if (lists.contains(names.subList(0, i))) {
                text = (i == 0 ? "[" : " [") + text + "]";
            }
        }
        return text;
    }

    private static ExpressionFunction declaration(Method method) {
        return method.getAnnotation(ExpressionFunction.class);
    }
}
