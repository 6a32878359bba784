package io.powerlift.runtime.file.read;

import static io.powerlift.runtime.format.PlainNumbers.OTHER;

import io.powerlift.runtime.format.PlainNumbers;
import io.powerlift.runtime.format.ShortDateLayout;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Octets;
import java.util.Arrays;

/**
 * Reads the usual values of a batch a column at a time, each into one long. An unusual one gives {@link PlainNumbers#OTHER}.
 *
 * <p>A first loop takes the commonest spelling and leaves a negative cell for any other, which a second loop reads again.
 * With no call in it, the first keeps all it needs in registers.
 */
final class PlainColumns {
    static final long NULL = Nulls.NULL_INTEGER;

    /** Any number of so many fits an integer. */
    private static final int INTEGER_DIGITS = 9;

    /** For each column of the row in turn, a cell for each record. A last column serves the fields that are only checked. */
    final long[] cells;

    /** For each record, whether a field that no column takes is unusual. */
    final boolean[] unchecked;

    private final FieldRules rules;
    private final RecordBatch batch;
    private byte[] bytes = {};

    PlainColumns(FieldRules rules, RecordBatch batch) {
        this.rules = rules;
        this.batch = batch;
        cells = new long[batch.capacity() * (rules.used.length + 1)];
        unchecked = new boolean[batch.capacity()];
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

    /** Whether a field has only numbers that are plain, and too short to overflow. It spares reading them. */
    private boolean holdsSafeNumbers(int field, int first) {
        DataType type = rules.types[field];
        if (type == DataType.INTEGER || type == DataType.BIGINT || (type.isNumber() && rules.scales[field] == 0)) {
            return holdsDigits(field, type == DataType.INTEGER ? INTEGER_DIGITS : PlainNumbers.MAX_LENGTH);
        }
        return type.isNumber() && rules.numberNotations[field] == null && firstSize(field) <= Long.BYTES && readShortDigits(field, first) >= 0;
    }

    /** The first value tells which spelling to expect. */
    private int firstSize(int field) {
        return batch.ends[field] - batch.starts[field];
    }

    private boolean holdsDigits(int field, int most) {
        boolean all = true;
        for (int record = 0, at = field; record < batch.size && all; record++, at += batch.width) {
            int from = batch.starts[at];
            int count = batch.ends[at] - from;
            long head = Octets.getPadded(bytes, from);
            all = count <= Long.BYTES
                    ? count == 0 || PlainNumbers.isShortWhole(head, count)
                    : count <= most
                            && PlainNumbers.isShortWhole(head, Long.BYTES)
                            && PlainNumbers.isShortWhole(Octets.get(bytes, from + count - Long.BYTES), Long.BYTES);
        }
        return all;
    }

    /** Fills the cells from this one on. True if the first loop took all. */
    private boolean readColumn(int field, int first) {
        DataType type = field < 0 ? DataType.BINARY : rules.types[field];
        if (type == DataType.BINARY || (type.isNumber() && rules.numberNotations[field] != null)) {
            leave(first);
            return false;
        }
        if (rules.padded && type != DataType.STRING) {
            unpad(field);
        }
        int size = firstSize(field);
        ShortDateLayout dates = rules.shortDates[field];
        long all = switch (type) {
            case INTEGER, BIGINT ->
                size > Long.BYTES ? readLongWholes(field, first, 0) : readShortWholes(field, first);
            case DOUBLE, DECIMAL -> size <= Long.BYTES ? readScaled(field, first) : rules.scales[field] == 0 ? readLongWholes(field, first, PlainNumbers.SCALE_BITS) : leave(first);
            case DATE -> dates == null || size > dates.size() ? leave(first) : readDates(field, first, dates);
            default -> readStrings(field, first, rules.precisions[field]);
        };
        if (all < 0) {
            readRest(field, first);
        }
        return all >= 0;
    }

    // Each first loop gives a negative number if it has left any cell.

    private long leave(int first) {
        Arrays.fill(cells, first, first + batch.size, OTHER);
        return OTHER;
    }

    private long readShortWholes(int field, int first) {
        long all = 0;
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            int count = batch.ends[at] - from;
            all |= count == 0 ? setNull(cell) : set(cell, PlainNumbers.shortWhole(Octets.getPadded(bytes, from), count));
        }
        return all;
    }

    private long readLongWholes(int field, int first, int shift) {
        long largest = largest(rules.types[field]);
        long all = 0;
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            int to = batch.ends[at];
            long value = to - from > Long.BYTES
                    ? PlainNumbers.longWhole(Octets.get(bytes, from), Octets.get(bytes, to - Long.BYTES), to - from)
                    : OTHER;
            all |= from == to ? setNull(cell) : set(cell, value < 0 || value > largest ? OTHER : value << shift);
        }
        return all;
    }

    private long readScaled(int field, int first) {
        long all = readShortDigits(field, first);
        for (int cell = first; cell < first + batch.size; cell++) {
            cells[cell] = cells[cell] < 0 ? cells[cell] : PlainNumbers.scaled(cells[cell]);
        }
        return all;
    }

    private long readShortDigits(int field, int first) {
        long all = 0;
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            int count = batch.ends[at] - from;
            all |= count == 0 ? setNull(cell) : set(cell, PlainNumbers.shortDigits(Octets.getPadded(bytes, from), count));
        }
        return all;
    }

    private long readDates(int field, int first, ShortDateLayout layout) {
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            int to = batch.ends[at];
            cells[cell] = to - from == layout.size()
                    ? layout.parts(Octets.get(bytes, from), Octets.get(bytes, to - Long.BYTES))
                    : from == to ? NULL : ShortDateLayout.NO_PARTS;
        }
        long all = 0;
        for (int cell = first; cell < first + batch.size; cell++) {
            all |= cells[cell] == NULL ? 0 : set(cell, layout.date(cells[cell]));
        }
        return all;
    }

    private long set(int cell, long value) {
        cells[cell] = value;
        return value;
    }

    private long setNull(int cell) {
        cells[cell] = NULL;
        return 0;
    }

    private long readStrings(int field, int first, int precision) {
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            cells[cell] = (long) from << 32 | (rules.stringEnd(bytes, from, batch.ends[at], precision) - from);
        }
        return 0;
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
            return NULL;
        }
        DataType type = rules.types[field];
        if (type == DataType.DATE) {
            long date = rules.dateFormats[field].readPlain(bytes, from, to);
            return date < 0 ? OTHER : date;
        }
        if (type == DataType.DOUBLE || type == DataType.DECIMAL) {
            return PlainNumbers.scaled(bytes, from, to);
        }
        long value = PlainNumbers.whole(bytes, from, to);
        return Math.abs(value) > largest(type) ? OTHER : value;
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
