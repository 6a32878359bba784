package io.powerlift.runtime.file.read;

import static io.powerlift.runtime.format.PlainNumbers.OTHER;

import io.powerlift.runtime.format.PlainNumbers;
import io.powerlift.runtime.format.ShortDateLayout;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Octets;
import java.util.Arrays;

/**
 * Each loop reads one spelling of one field of a batch, into the cells from a first one on. Any other spelling leaves a
 * negative cell, as NULL does, and makes the loop's result negative. The loops are alike on purpose: one that calls only
 * small methods and has few constants runs in the processor's registers.
 */
final class ColumnLoops {
    static final long NULL = Nulls.NULL_INTEGER;

    private final RecordBatch batch;
    private final long[] cells;

    ColumnLoops(RecordBatch batch, long[] cells) {
        this.batch = batch;
        this.cells = cells;
    }

    /** Leaves every cell. */
    long none(int first) {
        Arrays.fill(cells, first, first + batch.size, OTHER);
        return OTHER;
    }

    /** Up to eight digits. */
    long shortWholes(int field, int first) {
        byte[] bytes = batch.bytes();
        long all = 0;
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            int count = batch.ends[at] - from;
            all |= count == 0
                    ? setNull(cell)
                    : set(cell, PlainNumbers.shortWhole(Octets.getPadded(bytes, from), count));
        }
        return all;
    }

    /** Nine to 16 digits. A cell takes their value, shifted left. */
    long longWholes(int field, int first, long largest, int shift) {
        byte[] bytes = batch.bytes();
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

    /** Whether each value is empty, or at most so many digits, which is 8 to 16. It fills no cells. */
    boolean areWholes(int field, int mostDigits) {
        byte[] bytes = batch.bytes();
        boolean all = true;
        for (int record = 0, at = field; record < batch.size && all; record++, at += batch.width) {
            int from = batch.starts[at];
            int count = batch.ends[at] - from;
            long head = Octets.getPadded(bytes, from);
            all = count <= Long.BYTES
                    ? count == 0 || PlainNumbers.isShortWhole(head, count)
                    : count <= mostDigits
                            && PlainNumbers.isShortWhole(head, Long.BYTES)
                            && PlainNumbers.isShortWhole(Octets.get(bytes, from + count - Long.BYTES), Long.BYTES);
        }
        return all;
    }

    /** Up to eight bytes of digits and an optional point. */
    long shortScaled(int field, int first) {
        long all = shortDecimals(field, first);
        for (int cell = first; cell < first + batch.size; cell++) {
            cells[cell] = cells[cell] < 0 ? cells[cell] : PlainNumbers.toScaled(cells[cell]);
        }
        return all;
    }

    /** The first half of that, which is enough to check them. */
    long shortDecimals(int field, int first) {
        byte[] bytes = batch.bytes();
        long all = 0;
        for (int cell = first, at = field; cell < first + batch.size; cell++, at += batch.width) {
            int from = batch.starts[at];
            int count = batch.ends[at] - from;
            all |= count == 0
                    ? setNull(cell)
                    : set(cell, PlainNumbers.shortDecimal(Octets.getPadded(bytes, from), count));
        }
        return all;
    }

    long shortDates(int field, int first, ShortDateLayout layout) {
        byte[] bytes = batch.bytes();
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
}
