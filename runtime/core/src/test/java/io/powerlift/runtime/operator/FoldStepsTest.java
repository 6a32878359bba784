package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.NULL_DOUBLE;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoldStepsTest {
    @Test
    void nullsArePassedOverExceptByLatest() {
        long[] values = {NULL_INTEGER, 4, -2, NULL_INTEGER, 3, NULL_INTEGER};
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Totals::sum)).isEqualTo(5);
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Totals::count)).isEqualTo(3);
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Picks::min)).isEqualTo(-2);
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Picks::max)).isEqualTo(4);
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Picks::first)).isEqualTo(4);
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Picks::last)).isEqualTo(3);
        assertThat(LongStream.of(values).reduce(NULL_INTEGER, Picks::latest)).isEqualTo(NULL_INTEGER);
    }

    @Test
    void anExactTotalIsThatOfBigDecimalWhateverTheSizesAndScales() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            BigDecimal expected = null;
            ExactTotal total = null;
            for (int i = 0; i < 100; i++) {
                BigDecimal value = new BigDecimal(new BigInteger(round % 3 == 0 ? 59 : random.nextInt(90), random))
                        .movePointLeft(round % 2 == 0 ? 2 : random.nextInt(4));
                boolean subtracts = random.nextInt(10) < round % 11;
                BigDecimal change = subtracts ? value.negate() : value;
                expected = expected == null ? change : expected.add(change);
                total = Totals.sum(subtracts ? Totals.subtract(total, value) : Totals.sum(total, value), null);
                total = i == 70 ? ExactTotal.totalOf(ExactTotal.amount(total)) : total;
                assertThat(ExactTotal.amount(total)).isEqualTo(expected);
            }
        }
        assertThat(ExactTotal.amount(Totals.sum(ExactTotal.totalOf(null), null)))
                .isNull();
    }

    @Test
    void aGroupOfNullsSumsToNullAndCountsAsZero() {
        assertThat(Totals.sum(NULL_DOUBLE, NULL_DOUBLE)).isNaN();
        assertThat(Totals.count(NULL_INTEGER, NULL_DOUBLE)).isZero();
    }

    @Test
    void anOverflowingSumFailsWhenItIsReadAndNeverTurnsIntoNull() {
        double total = DoubleStream.of(1e308, 1e308, -1e308).reduce(NULL_DOUBLE, Totals::sum);
        assertThatExceptionOfType(RowError.class).isThrownBy(() -> Arithmetic.inRange(total));
    }

    @Test
    void aKeptStringHoldsNoSliceOfItsRow() {
        Text slice = Text.of("pear,plum").cut(4);
        Text none = null;
        assertThat(List.of(
                        Picks.min(none, slice),
                        Picks.max(none, slice),
                        Picks.first(none, slice),
                        Picks.last(none, slice),
                        Picks.latest(none, slice)))
                .allMatch(kept -> kept.equals(slice) && kept.array().length == 4);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "25, 12.5", "40, 20", "50, 25", "75, 37.5", "100, 40"})
    void aPercentileInterpolatesBetweenNeighbours(int percent, BigDecimal expected) {
        Sample doubles = null;
        Sample decimals = null;
        for (int value : new int[] {40, 10, 30, 20}) {
            doubles = Sample.collect(doubles, value, percent);
            decimals = Sample.collect(decimals, BigDecimal.valueOf(value), percent);
        }
        assertThat(Sample.percentile(doubles)).isEqualTo(expected.doubleValue());
        assertThat(Sample.decimalPercentile(decimals)).isEqualByComparingTo(expected);
    }

    @Test
    void varianceIsThatOfASampleEvenFarFromZero() {
        Statistics state = Statistics.observe(null, 1e9 + 4);
        assertThat(Statistics.variance(state)).isZero();
        for (double value : new double[] {7, NULL_DOUBLE, 13, 16}) {
            state = Statistics.observe(state, 1e9 + value);
        }
        assertThat(Statistics.variance(state)).isEqualTo(30);
    }
}
