package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;

/** Writes numbers as PowerCenter does. No value may be NULL, and infinity is a row error. */
public final class NumberText {
    /** Besides its scale, a number takes no more: a delimiter, a sign, 19 digits, a point, and what whole words spoil. */
    public static final int ROOM = 30;

    private static final int LINK_SCALE = 15;
    private static final int MIN_PLAIN_EXPONENT = -16;

    private NumberText() {}

    public static void writeLong(Bytes out, long value) {
        if (value == Long.MIN_VALUE) {
            out.add(Text.of(Long.toString(value)));
        } else {
            writeUnits(out, value < 0, Math.abs(value), 0);
        }
    }

    /** A number in a file: 15 significant digits, then rounded half up or filled with zeros to the scale. */
    public static void writeFixed(Bytes out, double value, int scale) {
        long units = units(value, scale);
        if (units == Rounding.UNKNOWN) {
            writeFixed(out, Rounding.decimal(value), scale);
        } else {
            writeUnits(out, value < 0, units, scale);
        }
    }

    /** A number in a file: rounded half up or filled with zeros to the scale. */
    public static void writeFixed(Bytes out, BigDecimal value, int scale) {
        BigDecimal rounded = value.scale() > scale ? Decimals.withScale(value, scale) : value;
        writePlain(out, rounded);
        int written = Math.max(rounded.scale(), 0);
        if (written == 0 && scale > 0) {
            out.add('.');
        }
        for (int i = written; i < scale; i++) {
            out.add('0');
        }
    }

    /** The TO_CHAR form: up to 15 significant digits, with an exponent from 1e15 up and below 1e-16. */
    public static void write(Bytes out, double value) {
        double magnitude = Math.abs(value);
        if (magnitude < 1e15 && magnitude == Math.rint(magnitude)) {
            writeLong(out, (long) value);
        } else {
            writeSignificant(out, Rounding.decimal(value));
        }
    }

    /** The TO_CHAR form. */
    public static Text of(long value) {
        Bytes out = new Bytes(ROOM);
        writeLong(out, value);
        return out.toText();
    }

    /** The TO_CHAR form. */
    public static Text of(double value) {
        Bytes out = new Bytes(ROOM);
        write(out, value);
        return out.toText();
    }

    /** The TO_CHAR form: every digit of the scale, or as a double past 28 digits. */
    public static Text of(BigDecimal value) {
        Bytes out = new Bytes(ROOM);
        if (value.precision() - Math.min(value.scale(), 0) > Rounding.DECIMAL_DIGITS) {
            write(out, value.doubleValue());
        } else {
            writePlain(out, value);
        }
        return out.toText();
    }

    /** What a link to a string port makes of a double: its binary value to 15 decimals. */
    public static Text linkForm(double value) {
        Bytes out = new Bytes(ROOM);
        double magnitude = Math.abs(Rounding.requireFinite(value));
        if (magnitude >= 1 && magnitude < 1e15) {
            long whole = (long) magnitude;
            long fraction = Rounding.roundProduct(magnitude - (double) whole, LINK_SCALE);
            writeLong(out, (value < 0 ? -1 : 1) * (whole + fraction / Digits.LONG_POWERS[LINK_SCALE]));
            out.add('.');
            Digits.append(out, LINK_SCALE, fraction);
        } else if (magnitude < 1) {
            long units = Rounding.roundProduct(magnitude, LINK_SCALE);
            writeUnits(out, value < 0, units, LINK_SCALE);
        } else {
            writeFixed(out, new BigDecimal(value), LINK_SCALE);
        }
        return out.toText();
    }

    private static void writeSignificant(Bytes out, BigDecimal value) {
        int exponent = value.precision() - value.scale() - 1;
        if (exponent >= MIN_PLAIN_EXPONENT && exponent < Rounding.DOUBLE_DIGITS) {
            writePlain(out, value);
            return;
        }
        writePlain(out, value.scaleByPowerOfTen(-exponent).stripTrailingZeros());
        out.add('e');
        out.add(exponent < 0 ? '-' : '+');
        Digits.append(out, 3, Math.abs(exponent));
    }

    private static void writePlain(Bytes out, BigDecimal value) {
        int scale = value.scale();
        if (scale >= 0 && Decimals.isShort(value)) {
            long units = Decimals.units(value);
            writeUnits(out, units < 0, Math.abs(units), scale);
        } else {
            out.add(Text.of(value.toPlainString()));
        }
    }

    private static void writeUnits(Bytes out, boolean negative, long units, int scale) {
        out.setSize(put(out.reserve(ROOM + scale), out.size(), negative, units, scale));
    }

    /** The rounded magnitude in units of its last place. Negative if it has too many digits, is NULL, or the scale is negative. */
    public static long units(double value, int scale) {
        return Rounding.units(Math.abs(value), scale);
    }

    /** Writes a value that is not negative into an array that has {@link #ROOM}, and gives the index after it. */
    public static int put(byte[] array, int at, long value) {
        return Digits.write(array, at, value);
    }

    /** Likewise, with a point before the last {@code scale} digits. Zero has no sign. */
    public static int put(byte[] array, int at, boolean negative, long units, int scale) {
        array[at] = '-';
        int start = negative && units != 0 ? at + 1 : at;
        return scale == 0 ? Digits.write(array, start, units) : Digits.writeScaled(array, start, units, scale);
    }
}
