package io.powerlift.runtime.format;

import io.powerlift.runtime.value.DateTime;
import java.time.LocalDate;
import java.time.Year;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one date in any format. Any separator stands for any other, blanks may come before a part or end the text,
 * and a part that no other number touches may leave out its leading zeros. A year always has all its digits.
 */
final class DateReader {
    private static final int ABSENT = -1;

    private final byte[] array;
    private final int to;
    private int at;

    private int year = ABSENT;
    private int month = 1;
    private int day = 1;
    private int dayOfYear = ABSENT;
    private int hour;
    private boolean clockHour;
    private int halfOfDay = ABSENT;
    private int minute;
    private int second;
    private long nanos;

    private DateReader(byte[] array, int from, int to) {
        this.array = array;
        this.at = from;
        this.to = to;
    }

    /** Gives null unless the text fits the format and is a real date. */
    static @Nullable DateTime read(DateElement[] elements, byte[] array, int from, int to) {
        DateReader reader = new DateReader(array, from, to);
        for (int i = 0; i < elements.length; i++) {
            DateToken token = elements[i].token();
            boolean fits;
            if (token == DateToken.LITERAL) {
                fits = reader.literal(elements[i].literal());
            } else if (token.width == 0) {
                fits = reader.word(token);
            } else {
                fits = reader.number(token, isNumber(elements, i - 1) || isNumber(elements, i + 1));
            }
            if (!fits) {
                return null;
            }
        }
        return Blanks.skip(array, reader.at, to) == to ? reader.result() : null;
    }

    private static boolean isNumber(DateElement[] elements, int index) {
        return index >= 0 && index < elements.length && elements[index].token().width > 0;
    }

    private boolean literal(byte expected) {
        if (at == to) {
            return expected == ' ';
        }
        byte actual = array[at++];
        return sameLetter(actual, expected) || (isSeparator(expected) && isSeparator(actual));
    }

    private static boolean isSeparator(byte value) {
        return value >= 0 && !Character.isLetterOrDigit(value);
    }

    private static boolean sameLetter(int actual, int expected) {
        return actual == expected || ((actual ^ expected) == 'a' - 'A' && Character.isLetter(expected));
    }

    private boolean word(DateToken token) {
        at = Blanks.skip(array, at, to);
        List<String> words = token.words();
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            if (accept(word, token.lengthOf(word))) {
                switch (token) {
                    case MONTH_NAME, SHORT_MONTH_NAME -> month = index + 1;
                    case MERIDIAN, DOTTED_MERIDIAN -> halfOfDay = index % 2;
                    default -> {} // The name of the day adds nothing to the date.
                }
                return true;
            }
        }
        return false;
    }

    private boolean accept(String word, int length) {
        for (int i = 0; i < length; i++) {
            if (at + i == to || !sameLetter(array[at + i], word.charAt(i))) {
                return false;
            }
        }
        at += length;
        return true;
    }

    private boolean number(DateToken token, boolean touchesNumber) {
        int start = Blanks.skip(array, at, to);
        at = Digits.skip(array, start, Math.min(to, start + token.width));
        int count = at - start;
        boolean full = count == token.width;
        if (count == 0 || (touchesNumber && !full)) {
            return false;
        }
        int value = count == 0 ? 0 : (int) Digits.read(array, start, count);
        switch (token) {
            case YEAR, YEAR_3, YEAR_2, YEAR_1, NEAREST_YEAR -> {
                year = token == DateToken.YEAR ? value : completeYear(token, value);
                return full;
            }
            case MONTH -> month = value;
            case DAY -> day = value;
            case DAY_OF_YEAR -> dayOfYear = value;
            case JULIAN_DAY -> setDate(LocalDate.ofEpochDay((long) value - DateToken.JULIAN_EPOCH));
            case HOUR, CLOCK_HOUR -> {
                hour = value;
                clockHour = token == DateToken.CLOCK_HOUR;
            }
            case MINUTE -> minute = value;
            case SECOND -> second = value;
            case SECOND_OF_DAY -> {
                hour = value / 3600;
                minute = value / 60 % 60;
                second = value % 60;
            }
            case MILLISECOND, MICROSECOND, NANOSECOND -> nanos = value * Digits.LONG_POWERS[9 - count];
            default -> {
                return false;
            }
        }
        return true;
    }

    private static int completeYear(DateToken token, int digits) {
        int current = CurrentYear.get();
        int completed = current - current % (int) Digits.LONG_POWERS[token.width] + digits;
        return token == DateToken.NEAREST_YEAR ? completed + 100 * (current % 100 / 50 - digits / 50) : completed;
    }

    private void setDate(LocalDate date) {
        year = date.getYear() < 1 ? 0 : date.getYear();
        month = date.getMonthValue();
        day = date.getDayOfMonth();
    }

    private @Nullable DateTime result() {
        if (year == ABSENT) {
            year = CurrentYear.get();
        }
        if (dayOfYear != ABSENT) {
            if (dayOfYear < 1 || dayOfYear > (Year.isLeap(year) ? 366 : 365)) {
                return null;
            }
            setDate(LocalDate.ofYearDay(year, dayOfYear));
        }
        if (clockHour && (hour < 1 || hour > 12)) {
            return null;
        }
        int hourOfDay = clockHour && halfOfDay != ABSENT ? hour % 12 + 12 * halfOfDay : hour;
        boolean timeExists = hourOfDay < 24 && minute < 60 && second < 60;
        if (!timeExists || (halfOfDay != ABSENT && hourOfDay / 12 != halfOfDay) || !DateTime.exists(year, month, day)) {
            return null;
        }
        long seconds = hourOfDay * 3600L + minute * 60L + second;
        return DateTime.of(year, month, day, seconds * DateToken.NANOS_PER_SECOND + nanos);
    }
}
