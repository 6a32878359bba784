package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The functions that the binder types itself, since no single method stands for them. */
public enum SpecialForm {
    IIF(
            2,
            3,
            "condition, value [, otherwise]",
            "Gives the value if the condition is true, and the third argument if it is false or NULL. Without one it gives 0, the empty string, or for a date NULL. Only the chosen result is evaluated.",
            "IIF(2 > 1, 'yes', 'no') => 'yes'",
            "IIF(NULL > 1, 5) => 0"),
    DECODE(
            3,
            Integer.MAX_VALUE,
            "value, search, result [, search, result]... [, default]",
            "Gives the result after the first search that equals the value, else the default, else NULL. NULL matches NULL. Only the chosen result is evaluated.",
            "DECODE(2, 1, 'one', 2, 'two') => 'two'",
            "DECODE(TRUE, 1 > 2, 'a', 'b') => 'b'",
            "DECODE(NULL, NULL, 'hit') => 'hit'"),
    ISNULL(1, 1, "value", "Tests for NULL. The empty string is not NULL.", "ISNULL(1 + NULL) => 1", "ISNULL('') => 0"),
    ERROR(
            1,
            1,
            "message",
            "Raises a row error: the row is skipped, unless the port has a default value.",
            "ERROR('no price') => ERROR"),
    ABORT(1, 1, "message", "Fails the session at this row.", "IIF(1 = 2, ABORT('stop'), 'fine') => 'fine'"),
    CONCAT(2, 2, "first, second", "Joins two strings as || does, passing over NULL.", "CONCAT('a', NULL) => 'a'"),
    IN(
            2,
            Integer.MAX_VALUE,
            "value, item [, item]... [, caseFlag]",
            "Tests whether the value is among the items. A number after strings is a flag: 0 ignores case.",
            "IN(2, 1, 2, 3) => 1",
            "IN('B', 'a', 'b') => 0",
            "IN('B', 'a', 'b', 0) => 1"),
    INDEXOF(
            2,
            Integer.MAX_VALUE,
            "string, item [, item]... [, caseFlag]",
            "Gives the place of the first item that equals the string, or 0. A flag of 0 ignores case.",
            "INDEXOF('b', 'a', 'b') => 2"),
    GREATEST(
            1,
            Integer.MAX_VALUE,
            "value [, value]... [, caseFlag]",
            "Gives the greatest of the numbers, strings or dates, or NULL if any is NULL.",
            "GREATEST(3, 7, 5) => 7",
            "GREATEST('a', 'B', 0) => 'B'"),
    LEAST(
            1,
            Integer.MAX_VALUE,
            "value [, value]... [, caseFlag]",
            "Gives the least of the numbers, strings or dates, or NULL if any is NULL.",
            "LEAST(3, NULL) => NULL"),
    SYSTIMESTAMP(
            0,
            1,
            "[unit]",
            "Gives the time to the 'SS', 'MS', 'US' (the default) or 'NS'. With a constant unit, every row gets the time at which the session started.",
            "GET_DATE_PART(SYSTIMESTAMP('SS'), 'MS') => 0"),

    SETVARIABLE(
            2,
            2,
            "$$variable, value",
            "Sets a mapping variable on an insert or update row, and gives its current value."),
    SETMAXVARIABLE(
            2,
            2,
            "$$variable, value",
            "Raises a mapping variable to the value on an insert row, and gives its current value."),
    SETMINVARIABLE(
            2,
            2,
            "$$variable, value",
            "Lowers a mapping variable to the value on an insert row, and gives its current value."),
    SETCOUNTVARIABLE(
            1,
            1,
            "$$variable",
            "Adds 1 to a mapping variable on an insert row, takes 1 off on a delete row, and gives the count."),

    AVG(1, 2, "number [, filter]", "The mean of a group's values."),
    COUNT(1, 2, "value | * [, filter]", "The number of a group's values that are not NULL, or with * of its rows."),
    FIRST(1, 2, "value [, filter]", "A group's first value that is not NULL."),
    LAST(1, 2, "value [, filter]", "A group's last value that is not NULL."),
    MAX(1, 2, "value [, filter]", "A group's greatest number, string or date."),
    MEDIAN(1, 2, "number [, filter]", "A group's middle value, or the mean of its two middle values."),
    MIN(1, 2, "value [, filter]", "A group's least number, string or date."),
    PERCENTILE(
            2,
            3,
            "number, percent [, filter]",
            "The value at place (count + 1) * percent / 100 among a group's sorted values, interpolated."),
    STDDEV(1, 2, "number [, filter]", "The sample standard deviation of a group's values; 0 for one value."),
    SUM(1, 2, "number [, filter]", "The total of a group's values, added in row order."),
    VARIANCE(1, 2, "number [, filter]", "The sample variance of a group's values; 0 for one value.");

    private final int minArguments;
    private final int maxArguments;
    private final String parameters;
    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> examples;

    SpecialForm(int minArguments, int maxArguments, String parameters, String summary, String... examples) {
        this.minArguments = minArguments;
        this.maxArguments = maxArguments;
        this.parameters = parameters;
        this.summary = summary;
        this.examples = List.of(examples);
    }

    /** The form of this name, which is in upper case. */
    static Optional<SpecialForm> named(String name) {
        return Arrays.stream(values()).filter(form -> form.name().equals(name)).findFirst();
    }

    public String signature() {
        return name() + "(" + parameters + ")";
    }

    public String summary() {
        return summary;
    }

    /** In the notation of {@code ExpressionFunction.examples}. */
    public List<String> examples() {
        return examples;
    }

    public boolean isAggregate() {
        return compareTo(AVG) >= 0;
    }

    public boolean setsVariable() {
        return compareTo(SETVARIABLE) >= 0 && !isAggregate();
    }

    int minArguments() {
        return minArguments;
    }

    void checkCount(int arguments) {
        if (arguments < minArguments || arguments > maxArguments) {
            throw new Problem(
                    Code.EXPR_ARGUMENT_COUNT,
                    this + " does not take " + arguments + (arguments == 1 ? " argument" : " arguments") + ". Write "
                            + signature() + ".");
        }
    }
}
