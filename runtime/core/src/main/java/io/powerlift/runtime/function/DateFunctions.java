package io.powerlift.runtime.function;

import static io.powerlift.runtime.value.DateTime.daysIn;
import static io.powerlift.runtime.value.Nulls.NULL_DOUBLE;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Calendar arithmetic. */
public final class DateFunctions {
    /** More days or months than lie between any two dates, and few enough that no sum overflows. */
    private static final long MAX_STEPS = 4_000_000;

    private DateFunctions() {}

    @ExpressionFunction(
            name = "ADD_TO_DATE",
            fails = true,
            summary = "Adds an amount of a part. A day that the new month lacks becomes its last.",
            examples = {
                "TO_CHAR(ADD_TO_DATE(MAKE_DATE_TIME(2024, 1, 31), 'MM', 1), 'YYYY-MM-DD') => '2024-02-29'",
                "ADD_TO_DATE(MAKE_DATE_TIME(2024, 1, 1), 'YYYY', 8000) => ERROR"
            })
    public static @Nullable DateTime addToDate(@Nullable DateTime date, @Nullable DatePart part, long amount) {
        return date == null || part == null || isNull(amount) ? null : add(date, part, amount);
    }

    @ExpressionFunction(
            name = "DATE_DIFF",
            summary = "Gives the first date minus the second, in a part and with a fraction. A partial month is"
                    + " measured by the length of the later date's month.",
            examples = {
                "DATE_DIFF(MAKE_DATE_TIME(2024, 3, 2, 12), MAKE_DATE_TIME(2024, 3, 1), 'DD') => 1.5",
                "DATE_DIFF(MAKE_DATE_TIME(2024, 4, 16), MAKE_DATE_TIME(2024, 1, 1), 'MM') => 3.5"
            })
    public static double dateDiff(@Nullable DateTime first, @Nullable DateTime second, @Nullable DatePart part) {
        if (first == null || second == null || part == null) {
            return NULL_DOUBLE;
        }
        if (part == DatePart.YEAR || part == DatePart.MONTH) {
            return monthsBetween(first, second) / (part == DatePart.YEAR ? 12 : 1);
        }
        long seconds = (first.epochDay() - second.epochDay()) * 86_400 + first.secondOfDay() - second.secondOfDay();
        double nanos = first.nanoOfSecond() - second.nanoOfSecond();
        double unit = (double) part.nanos;
        return unit >= 1e9
                ? ((double) seconds + nanos / 1e9) / (unit / 1e9)
                : (double) seconds * (1e9 / unit) + nanos / unit;
    }

    @ExpressionFunction(
            name = "DATE_COMPARE",
            summary = "Gives -1, 0 or 1 as the first date is earlier, the same or later.",
            examples = "DATE_COMPARE(MAKE_DATE_TIME(2024, 1, 1), MAKE_DATE_TIME(2024, 1, 1, 9)) => -1")
    public static long dateCompare(@Nullable DateTime first, @Nullable DateTime second) {
        return first == null || second == null ? NULL_INTEGER : Integer.signum(first.compareTo(second));
    }

    @ExpressionFunction(
            name = "GET_DATE_PART",
            summary = "Gives a part: the year in full, the day of the month, the hour from 0 to 23.",
            examples = "GET_DATE_PART(MAKE_DATE_TIME(2024, 3, 5, 17), 'HH12') => 17")
    public static long getDatePart(@Nullable DateTime date, @Nullable DatePart part) {
        return date == null || part == null ? NULL_INTEGER : part.get(date);
    }

    @ExpressionFunction(
            name = "SET_DATE_PART",
            fails = true,
            summary = "Replaces a part. A date that does not exist is a row error.",
            examples = {
                "TO_CHAR(SET_DATE_PART(MAKE_DATE_TIME(2024, 3, 5), 'DD', 1), 'YYYY-MM-DD') => '2024-03-01'",
                "SET_DATE_PART(MAKE_DATE_TIME(2024, 3, 31), 'MM', 4) => ERROR"
            })
    public static @Nullable DateTime setDatePart(@Nullable DateTime date, @Nullable DatePart part, long value) {
        if (date == null || part == null || isNull(value)) {
            return null;
        }
        int checked = part.check(value);
        return switch (part) {
            case YEAR -> DateTime.of(checked, date.month(), date.day(), date.nanoOfDay());
            case MONTH -> DateTime.of(date.year(), checked, date.day(), date.nanoOfDay());
            case DAY -> DateTime.of(date.year(), date.month(), checked, date.nanoOfDay());
            case HOUR, MINUTE, SECOND -> atTime(date, date.nanoOfDay() + (checked - part.get(date)) * part.nanos);
            case MILLISECOND, MICROSECOND, NANOSECOND ->
                atTime(date, date.nanoOfDay() - date.nanoOfSecond() + checked * part.nanos);
        };
    }

    @ExpressionFunction(
            name = "LAST_DAY",
            summary = "Gives the last day of the month, at the same time of day.",
            examples = "TO_CHAR(LAST_DAY(MAKE_DATE_TIME(2024, 2, 3, 8)), 'MM/DD HH24') => '02/29 08'")
    public static @Nullable DateTime lastDay(@Nullable DateTime date) {
        return date == null
                ? null
                : DateTime.of(date.year(), date.month(), daysIn(date.year(), date.month()), date.nanoOfDay());
    }

