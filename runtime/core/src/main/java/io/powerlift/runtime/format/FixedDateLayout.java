package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fast path for a format of a whole numeric date, and perhaps a time, whose parts stand at fixed places. */
final class FixedDateLayout {
    /** What a text gives that is no real date in exactly this layout, or is finer than a microsecond. */
    static final long OTHER = -1;

    private static final int ABSENT = -1;
    private static final int TIME_BITS = 37;

    private final int size;

    /** The literals, with a zero for each digit. */
    private final byte[] template;

    /** For each byte of the template, what sets the high bit of a difference that is too large. */
    private final byte[] limits;

    private final int yearAt;
    private final int monthAt;
    private final int dayAt;
    private final int hourAt;
    private final int minuteAt;
    private final int secondAt;
    private final int fractionAt;
    private final int fractionWidth;

    private FixedDateLayout(byte[] template, int[] literals, Map<DateToken, Integer> places, DateToken fraction) {
        size = template.length;
        this.template = Arrays.copyOf(template, size + Octets.SPARE);
        limits = new byte[size];
        Arrays.fill(limits, (byte) Digits.ABOVE_NINE);
        for (int at : literals) {
            limits[at] = Byte.MAX_VALUE;
        }
        yearAt = places.getOrDefault(DateToken.YEAR, ABSENT);
        monthAt = places.getOrDefault(DateToken.MONTH, ABSENT);
        dayAt = places.getOrDefault(DateToken.DAY, ABSENT);
        hourAt = places.getOrDefault(DateToken.HOUR, ABSENT);
        minuteAt = places.getOrDefault(DateToken.MINUTE, ABSENT);
        secondAt = places.getOrDefault(DateToken.SECOND, ABSENT);
        fractionAt = places.getOrDefault(fraction, ABSENT);
        fractionWidth = fraction.width;
    }

    /** Gives null for any other format. */
    static @Nullable FixedDateLayout of(DateElement[] elements) {
        Map<DateToken, Integer> places = new HashMap<>();
        DateToken fraction = DateToken.NANOSECOND;
        byte[] template = new byte[elements.length * fraction.width];
        Arrays.fill(template, (byte) '0');
        int[] literals = new int[elements.length];
        int literalCount = 0;
        int size = 0;
        for (DateElement element : elements) {
            DateToken token = element.token();
            if (token == DateToken.LITERAL) {
                literals[literalCount++] = size;
                template[size++] = element.literal();
            } else {
                places.put(token, size);
                size += token.width;
                fraction = token.isFraction() ? token : fraction;
            }
        }
        FixedDateLayout layout = new FixedDateLayout(
                Arrays.copyOf(template, size), Arrays.copyOf(literals, literalCount), places, fraction);
        return layout.covers(elements.length - literalCount) ? layout : null;
    }

    /** Whether there is a whole date, and no token is of another kind or repeated. */
    private boolean covers(int tokens) {
        int found = 0;
        for (int place : new int[] {yearAt, monthAt, dayAt, hourAt, minuteAt, secondAt, fractionAt}) {
            found += place == ABSENT ? 0 : 1;
        }
        return found == tokens && yearAt != ABSENT && monthAt != ABSENT && dayAt != ABSENT;
    }

    @Nullable
    ShortDateLayout asShort() {
        return size <= ShortDateLayout.LONGEST && !hasTime() && limits[size - 1] == Digits.ABOVE_NINE
                ? new ShortDateLayout(template, limits, yearAt, monthAt, dayAt)
                : null;
    }

    private boolean hasTime() {
        return (hourAt & minuteAt & secondAt & fractionAt) != ABSENT;
    }

    /** The date and its microsecond of the day in one long, for {@link #unpack}. */
    long read(byte[] array, int from, int to) {
        if (to - from != size || !fitsTemplate(array, from)) {
            return OTHER;
        }
        int year = pair(array, from + yearAt) * 100 + pair(array, from + yearAt + 2);
        int month = pair(array, from + monthAt);
        int day = pair(array, from + dayAt);
        long micros = hasTime() ? micros(array, from) : 0;
        return micros == OTHER || !DateTime.exists(year, month, day) ? OTHER : midnight(year, month, day) | micros;
    }

    static long midnight(int year, int month, int day) {
        return (long) DateTime.pack(year, month, day) << TIME_BITS;
    }

    static DateTime unpack(long date) {
        return DateTime.unpack((int) (date >>> TIME_BITS), (date & ((1L << TIME_BITS) - 1)) * 1000);
    }

    /** Whether every literal is in its place, with digits between. A whole date has at least eight bytes. */
    private boolean fitsTemplate(byte[] array, int from) {
        long misfits = misfits(array, from, 0) | misfits(array, from, size - Long.BYTES);
        for (int at = Long.BYTES; at < size - Long.BYTES; at += Long.BYTES) {
            misfits |= misfits(array, from, at);
        }
        return (misfits & Octets.HIGH_BITS) == 0;
    }

    private long misfits(byte[] array, int from, int at) {
        long differences = Octets.get(array, from + at) ^ Octets.get(template, at);
        return (differences + Octets.get(limits, at)) | differences;
    }

    private long micros(byte[] array, int from) {
        int hour = hourAt == ABSENT ? 0 : pair(array, from + hourAt);
        int minute = minuteAt == ABSENT ? 0 : pair(array, from + minuteAt);
        int second = secondAt == ABSENT ? 0 : pair(array, from + secondAt);
        long nanos = fractionAt == ABSENT
                ? 0
                : Digits.read(array, from + fractionAt, fractionWidth) * Digits.LONG_POWERS[9 - fractionWidth];
        return hour > 23 || minute > 59 || second > 59 || nanos % 1000 != 0
                ? OTHER
                : (hour * 3600L + minute * 60L + second) * 1_000_000 + nanos / 1000;
    }

    private static int pair(byte[] array, int at) {
        return (array[at] - '0') * 10 + array[at + 1] - '0';
    }

    void write(Bytes out, DateTime date) {
        int at = out.size();
        byte[] array = out.reserve(size + Octets.SPARE);
        out.setSize(at + size);
        Octets.copy(template, 0, array, at, size);
        if (fractionAt != ABSENT) {
            // First, since writing it spoils what follows.
            int fraction = date.nanoOfSecond() / (int) Digits.LONG_POWERS[9 - fractionWidth];
            Digits.write(array, at + fractionAt, fractionWidth, fraction);
            int end = fractionAt + fractionWidth;
            System.arraycopy(template, end, array, at + end, size - end);
        }
        long digits = Digits.spell(date.year() * 10_000 + date.month() * 100 + date.day());
        putPair(array, at + yearAt, digits);
        putPair(array, at + yearAt + 2, digits >>> 16);
        putPair(array, at + monthAt, digits >>> 32);
        putPair(array, at + dayAt, digits >>> 48);
        if ((hourAt & minuteAt & secondAt) != ABSENT) {
            writeTime(array, at, date.secondOfDay());
        }
    }

    private void writeTime(byte[] array, int at, int seconds) {
        long digits = Digits.spell(seconds / 3600 * 10_000 + seconds / 60 % 60 * 100 + seconds % 60);
        if (hourAt != ABSENT) {
            putPair(array, at + hourAt, digits >>> 16);
        }
        if (minuteAt != ABSENT) {
            putPair(array, at + minuteAt, digits >>> 32);
        }
        if (secondAt != ABSENT) {
            putPair(array, at + secondAt, digits >>> 48);
        }
    }

    private static void putPair(byte[] array, int at, long digits) {
        array[at] = (byte) digits;
        array[at + 1] = (byte) (digits >>> 8);
    }
}
