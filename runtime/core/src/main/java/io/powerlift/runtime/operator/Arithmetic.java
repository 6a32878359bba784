package io.powerlift.runtime.operator;

import static io.powerlift.runtime.format.Rounding.DECIMAL;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.value.RowError;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Checked arithmetic. NULL gives NULL; overflow and a zero divisor are row errors. */
public final class Arithmetic {
    private Arithmetic() {}

    public static long plus(long left, long right) {
        return isNull(left) || isNull(right) ? NULL_INTEGER : inRange(left + right);
    }

    public static long minus(long left, long right) {
        return isNull(left) || isNull(right) ? NULL_INTEGER : inRange(left - right);
    }

    public static long times(long left, long right) {
        return isNull(left) || isNull(right) ? NULL_INTEGER : inRange(left * right);
    }

    public static long remainder(long left, long right) {
        if (isNull(left) || isNull(right)) {
            return NULL_INTEGER;
        }
        requireDivisor(right != 0);
        return left % right;
    }

    public static @Nullable Long plus(@Nullable Long left, @Nullable Long right) {
        try {
            return left == null || right == null ? null : Math.addExact(left, right);
        } catch (ArithmeticException e) {
            throw overflow("bigint");
        }
    }

    public static @Nullable Long minus(@Nullable Long left, @Nullable Long right) {
        try {
            return left == null || right == null ? null : Math.subtractExact(left, right);
        } catch (ArithmeticException e) {
            throw overflow("bigint");
        }
    }

    public static @Nullable Long times(@Nullable Long left, @Nullable Long right) {
        try {
            return left == null || right == null ? null : Math.multiplyExact(left, right);
        } catch (ArithmeticException e) {
            throw overflow("bigint");
        }
    }

    public static @Nullable Long remainder(@Nullable Long left, @Nullable Long right) {
        if (left == null || right == null) {
            return null;
        }
        requireDivisor(right != 0);
        return left % right;
    }

    public static double plus(double left, double right) {
        return inRange(left + right);
    }

    public static double minus(double left, double right) {
        return inRange(left - right);
    }

    public static double times(double left, double right) {
        return inRange(left * right);
    }

    public static double divide(double left, double right) {
        requireDivisor(right != 0 || isNull(left));
        return inRange(left / right);
    }

    public static double remainder(double left, double right) {
        requireDivisor(right != 0 || isNull(left));
        return left % right;
    }

    public static @Nullable BigDecimal plus(@Nullable BigDecimal left, @Nullable BigDecimal right) {
        return left == null || right == null ? null : inRange(left.add(right));
    }

    public static @Nullable BigDecimal minus(@Nullable BigDecimal left, @Nullable BigDecimal right) {
        return left == null || right == null ? null : inRange(left.subtract(right));
    }

    public static @Nullable BigDecimal times(@Nullable BigDecimal left, @Nullable BigDecimal right) {
        return left == null || right == null ? null : inRange(left.multiply(right));
    }

    public static @Nullable BigDecimal divide(@Nullable BigDecimal left, @Nullable BigDecimal right) {
        if (left == null || right == null) {
            return null;
        }
        requireDivisor(right.signum() != 0);
        return inRange(Decimals.divide(left, right));
    }

    public static @Nullable BigDecimal remainder(@Nullable BigDecimal left, @Nullable BigDecimal right) {
        if (left == null || right == null) {
            return null;
        }
        requireDivisor(right.signum() != 0);
        return left.remainder(right);
    }

    public static long inRange(long value) {
        if (value != (int) value && !isNull(value)) {
            throw overflow("integer");
        }
        return value;
    }

    public static double inRange(double value) {
        if (Double.isInfinite(value)) {
            throw overflow("double");
        }
        return value;
    }

    /** A decimal holds 28 digits. One with more before or after its point is only as exact as a double. */
    public static @Nullable BigDecimal inRange(@Nullable BigDecimal value) {
        if (value == null) {
            return null;
        }
        BigDecimal rounded = value.precision() > Rounding.DECIMAL_DIGITS ? value.round(DECIMAL) : value;
        return Math.abs(rounded.precision() - rounded.scale()) > Rounding.DECIMAL_DIGITS
                ? BigDecimal.valueOf(inRange(rounded.doubleValue()))
                : rounded;
    }

    private static void requireDivisor(boolean nonZero) {
        if (!nonZero) {
            throw new RowError("Division by zero");
        }
    }

    static RowError overflow(String type) {
        return new RowError("Overflow: the value is too large for the type " + type);
    }
}
