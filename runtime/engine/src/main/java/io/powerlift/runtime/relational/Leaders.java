package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Bytes;

/**
 * The best records of one group so far, in a binary heap with the worst at its root. All lie in one array, in slots of
 * equal width, so replacing one makes no garbage. A slot holds the record's number of arrival, and then the record.
 */
public final class Leaders {
    private static final byte[] NONE = {};
    private static final int OVERHEAD = 64;

    /** Small enough for thousands of them to be added up. */
    private static final long BEYOND_ANY_BUDGET = 1L << 46;

    private static final int FIRST_SLOTS = 4;
    private static final int CACHE_LINE = 64;

    /** The widest that a slot may get, which is what the memory budget was charged for. */
    private final int widest;

    private byte[] slots = NONE;
    private int width;
    private int count;

    Leaders(RecordView first) {
        widest = widestFor(first);
    }

    /** No budget has room for a heap that might outgrow an array. */
    static long footprint(int most, RecordView first) {
        long bytes = OVERHEAD + (long) most * widestFor(first);
        return bytes < Integer.MAX_VALUE ? bytes : BEYOND_ANY_BUDGET;
    }

    private static int widestFor(RecordView first) {
        return 2 * widthFor(first) + CACHE_LINE;
    }

    /** Leaves room for records that are a little longer. */
    private static int widthFor(RecordView record) {
        return Long.BYTES + record.size() + record.size() / 4;
    }

    /** Keeps a copy of the record if it is among the {@code most} best. Of equal ones, the earlier is the better. */
    void offer(RecordView record, long arrival, int most, Bytes unfolded) {
        boolean full = count == most;
        if (full && compareKeys(record.array(), record.start(), slots, Long.BYTES) >= 0) {
            return;
        }
        if (widthFor(record) > widest) {
            // Those that came before it go first, so that the sort keeps ties in order.
            drainTo(unfolded);
            record.appendTo(unfolded);
            return;
        }
        makeRoom(record, full ? count : count + 1, most);
        int hole = full
                ? sink(record.array(), record.start(), arrival)
                : rise(count++, record.array(), record.start(), arrival);
        Words.put(slots, hole * width, arrival);
        System.arraycopy(record.array(), record.start(), slots, hole * width + Long.BYTES, record.size());
    }

    private void makeRoom(RecordView record, int needed, int most) {
        boolean fits = Long.BYTES + record.size() <= width;
        if (fits && (long) needed * width <= slots.length) {
            return;
        }
        int newWidth = fits ? width : widthFor(record);
        byte[] larger = new byte[Math.min(most, Math.max(FIRST_SLOTS, 2 * count)) * newWidth];
        for (int slot = 0; slot < count; slot++) {
            System.arraycopy(slots, slot * width, larger, slot * newWidth, width);
        }
        slots = larger;
        width = newWidth;
    }

    /** Moves the better records down from above an empty slot, and gives the slot that is left for this one. */
    private int rise(int empty, byte[] array, int start, long arrival) {
        int hole = empty;
        while (hole > 0 && !isWorse((hole - 1) / 2, array, start, arrival)) {
            hole = move((hole - 1) / 2, hole);
        }
        return hole;
    }

    /** Drops the root, moves the worse records up, and gives the slot that is left for this one. */
    private int sink(byte[] array, int start, long arrival) {
        int hole = 0;
        for (int child = 1; child < count; child = 2 * hole + 1) {
            int at = child * width;
            int worse = child + 1 < count && isWorse(child + 1, slots, at + Long.BYTES, Words.get(slots, at))
                    ? child + 1
                    : child;
            if (!isWorse(worse, array, start, arrival)) {
                break;
            }
            hole = move(worse, hole);
        }
        return hole;
    }

    private int move(int from, int to) {
        System.arraycopy(slots, from * width, slots, to * width, width);
        return from;
    }

    private boolean isWorse(int slot, byte[] array, int start, long arrival) {
        int order = compareKeys(slots, slot * width + Long.BYTES, array, start);
        return order > 0 || (order == 0 && Words.get(slots, slot * width) > arrival);
    }

    private static int compareKeys(byte[] left, int leftStart, byte[] right, int rightStart) {
        int size = Math.min(RecordView.keySize(left, leftStart), RecordView.keySize(right, rightStart));
        return Words.compare(left, leftStart + RecordView.HEADER, right, rightStart + RecordView.HEADER, size);
    }

    /** Reads the first few slots, which are all that most ranks have. The result means nothing. */
    int touch() {
        int last = slots.length - 1;
        return last < 0
                ? 0
                : slots[0]
                        + slots[Math.min(CACHE_LINE, last)]
                        + slots[Math.min(2 * CACHE_LINE, last)]
                        + slots[Math.min(3 * CACHE_LINE, last)];
    }

    /** Adds the records to a block, the best first, and forgets them. */
    void drainTo(Bytes block) {
        int size = 0;
        for (int slot = 0; slot < count; slot++) {
            size += RecordView.size(slots, slot * width + Long.BYTES);
        }
        byte[] target = block.reserve(size);
        int end = block.size() + size;
        block.setSize(end);
        while (count > 0) {
            int worstSize = RecordView.size(slots, Long.BYTES);
            end -= worstSize;
            System.arraycopy(slots, Long.BYTES, target, end, worstSize);
            int last = --count;
            move(last, sink(slots, last * width + Long.BYTES, Words.get(slots, last * width)));
        }
        slots = NONE;
    }
}
