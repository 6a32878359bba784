package io.powerlift.runtime.row;

import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A row's values as texts, for logs and error files. A record that could not be read as a row has no columns, and its
 * line as its only value.
 */
public record RowText(List<Column> columns, List<@Nullable String> values) {
    public static final RowText NONE = new RowText(List.of(), List.of());

    public static RowText of(Row row, Layout<?> layout) {
        Texts texts = new Texts();
        row.write(texts);
        return new RowText(layout.columns(), texts.values);
    }

    public static RowText ofLine(String line) {
        return line.isEmpty() ? NONE : new RowText(List.of(), List.of(line));
    }

    /** As {@code NAME=value} pairs. */
    @Override
    public String toString() {
        if (columns.isEmpty()) {
            return String.join("", values);
        }
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < columns.size(); i++) {
            String value = values.get(i);
            boolean quoted = columns.get(i).type() == DataType.STRING;
            text.add(columns.get(i).name() + "=" + (value == null ? "NULL" : quoted ? "'" + value + "'" : value));
        }
        return text.toString();
    }

    /** Packs it for another process. */
    public void write(FieldWriter out) {
        out.integer(columns.size());
        for (Column column : columns) {
            out.string(Text.of(column.name()));
            out.integer(column.type().ordinal());
            out.integer(column.precision());
            out.integer(column.scale());
        }
        out.integer(values.size());
        values.forEach(value -> out.string(value == null ? null : Text.of(value)));
    }

    public static RowText read(FieldReader in) {
        List<Column> columns = new ArrayList<>();
        for (long count = in.integer(); count > 0; count--) {
            columns.add(new Column(
                    String.valueOf(in.string()), DataType.values()[(int) in.integer()], (int) in.integer(), (int)
                            in.integer()));
        }
        List<@Nullable String> values = new ArrayList<>();
        for (long count = in.integer(); count > 0; count--) {
            values.add(Objects.toString(in.string(), null));
        }
        return new RowText(columns, values);
    }

    private static final class Texts implements FieldWriter {
        private final List<@Nullable String> values = new ArrayList<>();

        @Override
        public void integer(long value) {
            add(Nulls.isNull(value) ? null : value);
        }

        @Override
        public void bigint(@Nullable Long value) {
            add(value);
        }

        @Override
        public void number(double value) {
            if (Double.isFinite(value)) {
                decimal(BigDecimal.valueOf(value).stripTrailingZeros());
            } else {
                add(Nulls.isNull(value) ? null : value);
            }
        }

        @Override
        public void decimal(@Nullable BigDecimal value) {
            add(value == null ? null : value.toPlainString());
        }

        @Override
        public void string(@Nullable Text value) {
            add(value);
        }

        @Override
        public void date(@Nullable DateTime value) {
            add(value);
        }

        @Override
        public void binary(byte @Nullable [] value) {
            add(value == null ? null : HexFormat.of().formatHex(value));
        }

        private void add(@Nullable Object value) {
            values.add(Objects.toString(value, null));
        }
    }
}
