package io.powerlift.runtime.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The JDK's results are the expected ones, scale included. */
class DecimalsTest {
    private static final int TRIES = 200_000;

    private final Random random = new Random(1);

    @Test
    void sharedValuesAreThoseOfBigDecimal() {
        for (int scale = -2; scale < 7; scale++) {
            for (long units = -3; units < 2100; units++) {
                assertThat(Decimals.of(units, scale)).isEqualTo(BigDecimal.valueOf(units, scale));
            }
        }
    }

    @Test
    void quotientsAreThoseOfBigDecimal() {
        for (int i = 0; i < TRIES; i++) {
            BigDecimal divisor = decimal(20);
            BigDecimal dividend = i % 5 == 0 ? divisor.multiply(decimal(6)) : decimal(20);
            if (divisor.signum() != 0) {
                assertThat(Decimals.divide(dividend, divisor))
                        .as("%s / %s", dividend, divisor)
                        .isEqualTo(dividend.divide(divisor, Rounding.DECIMAL));
            }
        }
    }

    @Test
    void roundingIsThatOfBigDecimalAlsoBesideAHalf() {
        for (int i = 0; i < TRIES; i++) {
            int scale = random.nextInt(-2, 12);
            BigDecimal nearHalf = BigDecimal.valueOf(random.nextLong() >> random.nextInt(4, 64), scale)
                    .add(BigDecimal.valueOf(5, scale + 1))
                    .add(BigDecimal.valueOf(random.nextInt(-1, 2), scale + random.nextInt(2, 30)));
            BigDecimal value = i % 2 == 0 ? nearHalf : decimal(40).movePointLeft(random.nextInt(30));
            assertThat(Decimals.withScale(value, scale))
                    .as("%s to %d", value, scale)
                    .isEqualTo(value.setScale(scale, RoundingMode.HALF_UP));
        }
    }

    /** Powers of two and five give quotients that end late, and runs of nines give carries. */
    private BigDecimal decimal(int mostDigits) {
        int digits = random.nextInt(1, mostDigits + 1);
        BigInteger units = switch (random.nextInt(5)) {
            case 0 -> BigInteger.TWO.pow(random.nextInt(3 * digits));
            case 1 -> BigInteger.valueOf(5).pow(digits);
            case 2 -> BigInteger.TEN.pow(digits).add(BigInteger.valueOf(random.nextInt(-3, 3)));
            default -> new BigInteger(digits * 10 / 3, random);
        };
        return new BigDecimal(random.nextBoolean() ? units : units.negate(), random.nextInt(-3, 12));
    }
}
