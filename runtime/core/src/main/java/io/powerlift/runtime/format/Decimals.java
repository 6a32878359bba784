package io.powerlift.runtime.format;

import java.math.BigDecimal;

/** The digits of a decimal in a long, without the {@code BigInteger} that {@code unscaledValue} makes. */
public final class Decimals {
    private static final int LONG_DIGITS = 18;

    private Decimals() {}

    public static boolean isShort(BigDecimal value) {
        return value.precision() <= LONG_DIGITS;
    }

    /** A short value in units of its last place. */
    public static long units(BigDecimal value) {
        return value.scale() == 0
                ? value.longValue()
                : value.scaleByPowerOfTen(value.scale()).longValue();
    }
}
