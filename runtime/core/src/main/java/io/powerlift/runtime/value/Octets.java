package io.powerlift.runtime.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Eight bytes in one long, the first one lowest, so that one operation works on them all. */
public final class Octets {
    /** Multiplying a byte by it repeats that byte eight times. */
    public static final long ONES = 0x0101010101010101L;

    public static final long HIGH_BITS = ONES << 7;
    public static final long LOW_BITS = ~HIGH_BITS;

    /** The bytes that an array needs beyond its content, to be read and written in whole words. */
    public static final int SPARE = 2 * Long.BYTES;

    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** By eight more than a count of bytes, which may be below zero or above eight, the mask that keeps so many. */
    private static final long[] PREFIXES = new long[3 * Long.BYTES + 1];

    static {
        for (int count = 1; count <= SPARE; count++) {
            PREFIXES[Long.BYTES + count] = first(-1, count);
        }
    }

    private Octets() {}

    /** All eight must lie in the array. */
    public static long get(byte[] array, int at) {
        return (long) LONG.get(array, at);
    }

    /** Gives zeros past the array's end. */
    public static long getPadded(byte[] array, int at) {
        return at <= array.length - Long.BYTES ? (long) LONG.get(array, at) : getLast(array, at);
    }

    private static long getLast(byte[] array, int at) {
        if (array.length >= Long.BYTES && at < array.length) {
            return get(array, array.length - Long.BYTES) >>> (8 * (at + Long.BYTES - array.length));
        }
        long octets = 0;
        for (int i = array.length - 1; i >= at; i--) {
            octets = octets << 8 | (array[i] & 0xFF);
        }
        return octets;
    }

    public static void put(byte[] array, int at, long octets) {
        LONG.set(array, at, octets);
    }

    /** Keeps the first {@code count} bytes, which is at least one, and clears any others. */
    public static long first(long octets, int count) {
        return octets & (-1L >>> (Long.SIZE - 8 * Math.min(count, Long.BYTES)));
    }

    /** Whether so many bytes are the same. Up to 32 take no loop, whose set-up would cost more than they do. */
    public static boolean equal(byte[] left, int leftAt, byte[] right, int rightAt, int size) {
        if (size <= Long.BYTES) {
            return size == 0 || first(getPadded(left, leftAt) ^ getPadded(right, rightAt), size) == 0;
        }
        if (size > 2 * SPARE) {
            return Arrays.equals(left, leftAt, leftAt + size, right, rightAt, rightAt + size);
        }
        // The words may overlap, which spares them a mask.
        int last = size - Long.BYTES;
        int second = Math.min(Long.BYTES, last);
        int third = Math.max(0, last - Long.BYTES);
        return ((get(left, leftAt) ^ get(right, rightAt))
                        | (get(left, leftAt + second) ^ get(right, rightAt + second))
                        | (get(left, leftAt + third) ^ get(right, rightAt + third))
                        | (get(left, leftAt + last) ^ get(right, rightAt + last)))
                == 0;
    }

    /** Sets the high bit of each byte that has this value, and no other bit. */
    public static long matches(long octets, int value) {
        long differences = octets ^ (value * ONES);
        return ~(((differences & LOW_BITS) + LOW_BITS) | differences) & HIGH_BITS;
    }

    /** Packs high bits, which must be the only ones set, into the eight lowest. */
    public static long gather(long highBits) {
        return (highBits * 0x0002040810204081L) >>> 56;
    }

    /** The index of the first byte that has this value, or 8. */
    public static int indexOf(long octets, int value) {
        long differences = octets ^ (value * ONES);
        return Long.numberOfTrailingZeros((differences - ONES) & ~differences & HIGH_BITS) >>> 3;
    }

    /**
     * Copies bytes, and may spoil the {@link #SPARE} after them, which the target must have. Short runs, which are the usual
     * ones, take no loop and no call. Gives a number in which no high bit is set if, and only if, all the bytes are ASCII.
     */
    public static long copy(byte[] source, int from, byte[] target, int at, int size) {
        if (size > 2 * SPARE || from > source.length - SPARE) {
            return copyLong(source, from, target, at, size);
        }
        long first = get(source, from);
        long second = get(source, from + Long.BYTES);
        put(target, at, first);
        put(target, at + Long.BYTES, second);
        if (size <= SPARE) {
            return (first & PREFIXES[size + Long.BYTES]) | (second & PREFIXES[size]);
        }
        long third = get(source, from + size - SPARE);
        long fourth = get(source, from + size - Long.BYTES);
        put(target, at + size - SPARE, third);
        put(target, at + size - Long.BYTES, fourth);
        return first | second | third | fourth;
    }

    private static long copyLong(byte[] source, int from, byte[] target, int at, int size) {
        System.arraycopy(source, from, target, at, size);
        put(target, at + size, 0);
        long all = 0;
        for (int i = 0; i < size; i += Long.BYTES) {
            all |= get(target, at + i);
        }
        return all;
    }
}
