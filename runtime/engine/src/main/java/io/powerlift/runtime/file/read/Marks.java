package io.powerlift.runtime.file.read;

import io.powerlift.runtime.value.Octets;
import java.util.Objects;

/**
 * Lists the bytes that may end a field, a few kilobytes ahead. It turns 64 bytes at a time into a bit mask, without
 * branching, so the cost of a field does not depend on guessing its length.
 */
final class Marks {
    /** The bytes that one mask covers. */
    static final int STEP = Long.SIZE;

    private static final int LEAST_WINDOW = 64 * STEP;

    private static final int MAX_NEEDLES = 3;

    /** Few steps hold more marks than this, unless most fields are very short. */
    private static final int BURST = 10;

    /** The indexes of the needles in the current window. Those from {@link #passed} to {@link #count} are to come. */
    final int[] found;

    int passed;
    int count;

    private final byte[] bytes;
    private final int limit;
    private final int window;
    private final byte[] needles;
    private final long[] masks;

    /** Whether the needles are few, and ASCII. */
    private final boolean simple;

    private int scanned;

    /** The needles are distinct, and at least two. A window should hold several records of so many fields. */
    Marks(byte[] bytes, int from, int limit, byte[] needles, int fields) {
        window = Math.max(LEAST_WINDOW, 2 * STEP * fields);
        this.bytes = bytes;
        this.limit = limit;
        this.needles = needles;
        simple = needles.length <= MAX_NEEDLES && (needles[0] | needles[1] | needles[needles.length - 1]) >= 0;
        found = new int[Math.min(window, limit - from) + fields + 2 * STEP];
        masks = new long[window / STEP];
        scanned = from;
    }

    /** The index of the next needle. There must be one. */
    int next() {
        while (passed == count) {
            scanWindow();
        }
        return found[passed++];
    }

    /** Passes the needles before an index, which it returns. One must follow. */
    int skipTo(int from) {
        int at = next();
        while (at < from) {
            at = next();
        }
        passed--;
        return from;
    }

    /** Lists the next window, if there is one and fewer than so many needles are left. They are at most a record's fields. */
    void topUp(int wanted) {
        if (count - passed < wanted && scanned < limit) {
            scanWindow();
        }
    }

    private void scanWindow() {
        int from = Objects.checkIndex(scanned, limit);
        scanned = Math.min(from + window, limit);
        count -= passed;
        System.arraycopy(found, passed, found, 0, count);
        passed = 0;
        count = simple && scanned <= bytes.length - STEP
                ? listMasks(from, maskSteps(from, scanned))
                : scanBytes(from, scanned);
        while (count > 0 && found[count - 1] >= limit) {
            count--;
        }
    }

    /** Turns each step into a mask. The last may reach past the limit. */
    private int maskSteps(int from, int to) {
        long first = needles[0] * Octets.ONES;
        long second = needles[1] * Octets.ONES;
        long third = needles[needles.length - 1] * Octets.ONES;
        int steps = (to - from + STEP - 1) / STEP;
        for (int step = 0; step < steps; step++) {
            long others = 0;
            for (int i = 0; i < STEP; i += Long.BYTES) {
                long octets = Octets.get(bytes, from + step * STEP + i);
                long low = octets & Octets.LOW_BITS;
                // Each sum carries into the high bit of the bytes that differ from its needle.
                long differs = ((low ^ first) + Octets.LOW_BITS) & ((low ^ second) + Octets.LOW_BITS);
                if (needles.length == MAX_NEEDLES) {
                    differs &= (low ^ third) + Octets.LOW_BITS;
                }
                others |= Octets.gather((differs | octets) & Octets.HIGH_BITS) << i;
            }
            masks[step] = ~others;
        }
        return steps;
    }

    private int listMasks(int from, int steps) {
        int[] list = found;
        int size = count;
        for (int step = 0; step < steps; step++) {
            long bits = masks[step];
            int base = from + step * STEP;
            int at = size;
            size += Long.bitCount(bits);
            // Listing too many is cheaper than a loop whose end is hard to guess.
            do {
                for (int i = 0; i < BURST; i++) {
                    list[at + i] = base + Long.numberOfTrailingZeros(bits);
                    bits &= bits - 1;
                }
                at += BURST;
            } while (bits != 0);
        }
        return size;
    }

    private int scanBytes(int from, int to) {
        byte[] isNeedle = new byte[256];
        for (byte needle : needles) {
            isNeedle[needle & 0xFF] = 1;
        }
        int size = count;
        for (int at = from; at < to; at++) {
            found[size] = at;
            size += isNeedle[bytes[at] & 0xFF];
        }
        return size;
    }
}
