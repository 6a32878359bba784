package io.powerlift.runtime.file.read;

import static io.powerlift.runtime.file.read.ColumnLoops.NULL;
import static io.powerlift.runtime.format.PlainNumbers.OTHER;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.PlainNumbers;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Fills rows from the cells of {@link PlainColumns}. Any unusual value is left to {@link FieldValues}. */
final class PlainValues implements FieldReader {
    private final RecordBatch batch;
    private final FieldValues general;
    private final PlainColumns columns;
    private final long[] cells;

    /** From one column's cell to the next's. */
    private final int step;

    private byte[] bytes = {};
    private int next;

    PlainValues(FieldRules rules, RecordBatch batch, FieldValues general) {
        this.batch = batch;
        this.general = general;
        columns = new PlainColumns(rules, batch);
        cells = columns.cells;
        step = batch.capacity();
    }

    /** Reads the batch's present records. */
    void readBatch() {
        bytes = batch.bytes();
        columns.read();
    }

    /** Fills the row from a record. A field that is no value of its type raises a row error. */
    void readInto(Row row, int record) {
        next = record;
        row.read(this);
        if (columns.unchecked[record]) {
            general.moveTo(record, 0).checkUnused();
        }
    }

    private long take() {
        long cell = cells[next];
        next += step;
        return cell;
    }

    /** The general reader, about to read the cell that was just taken. */
    private FieldValues general() {
        return general.moveTo(next % step, next / step - 1);
    }

    @Override
    public long integer() {
        long cell = take();
        return cell == OTHER ? general().integer() : cell;
    }

    @Override
    public @Nullable Long bigint() {
        long cell = take();
        return cell == OTHER ? general().bigint() : cell == NULL ? null : Long.valueOf(cell);
    }

    @Override
    public double number() {
        long cell = take();
        return cell == OTHER ? general().number() : cell == NULL ? Nulls.NULL_DOUBLE : PlainNumbers.toDouble(cell);
    }

    @Override
    public @Nullable BigDecimal decimal() {
        long cell = take();
        return cell == OTHER ? general().decimal() : cell == NULL ? null : PlainNumbers.toDecimal(cell);
    }

    @Override
    public @Nullable Text string() {
        long cell = take();
        return cell == OTHER
                ? general().string()
                : (int) cell == 0 ? null : Text.wrap(bytes, (int) (cell >>> 32), (int) cell);
    }

    @Override
    public @Nullable DateTime date() {
        long cell = take();
        return cell == OTHER ? general().date() : cell == NULL ? null : DateFormat.plainDate(cell);
    }

    @Override
    public byte @Nullable [] binary() {
        take();
        return general().binary();
    }
}
