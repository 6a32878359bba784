package io.powerlift.runtime.file.read;

import static io.powerlift.runtime.format.PlainNumbers.OTHER;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.PlainNumbers;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the usual values of a batch a column at a time, each into one long. Small loops that do one thing are compiled
 * early and run without stalls. Any unusual value is left to {@link FieldValues}.
 */
final class PlainValues implements FieldReader {
    private static final long NULL = Nulls.NULL_INTEGER;

    private final FieldRules rules;
    private final RecordBatch batch;
    private final FieldValues general;

    /** For each record in turn, a cell for each column of the row, and one for the fields that are only checked. */
    private final long[] cells;

    private final int width;

    /** For each record, whether a field that no column takes is unusual. */
    private final boolean[] unchecked;

    private byte[] bytes = {};
    private int next;

    PlainValues(FieldRules rules, RecordBatch batch, FieldValues general) {
        this.rules = rules;
        this.batch = batch;
        this.general = general;
        width = rules.used.length + 1;
        cells = new long[batch.capacity() * width];
        unchecked = new boolean[batch.capacity()];
    }

    /** Reads the batch's present records. */
    void readBatch() {
        bytes = batch.bytes();
        Arrays.fill(unchecked, false);
        for (int column = 0; column < rules.used.length; column++) {
            readColumn(rules.used[column], column);
        }
        for (int field : rules.checked) {
            readColumn(field, rules.used.length);
        }
    }

    private void readColumn(int field, int column) {
        if (field < 0 || (rules.types[field].isNumber() && rules.numberNotations[field] != null)) {
            leave(column);
        } else {
            if (rules.padded && rules.types[field] != DataType.STRING) {
                unpad(field);
            }
            switch (rules.types[field]) {
                case INTEGER -> readWholes(field, column, Integer.MAX_VALUE);
                case BIGINT -> readWholes(field, column, Long.MAX_VALUE);
                case DOUBLE, DECIMAL -> readScaled(field, column);
                case DATE -> readDates(field, column, rules.dateFormats[field]);
                case STRING -> readStrings(field, column, rules.precisions[field]);
                case BINARY -> leave(column);
            }
        }
    }

    private void leave(int column) {
        for (int record = 0; record < batch.size; record++) {
            set(record, column, OTHER);
        }
    }

    private void readWholes(int field, int column, long largest) {
        for (int record = 0, at = field; record < batch.size; record++, at += batch.width) {
            long value = PlainNumbers.whole(bytes, batch.starts[at], batch.ends[at]);
            set(record, column, value == OTHER ? otherOrNull(at) : Math.abs(value) <= largest ? value : OTHER);
        }
    }

    private void readScaled(int field, int column) {
        for (int record = 0, at = field; record < batch.size; record++, at += batch.width) {
            long value = PlainNumbers.scaled(bytes, batch.starts[at], batch.ends[at]);
            set(record, column, value == OTHER ? otherOrNull(at) : value);
        }
    }

    private void readDates(int field, int column, DateFormat format) {
        for (int record = 0, at = field; record < batch.size; record++, at += batch.width) {
            long value = format.readPlain(bytes, batch.starts[at], batch.ends[at]);
            set(record, column, value < 0 ? otherOrNull(at) : value);
        }
    }

    private void readStrings(int field, int column, int precision) {
        for (int record = 0, at = field; record < batch.size; record++, at += batch.width) {
            int from = batch.starts[at];
            int size = rules.stringEnd(bytes, from, batch.ends[at], precision) - from;
            cells[record * width + column] = (long) from << 32 | size;
        }
    }

    /** Drops the blanks around a number or date that fills only part of its field. A field of blanks stays as it is. */
    private void unpad(int field) {
        for (int record = 0, at = field; record < batch.size; record++, at += batch.width) {
            int from = batch.starts[at];
            int to = batch.ends[at];
            while (to > from && bytes[to - 1] == ' ') {
                to--;
            }
            if (to > from) {
                while (rules.types[field].isNumber() && bytes[from] == ' ') {
                    from++;
                }
                batch.starts[at] = from;
                batch.ends[at] = to;
            }
        }
    }

    private long otherOrNull(int at) {
        return batch.ends[at] == batch.starts[at] ? NULL : OTHER;
    }

    private void set(int record, int column, long cell) {
        cells[record * width + column] = cell;
        if (cell == OTHER && column == width - 1) {
            unchecked[record] = true;
        }
    }

    /** Fills the row from a record. A field that is no value of its type raises a row error. */
    void readInto(Row row, int record) {

        next = record * width;
        row.read(this);
        if (unchecked[record]) {
            general.moveTo(record, 0).checkUnused();
        }
    }

    /** The general reader, about to read the cell that was just taken. */
    private FieldValues general() {
        return general.moveTo((next - 1) / width, (next - 1) % width);
    }

    @Override
    public long integer() {
        long cell = cells[next++];
        return cell == OTHER ? general().integer() : cell;
    }

    @Override
    public @Nullable Long bigint() {
        long cell = cells[next++];
        return cell == OTHER ? general().bigint() : cell == NULL ? null : Long.valueOf(cell);
    }

    @Override
    public double number() {
        long cell = cells[next++];
        return cell == OTHER ? general().number() : cell == NULL ? Nulls.NULL_DOUBLE : PlainNumbers.toDouble(cell);
    }

    @Override
    public @Nullable BigDecimal decimal() {
        long cell = cells[next++];
        return cell == OTHER ? general().decimal() : cell == NULL ? null : PlainNumbers.toDecimal(cell);
    }

    @Override
    public @Nullable Text string() {
        long cell = cells[next++];
        return cell == OTHER
                ? general().string()
                : (int) cell == 0 ? null : Text.wrap(bytes, (int) (cell >>> 32), (int) cell);
    }

    @Override
    public @Nullable DateTime date() {
        long cell = cells[next++];
        return cell == OTHER ? general().date() : cell == NULL ? null : DateFormat.plainDate(cell);
    }

    @Override
    public byte @Nullable [] binary() {
        next++;
        return general().binary();
    }
}
