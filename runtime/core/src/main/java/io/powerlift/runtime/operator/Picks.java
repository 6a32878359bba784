package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The steps of MIN, MAX, FIRST and LAST, which pass over NULL, and of {@code latest}, which does not. A state starts as
 * NULL, and never holds a slice of a row. There is a method for each type, since a state has its step's result type.
 */
public final class Picks {
    private Picks() {}

    public static long min(long kept, long value) {
        return isNull(kept) || (value < kept && !isNull(value)) ? value : kept;
    }

    public static double min(double kept, double value) {
        return isNull(kept) || value < kept ? value : kept;
    }

    public static @Nullable Long min(@Nullable Long kept, @Nullable Long value) {
        return kept == null || Comparisons.compare(value, kept) < 0 ? value : kept;
    }

    public static @Nullable BigDecimal min(@Nullable BigDecimal kept, @Nullable BigDecimal value) {
        return kept == null || Comparisons.compare(value, kept) < 0 ? value : kept;
    }

    public static @Nullable Text min(@Nullable Text kept, @Nullable Text value) {
        return kept == null || Comparisons.compare(value, kept) < 0 ? owned(value) : kept;
    }

    public static @Nullable DateTime min(@Nullable DateTime kept, @Nullable DateTime value) {
        return kept == null || Comparisons.compare(value, kept) < 0 ? shared(value) : kept;
    }

    public static long max(long kept, long value) {
        return isNull(kept) || value > kept ? value : kept;
    }

    public static double max(double kept, double value) {
        return isNull(kept) || value > kept ? value : kept;
    }

    public static @Nullable Long max(@Nullable Long kept, @Nullable Long value) {
        return kept == null || Comparisons.compare(value, kept) > 0 ? value : kept;
    }

    public static @Nullable BigDecimal max(@Nullable BigDecimal kept, @Nullable BigDecimal value) {
        return kept == null || Comparisons.compare(value, kept) > 0 ? value : kept;
    }

    public static @Nullable Text max(@Nullable Text kept, @Nullable Text value) {
        return kept == null || Comparisons.compare(value, kept) > 0 ? owned(value) : kept;
    }

    public static @Nullable DateTime max(@Nullable DateTime kept, @Nullable DateTime value) {
        return kept == null || Comparisons.compare(value, kept) > 0 ? shared(value) : kept;
    }

    public static long first(long kept, long value) {
        return isNull(kept) ? value : kept;
    }

    public static double first(double kept, double value) {
        return isNull(kept) ? value : kept;
    }

    public static @Nullable Long first(@Nullable Long kept, @Nullable Long value) {
        return kept == null ? value : kept;
    }

    public static @Nullable BigDecimal first(@Nullable BigDecimal kept, @Nullable BigDecimal value) {
        return kept == null ? value : kept;
    }

    public static @Nullable Text first(@Nullable Text kept, @Nullable Text value) {
        return kept == null ? owned(value) : kept;
    }

    public static @Nullable DateTime first(@Nullable DateTime kept, @Nullable DateTime value) {
        return kept == null ? value : kept;
    }

    public static byte @Nullable [] first(byte @Nullable [] kept, byte @Nullable [] value) {
        return kept == null ? value : kept;
    }

    public static long last(long kept, long value) {
        return isNull(value) ? kept : value;
    }

    public static double last(double kept, double value) {
        return isNull(value) ? kept : value;
    }

    public static @Nullable Long last(@Nullable Long kept, @Nullable Long value) {
        return value == null ? kept : value;
    }

    public static @Nullable BigDecimal last(@Nullable BigDecimal kept, @Nullable BigDecimal value) {
        return value == null ? kept : value;
    }

    public static @Nullable Text last(@Nullable Text kept, @Nullable Text value) {
        return value == null ? kept : latest(kept, value);
    }

    public static @Nullable DateTime last(@Nullable DateTime kept, @Nullable DateTime value) {
        return value == null ? kept : value;
    }

    public static byte @Nullable [] last(byte @Nullable [] kept, byte @Nullable [] value) {
        return value == null ? kept : value;
    }

    public static long latest(long kept, long value) {
        return value;
    }

    public static double latest(double kept, double value) {
        return value;
    }

    public static @Nullable Long latest(@Nullable Long kept, @Nullable Long value) {
        return value;
    }

    public static @Nullable BigDecimal latest(@Nullable BigDecimal kept, @Nullable BigDecimal value) {
        return value;
    }

    public static @Nullable Text latest(@Nullable Text kept, @Nullable Text value) {
        return Comparisons.equal(kept, value) ? kept : owned(value);
    }

    public static @Nullable DateTime latest(@Nullable DateTime kept, @Nullable DateTime value) {
        return value;
    }

    public static byte @Nullable [] latest(byte @Nullable [] kept, byte @Nullable [] value) {
        return value;
    }

    private static @Nullable Text owned(@Nullable Text value) {
        return value == null ? null : value.compact();
    }

    private static @Nullable DateTime shared(@Nullable DateTime value) {
        return value == null ? null : value.shared();
    }
}
