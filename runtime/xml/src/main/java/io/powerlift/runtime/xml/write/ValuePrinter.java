package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlField;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HexFormat;

/** Spells one field's values as XML Schema does. Each {@code print} adds to a buffer, and gives the index where it began. */
final class ValuePrinter {
    private static final DateFormat DATE = DateFormat.of("YYYY-MM-DD");
    private static final DateFormat WHOLE_SECONDS = DateFormat.of("YYYY-MM-DD\"T\"HH24:MI:SS");
    private static final Text TRUE = Text.of("true");
    private static final Text FALSE = Text.of("false");

    final String name;
    final boolean isAttribute;
    private final Form form;
    private final int scale;
    private final XmlOptions.Times times;

    /** The schema types that change a spelling. */
    private enum Form {
        BOOLEAN,
        FLOATING,
        DATE,
        TIME,
        HEX,
        OTHER
    }

    ValuePrinter(XmlField field, XmlOptions.Times times) {
        this.times = times;
        name = field.column().name();
        scale = field.column().scale();
        isAttribute = field.path().contains("@");
        form = switch (field.schemaType()) {
            case "boolean" -> Form.BOOLEAN;
            case "double", "float" -> Form.FLOATING;
            case "date" -> Form.DATE;
            case "time" -> Form.TIME;
            case "hexBinary" -> Form.HEX;
            default -> Form.OTHER;
        };
    }

    Text markup(Object value) {
        if (value instanceof Text text) {
            return Escapes.of(text, isAttribute);
        }
        Bytes out = new Bytes(0);
        if (value instanceof DateTime date) {
            print(date, out);
        } else if (value instanceof byte[] binary) {
            print(binary, out);
        } else {
            print((BigDecimal) value, out);
        }
        return out.toText();
    }

    int print(long value, Bytes out) {
        int start = out.size();
        if (form == Form.BOOLEAN) {
            out.add(value != 0 ? TRUE : FALSE);
        } else {
            NumberText.writeLong(out, value);
        }
        return start;
    }

    int print(double value, Bytes out) {
        int start = out.size();
        if (form == Form.BOOLEAN) {
            out.add(value != 0 ? TRUE : FALSE);
        } else if (form == Form.FLOATING) {
            NumberText.write(out, value);
        } else {
            NumberText.writeFixed(out, value, scale);
        }
        return start;
    }

    int print(BigDecimal value, Bytes out) {
        if (form == Form.BOOLEAN || form == Form.FLOATING) {
            return print(value.doubleValue(), out);
        }
        int start = out.size();
        NumberText.writeFixed(out, value, scale);
        return start;
    }

    int print(byte[] value, Bytes out) {
        int start = out.size();
        out.add(Text.of(
                form == Form.HEX
                        ? HexFormat.of().withUpperCase().formatHex(value)
                        : Base64.getEncoder().encodeToString(value)));
        return start;
    }

    int print(DateTime value, Bytes out) {
        int start = out.size();
        if (form == Form.DATE) {
            DATE.write(out, value);
        } else if (times == XmlOptions.Times.LOCAL && value.nanoOfSecond() == 0 && form != Form.TIME) {
            WHOLE_SECONDS.write(out, value);
        } else {
            out.add(Text.of(time(value.toLocalDateTime())));
        }
        return start;
    }

    private String time(LocalDateTime time) {
        DateTimeFormatter format = form == Form.TIME ? DateTimeFormatter.ISO_TIME : DateTimeFormatter.ISO_DATE_TIME;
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
