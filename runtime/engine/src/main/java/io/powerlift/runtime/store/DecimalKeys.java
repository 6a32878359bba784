package io.powerlift.runtime.store;

import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;

/**
 * A decimal in a key. Its head is a whole number: twice its floor, plus one if a fraction follows. The fraction is its
 * digits without the zeros at their end, and END. So an id that is declared as a decimal sorts as fast as an integer.
 */
final class DecimalKeys {
    /** A head of more than eight bytes is one of these two tags, its byte count with its sign, and its bytes. */
    private static final int HUGE_NEGATIVE = Keys.DECIMAL - 2 - Long.BYTES;

    private static final int HUGE_POSITIVE = Keys.DECIMAL + 1 + Long.BYTES;
    private static final int HUGE_HEADER = 1 + Integer.BYTES;

    private DecimalKeys() {}

    static void write(BigDecimal value, Bytes out) {
        if (!Decimals.isShort(value) || value.scale() < 0 || value.scale() > Decimals.LONG_DIGITS) {
            writeAnySize(value, out);
            return;
        }
        long units = Decimals.units(value);
        long one = Decimals.powerOfTen(value.scale());
        long floor = one == 1 ? units : Math.floorDiv(units, one);
        long fraction = units - floor * one;
        Keys.addWhole(out, Keys.DECIMAL, 2 * floor + Long.signum(fraction));
        if (fraction != 0) {
            for (long place = one / 10; fraction != 0; fraction %= place, place /= 10) {
                out.add('0' + (int) (fraction / place));
            }
            out.add(Keys.END);
        }
    }

    private static void writeAnySize(BigDecimal value, Bytes out) {
        BigDecimal floor = value.setScale(0, RoundingMode.FLOOR);
        BigDecimal fraction = value.subtract(floor).stripTrailingZeros();
        BigInteger head = floor.toBigInteger().shiftLeft(1).add(BigInteger.valueOf(fraction.signum()));
        if (head.bitLength() < Long.SIZE) {
            Keys.addWhole(out, Keys.DECIMAL, head.longValue());
        } else {
            byte[] bytes = head.toByteArray();
            out.add(head.signum() < 0 ? HUGE_NEGATIVE : HUGE_POSITIVE);
            Words.put(out.reserve(Long.BYTES), out.size(), ((long) head.signum() * bytes.length) << Integer.SIZE);
            out.setSize(out.size() + Integer.BYTES);
            out.add(bytes, 0, bytes.length);
        }
        if (fraction.signum() != 0) {
            out.add(Text.of(fraction.toPlainString().substring("0.".length())));
            out.add(Keys.END);
        }
    }

    /** Where the decimal that starts here ends. */
    static int end(byte[] key, int at) {
        int headEnd = headEnd(key, at);
        // A head of 0 or -1 is just its tag, which is odd if the head is.
        return (key[headEnd - 1] & 1) == 0 ? headEnd : Keys.afterEnd(key, headEnd);
    }

    /** It has no zeros at the end of its fraction. */
    static BigDecimal read(byte[] key, int at, int end) {
        int headEnd = headEnd(key, at);
        BigDecimal floor = isHuge(key, at)
                ? new BigDecimal(new BigInteger(key, at + HUGE_HEADER, headEnd - at - HUGE_HEADER).shiftRight(1))
                : BigDecimal.valueOf(Keys.whole(key, at, Keys.DECIMAL) >> 1);
        if (headEnd == end) {
            return floor;
        }
        String digits = new String(key, headEnd, end - 1 - headEnd, StandardCharsets.ISO_8859_1);
        return floor.add(new BigDecimal(digits).scaleByPowerOfTen(-digits.length()));
    }

    private static int headEnd(byte[] key, int at) {
        return isHuge(key, at)
                ? at + HUGE_HEADER + Math.abs((int) (Words.get(key, at + 1) >> Integer.SIZE))
                : Keys.wholeEnd(key, at, Keys.DECIMAL);
    }

    private static boolean isHuge(byte[] key, int at) {
        return key[at] == HUGE_NEGATIVE || key[at] == HUGE_POSITIVE;
    }
}
