package io.powerlift.migration.compare;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the comparison of two sides found, ready to show.
 *
 * @param sides the expected and then the actual one, or none if they were not compared
 * @param problems what speaks against signing off, apart from rows
 */
public record Result(
        String target,
        Verdict verdict,
        List<Read> sides,
        Rows rows,
        List<ColumnCount> columns,
        List<String> ignored,
        List<String> problems,
        List<Example> examples) {

    public enum Verdict {
        SAME,
        DIFFERENT,
        NOT_COMPARED
    }

    public enum Kind {
        CHANGED,
        MISSING,
        EXTRA
    }

    /** One side. Its rows are those that could be read. */
    public record Read(String name, long rows, long unreadable, List<Unreadable> examples) {}

    public record Unreadable(long row, String reason, String text) {}

    public record Rows(long identical, long withinTolerance, long changed, long missing, long extra) {}

    public record ColumnCount(
            String name,
            boolean key,
            boolean masked,
            @Nullable BigDecimal tolerance,
            long changed) {}

    /** The values of a changed row are its key. */
    public record Example(
            Kind kind, @Nullable Long expectedRow, @Nullable Long actualRow, List<Cell> values, List<Change> changes) {}

    public record Cell(String column, @Nullable String value) {}

    public record Change(
            String column,
            @Nullable String expected,
            @Nullable String actual) {}

    static Result notCompared(String target, List<String> problems) {
        return new Result(
                target,
                Verdict.NOT_COMPARED,
                List.of(),
                new Rows(0, 0, 0, 0, 0),
                List.of(),
                List.of(),
                problems,
                List.of());
    }
}
