package io.powerlift.runtime.format;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;

/** A {@link FixedDateLayout} that is read from two words: it has no time, at most ten bytes, and ends in a digit. */
public final class ShortDateLayout {
    /** The parts of no date. */
    public static final long NO_PARTS = 0;

    static final int LONGEST = 10;

    private final int size;
    private final long headTemplate;
    private final long tailTemplate;
    private final long headLimits;
    private final long tailLimits;
    private final int centuryShift;
    private final int yearShift;
    private final int monthShift;
    private final int dayShift;

    ShortDateLayout(byte[] template, byte[] limits, int yearAt, int monthAt, int dayAt) {
        size = limits.length;
        headTemplate = Octets.get(template, 0);
        tailTemplate = Octets.get(template, size - Long.BYTES);
        headLimits = Octets.get(limits, 0);
        tailLimits = Octets.get(limits, size - Long.BYTES);
        centuryShift = shift(yearAt);
        yearShift = shift(yearAt + 2);
        monthShift = shift(monthAt);
        dayShift = shift(dayAt);
    }

    /** Where {@link #parts} has the two digits that start here: in the same byte, or in the eighth if they end the tail. */
    private static int shift(int at) {
        return Byte.SIZE * Math.min(at, Long.BYTES - 1);
    }

    /** The bytes of a date, at least eight. */
    public int size() {
        return size;
    }

    /** The century, year, month and day in a text's first and last eight bytes, for {@link #date}. */
    public long parts(long head, long tail) {
        long first = head ^ headTemplate;
        long last = tail ^ tailTemplate;
        if ((((first + headLimits) | first | (last + tailLimits) | last) & Octets.HIGH_BITS) != 0) {
            return NO_PARTS;
        }
        return joined(first) >>> Byte.SIZE | (joined(last) & 0xFFL << 56);
    }

    /** Adds to each digit ten times the one before it. */
    private static long joined(long digits) {
        return digits * (10 << 8 | 1);
    }

    /** What {@link DateFormat#readPlain} gives. It is negative for parts that are no date, and for a leap day. */
    public long date(long parts) {
        int year = part(parts, centuryShift) * 100 + part(parts, yearShift);
        int month = part(parts, monthShift);
        int day = part(parts, dayShift);
        return DateTime.isCommonDay(year, month, day)
                ? FixedDateLayout.midnight(year, month, day)
                : FixedDateLayout.OTHER;
    }

    private static int part(long parts, int shift) {
        return (int) (parts >>> shift) & 0xFF;
    }
}
