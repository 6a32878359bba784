package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlField;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HexFormat;

/** Spells values as XML Schema does. */
public final class ValuePrinter {
    private static final DateFormat DATE = DateFormat.of("YYYY-MM-DD");
    private static final DateFormat WHOLE_SECONDS = DateFormat.of("YYYY-MM-DD\"T\"HH24:MI:SS");

    private ValuePrinter() {}

    /** A string that no XML can hold raises a row error. */
    public static Text print(Object value, XmlField field, XmlOptions.Times times) {
        if (value instanceof Text text) {
            return checked(text);
        } else if (value instanceof DateTime date) {
            return date(date, field.schemaType(), times);
        } else if (value instanceof byte[] bytes) {
            return Text.of(
                    field.schemaType().equals("hexBinary")
                            ? HexFormat.of().withUpperCase().formatHex(bytes)
                            : Base64.getEncoder().encodeToString(bytes));
        }
        return number((Number) value, field);
    }

    private static Text checked(Text text) {
        byte[] bytes = text.array();
        for (int at = text.offset(); at < text.end(); at++) {
            int first = bytes[at] & 0xFF;
            if (first < ' ' && first != '\t' && first != '\n' && first != '\r') {
                throw forbidden((char) first);
            } else if (first == 0xEF) {
                char character = text.slice(at, at + 3).toString().charAt(0);
                if (character >= 0xFFFE) {
                    throw forbidden(character);
                }
            }
        }
        return text;
    }

    private static RowError forbidden(char character) {
        return new RowError("XML cannot hold the character U+"
                + HexFormat.of().withUpperCase().toHexDigits(character));
    }

    private static Text number(Number number, XmlField field) {
        if (field.schemaType().equals("boolean")) {
            return Text.of(Boolean.toString(number.doubleValue() != 0));
        }
        if (number instanceof Long whole) {
            return NumberText.of(whole.longValue());
        }
        if (field.schemaType().equals("double") || field.schemaType().equals("float")) {
            return NumberText.of(number.doubleValue());
        }
        Bytes out = new Bytes(32);
        if (number instanceof BigDecimal decimal) {
            NumberText.writeFixed(out, decimal, field.column().scale());
        } else {
            NumberText.writeFixed(out, number.doubleValue(), field.column().scale());
        }
        return out.toText();
    }

    private static Text date(DateTime date, String schemaType, XmlOptions.Times times) {
        if (schemaType.equals("date")) {
            return DATE.format(date);
        }
        if (times == XmlOptions.Times.LOCAL && date.nanoOfSecond() == 0 && !schemaType.equals("time")) {
            return WHOLE_SECONDS.format(date);
        }
        return Text.of(time(date.toLocalDateTime(), schemaType, times));
    }

    private static String time(LocalDateTime time, String schemaType, XmlOptions.Times times) {
        DateTimeFormatter format =
                schemaType.equals("time") ? DateTimeFormatter.ISO_TIME : DateTimeFormatter.ISO_DATE_TIME;
        return format.format(
                switch (times) {
                    case LOCAL -> time;
                    case LOCAL_WITH_OFFSET ->
                        time.atZone(ZoneId.systemDefault()).toOffsetDateTime();
                    case UTC ->
                        time.atZone(ZoneId.systemDefault()).toOffsetDateTime().withOffsetSameInstant(ZoneOffset.UTC);
                });
    }
}
