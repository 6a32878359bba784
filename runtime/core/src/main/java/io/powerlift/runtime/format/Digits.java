package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;

/** Decimal digits as ASCII bytes. */
final class Digits {
    /** The powers of ten that a long holds. */
    static final long[] LONG_POWERS = new long[19];

    /** The powers of ten that a double holds exactly. */
    static final double[] POWERS = new double[23];

    /** Added to a byte, it sets the high bit of all above 9. */
    static final int ABOVE_NINE = 0x76;

    private static final long ZEROS = '0' * Octets.ONES;
    private static final long EIGHT_DIGITS = 100_000_000;

    static {
        for (int i = 0; i < POWERS.length; i++) {
            POWERS[i] = i == 0 ? 1 : POWERS[i - 1] * 10;
        }
        for (int i = 0; i < LONG_POWERS.length; i++) {
            LONG_POWERS[i] = (long) POWERS[i];
        }
    }

    private Digits() {}

    static boolean isDigit(int character) {
        return (char) (character - '0') <= 9;
    }

    /** Writes the last {@code count} digits of a value that is not negative. It may spoil the seven bytes after them. */
    static void write(byte[] array, int at, int count, long value) {
        if (count <= Long.BYTES) {
            Octets.put(array, at, spell((int) (value % EIGHT_DIGITS)) >>> (Long.SIZE - 8 * count));
        } else {
            write(array, at, count - Long.BYTES, value / EIGHT_DIGITS);
            Octets.put(array, at + count - Long.BYTES, spell((int) (value % EIGHT_DIGITS)));
        }
    }

    /** Adds the last {@code count} digits of a value that is not negative. */
    static void append(Bytes out, int count, long value) {
        write(out.reserve(count + Long.BYTES), out.size(), count, value);
        out.setSize(out.size() + count);
    }

    /** The value of one to 16 digits, or else a negative number. */
    static long read(byte[] array, int at, int count) {
        long head = Octets.getPadded(array, at);
        return count <= Long.BYTES
                ? read(head, count)
                : readLong(head, Octets.get(array, at + count - Long.BYTES), count);
    }

    /** The same for nine to 16 digits, from the first and the last eight. */
    static long readLong(long head, long tail, int count) {
        long high = read(head, count - Long.BYTES);
        long low = read(tail, Long.BYTES);
        return (high | low) < 0 ? -1 : high * EIGHT_DIGITS + low;
    }

    /** The value of the first one to eight bytes as digits, or -1. */
    static long read(long octets, int count) {
        return areDigits(octets, count) ? value(aligned(octets, count)) : -1;
    }

    /** The value of {@link #aligned} digits. */
    static long value(long digits) {
        // Each multiplication joins neighbours: to pairs, to fours, and to all eight.
        long pairs = (digits * (10 << 8 | 1)) >>> 8 & 0x00FF00FF00FF00FFL;
        long fours = (pairs * (100 << 16 | 1)) >>> 16 & 0x0000FFFF0000FFFFL;
        return (fours * (10_000L << 32 | 1)) >>> 32;
    }

    static boolean areDigits(long octets, int count) {
        long values = aligned(octets, count);
        return (((values + ABOVE_NINE * Octets.ONES) | values) & Octets.HIGH_BITS) == 0;
    }

    /** The first one to eight digits as numbers, with zeros in front. */
    static long aligned(long octets, int count) {
        return (octets ^ ZEROS) << (Long.SIZE - 8 * count);
    }

    /** Writes a value that is not negative, and gives the index after it. It may spoil the seven bytes from there on. */
    static int write(byte[] array, int at, long value) {
        if (value < EIGHT_DIGITS) {
            return writeShort(array, at, spell((int) value), 1);
        }
        long high = value / EIGHT_DIGITS;
        int end = high < EIGHT_DIGITS ? writeShort(array, at, spell((int) high), 1) : write(array, at, high);
        Octets.put(array, end, spell((int) (value - high * EIGHT_DIGITS)));
        return end + Long.BYTES;
    }

    /** Likewise, with a point before the last {@code scale} digits and at least one before that. */
    static int writeScaled(byte[] array, int at, long units, int scale) {
        if (units >= EIGHT_DIGITS || scale >= Long.BYTES) {
            int point = write(array, at, scale < LONG_POWERS.length ? units / LONG_POWERS[scale] : 0);
            array[point] = '.';
            write(array, point + 1, scale, units);
            return point + 1 + scale;
        }
        long digits = spell((int) units);
        int end = writeShort(array, at, digits, scale + 1);
        Octets.put(array, end - scale, digits >>> (Long.SIZE - 8 * scale) << 8 | '.');
        return end + 1;
    }

    /** Writes eight digits without the zeros in front, but no fewer than {@code least}. */
    private static int writeShort(byte[] array, int at, long digits, int least) {
        int zeros = Long.numberOfTrailingZeros((digits ^ ZEROS) | 1L << (Long.SIZE - 8 * least)) >>> 3;
        Octets.put(array, at, digits >>> (8 * zeros));
        return at + Long.BYTES - zeros;
    }

    /** The eight digits of a number below 100,000,000, with zeros in front. */
    static long spell(int value) {
        // The reverse of reading: each step divides all lanes at once, by multiplying.
        int high = value / 10_000;
        long fours = high | (long) (value - high * 10_000) << 32;
        long hundreds = (fours * 10_486) >>> 20 & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - hundreds * 100) << 16;
        long tens = (pairs * 103) >>> 10 & 0x000F000F000F000FL;
        return (tens | (pairs - tens * 10) << 8) + ZEROS;
    }

    /** Where the run of digits that starts here ends. */
    static int skip(byte[] array, int from, int to) {
        int at = from;
        while (at < to && isDigit(array[at])) {
            at++;
        }
        return at;
    }
}
