package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.isNull;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The steps of SUM and COUNT. A state starts as NULL. No step fails: a total's range is checked when it is read. */
public final class Totals {
    private Totals() {}

    public static long sum(long total, long value) {
        return isNull(value) ? total : isNull(total) ? value : total + value;
    }

    public static double sum(double total, double value) {
        return isNull(value) ? total : isNull(total) ? value : total + value;
    }

    public static @Nullable BigDecimal sum(@Nullable BigDecimal total, @Nullable BigDecimal value) {
        return value == null ? total : total == null ? value : total.add(value);
    }

    public static @Nullable ExactTotal sum(@Nullable ExactTotal total, @Nullable BigDecimal value) {
        return value == null ? total : total == null ? ExactTotal.totalOf(value) : total.add(value);
    }

    public static long count(long count) {
        return add(count, true);
    }

    public static long count(long count, long value) {
        return add(count, !isNull(value));
    }

    public static long count(long count, double value) {
        return add(count, !isNull(value));
    }

    public static long count(long count, @Nullable Object value) {
        return add(count, value != null);
    }

    public static long subtract(long total, long value) {
        return isNull(value) ? total : sum(total, -value);
    }

    public static double subtract(double total, double value) {
        return sum(total, 0 - value);
    }

    public static @Nullable BigDecimal subtract(@Nullable BigDecimal total, @Nullable BigDecimal value) {
        return value == null ? total : sum(total, value.negate());
    }

    public static @Nullable ExactTotal subtract(@Nullable ExactTotal total, @Nullable BigDecimal value) {
        return value == null ? total : total == null ? ExactTotal.totalOf(value.negate()) : total.subtract(value);
    }

    public static long discount(long count) {
        return takeOff(count, true);
    }

    public static long discount(long count, long value) {
        return takeOff(count, !isNull(value));
    }

    public static long discount(long count, double value) {
        return takeOff(count, !isNull(value));
    }

    public static long discount(long count, @Nullable Object value) {
        return takeOff(count, value != null);
    }

    private static long add(long count, boolean counts) {
        return (isNull(count) ? 0 : count) + (counts ? 1 : 0);
    }

    private static long takeOff(long count, boolean counts) {
        return (isNull(count) ? 0 : count) - (counts ? 1 : 0);
    }
}
