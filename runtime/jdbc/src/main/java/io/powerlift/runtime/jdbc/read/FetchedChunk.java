package io.powerlift.runtime.jdbc.read;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as the driver gave them, one value after another. They become port values on the chunk's own thread. */
final class FetchedChunk<R extends Row> implements Chunk<R>, FieldReader {

    private static final int WHOLE_SECONDS_LENGTH = 19;
    private static final DateFormat WHOLE_SECONDS_FORMAT = DateFormat.of("YYYY-MM-DD HH24:MI:SS");
    private static final int DAY_LENGTH = 10;
    private static final DateFormat DAY_FORMAT = DateFormat.of("YYYY-MM-DD");

    private final String instance;
    private final Layout<R> layout;
    private final Column[] columns;
    private final Fetched fetched;
    private final @Nullable Object[] values;
    private int nextColumn;

    FetchedChunk(String instance, Layout<R> layout, Fetched fetched) {
        this.instance = instance;
        this.layout = layout;
        this.fetched = fetched;
        columns = layout.columns().toArray(new Column[0]);
        values = new Object[columns.length];
    }

    @Override
    public void emit(Cursor cursor, Sink<R> sink) {
        R row = layout.newRow();
        for (int i = 0; i < fetched.rows(); i++) {
            cursor.advance();
            try {
                fill(row, i);
            } catch (RowError e) {
                cursor.reject(instance, current().name(), String.valueOf(e.getMessage()), rowText());
                continue;
            }
            sink.accept(row);
        }
    }

    void fill(R row, int number) {
        fetched.get(number, values);
        nextColumn = 0;
        row.read(this);
    }

    @Override
    public long integer() {
        Long value = bigint();
        return value == null ? Nulls.NULL_INTEGER : Rounding.toInteger(value);
    }

    @Override
    public @Nullable Long bigint() {
        Object value = take();
        if (value instanceof Text digits) {
            return NumberParser.parseLong(digits.array(), digits.offset(), digits.end());
        }
        return value == null || value instanceof Long ? (Long) value : (Long) Rounding.toLong(exact(value));
    }

    @Override
    public double number() {
        Object value = take();
        if (value == null) {
            return Nulls.NULL_DOUBLE;
        } else if (value instanceof Text digits) {
            return NumberParser.parseDouble(digits.array(), digits.offset(), digits.end());
        }
        return Rounding.requireFinite((value instanceof Number number ? number : exact(value)).doubleValue());
    }

    @Override
    public @Nullable BigDecimal decimal() {
        Object value = take();
        if (value == null) {
            return null;
        }
        BigDecimal number = exact(value);
        int scale = Math.min(number.scale(), current().scale());
        return number.setScale(scale, RoundingMode.HALF_UP).round(Rounding.DECIMAL);
    }

    @Override
    public @Nullable Text string() {
        Object value = take();
        return value == null ? null : text(value).cut(current().precision());
    }

    @Override
    public @Nullable DateTime date() {
        Object value = take();
        if (value == null) {
            return null;
        } else if (value instanceof Text sent && sent.size() == WHOLE_SECONDS_LENGTH) {
            return WHOLE_SECONDS_FORMAT.parse(sent);
        } else if (value instanceof Text sent && sent.size() == DAY_LENGTH && sent.array()[sent.offset() + 4] == '-') {
            return DAY_FORMAT.parse(sent);
        } else if (value instanceof LocalDateTime time) {
            return DateTime.of(time);
        } else if (value instanceof LocalDate day) {
            return DateTime.of(day.atStartOfDay());
        } else if (value instanceof LocalTime time) {
            return DateTime.of(LocalDate.EPOCH.atTime(time));
        }
        String text = text(value).toString().strip().replace(' ', 'T');
        try {
            return DateTime.of(LocalDateTime.parse(text.contains("T") ? text : text + "T00:00"));
        } catch (DateTimeException e) {
            throw new RowError("'" + text(value) + "' is not a date in the form YYYY-MM-DD HH:MM:SS");
        }
    }

    @Override
    public byte @Nullable [] binary() {
        return (byte[]) take();
    }

    private @Nullable Object take() {
        return values[nextColumn++];
    }

    private Column current() {
        return columns[nextColumn - 1];
    }

    private static Text text(Object value) {
        if (value instanceof Text text) {
            return text;
        }
        return Text.of(value instanceof Boolean flag ? (flag ? "T" : "F") : Fetch.text(value));
    }

    private static BigDecimal exact(Object value) {
        if (value instanceof BigDecimal number) {
            return number;
        } else if (value instanceof Long number) {
            return BigDecimal.valueOf(number);
        } else if (value instanceof Double number) {
            return Rounding.decimal(number);
        } else if (value instanceof Boolean flag) {
            return flag ? BigDecimal.ONE : BigDecimal.ZERO;
        }
        Text text = text(value);
        return NumberParser.parseDecimal(text.array(), text.offset(), text.end());
    }

    private String rowText() {
        List<String> pairs = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            Object value = values[i];

            pairs.add(columns[i].name() + "=" + (value == null ? "NULL" : text(value)));
        }
        return String.join(", ", pairs);
    }
}
