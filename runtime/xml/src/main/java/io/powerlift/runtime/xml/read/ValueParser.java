package io.powerlift.runtime.xml.read;

import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Base64;
import java.util.HexFormat;

/** Reads XML Schema's spelling of values. Text that is none of its type raises a row error. */
final class ValueParser {
    /** The commonest spellings are this or its date alone. The JDK takes many times as long to read them. */
    private static final String PLAIN = "0000-00-00T00:00:00";

    private static final int DATE_LENGTH = PLAIN.indexOf('T');

    private ValueParser() {}

    /** The number as a file would spell it. */
    static byte[] number(String text, String schemaType) {
        if (schemaType.equals("boolean") && (text.equals("true") || text.equals("false"))) {
            return new byte[] {(byte) (text.equals("true") ? '1' : '0')};
        }
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] binary(String text, String schemaType) {
        try {
            return schemaType.equals("hexBinary")
                    ? HexFormat.of().parseHex(text)
                    : Base64.getDecoder().decode(text.replaceAll("\\s", ""));
        } catch (IllegalArgumentException e) {
            throw invalid(text, schemaType);
        }
    }

    static DateTime date(String text, String schemaType) {
        try {
            return DateTime.of(
                    isPlain(text) && !schemaType.equals("time") ? plainDate(text) : anyDate(text, schemaType));
        } catch (DateTimeException | IllegalArgumentException e) {
            throw invalid(text, schemaType);
        }
    }

    private static RowError invalid(String text, String schemaType) {
        return new RowError(Excerpts.quote(text) + " is not a valid xsd:" + schemaType);
    }

    private static boolean isPlain(String text) {
        boolean plain = text.length() == DATE_LENGTH || text.length() == PLAIN.length();
        for (int i = 0; plain && i < text.length(); i++) {
            char character = text.charAt(i);
            plain = PLAIN.charAt(i) == (character >= '0' && character <= '9' ? '0' : character);
        }
        return plain;
    }

    private static LocalDateTime plainDate(String text) {
        LocalDate date = LocalDate.of(100 * pair(text, 0) + pair(text, 2), pair(text, 5), pair(text, 8));
        return text.length() == DATE_LENGTH
                ? date.atStartOfDay()
                : date.atTime(pair(text, 11), pair(text, 14), pair(text, 17));
    }

    private static int pair(String text, int at) {
        return 10 * (text.charAt(at) - '0') + text.charAt(at + 1) - '0';
    }

    private static LocalDateTime anyDate(String text, String schemaType) {
        if (schemaType.equals("time")) {
            return LocalTime.parse(text, DateTimeFormatter.ISO_TIME).atDate(LocalDate.EPOCH);
        }
        if (text.indexOf('T') < 0) {
            return LocalDate.parse(text, DateTimeFormatter.ISO_DATE).atStartOfDay();
        }
        TemporalAccessor time =
                DateTimeFormatter.ISO_DATE_TIME.parseBest(text, ZonedDateTime::from, LocalDateTime::from);
        return time instanceof ZonedDateTime zoned
                ? zoned.withZoneSameInstant(ZoneId.systemDefault()).toLocalDateTime()
                : LocalDateTime.from(time);
    }
}
