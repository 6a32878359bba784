package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Spells COBOL's stored numbers as text. */
final class CobolNumbers {
    private static final String POSITIVE = "{ABCDEFGHI";
    private static final String NEGATIVE = "}JKLMNOPQR";
    /** What compilers on ASCII machines store in place of an overpunch. */
    private static final String ASCII_NEGATIVE = "pqrstuvwxy";

    private static final int NO_DIGIT = -1;

    /** Added to the digit of a byte that also says minus. */
    private static final int MINUS = 16;

    private final boolean ebcdic;

    /** The ASCII character of each byte that is a digit, a sign or a blank, or else 0. */
    private final byte[] ascii = new byte[256];

    /** The digit of each byte that may carry a sign. */
    private final byte[] overpunched = new byte[256];

    CobolNumbers(CodePage codePage) {
        ebcdic = !codePage.extendsAscii();
        for (char character : "0123456789+- ".toCharArray()) {
            ascii[stored(character, codePage)] = (byte) character;
        }
        Arrays.fill(overpunched, (byte) NO_DIGIT);
        for (int digit = 0; digit < 10; digit++) {
            overpunched[stored((char) ('0' + digit), codePage)] = (byte) digit;
            overpunched[stored(POSITIVE.charAt(digit), codePage)] = (byte) digit;
            overpunched[stored(NEGATIVE.charAt(digit), codePage)] = (byte) (digit + MINUS);
            if (!ebcdic) {
                overpunched[stored(ASCII_NEGATIVE.charAt(digit), codePage)] = (byte) (digit + MINUS);
            }
        }
        if (ebcdic) {
            // Zones, not characters: the braces move between the EBCDIC code pages.
            overpunched[0xC0] = 0;
            overpunched[0xD0] = MINUS;
        }
    }

    private static int stored(char character, CodePage codePage) {
        return codePage.bytes(String.valueOf(character)).orElse(new byte[1])[0] & 0xFF;
    }

    /** Adds the number's text, and says whether the bytes are a number at all. */
    boolean decode(byte[] bytes, int from, Cobol.Item item, int scale, Bytes out) {
        int to = from + item.length();
        int start = out.size();
        boolean valid = switch (item.usage()) {
            case UNSIGNED_ZONED, ZONED ->
                overpunchedSign(bytes[to - 1], out)
                        && digits(bytes, from, to - 1, out)
                        && overpunchedDigit(bytes[to - 1], out);
            case ZONED_SIGN_LEADING ->
                overpunchedSign(bytes[from], out)
                        && overpunchedDigit(bytes[from], out)
                        && digits(bytes, from + 1, to, out);
            case SEPARATE_SIGN_LEADING -> sign(bytes[from], out) && digits(bytes, from + 1, to, out);
            case SEPARATE_SIGN_TRAILING -> sign(bytes[to - 1], out) && digits(bytes, from, to - 1, out);
            case PACKED -> packed(bytes, from, to, out);
            case BINARY -> binary(bytes, from, to, true, out);
            case UNSIGNED_BINARY -> binary(bytes, from, to, false, out);
            case FLOAT -> {
                double value = floating(bytes, from, to);
                yield Double.isFinite(value) && spell(value, out);
            }
            case TEXT -> false;
        };
        if (valid && scale > 0 && item.usage() != Cobol.Usage.FLOAT) {
            insertPoint(start < out.size() && out.array()[start] < '0' ? start + 1 : start, scale, out);
        }
        return valid;
    }

    private boolean digits(byte[] bytes, int from, int to, Bytes out) {
        int at = from;
        while (at < to && ascii[bytes[at] & 0xFF] == ' ') {
            at++;
        }
        byte[] text = out.reserve(to - at);
        int size = out.size();
        for (; at < to; at++) {
            byte digit = ascii[bytes[at] & 0xFF];
            if (digit < '0') {
                return false;
            }
            text[size++] = digit;
        }
        out.setSize(size);
        return true;
    }

    private boolean overpunchedSign(byte stored, Bytes out) {
        if (overpunched[stored & 0xFF] >= MINUS) {
            out.add('-');
        }
        return overpunched[stored & 0xFF] != NO_DIGIT;
    }

    private boolean overpunchedDigit(byte stored, Bytes out) {
        out.add('0' + overpunched[stored & 0xFF] % MINUS);
        return true;
    }

    private boolean sign(byte stored, Bytes out) {
        byte sign = ascii[stored & 0xFF];
        out.add(sign);
        return sign == '+' || sign == '-';
    }

    private static boolean packed(byte[] bytes, int from, int to, Bytes out) {
        int sign = bytes[to - 1] & 0xF;
        byte[] text = out.reserve(2 * (to - from) + 1);
        int size = out.size();
        if (sign == 0xB || sign == 0xD) {
            text[size++] = '-';
        }
        int at = from;
        while (at < to - 1 && bytes[at] == 0) {
            at++;
        }
        for (; at < to; at++) {
            int high = bytes[at] >> 4 & 0xF;
            int low = bytes[at] & 0xF;
            if (high > 9 || (low > 9) != (at == to - 1)) {
                return false;
            }
            text[size++] = (byte) ('0' + high);
            text[size++] = (byte) ('0' + low);
        }
        out.setSize(size - 1);
        return true;
    }

    private static boolean binary(byte[] bytes, int from, int to, boolean signed, Bytes out) {
        if (to - from > Long.BYTES || (to - from == Long.BYTES && !signed && bytes[from] < 0)) {
            return spell(
                    signed ? new BigInteger(bytes, from, to - from) : new BigInteger(1, bytes, from, to - from), out);
        }
        long value = signed && bytes[from] < 0 ? -1 : 0;
        for (int at = from; at < to; at++) {
            value = value << Byte.SIZE | (bytes[at] & 0xFF);
        }
        NumberText.writeLong(out, value);
        return true;
    }

    /** Hexadecimal floating point in a mainframe's files, IEEE 754 in others. */
    private double floating(byte[] bytes, int from, int to) {
        ByteBuffer stored = ByteBuffer.wrap(bytes, from, to - from);
        boolean single = to - from == Float.BYTES;
        if (!ebcdic) {
            return single ? stored.getFloat() : stored.getDouble();
        }
        long bits = single ? (long) stored.getInt() << 32 : stored.getLong();
        int exponent = (int) (bits >>> 56 & 0x7F) - 64;
        double magnitude = Math.scalb((double) (bits & 0x00FFFFFFFFFFFFFFL), 4 * exponent - 56);
        return bits < 0 ? -magnitude : magnitude;
    }

    private static boolean spell(Number value, Bytes out) {
        out.add(Text.of(value.toString()));
        return true;
    }

    private static void insertPoint(int digitsFrom, int scale, Bytes out) {
        int end = out.size();
        int zeros = Math.max(scale + 1 - (end - digitsFrom), 0);
        byte[] array = out.reserve(zeros + 1);
        if (zeros > 0) {
            System.arraycopy(array, digitsFrom, array, digitsFrom + zeros, end - digitsFrom);
            Arrays.fill(array, digitsFrom, digitsFrom + zeros, (byte) '0');
            end += zeros;
        }
        for (int at = end; at > end - scale; at--) {
            array[at] = array[at - 1];
        }
        array[end - scale] = '.';
        out.setSize(end + 1);
    }
}
