package io.powerlift.migration.compare;

import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.value.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Counts the differences, and keeps the first of each kind. Values are masked here, before anything can show them. */
final class Tally {
    record NumberedRow(long number, List<@Nullable Text> values) {}

    private final List<Pair.Compared> columns;
    private final int limit;
    private final long[] changesByColumn;
    private final List<Result.Example> examples = new ArrayList<>();
    private long identical;
    private long withinTolerance;
    private long missing;
    private long extra;
    private long changed;

    Tally(List<Pair.Compared> columns, int limit) {
        this.columns = columns;
        this.limit = limit;
        changesByColumn = new long[columns.size()];
    }

    void identical() {
        identical++;
    }

    void withinTolerance() {
        withinTolerance++;
    }

    void missing(NumberedRow row) {
        if (missing++ < limit) {
            examples.add(
                    new Result.Example(Result.Kind.MISSING, row.number(), null, cells(row, column -> true), List.of()));
        }
    }

    void extra(NumberedRow row) {
        if (extra++ < limit) {
            examples.add(
                    new Result.Example(Result.Kind.EXTRA, null, row.number(), cells(row, column -> true), List.of()));
        }
    }

    /** Past the limit, a row is still shown if it is the first in which a column differs. */
    void changed(NumberedRow expected, NumberedRow actual, List<Integer> places) {
        boolean shown = changed++ < limit;
        for (int place : places) {
            shown |= changesByColumn[place]++ == 0 && limit > 0;
        }
        if (shown) {
            List<Result.Change> changes = places.stream()
                    .map(place -> new Result.Change(name(place), text(expected, place), text(actual, place)))
                    .toList();
            examples.add(new Result.Example(
                    Result.Kind.CHANGED,
                    expected.number(),
                    actual.number(),
                    cells(expected, Pair.Compared::key),
                    changes));
        }
    }

    private List<Result.Cell> cells(NumberedRow row, Predicate<Pair.Compared> wanted) {
        return IntStream.range(0, columns.size())
                .filter(place -> wanted.test(columns.get(place)))
                .mapToObj(place -> new Result.Cell(name(place), text(row, place)))
                .toList();
    }

    private String name(int place) {
        return columns.get(place).field().name();
    }

    private @Nullable String text(NumberedRow row, int place) {
        return columns.get(place).masked()
                ? Secrets.MASK
                : Objects.toString(row.values().get(place), null);
    }

    Result.Rows rows() {
        return new Result.Rows(identical, withinTolerance, changed, missing, extra);
    }

    List<Result.ColumnCount> columns() {
        return IntStream.range(0, columns.size())
                .mapToObj(place -> {
                    Pair.Compared column = columns.get(place);
                    return new Result.ColumnCount(
                            name(place), column.key(), column.masked(), column.tolerance(), changesByColumn[place]);
                })
                .toList();
    }

    List<Result.Example> examples() {
        return examples.stream()
                .sorted(Comparator.comparing(Result.Example::kind))
                .toList();
    }
}
