package io.powerlift.runtime.function;

import static io.powerlift.runtime.value.Nulls.NULL_DOUBLE;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.function.ExpressionFunction.Precision;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Rounding a number within its own type. */
public final class RoundingFunctions {
    /** Beyond so many places on either side of the point no number has a digit. */
    private static final int MAX_PLACES = 400;

    private RoundingFunctions() {}

    @ExpressionFunction(
            name = "ROUND",
            summary = "Rounds a number to decimal places, halves away from zero; a double as its 15 digits read."
                    + " Rounds a date to a part, the day by default: up from July, the 16th, noon or the half.",
            examples = {
                "ROUND(2.675, 2) => 2.68",
                "ROUND(1250, -2) => 1300",
                "TO_CHAR(ROUND(MAKE_DATE_TIME(2024, 2, 16), 'MM'), 'YYYY-MM-DD') => '2024-03-01'"
            })
    public static double round(double number) {
        return isNull(number) ? NULL_DOUBLE : Rounding.round(number, 0);
    }

    @ExpressionFunction(name = "ROUND", fails = true)
    public static double round(double number, long places) {
        return isNull(number) || isNull(places)
                ? NULL_DOUBLE
                : Rounding.requireFinite(Rounding.round(number, bounded(places)));
    }

    @ExpressionFunction(name = "ROUND")
    public static long round(long number) {
        return number;
    }

    @ExpressionFunction(name = "ROUND", fails = true)
    public static long round(long number, long places) {
        return isNull(number) || isNull(places)
                ? NULL_INTEGER
                : Rounding.toInteger(cut(number, places, RoundingMode.HALF_UP));
    }

    @ExpressionFunction(name = "ROUND")
    public static @Nullable Long round(@Nullable Long number) {
        return number;
    }

    @ExpressionFunction(name = "ROUND", fails = true)
    public static @Nullable Long round(@Nullable Long number, long places) {
        return number == null || isNull(places) ? null : cut(number, places, RoundingMode.HALF_UP);
    }

    @ExpressionFunction(name = "ROUND", precision = Precision.HIGH)
    public static @Nullable BigDecimal round(@Nullable BigDecimal number) {
        return round(number, 0);
    }

    @ExpressionFunction(name = "ROUND", precision = Precision.HIGH)
    public static @Nullable BigDecimal round(@Nullable BigDecimal number, long places) {
        return number == null || isNull(places) ? null : cut(number, places, RoundingMode.HALF_UP);
    }

    @ExpressionFunction(
            name = "TRUNC",
            summary = "Drops the digits of a number after some decimal places, or the parts of a date below one, the"
                    + " day by default.",
            examples = {
                "TRUNC(1.15, 2) => 1.15",
                "TRUNC(-1299, -2) => -1200",
                "TO_CHAR(TRUNC(MAKE_DATE_TIME(2024, 2, 16), 'MM'), 'YYYY-MM-DD') => '2024-02-01'"
            })
    public static double trunc(double number) {
        return number < 0 ? ceil(number) : floor(number);
    }

    @ExpressionFunction(name = "TRUNC")
    public static double trunc(double number, long places) {
        return isNull(number) || isNull(places) ? NULL_DOUBLE : Rounding.truncate(number, bounded(places));
    }

    @ExpressionFunction(name = "TRUNC")
    public static long trunc(long number) {
        return number;
    }

    @ExpressionFunction(name = "TRUNC")
    public static long trunc(long number, long places) {
        return isNull(number) || isNull(places) ? NULL_INTEGER : cut(number, places, RoundingMode.DOWN);
    }

    @ExpressionFunction(name = "TRUNC")
    public static @Nullable Long trunc(@Nullable Long number) {
        return number;
    }

    @ExpressionFunction(name = "TRUNC")
    public static @Nullable Long trunc(@Nullable Long number, long places) {
        return number == null || isNull(places) ? null : cut(number, places, RoundingMode.DOWN);
    }

    @ExpressionFunction(name = "TRUNC", precision = Precision.HIGH)
    public static @Nullable BigDecimal trunc(@Nullable BigDecimal number) {
        return trunc(number, 0);
    }

    @ExpressionFunction(name = "TRUNC", precision = Precision.HIGH)
    public static @Nullable BigDecimal trunc(@Nullable BigDecimal number, long places) {
        return number == null || isNull(places) ? null : cut(number, places, RoundingMode.DOWN);
    }

    @ExpressionFunction(
            name = "CEIL",
            summary = "Gives the nearest whole number that is not less.",
            examples = "CEIL(-1.5) => -1")
    public static double ceil(double number) {
        return Math.ceil(number) + 0.0; // Adding 0 turns -0 into 0.
    }

    @ExpressionFunction(name = "CEIL")
    public static long ceil(long number) {
        return number;
    }

    @ExpressionFunction(name = "CEIL")
    public static @Nullable Long ceil(@Nullable Long number) {
        return number;
    }

    @ExpressionFunction(name = "CEIL", precision = Precision.HIGH)
    public static @Nullable BigDecimal ceil(@Nullable BigDecimal number) {
        return number == null ? null : cut(number, 0, RoundingMode.CEILING);
    }

    @ExpressionFunction(
            name = "FLOOR",
            summary = "Gives the nearest whole number that is not greater.",
            examples = "FLOOR(-1.5) => -2")
    public static double floor(double number) {
        return Math.floor(number);
    }

    @ExpressionFunction(name = "FLOOR")
    public static long floor(long number) {
        return number;
    }

    @ExpressionFunction(name = "FLOOR")
    public static @Nullable Long floor(@Nullable Long number) {
        return number;
    }

    @ExpressionFunction(name = "FLOOR", precision = Precision.HIGH)
    public static @Nullable BigDecimal floor(@Nullable BigDecimal number) {
        return number == null ? null : cut(number, 0, RoundingMode.FLOOR);
    }

    private static long cut(long number, long places, RoundingMode mode) {
        return places >= 0 ? number : Rounding.toLong(cut(BigDecimal.valueOf(number), places, mode));
    }

    private static BigDecimal cut(BigDecimal number, long places, RoundingMode mode) {
        if (places >= number.scale()) {
            return number;
        }
        BigDecimal result = mode == RoundingMode.HALF_UP
                ? Decimals.withScale(number, bounded(places))
                : number.setScale(bounded(places), mode);
        return places < 0 ? result.setScale(0) : result;
    }

    private static int bounded(long places) {
        return (int) Math.max(-MAX_PLACES, Math.min(places, MAX_PLACES));
    }
}
