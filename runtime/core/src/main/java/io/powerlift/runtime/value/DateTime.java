package io.powerlift.runtime.value;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/**
 * A date and time in the years 1 to 9999, to the nanosecond, with no time zone. It is one small object whose parts
 * are at hand for formatting; calendar arithmetic goes through {@link LocalDateTime}.
 */
public final class DateTime implements Comparable<DateTime> {
    /** The number of 1970-01-01, if March 1 of the year 0 is day 1. */
    private static final int DAY_OF_EPOCH = 719_469;

    private static final byte[] DAYS_IN_MONTH = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    /** Midnights, with room for 32 years in a row. Threads may race: one that sees a day half built sees no date in it. */
    private static final @Nullable DateTime[] DAYS = new DateTime[32 << 9];

    // Not final, for the same reason as in Text.
    private int packedDate;
    private long nanoOfDay;

    private DateTime(int packedDate, long nanoOfDay) {
        this.packedDate = packedDate;
        this.nanoOfDay = nanoOfDay;
    }

    /** Raises a row error if there is no such day. */
    public static DateTime of(int year, int month, int day, long nanoOfDay) {
        if (!exists(year, month, day)) {
            throw new RowError("There is no date with year " + year + ", month " + month + " and day " + day);
        }
        return new DateTime(pack(year, month, day), nanoOfDay);
    }

    public static DateTime of(LocalDateTime time) {
        return of(
                time.getYear(),
                time.getMonthValue(),
                time.getDayOfMonth(),
                time.toLocalTime().toNanoOfDay());
    }

    /** Restores what {@link #packedDate} and {@link #nanoOfDay} gave. */
    public static DateTime unpack(int packedDate, long nanoOfDay) {
        return new DateTime(packedDate, nanoOfDay);
    }

    /** An equal value for a group to keep. Groups that share one day's object find it in the processor's cache. */
    public DateTime shared() {
        if (nanoOfDay != 0) {
            return this;
        }
        int place = packedDate & (DAYS.length - 1);
        DateTime day = DAYS[place];
        if (day != null && day.packedDate == packedDate) {
            return day;
        }
        DAYS[place] = this;
        return this;
    }

    public static boolean exists(int year, int month, int day) {
        boolean leapDay = month == 2 && day == 29 && daysIn(year, month) == 29;
        return isCommonDay(year, month, leapDay ? 28 : day);
    }

    /** Whether it exists, and is no leap day. */
    public static boolean isCommonDay(int year, int month, int day) {
        return year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= DAYS_IN_MONTH[month];
    }

    public static int daysIn(int year, int month) {
        // Not Year.isLeap, whose class takes milliseconds to initialise.
        return month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : DAYS_IN_MONTH[month];
    }

    /** The {@link #packedDate} of a day that exists. */
    public static int pack(int year, int month, int day) {
        return year << 9 | month << 5 | day;
    }

    /** Year, month and day in 23 bits that sort as the dates do. */
    public int packedDate() {
        return packedDate;
    }

    public int year() {
        return packedDate >>> 9;
    }

    public int month() {
        return packedDate >>> 5 & 15;
    }

    public int day() {
        return packedDate & 31;
    }

    public long nanoOfDay() {
        return nanoOfDay;
    }

    public int secondOfDay() {
        return (int) (nanoOfDay / 1_000_000_000);
    }

    public int nanoOfSecond() {
        return (int) (nanoOfDay % 1_000_000_000);
    }

    /** The days since 1970-01-01. */
    public long epochDay() {
        // Years that start in March have their leap day last, and months of 153 days in each five.
        int beforeMarch = (month() - 3) >>> 31;
        int years = year() - beforeMarch;
        int months = month() - 3 + 12 * beforeMarch;
        return 365L * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day() - DAY_OF_EPOCH;
    }

    public LocalDate toLocalDate() {
        return LocalDate.of(year(), month(), day());
    }

    public LocalDateTime toLocalDateTime() {
        return LocalDateTime.of(toLocalDate(), LocalTime.ofNanoOfDay(nanoOfDay));
    }

    @Override
    public int compareTo(DateTime other) {
        return packedDate != other.packedDate
                ? Integer.compare(packedDate, other.packedDate)
                : Long.compare(nanoOfDay, other.nanoOfDay);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof DateTime other && packedDate == other.packedDate && nanoOfDay == other.nanoOfDay;
    }

    @Override
    public int hashCode() {
        return 31 * packedDate + Long.hashCode(nanoOfDay);
    }

    /** {@code YYYY-MM-DD HH:MM:SS}, then the fraction if there is one. */
    @Override
    public String toString() {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(toLocalDateTime()).replace('T', ' ');
    }
}
