package io.powerlift.runtime.format;

import static io.powerlift.runtime.format.Digits.LONG_POWERS;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What {@link BigDecimal} does, with the same results, but with fewer objects: in longs, or from shared values. */
public final class Decimals {
    /** A short value has at most so many. */
    public static final int LONG_DIGITS = 18;

    /** The digits of a quotient that one long does not hold. */
    private static final int TAIL_DIGITS = Rounding.DECIMAL_DIGITS - LONG_DIGITS;

    private static final int SMALL_UNIT_BITS = 10;
    private static final int SMALL_SCALE_BITS = 2;

    /** Threads race to fill it, which is harmless: the values are immutable. */
    private static final @Nullable BigDecimal[] SMALL = new BigDecimal[1 << (SMALL_UNIT_BITS + SMALL_SCALE_BITS)];

    private Decimals() {}

    /** The same as {@link BigDecimal#valueOf(long, int)}. Small values, such as counts and rates, are made only once. */
    public static BigDecimal of(long units, int scale) {
        if (units >>> SMALL_UNIT_BITS != 0 || scale >>> SMALL_SCALE_BITS != 0) {
            return BigDecimal.valueOf(units, scale);
        }
        int index = scale << SMALL_UNIT_BITS | (int) units;
        BigDecimal known = SMALL[index];
        return known == null ? remember(index, BigDecimal.valueOf(units, scale)) : known;
    }

    private static BigDecimal remember(int index, BigDecimal value) {
        SMALL[index] = value;
        return value;
    }

    public static boolean isShort(BigDecimal value) {
        return value.precision() <= LONG_DIGITS;
    }

    /** A short value in units of its last place. */
    public static long units(BigDecimal value) {
        return value.scale() == 0
                ? value.longValue()
                : value.scaleByPowerOfTen(value.scale()).longValue();
    }

    /** For an exponent from 0 to {@link #LONG_DIGITS}. */
    public static long powerOfTen(int exponent) {
        return LONG_POWERS[exponent];
    }

    /** Rounds halves away from zero, or fills with zeros. */
    public static BigDecimal withScale(BigDecimal value, int scale) {
        long dropped = (long) value.scale() - scale;
        if (dropped > 0 && !isShort(value)) {
            double scaled = value.unscaledValue().doubleValue() / Math.pow(10, (double) dropped);
            if (dropped <= Rounding.DECIMAL_DIGITS && Rounding.isFarFromHalf(Math.abs(scaled))) {
                return BigDecimal.valueOf((long) Math.rint(scaled), scale);
            }
        }
        return value.setScale(scale, RoundingMode.HALF_UP);
    }

    /** The quotient to 28 digits, by long division. The divisor must not be zero. */
    public static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
        // So many digits can be brought down to a remainder at a time.
        int step = LONG_DIGITS - divisor.precision();
        if (step < 1 || !isShort(dividend)) {
            return dividend.divide(divisor, Rounding.DECIMAL);
        }
        long by = Math.abs(units(divisor));
        long rest = Math.abs(units(dividend));
        long head = rest / by;
        int places = 0;
        for (rest %= by; rest != 0 && digits(head) < LONG_DIGITS; rest %= by) {
            int count = Math.min(step, LONG_DIGITS - digits(head));
            rest *= LONG_POWERS[count];
            head = head * LONG_POWERS[count] + rest / by;
            places += count;
        }
        int sign = dividend.signum() * divisor.signum();
        int scale = Math.subtractExact(dividend.scale(), divisor.scale());
        if (rest == 0) {
            int zeros = Rounding.trailingZeros(head, places);
            return BigDecimal.valueOf(sign * head / LONG_POWERS[zeros], scale + places - zeros);
        }
        long tail = 0;
        for (int left = TAIL_DIGITS; left > 0; left -= step, rest %= by) {
            rest *= LONG_POWERS[Math.min(step, left)];
            tail = tail * LONG_POWERS[Math.min(step, left)] + rest / by;
        }
        return rest == 0
                ? dividend.divide(divisor, Rounding.DECIMAL)
                : new BigDecimal(joined(sign, head, tail + (2 * rest >= by ? 1 : 0)), scale + places + TAIL_DIGITS);
    }

    /** Zero has none. */
    private static int digits(long value) {
        int estimate = ((Long.SIZE - Long.numberOfLeadingZeros(value)) * 1233) >> 12; // 1233 / 4096 is log10(2)
        return value < LONG_POWERS[estimate] ? estimate : estimate + 1;
    }

    private static BigInteger joined(int sign, long head, long tail) {
        long low = head * LONG_POWERS[TAIL_DIGITS] + tail;
        long high = Math.multiplyHigh(head, LONG_POWERS[TAIL_DIGITS]) + (Long.compareUnsigned(low, tail) < 0 ? 1 : 0);
        return new BigInteger(
                sign,
                ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array());
    }
}
