package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Octets;

/** Reads, orders and hashes bytes eight at a time. Keys are too short for the JDK's vector routines to pay. */
public final class Words {
    private static final long FIRST_SEED = 0xC2B2AE3D27D4EB4FL;
    private static final long SECOND_SEED = 0x9E3779B97F4A7C15L;

    private Words() {}

    /** Eight bytes, the first one highest, with zeros past the array's end. */
    public static long get(byte[] array, int at) {
        return Long.reverseBytes(Octets.getPadded(array, at));
    }

    public static void put(byte[] array, int at, long word) {
        Octets.put(array, at, Long.reverseBytes(word));
    }

    /** The first eight of so many bytes, padded with zeros. */
    public static long prefix(byte[] array, int at, int size) {
        long word = get(array, at);
        return size >= Long.BYTES ? word : word & ~(-1L >>> (8 * size));
    }

    /** Compares so many bytes, unsigned. */
    public static int compare(byte[] left, int leftAt, byte[] right, int rightAt, int size) {
        for (int i = 0; i < size; i += Long.BYTES) {
            long a = prefix(left, leftAt + i, size - i);
            long b = prefix(right, rightAt + i, size - i);
            if (a != b) {
                return Long.compareUnsigned(a, b);
            }
        }
        return 0;
    }

    public static long hash(byte[] array, int at, int size) {
        if (size <= Long.BYTES) {
            return size == 0 ? 0 : mix(Octets.first(Octets.getPadded(array, at), size), size);
        }
        int end = at + size;
        // Words that overlap spare the usual sizes any branch.
        long hash = mix(Octets.get(array, at), Octets.get(array, Math.min(at + Long.BYTES, end - Long.BYTES)) ^ size);
        for (int from = at + 2 * Long.BYTES; from < end - 2 * Long.BYTES; from += 2 * Long.BYTES) {
            hash = mix(Octets.get(array, from), Octets.get(array, from + Long.BYTES) ^ hash);
        }
        return mix(Octets.get(array, Math.max(at, end - 2 * Long.BYTES)), Octets.get(array, end - Long.BYTES) ^ hash);
    }

    /** Folds the two halves of a 128-bit product, so that every bit of the result depends on all the bits given. */
    private static long mix(long first, long second) {
        long left = first ^ FIRST_SEED;
        long right = second ^ SECOND_SEED;
        return (left * right) ^ Math.multiplyHigh(left, right);
    }
}
