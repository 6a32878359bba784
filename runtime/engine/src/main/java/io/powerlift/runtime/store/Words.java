package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Octets;

/** Reads, compares and hashes bytes eight at a time. Keys are too short for the JDK's vector routines to pay. */
public final class Words {
    private static final long MIX = 0x9E3779B97F4A7C15L;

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
        long hash = size;
        for (int i = 0; i < size; i += Long.BYTES) {
            hash = (hash ^ prefix(array, at + i, size - i)) * MIX;
            hash ^= hash >>> 32;
        }
        hash *= MIX;
        return hash ^ (hash >>> 29);
    }
}
