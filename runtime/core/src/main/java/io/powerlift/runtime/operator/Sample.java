package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.NULL_DOUBLE;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.format.Rounding;
import io.powerlift.runtime.value.RowError;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every value of a group, for MEDIAN and PERCENTILE. It holds either doubles or decimals. */
public final class Sample {
    private final long percent;
    private final List<BigDecimal> decimals = new ArrayList<>();
    private double[] numbers = {};
    private int size;

    private Sample(long percent) {
        this.percent = percent;
    }

    /** About how much memory a value of this class takes, with the room left for growth. */
    public static int bytesPerValue(Class<?> type) {
        return type == double.class ? 12 : 48;
    }

    /** Checks the second argument of PERCENTILE. */
    public static long percent(double value) {
        if (!(value >= 0 && value <= 100 && value == Math.rint(value))) {
            throw new RowError("PERCENTILE needs a whole number from 0 to 100");
        }
        return (long) value;
    }

    public static @Nullable Sample collect(@Nullable Sample state, double value, long percent) {
        if (isNull(value)) {
            return state;
        }
        Sample sample = state == null ? new Sample(percent) : state;
        if (sample.size == sample.numbers.length) {
            sample.numbers = Arrays.copyOf(sample.numbers, sample.size * 3 / 2 + 4);
        }
        sample.numbers[sample.size++] = value;
        return sample;
    }

    public static @Nullable Sample collect(@Nullable Sample state, @Nullable BigDecimal value, long percent) {
        if (value == null) {
            return state;
        }
        Sample sample = state == null ? new Sample(percent) : state;
        sample.decimals.add(value);
        sample.size++;
        return sample;
    }

    public static double percentile(@Nullable Sample sample) {
        if (sample == null) {
            return NULL_DOUBLE;
        }
        Arrays.sort(sample.numbers, 0, sample.size);
        long place = sample.place();
        int below = (int) (place / 100);
        double share = place % 100 / 100.0;
        double low = sample.numbers[below];
        return share == 0 || low == sample.numbers[below + 1]
                ? low
                : low * (1 - share) + sample.numbers[below + 1] * share;
    }

    public static @Nullable BigDecimal decimalPercentile(@Nullable Sample sample) {
        if (sample == null) {
            return null;
        }
        Collections.sort(sample.decimals);
        long place = sample.place();
        int below = (int) (place / 100);
        BigDecimal share = BigDecimal.valueOf(place % 100, 2).stripTrailingZeros();
        BigDecimal low = sample.decimals.get(below);
        return share.signum() == 0
                ? low
                : low.add(sample.decimals.get(below + 1).subtract(low).multiply(share), Rounding.DECIMAL);
    }

    /** Where the percentile lies among the sorted values, in hundredths of an index. */
    private long place() {
        return Math.min(Math.max((size + 1L) * percent, 100), size * 100L) - 100;
    }
}