    @ExpressionFunction(
            name = "MAKE_DATE_TIME",
            fails = true,
            summary = "Builds a date from its parts. A part of the time that is left out or NULL is 0.",
            examples = {
                "TO_CHAR(MAKE_DATE_TIME(2024, 3, 5, 17, 30)) => '03/05/2024 17:30:00.000000'",
                "MAKE_DATE_TIME(2023, 2, 29) => ERROR"
            })
    public static @Nullable DateTime makeDateTime(long year, long month, long day) {
        return makeDateTime(year, month, day, 0, 0, 0, 0);
    }

    @ExpressionFunction(name = "MAKE_DATE_TIME", fails = true)
    public static @Nullable DateTime makeDateTime(long year, long month, long day, long hour) {
        return makeDateTime(year, month, day, hour, 0, 0, 0);
    }

    @ExpressionFunction(name = "MAKE_DATE_TIME", fails = true)
    public static @Nullable DateTime makeDateTime(long year, long month, long day, long hour, long minute) {
        return makeDateTime(year, month, day, hour, minute, 0, 0);
    }

    @ExpressionFunction(name = "MAKE_DATE_TIME", fails = true)
    public static @Nullable DateTime makeDateTime(
            long year, long month, long day, long hour, long minute, long second) {
        return makeDateTime(year, month, day, hour, minute, second, 0);
    }

    @ExpressionFunction(name = "MAKE_DATE_TIME", fails = true)
    public static @Nullable DateTime makeDateTime(
            long year, long month, long day, long hour, long minute, long second, long nanosecond) {
        if (isNull(year) || isNull(month) || isNull(day)) {
            return null;
        }
        long time = nanos(DatePart.HOUR, hour)
                + nanos(DatePart.MINUTE, minute)
                + nanos(DatePart.SECOND, second)
                + nanos(DatePart.NANOSECOND, nanosecond);
        return DateTime.of(DatePart.YEAR.check(year), DatePart.MONTH.check(month), DatePart.DAY.check(day), time);
    }

    @ExpressionFunction(name = "TRUNC")
    public static @Nullable DateTime trunc(@Nullable DateTime date) {
        return date == null ? null : atTime(date, 0);
    }

    @ExpressionFunction(name = "TRUNC")
    public static @Nullable DateTime trunc(@Nullable DateTime date, @Nullable DatePart part) {
        return date == null || part == null ? null : startOf(date, part);
    }

    @ExpressionFunction(name = "ROUND", fails = true)
    public static @Nullable DateTime round(@Nullable DateTime date) {
        return round(date, DatePart.DAY);
    }

    @ExpressionFunction(name = "ROUND", fails = true)
    public static @Nullable DateTime round(@Nullable DateTime date, @Nullable DatePart part) {
        if (date == null || part == null) {
            return null;
        }
        boolean up = switch (part) {
            case YEAR -> date.month() >= 7;
            case MONTH -> date.day() >= 16;
            default -> date.nanoOfDay() % part.nanos * 2 >= part.nanos;
        };
        return add(startOf(date, part), part, up ? 1 : 0);
    }

    private static DateTime startOf(DateTime date, DatePart part) {
        return switch (part) {
            case YEAR -> DateTime.of(date.year(), 1, 1, 0);
            case MONTH -> DateTime.of(date.year(), date.month(), 1, 0);
            default -> atTime(date, date.nanoOfDay() - date.nanoOfDay() % part.nanos);
        };
    }

    private static DateTime add(DateTime date, DatePart part, long amount) {
        return switch (part) {
            case YEAR -> addMonths(date, bounded(amount) * 12);
            case MONTH -> addMonths(date, bounded(amount));
            case DAY -> addDays(date, bounded(amount), date.nanoOfDay());
            default -> {
                long perDay = DatePart.DAY.nanos / part.nanos;
                long time = date.nanoOfDay() + Math.floorMod(amount, perDay) * part.nanos;
                long days = Math.floorDiv(amount, perDay) + time / DatePart.DAY.nanos;
                yield addDays(date, bounded(days), time % DatePart.DAY.nanos);
            }
        };
    }

    private static DateTime addMonths(DateTime date, int amount) {
        int months = date.year() * 12 + date.month() - 1 + amount;
        int year = Math.floorDiv(months, 12);
        int month = Math.floorMod(months, 12) + 1;
        return DateTime.of(year, month, Math.min(date.day(), daysIn(year, month)), date.nanoOfDay());
    }

    private static DateTime addDays(DateTime date, int amount, long time) {
        LocalDate day = date.toLocalDate().plusDays(amount);
        return DateTime.of(day.getYear(), day.getMonthValue(), day.getDayOfMonth(), time);
    }

    private static int bounded(long steps) {
        if (Math.abs(steps) > MAX_STEPS) {
            throw new RowError("The date would lie outside the years 1 to 9999");
        }
        return (int) steps;
    }

    private static double monthsBetween(DateTime first, DateTime second) {
        DateTime later = first.compareTo(second) >= 0 ? first : second;
        double days = first.day()
                - second.day()
                + (double) (first.nanoOfDay() - second.nanoOfDay()) / (double) DatePart.DAY.nanos;
        return 12 * (first.year() - second.year())
                + first.month()
                - second.month()
                + days / daysIn(later.year(), later.month());
    }

    private static long nanos(DatePart part, long value) {
        return isNull(value) ? 0 : part.check(value) * part.nanos;
    }

    private static DateTime atTime(DateTime date, long time) {
        return DateTime.unpack(date.packedDate(), time);
    }
}
