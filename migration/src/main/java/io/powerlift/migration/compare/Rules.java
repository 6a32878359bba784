package io.powerlift.migration.compare;

import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.options.ExitException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What counts as the same, and what may be shown. A column is named as {@code COLUMN} or {@code TARGET.COLUMN}, in
 * any case, and {@code *} names them all.
 *
 * @param tolerances by column, the most by which two numbers may differ
 * @param examples the most rows to show of each kind
 */
public record Rules(
        List<String> key, List<String> ignored, List<String> masked, Map<String, BigDecimal> tolerances, int examples) {
    public static final String ALL = "*";

    static boolean includes(Collection<String> names, String target, String column) {
        return names.stream().anyMatch(name -> name.equals(ALL) || means(name, target, column));
    }

    private static boolean means(String name, String target, String column) {
        return name.equalsIgnoreCase(column) || name.equalsIgnoreCase(target + "." + column);
    }

    /** A tolerance for all columns leaves out those that are known not to be numbers. */
    @Nullable
    BigDecimal tolerance(String target, String column, Field.Kind kind) {
        for (Map.Entry<String, BigDecimal> own : tolerances.entrySet()) {
            if (means(own.getKey(), target, column)) {
                return own.getValue();
            }
        }
        return kind == Field.Kind.NUMBER || kind == Field.Kind.UNKNOWN ? tolerances.get(ALL) : null;
    }

    /** Every column that is named. */
    public List<String> names() {
        return Stream.of(key, ignored, masked, tolerances.keySet())
                .flatMap(Collection::stream)
                .filter(name -> !name.equals(ALL))
                .toList();
    }

    /** A misspelt mask would show what it is meant to hide. */
    void requireKnown(List<Pair> pairs) {
        List<String> known = pairs.stream()
                .flatMap(pair -> pair.columnNames().stream())
                .distinct()
                .toList();
        for (String name : names()) {
            if (!known.isEmpty()
                    && pairs.stream()
                            .noneMatch(pair -> pair.columnNames().stream()
                                    .anyMatch(
                                            column -> means(name, pair.subject().name(), column)))) {
                throw ExitException.usage("There is no column " + name + "."
                        + (masked.isEmpty()
                                ? Spelling.didYouMean(name, known) + " The columns are: " + String.join(", ", known)
                                        + "."
                                : ""));
            }
        }
    }

    /** Where anything is masked, text that may quote a row is withheld. */
    String quoting(String message) {
        return masked.isEmpty() ? message : "The data does not fit its layout. Run without --mask for the details.";
    }

    String describe(SessionFailure failure) {
        String message = String.valueOf(failure.getMessage());
        return failure instanceof UnreadableData ? quoting(message) : message;
    }
}
