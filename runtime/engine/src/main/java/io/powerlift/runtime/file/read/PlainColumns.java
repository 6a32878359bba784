package io.powerlift.runtime.file.read;

import static io.powerlift.runtime.format.PlainNumbers.OTHER;

import io.powerlift.runtime.format.PlainNumbers;
import io.powerlift.runtime.format.ShortDateLayout;
import io.powerlift.runtime.value.DataType;
import java.util.Arrays;

/**
 * Reads the usual values of a batch a column at a time, each into one long. An unusual one gives {@link PlainNumbers#OTHER}.
 * A column's first value chooses one of the {@link ColumnLoops}, and what that leaves is read again, one by one.
 */
final class PlainColumns {
    /** Any number of so many digits fits an integer. */
    private static final int INTEGER_DIGITS = 9;

    /** For each column of the row in turn, a cell for each record. A last column serves the fields that are only checked. */
    final long[] cells;

    /** For each record, whether a field that no column takes is unusual. */
    final boolean[] unchecked;

    private final FieldRules rules;
    private final RecordBatch batch;
    private final ColumnLoops loops;
    private byte[] bytes = {};

    PlainColumns(FieldRules rules, RecordBatch batch) {
        this.rules = rules;
        this.batch = batch;
        cells = new long[batch.capacity() * (rules.used.length + 1)];
        unchecked = new boolean[batch.capacity()];
        loops = new ColumnLoops(batch, cells);
    }

    /** Reads the batch's present records. */
    void read() {
        bytes = batch.bytes();
        Arrays.fill(unchecked, false);
        int first = 0;
        for (int field : rules.used) {
            readColumn(field, first);
            first += batch.capacity();
        }
        for (int field : rules.checked) {
            if (!holdsSafeNumbers(field, first) && !readColumn(field, first)) {
                for (int record = 0; record < batch.size; record++) {
                    unchecked[record] |= cells[first + record] == OTHER;
                }
            }
        }
    }

    /** Whether a field has only numbers that are plain, and too short to overflow. It may overwrite these cells. */
    private boolean holdsSafeNumbers(int field, int first) {
        DataType type = rules.types[field];
        if (!type.isNumber() || rules.numberNotations[field] != null) {
            return false;
        }
        return loops.areWholes(field, type == DataType.INTEGER ? INTEGER_DIGITS : PlainNumbers.MAX_LENGTH)
                || (!isWhole(type) && sizeOfFirstValue(field) <= Long.BYTES && loops.shortDecimals(field, first) >= 0);
    }

    /** Fills the cells from this one on. True if one loop took all. */
    private boolean readColumn(int field, int first) {
        DataType type = field < 0 ? DataType.BINARY : rules.types[field];
        if (type == DataType.BINARY || (type.isNumber() && rules.numberNotations[field] != null)) {
            loops.none(first);
            return false;
        }
        if (type == DataType.STRING) {
            readStrings(field, first, rules.precisions[field]);
            return true;
        }
        if (rules.padded) {
            unpad(field);
        }
        long all = type == DataType.DATE ? readDates(field, first) : readNumbers(field, first, type);
        if (all < 0) {
            readRest(field, first);
        }
        return all >= 0;
    }

    private void readStrings(int field, int first, int precision) {
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            cells[cell] = (long) from << 32 | (rules.stringEnd(bytes, from, batch.ends[at], precision) - from);
        }
    }

    private long readDates(int field, int first) {
        ShortDateLayout layout = rules.shortDates[field];
        return layout == null || sizeOfFirstValue(field) > layout.size()
                ? loops.none(first)
                : loops.shortDates(field, first, layout);
    }

    private long readNumbers(int field, int first, DataType type) {
        if (sizeOfFirstValue(field) <= Long.BYTES) {
            return isWhole(type) ? loops.shortWholes(field, first) : loops.shortScaled(field, first);
        }
        // A field without a scale may still hold a point, which the loop would leave.
        return isWhole(type) || rules.layout.fields().get(field).scale() == 0
                ? loops.longWholes(field, first, largest(type), isWhole(type) ? 0 : PlainNumbers.SCALE_BITS)
                : loops.none(first);
    }

    private int sizeOfFirstValue(int field) {
        return batch.ends[field] - batch.starts[field];
    }

    private void readRest(int field, int first) {
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            if (cells[cell] < 0) {
                cells[cell] = readAgain(field, batch.starts[at], batch.ends[at]);
            }
        }
    }

    private long readAgain(int field, int from, int to) {
        if (from == to) {
            return ColumnLoops.NULL;
        }
        DataType type = rules.types[field];
        if (type == DataType.DATE) {
            long date = rules.dateFormats[field].readPlain(bytes, from, to);
            return date < 0 ? OTHER : date;
        }
        if (!isWhole(type)) {
            return PlainNumbers.scaled(bytes, from, to);
        }
        long value = PlainNumbers.whole(bytes, from, to);
        return Math.abs(value) > largest(type) ? OTHER : value;
    }

    private static boolean isWhole(DataType type) {
        return type == DataType.INTEGER || type == DataType.BIGINT;
    }

    private static long largest(DataType type) {
        return type == DataType.INTEGER ? Integer.MAX_VALUE : Long.MAX_VALUE;
    }

    /** Drops the blanks around a number or date that fills only part of its field. A field of blanks stays as it is. */
    private void unpad(int field) {
        boolean number = rules.types[field].isNumber();
        for (int record = 0, at = field; record < batch.size; record++, at += batch.width) {
            int from = batch.starts[at];
            int to = batch.ends[at];
            while (to > from && bytes[to - 1] == ' ') {
                to--;
            }
            if (to > from) {
                while (number && bytes[from] == ' ') {
                    from++;
                }
                batch.starts[at] = from;
                batch.ends[at] = to;
            }
        }
    }
}
