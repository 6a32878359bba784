package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.NULL_DOUBLE;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The conversions that happen by themselves: on a link, into a port, and where operands of two types meet. NULL stays
 * NULL. Text gives the number that it starts with, or 0.
 */
public final class Casts {
    private Casts() {}

    public static long asInteger(@Nullable Long value) {
        return value == null ? NULL_INTEGER : Rounding.toInteger(value);
    }

    public static long asInteger(double value) {
        return isNull(value) ? NULL_INTEGER : Rounding.toInteger(Rounding.toLong(value));
    }

    public static long asInteger(@Nullable BigDecimal value) {
        return asInteger(asBigint(value));
    }

    public static long asInteger(@Nullable Text value) {
        return value == null ? NULL_INTEGER : Rounding.toInteger(NumberParser.leadingLong(value, false));
    }

    public static @Nullable Long asBigint(long value) {
        return isNull(value) ? null : value;
    }

    public static @Nullable Long asBigint(double value) {
        return isNull(value) ? null : Rounding.toLong(value);
    }

    public static @Nullable Long asBigint(@Nullable BigDecimal value) {
        return value == null ? null : Rounding.toLong(value);
    }

    public static @Nullable Long asBigint(@Nullable Text value) {
        return value == null ? null : NumberParser.leadingLong(value, false);
    }

    public static double asDouble(long value) {
        return isNull(value) ? NULL_DOUBLE : (double) value;
    }

    public static double asDouble(@Nullable Long value) {
        return value == null ? NULL_DOUBLE : value.doubleValue();
    }

    public static double asDouble(@Nullable BigDecimal value) {
        return value == null ? NULL_DOUBLE : value.doubleValue();
    }

    public static double asDouble(@Nullable Text value) {
        return value == null ? NULL_DOUBLE : NumberParser.leadingDouble(value, true);
    }

    /** Into a decimal port while high precision is off: an exponent is not read. */
    public static double asPlainNumber(@Nullable Text value) {
        return value == null ? NULL_DOUBLE : NumberParser.leadingDouble(value, false);
    }

    public static @Nullable BigDecimal asDecimal(long value) {
        return isNull(value) ? null : Decimals.of(value, 0);
    }

    public static @Nullable BigDecimal asDecimal(@Nullable Long value) {
        return value == null ? null : Decimals.of(value, 0);
    }

    public static @Nullable BigDecimal asDecimal(double value) {
        return isNull(value) ? null : Rounding.decimal(value);
    }

    public static @Nullable BigDecimal asDecimal(@Nullable Text value) {
        return value == null ? null : NumberParser.leadingDecimal(value);
    }

    /** Rounds to a decimal port's scale. Too many whole digits are a row error. */
    public static @Nullable BigDecimal fit(@Nullable BigDecimal value, long precision, long scale) {
        if (value == null) {
            return null;
        }
        BigDecimal rounded = Decimals.withScale(value, (int) scale);
        if (rounded.precision() > precision) {
            throw Arithmetic.overflow("decimal(" + precision + "," + scale + ")");
        }
        return rounded;
    }

    public static @Nullable Text asString(long value) {
        return isNull(value) ? null : NumberText.of(value);
    }

    public static @Nullable Text asString(@Nullable Long value) {
        return value == null ? null : NumberText.of(value.longValue());
    }

    /** As TO_CHAR writes it. A link uses {@link #asPortString} instead. */
    public static @Nullable Text asString(double value) {
        return isNull(value) ? null : NumberText.of(value);
    }

    public static @Nullable Text asString(@Nullable BigDecimal value) {
        return value == null ? null : NumberText.of(value);
    }

    public static @Nullable Text asString(@Nullable DateTime value, DateFormat format) {
        return value == null ? null : format.format(value);
    }

    /** With 15 decimals, for the port to cut. */
    public static @Nullable Text asPortString(double value) {
        return isNull(value) ? null : NumberText.linkForm(value);
    }

    public static @Nullable DateTime asDate(@Nullable Text value, DateFormat format) {
        return value == null ? null : format.parse(value);
    }

    public static @Nullable Text cut(@Nullable Text value, long characters) {
        return value == null ? null : value.cut((int) characters);
    }
}
