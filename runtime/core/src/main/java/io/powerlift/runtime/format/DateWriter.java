package io.powerlift.runtime.format;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;

/** Writes a date in any format. */
final class DateWriter {
    private DateWriter() {}

    static void write(Bytes out, DateElement[] elements, DateTime date) {
        for (DateElement element : elements) {
            DateToken token = element.token();
            if (token == DateToken.LITERAL) {
                out.add(element.literal());
            } else if (token.width > 0) {
                Digits.append(out, token.width, value(token, date));
            } else {
                String word = token.words().get(value(token, date));
                for (int i = 0; i < token.lengthOf(word); i++) {
                    out.add(word.charAt(i));
                }
            }
        }
    }

    /** The number whose last digits the token shows, or the index of its word. */
    private static int value(DateToken token, DateTime date) {
        return switch (token) {
            case YEAR, YEAR_3, YEAR_2, YEAR_1, NEAREST_YEAR -> date.year();
            case QUARTER -> (date.month() + 2) / 3;
            case MONTH -> date.month();
            case MONTH_NAME, SHORT_MONTH_NAME -> date.month() - 1;
            case WEEK_OF_YEAR -> (date.toLocalDate().getDayOfYear() + 6) / 7;
            case WEEK_OF_MONTH -> (date.day() + 6) / 7;
            case DAY_OF_YEAR -> date.toLocalDate().getDayOfYear();
            case DAY -> date.day();
            case DAY_NAME, SHORT_DAY_NAME -> daysSinceSunday(date);
            case DAY_OF_WEEK -> daysSinceSunday(date) + 1;
            case JULIAN_DAY -> (int) date.epochDay() + DateToken.JULIAN_EPOCH;
            case HOUR -> date.secondOfDay() / 3600;
            case CLOCK_HOUR -> (date.secondOfDay() / 3600 + 11) % 12 + 1;
            case MERIDIAN -> date.secondOfDay() / (12 * 3600);
            case DOTTED_MERIDIAN -> date.secondOfDay() / (12 * 3600) + 2;
            case MINUTE -> date.secondOfDay() / 60 % 60;
            case SECOND_OF_DAY -> date.secondOfDay();
            case SECOND -> date.secondOfDay() % 60;
            case MILLISECOND -> date.nanoOfSecond() / 1_000_000;
            case MICROSECOND -> date.nanoOfSecond() / 1_000;
            case NANOSECOND -> date.nanoOfSecond();
            case LITERAL -> throw new IllegalArgumentException("A literal has no value");
        };
    }

    private static int daysSinceSunday(DateTime date) {
        return date.toLocalDate().getDayOfWeek().getValue() % 7;
    }
}
