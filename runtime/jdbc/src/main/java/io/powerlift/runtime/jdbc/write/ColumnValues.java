package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fits a row's values to the definition's columns: strings are cut, numbers rounded, and fractions of seconds dropped. */
final class ColumnValues implements FieldWriter {
    private static final long[] NANOS_PER_UNIT = {
        1_000_000_000, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1_000, 100, 10, 1
    };

    private static final long NANOS_PER_MICRO = 1000;
    private static final long LAST_MICRO_OF_DAY = 86_399_999_999_000L;

    private final TableColumn[] columns;
    private final boolean emptyIsNull;
    private final boolean holdsMicros;
    private @Nullable Object[] values = {};
    private int next;
    private String misfit = "";

    ColumnValues(List<TableColumn> columns, Vendor dialect, Vendor actual) {
        this.columns = columns.toArray(new TableColumn[0]);
        // Whichever database takes Oracle's place must end up with the same rows.
        emptyIsNull = dialect == Vendor.ORACLE;
        holdsMicros = actual == Vendor.POSTGRESQL;
    }

    @Nullable
    Object[] of(Row row) {
        values = new Object[columns.length];
        next = 0;
        misfit = "";
        row.write(this);
        return values;
    }

    /** What did not fit in the last row, or the empty string. */
    String misfit() {
        return misfit;
    }

    @Override
    public void integer(long value) {
        bigint(Nulls.isNull(value) ? null : value);
    }

    @Override
    public void bigint(@Nullable Long value) {
        if (value != null && columns[next].type() == TableColumn.Type.NUMERIC) {
            decimal(BigDecimal.valueOf(value));
        } else {
            values[next++] = value;
        }
    }

    @Override
    public void number(double value) {
        if (Nulls.isNull(value)) {
            next++;
        } else if (columns[next].type() == TableColumn.Type.NUMERIC) {
            decimal(Rounding.decimal(value));
        } else {
            values[next++] = value;
        }
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        TableColumn column = columns[next];
        BigDecimal rounded = value == null ? null : value.setScale(column.scale(), RoundingMode.HALF_UP);
        if (rounded != null && rounded.precision() > column.precision()) {
            misfit = "The value of " + column.name() + " has more than " + (column.precision() - column.scale())
                    + " digits before the point";
        }
        values[next++] = rounded;
    }

    @Override
    public void string(@Nullable Text value) {
        TableColumn column = columns[next];
        if (value == null || (emptyIsNull && value.size() == 0)) {
            next++;
        } else if (column.type() == TableColumn.Type.BOOLEAN) {
            values[next++] = flag(value.toString());
        } else {
            Text cut = value.cut(column.precision());
            if (cut.size() < value.size()) {
                misfit = "The value of " + column.name() + " is longer than " + column.precision() + " characters";
            }
            values[next++] = cut;
        }
    }

    @Override
    public void date(@Nullable DateTime value) {
        values[next] = value == null ? null : fit(value, columns[next].scale());
        next++;
    }

    private DateTime fit(DateTime time, int scale) {
        long unit = NANOS_PER_UNIT[Math.max(0, Math.min(scale, NANOS_PER_UNIT.length - 1))];
        long nanos = time.nanoOfDay() / unit * unit;
        if (holdsMicros) {
            // The driver and the server round differently, and both would carry the end of a day into the next.
            nanos = Math.min((nanos + NANOS_PER_MICRO / 2) / NANOS_PER_MICRO * NANOS_PER_MICRO, LAST_MICRO_OF_DAY);
        }
        return nanos == time.nanoOfDay() ? time : DateTime.unpack(time.packedDate(), nanos);
    }

    @Override
    public void binary(byte @Nullable [] value) {
        values[next++] = value;
    }

    /** Other text is left for the database to judge. */
    private static Object flag(String text) {
        return switch (text) {
            case "T", "t", "1" -> true;
            case "F", "f", "0" -> false;
            default -> text;
        };
    }
}
