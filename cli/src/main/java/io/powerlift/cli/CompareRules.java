package io.powerlift.cli;

import io.powerlift.migration.compare.Rules;
import io.powerlift.runtime.workflow.options.ExitException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** The options by which {@code compare} learns what counts as the same, and what it may show. */
final class CompareRules {
    private static final Option KEY = Arguments.option(
            "key", "COLUMN,...", "Pairs rows by these columns (default: a table target's key, or whole rows)");
    private static final Option IGNORE = Arguments.option("ignore", "COLUMN,...", "Leaves these columns out");
    private static final Option MASK =
            Arguments.option("mask", "COLUMN,...", "Never shows these columns' values; * is all");
    private static final Option TOLERANCE =
            Arguments.option("tolerance", "[COLUMN=]N", "Numbers may differ by this much. Repeatable");
    private static final Option EXAMPLES =
            Arguments.option("examples", "N", "The rows to show of each kind (default: 10)");

    static final List<Option> OPTIONS = List.of(KEY, IGNORE, TOLERANCE, MASK, EXAMPLES);

    private CompareRules() {}

    static Rules of(CommandLine line) {
        Map<String, BigDecimal> tolerances = new LinkedHashMap<>();
        for (String tolerance : Objects.requireNonNullElse(line.getOptionValues(TOLERANCE), new String[0])) {
            int sign = tolerance.lastIndexOf('=');
            String amount = tolerance.substring(sign + 1);
            String column = sign < 0 ? Rules.ALL : tolerance.substring(0, sign);
            if (!amount.matches("\\d*\\.?\\d+([eE]-?\\d{1,3})?")) {
                throw ExitException.usage("--tolerance takes a number such as 0.01, not " + amount + ".");
            }
            tolerances.put(column, new BigDecimal(amount));
        }
        return new Rules(
                Arguments.list(line, KEY),
                Arguments.list(line, IGNORE),
                Arguments.list(line, MASK),
                tolerances,
                Arguments.number(EXAMPLES, line.getOptionValue(EXAMPLES, "10"), 0));
    }
}
