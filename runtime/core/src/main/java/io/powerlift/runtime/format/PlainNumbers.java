package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Octets;
import java.math.BigDecimal;

/**
 * Reads the usual spelling of a number, eight digits at a time: an optional minus, and up to 16 digits with an optional
 * point. Any other text gives {@link #OTHER}, and is left to {@link NumberParser}.
 */
public final class PlainNumbers {
    /** No plain number gives it, nor does it stand for NULL. */
    public static final long OTHER = Long.MIN_VALUE + 1;

    /** The bytes of a plain number, besides its sign. */
    public static final int MAX_LENGTH = 2 * Long.BYTES;

    /** A scaled number has its scale in so many lowest bits. */
    public static final int SCALE_BITS = 5;

    private static final int SCALE_MASK = (1 << SCALE_BITS) - 1;

    private static final int HALF_BYTE = 4;
    private static final long LOWER_HALVES = 0x0F * Octets.ONES;

    private PlainNumbers() {}

    /** A number without a point. */
    public static long whole(byte[] array, int from, int to) {
        long value = unsignedWhole(array, from, to - from);
        return value >= 0
                ? value
                : isNegative(array, from, to) ? negated(unsignedWhole(array, from + 1, to - from - 1)) : OTHER;
    }

    private static long unsignedWhole(byte[] array, int from, int count) {
        return count < 1 || count > MAX_LENGTH ? -1 : Digits.read(array, from, count);
    }

    /** Whether the first bytes are one to eight digits. */
    public static boolean isShortWhole(long octets, int count) {
        return count >= 1 && count <= Long.BYTES && Digits.areDigits(octets, count);
    }

    /** Their value if they are, or else a negative number. */
    public static long shortWhole(long octets, int count) {
        return count >= 1 && count <= Long.BYTES ? Digits.read(octets, count) : -1;
    }

    /** The same for more than eight bytes, from the first and the last eight. */
    public static long longWhole(long head, long tail, int count) {
        return count > MAX_LENGTH ? -1 : Digits.readLong(head, tail, count);
    }

    /** A number's digits and its scale in one long, for {@link #toDouble} and {@link #toDecimal}. */
    public static long scaled(byte[] array, int from, int to) {
        long value = unsignedScaled(array, from, to - from);
        if (value >= 0) {
            return value;
        }
        value = isNegative(array, from, to) ? unsignedScaled(array, from + 1, to - from - 1) : -1;
        return value < 0 ? OTHER : -(value >> SCALE_BITS) << SCALE_BITS | (value & SCALE_MASK);
    }

    private static long unsignedScaled(byte[] array, int from, int count) {
        long octets = Octets.getPadded(array, from);
        if (count > Long.BYTES) {
            return longScaled(array, from, count, Octets.indexOf(octets, '.'));
        }
        long digits = shortDecimal(octets, count);
        return digits < 0 ? -1 : toScaled(digits);
    }

    /**
     * Checks a number of at most eight bytes, with an optional point and no sign. Gives a digit in the lower half of each
     * byte, and the scale in the upper half of the first; or else a negative number.
     */
    public static long shortDecimal(long octets, int count) {
        int point = Octets.indexOf(octets, '.');
        return point >= count || count > Long.BYTES
                ? digits(octets, count)
                : digits(withoutByte(octets, point), count - 1) | ((count - point - 1L) << HALF_BYTE);
    }

    private static long digits(long octets, int count) {
        return isShortWhole(octets, count) ? Digits.aligned(octets, count) : -1;
    }

    private static long withoutByte(long octets, int index) {
        long later = -1L << (8 * index);
        return (octets & ~later) | ((octets >>> Byte.SIZE) & later);
    }

    /** Turns a {@link #shortDecimal} into what {@link #scaled} gives. */
    public static long toScaled(long shortDecimal) {
        long scale = (shortDecimal & 0xFF) >>> HALF_BYTE;
        return (Digits.value(shortDecimal & LOWER_HALVES) << SCALE_BITS) | scale;
    }

    private static long longScaled(byte[] array, int from, int count, int firstPoint) {
        int point = firstPoint < Long.BYTES
                ? firstPoint
                : Long.BYTES + Octets.indexOf(Octets.getPadded(array, from + Long.BYTES), '.');
        if (point >= count || count > MAX_LENGTH) {
            return unsignedWhole(array, from, count) << SCALE_BITS;
        }
        int scale = count - point - 1;
        return aroundPoint(array, from, point, scale) << SCALE_BITS | scale;
    }

    private static long aroundPoint(byte[] array, int start, int point, int scale) {
        long whole = point == 0 ? 0 : Digits.read(array, start, point);
        long fraction = scale == 0 ? 0 : Digits.read(array, start + point + 1, scale);
        return (whole | fraction) < 0 || point + scale == 0 ? -1 : whole * Digits.LONG_POWERS[scale] + fraction;
    }

    /** The nearest double. With a point there are at most 15 digits, so both sides of the division are exact. */
    public static double toDouble(long scaled) {
        return (double) (scaled >> SCALE_BITS) / Digits.POWERS[(int) scaled & SCALE_MASK];
    }

    public static BigDecimal toDecimal(long scaled) {
        return Decimals.of(scaled >> SCALE_BITS, (int) scaled & SCALE_MASK);
    }

    private static boolean isNegative(byte[] array, int from, int to) {
        return from < to && array[from] == '-';
    }

    private static long negated(long magnitude) {
        return magnitude < 0 ? OTHER : -magnitude;
    }
}
