package io.powerlift.runtime.format;

import io.powerlift.runtime.value.RowError;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Rounds halves away from zero. A double is first taken to 15 significant digits, as it would be printed, so 2.675
 * rounds to 2.68 although its binary value is slightly less.
 */
public final class Rounding {
    /** The digits of a decimal under high precision. */
    public static final int DECIMAL_DIGITS = 28;

    public static final MathContext DECIMAL = new MathContext(DECIMAL_DIGITS, RoundingMode.HALF_UP);

    static final int DOUBLE_DIGITS = 15;

    /** Stands for a result that needs {@link BigDecimal}. */
    static final int UNKNOWN = -1;

    private static final MathContext SIGNIFICANT = new MathContext(DOUBLE_DIGITS, RoundingMode.HALF_UP);

    /** Exceeds the relative change from taking 15 digits (5e-15) and from one multiplication (1.2e-16). */
    private static final double MARGIN = 6e-15;

    private Rounding() {}

    /** Rounds a finite value; negative places are left of the point. */
    public static double round(double value, int places) {
        long units = units(Math.abs(value), places);
        if (units != UNKNOWN) {
            return (double) (value < 0 ? -units : units) / Digits.POWERS[places];
        }
        BigDecimal exact = new BigDecimal(value);
        int digitsKept = exact.precision() - exact.scale() + places;
        BigDecimal start = digitsKept < DOUBLE_DIGITS ? exact.round(SIGNIFICANT) : exact;
        return start.setScale(places, RoundingMode.HALF_UP).doubleValue();
    }

    /** Drops digits of a finite value. The double nearest to a decimal counts as that decimal, so 1.15 keeps its 5. */
    public static double truncate(double value, int places) {
        if (places >= 0 && places < Digits.POWERS.length) {
            double magnitude = Math.abs(value);
            double power = Digits.POWERS[places];
            double nearest = Math.rint(magnitude * power);
            if (nearest < 1e15) {
                double units = nearest / power > magnitude ? nearest - 1 : nearest;
                return Math.copySign(units / power, value) + 0.0; // Adding 0 turns -0 into 0.
            }
        }
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.DOWN).doubleValue();
    }

    /** The value to 15 significant digits, with no zeros at the end of its fraction. */
    public static BigDecimal decimal(double value) {
        double magnitude = Math.abs(requireFinite(value));
        int scale = significantScale(magnitude);
        if (scale == UNKNOWN) {
            BigDecimal rounded = new BigDecimal(value).round(SIGNIFICANT).stripTrailingZeros();
            return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
        }
        long digits = roundProduct(magnitude, scale);
        int zeros = trailingZeros(digits, scale);
        return BigDecimal.valueOf((value < 0 ? -digits : digits) / Digits.LONG_POWERS[zeros], scale - zeros);
    }

    /** The nearest whole number. One beyond 64 bits is a row error. */
    public static long toLong(double value) {
        long units = units(Math.abs(value), 0);
        if (units != UNKNOWN) {
            return value < 0 ? -units : units;
        }
        return toLong(new BigDecimal(requireFinite(value)));
    }

    /** The nearest whole number. One beyond 64 bits is a row error. */
    public static long toLong(BigDecimal value) {
        try {
            return Decimals.withScale(value, 0).longValueExact();
        } catch (ArithmeticException e) {
            throw new RowError("The number " + NumberText.of(value) + " is out of range for a whole number");
        }
    }

    /** The value itself. One beyond 32 bits is a row error. */
    public static long toInteger(long value) {
        if (value != (int) value) {
            throw new RowError("The number " + value + " is out of range for an integer");
        }
        return value;
    }

    /** The value itself. Infinity and NaN are row errors. */
    public static double requireFinite(double value) {
        if (!Double.isFinite(value)) {
            throw new RowError("The result is too large for a number, or undefined");
        }
        return value;
    }

    /** The rounded magnitude in units of its last place, or {@link #UNKNOWN} if that takes more than 15 digits. */
    static long units(double magnitude, int places) {
        if (places < 0 || places >= Digits.POWERS.length) {
            return UNKNOWN;
        }
        double scaled = magnitude * Digits.POWERS[places];
        return isFarFromHalf(scaled) ? (long) Math.rint(scaled) : unitsNearHalf(magnitude, places);
    }

    /** Whether the nearest whole number stays the same within the margin. */
    static boolean isFarFromHalf(double magnitude) {
        return 0.5 - Math.abs(magnitude - Math.rint(magnitude)) > magnitude * MARGIN;
    }

    private static long unitsNearHalf(double magnitude, int places) {
        int scale = significantScale(magnitude);
        if (scale < places) {
            return UNKNOWN;
        }
        long unit = Digits.LONG_POWERS[scale - places];
        return (roundProduct(magnitude, scale) + unit / 2) / unit;
    }

    /** The decimal place of the 15th significant digit, or {@link #UNKNOWN} outside about 1e-8 to 1e15. */
    static int significantScale(double magnitude) {
        int scale = DOUBLE_DIGITS - 1 - ((Math.getExponent(magnitude) * 1233) >> 12); // 1233 / 4096 is log10(2)
        if (scale < 0 || scale >= Digits.POWERS.length) {
            return UNKNOWN;
        }
        return magnitude * Digits.POWERS[scale] >= 1e15 ? scale - 1 : scale;
    }

    /**
     * The exact product with a power of ten, which must not exceed 1e15, rounded to a whole number. Halves of that size
     * are doubles, so the computed product can land on one but never cross it; its error then tells the side.
     */
    static long roundProduct(double magnitude, int scale) {
        double product = magnitude * Digits.POWERS[scale];
        long whole = (long) product;
        double fraction = product - (double) whole;
        boolean up = fraction == 0.5 ? Math.fma(magnitude, Digits.POWERS[scale], -product) >= 0 : fraction > 0.5;
        return up ? whole + 1 : whole;
    }

    /** How many zeros, up to a limit, end a positive number. */
    static int trailingZeros(long digits, int limit) {
        int zeros = 0;
        long rest = digits;
        for (; zeros + 4 <= limit && rest % 10_000 == 0; zeros += 4) {
            rest /= 10_000;
        }
        for (; zeros < limit && rest % 10 == 0; zeros++) {
            rest /= 10;
        }
        return zeros;
    }
}
