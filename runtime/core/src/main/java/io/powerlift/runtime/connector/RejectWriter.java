package io.powerlift.runtime.connector;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Appends to a reject file in PowerCenter's layout: the row type, then each value with its indicator. */
public final class RejectWriter implements AutoCloseable {
    private static final Text LINE_END = Text.of(System.lineSeparator());

    private final Path path;
    private final List<Column> columns;
    private final List<Column> linked;
    private final DateFormat dateFormat;
    private final OutputStream file;

    RejectWriter(Path path, boolean isWanted, List<Column> columns, Layout<?> layout, DateFormat dateFormat) {
        this.path = path;
        this.columns = columns;
        this.linked = layout.columns();
        this.dateFormat = dateFormat;
        try {
            file = isWanted
                    ? new BufferedOutputStream(
                            Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND))
                    : OutputStream.nullOutputStream();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** A row's line. Any thread may call it. */
    public Text line(RowType type, Row row) {
        return line(type.ordinal(), row, false);
    }

    /** A line with any row indicator. Strings and numbers that are too long for their column may be marked T and O. */
    public Text line(int indicator, Row row, boolean markMisfits) {
        Line line = new Line(markMisfits);
        line.out.add(Text.of(indicator + ",D"));
        row.write(line);
        return line.finish();
    }

    /** Calls come one at a time. */
    public void append(Text line) {
        try {
            file.write(line.array(), line.offset(), line.size());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private SessionFailure failure(IOException cause) {
        return new SessionFailure("Cannot write the reject file " + path + ": " + FileErrors.reason(cause), cause);
    }

    private final class Line implements FieldWriter {
        private final Bytes out = new Bytes(128);
        private int nextLinked;
        private int nextColumn;
        private final boolean markMisfits;

        Line(boolean markMisfits) {
            this.markMisfits = markMisfits;
        }

        @Override
        public void integer(long value) {
            bigint(Nulls.isNull(value) ? null : value);
        }

        @Override
        public void bigint(@Nullable Long value) {
            nextColumn();
            add(value == null ? null : NumberText.of(value.longValue()), 'D');
        }

        @Override
        public void number(double value) {
            decimal(Double.isFinite(value) ? Rounding.decimal(value) : null);
        }

        @Override
        public void decimal(@Nullable BigDecimal value) {
            Column column = nextColumn();
            if (value == null) {
                addNull();
                return;
            }
            boolean floating = column.scale() < 0;
            BigDecimal shown =
                    floating ? value.stripTrailingZeros() : value.setScale(column.scale(), RoundingMode.HALF_UP);
            boolean overflows = markMisfits && !floating && shown.precision() > column.precision();
            add(Text.of(shown.toPlainString()), overflows ? 'O' : 'D');
        }

        @Override
        public void string(@Nullable Text value) {
            Column column = nextColumn();
            boolean tooLong = markMisfits
                    && value != null
                    && column.type() == DataType.STRING
                    && value.length() > column.precision();
            add(value, tooLong ? 'T' : 'D');
        }

        @Override
        public void date(@Nullable DateTime value) {
            string(value == null ? null : dateFormat.format(value));
        }

        @Override
        public void binary(byte @Nullable [] value) {
            string(value == null ? null : Text.of(HexFormat.of().withUpperCase().formatHex(value)));
        }

        /** Passes over unlinked columns to the next linked one. */
        private Column nextColumn() {
            String name = linked.get(nextLinked++).name();
            while (!columns.get(nextColumn).name().equalsIgnoreCase(name)) {
                addNull();
                nextColumn++;
            }
            return columns.get(nextColumn++);
        }

        private void add(@Nullable Text value, char indicator) {
            out.add(',');
            out.add(value == null ? Text.EMPTY : value);
            out.add(',');
            out.add(value == null ? 'N' : indicator);
        }

        private void addNull() {
            add(null, 'N');
        }

        Text finish() {
            for (; nextColumn < columns.size(); nextColumn++) {
                addNull();
            }
            out.add(LINE_END);
            return out.toText();
        }
    }
}
