package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;

/**
 * Reads numbers from bytes. The {@code parse} methods are for file fields: they take a sign, a fraction, an exponent
 * and white space around them, and raise a row error for anything else. The {@code leading} methods are for links and
 * conversion functions: they read as far as the text is a number, and give 0 if it is none.
 */
public final class NumberParser {
    /** Decimals reach no further than doubles, which keeps a text such as 1e999999999 cheap. */
    private static final int MAX_EXPONENT = 308;

    /** A longer text is refused, since reading it takes quadratic time. */
    private static final int MAX_DECIMAL_LENGTH = 1000;

    private NumberParser() {}

    /** A 32-bit integer. A fraction is rounded. */
    public static long parseInteger(byte[] array, int from, int to) {
        return Rounding.toInteger(parseLong(array, from, to));
    }

    /** A 64-bit integer. A fraction is rounded. */
    public static long parseLong(byte[] array, int from, int to) {
        long value = PlainNumbers.whole(array, from, to);
        return value == PlainNumbers.OTHER ? parseUnusualLong(array, from, to) : value;
    }

    /** The double nearest to the text. */
    public static double parseDouble(byte[] array, int from, int to) {
        double value = plainDouble(array, from, to);
        if (!Double.isNaN(value)) {
            return value;
        }
        int start = Blanks.skip(array, from, to);
        return toDouble(array, start, requireNumber(array, start, to));
    }

    /** The exact value, at the scale of the text. */
    public static BigDecimal parseDecimal(byte[] array, int from, int to) {
        int start = Blanks.skip(array, from, to);
        return toDecimal(array, start, requireNumber(array, start, to));
    }

    /** Whether the {@code parse} methods would take the text for a number. */
    public static boolean isNumber(Text text) {
        int to = text.end();
        return PlainNumbers.shortDecimal(Octets.getPadded(text.array(), text.offset()), text.size()) >= 0
                || endOfOnlyNumber(text.array(), Blanks.skip(text.array(), text.offset(), to), to) >= 0;
    }

    /** Reads no exponent. A fraction is cut off or rounded; a value beyond 64 bits is a row error. */
    public static long leadingLong(Text text, boolean truncate) {
        byte[] array = text.array();
        long value = PlainNumbers.whole(array, text.offset(), text.end());
        if (value != PlainNumbers.OTHER) {
            return value;
        }
        int start = Blanks.skip(array, text.offset(), text.end());
        return toLong(array, start, endOfNumber(array, start, text.end(), false), truncate);
    }

    public static double leadingDouble(Text text, boolean exponent) {
        byte[] array = text.array();
        double value = plainDouble(array, text.offset(), text.end());
        if (!Double.isNaN(value)) {
            return value;
        }
        int start = Blanks.skip(array, text.offset(), text.end());
        int end = endOfNumber(array, start, text.end(), exponent);
        return end == start ? 0 : toDouble(array, start, end);
    }

    /** Reads no exponent. */
    public static BigDecimal leadingDecimal(Text text) {
        byte[] array = text.array();
        int start = Blanks.skip(array, text.offset(), text.end());
        int end = endOfNumber(array, start, text.end(), false);
        return end == start ? BigDecimal.ZERO : toDecimal(array, start, end);
    }

    private static long parseUnusualLong(byte[] array, int from, int to) {
        int start = Blanks.skip(array, from, to);
        int end = requireNumber(array, start, to);
        return endOfNumber(array, start, end, false) == end
                ? toLong(array, start, end, false)
                : Rounding.toLong(toDecimal(array, start, end));
    }

    private static int requireNumber(byte[] array, int start, int to) {
        int end = endOfOnlyNumber(array, start, to);
        if (end < 0) {
            throw new RowError(Excerpts.quote(array, start, to) + " is not a number");
        }
        return end;
    }

    /** The end of the number that starts here, or -1 if there is none or more than white space follows. */
    private static int endOfOnlyNumber(byte[] array, int start, int to) {
        int end = endOfNumber(array, start, to, true);
        return end > start && Blanks.skip(array, end, to) == to ? end : -1;
    }

    /** The end of the longest number that starts here; the start if there is none. */
    private static int endOfNumber(byte[] array, int start, int to, boolean exponent) {
        int first = skipSign(array, start, to);
        int end = Digits.skip(array, first, to);
        int digits = end - first;
        if (end < to && array[end] == '.') {
            end = Digits.skip(array, end + 1, to);
            digits = end - first - 1;
        }
        if (digits == 0) {
            return start;
        }
        if (exponent && end < to && (array[end] == 'e' || array[end] == 'E')) {
            int exponentStart = skipSign(array, end + 1, to);
            int exponentEnd = Digits.skip(array, exponentStart, to);
            return exponentEnd > exponentStart ? exponentEnd : end;
        }
        return end;
    }

    private static int skipSign(byte[] array, int at, int to) {
        return at < to && (array[at] == '-' || array[at] == '+') ? at + 1 : at;
    }

    /** Converts a number that has no exponent, or an empty range. */
    private static long toLong(byte[] array, int start, int end, boolean truncate) {
        try {
            long negated = 0; // Negative longs reach one further.
            int at = skipSign(array, start, end);
            for (; at < end && array[at] != '.'; at++) {
                negated = Math.subtractExact(Math.multiplyExact(negated, 10), array[at] - '0');
            }
            if (!truncate && at + 1 < end && array[at + 1] >= '5') {
                negated = Math.decrementExact(negated);
            }
            return start < end && array[start] == '-' ? negated : Math.negateExact(negated);
        } catch (ArithmeticException e) {
            throw outOfRange(array, start, end);
        }
    }

    /** Gives NaN for a number that is not plain. */
    private static double plainDouble(byte[] array, int from, int to) {
        long scaled = PlainNumbers.scaled(array, from, to);
        return scaled == PlainNumbers.OTHER ? Double.NaN : PlainNumbers.toDouble(scaled);
    }

    private static double toDouble(byte[] array, int start, int end) {
        double value = plainDouble(array, array[start] == '+' ? start + 1 : start, end);
        if (Double.isNaN(value)) {
            value = Double.parseDouble(ascii(array, start, end)) + 0.0; // Adding 0 turns -0 into 0.
        }
        if (Double.isInfinite(value)) {
            throw outOfRange(array, start, end);
        }
        return value;
    }

    private static BigDecimal toDecimal(byte[] array, int start, int end) {
        long scaled = PlainNumbers.scaled(array, start, end);
        return scaled == PlainNumbers.OTHER ? toLongDecimal(array, start, end) : PlainNumbers.toDecimal(scaled);
    }

    private static BigDecimal toLongDecimal(byte[] array, int start, int end) {
        if (end - start > MAX_DECIMAL_LENGTH) {
            throw outOfRange(array, start, end);
        }
        BigDecimal value;
        try {
            value = new BigDecimal(ascii(array, start, end));
        } catch (NumberFormatException e) {
            throw outOfRange(array, start, end);
        }
        if (Math.abs((long) value.precision() - value.scale() - 1) > MAX_EXPONENT) {
            throw outOfRange(array, start, end);
        }
        return value;
    }

    private static String ascii(byte[] array, int start, int end) {
        return new String(array, start, end - start, StandardCharsets.ISO_8859_1);
    }

    private static RowError outOfRange(byte[] array, int start, int end) {
        return new RowError("The number " + Excerpts.quote(array, start, end) + " is out of range");
    }
}
