package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A variable's value as text, the way a parameter file has it. */
public final class ValueText {
    private static final DateTime DEFAULT_DATE = DateTime.of(1753, 1, 1, 0);

    private ValueText() {}

    /** Throws a {@link RowError} if the text is no such value. */
    public static Object parse(String text, DataType type) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return switch (type) {
            case STRING -> Text.of(text);
            case INTEGER -> NumberParser.parseInteger(bytes, 0, bytes.length);
            case BIGINT -> NumberParser.parseLong(bytes, 0, bytes.length);
            case DOUBLE -> NumberParser.parseDouble(bytes, 0, bytes.length);
            case DECIMAL -> NumberParser.parseDecimal(bytes, 0, bytes.length);
            case DATE -> parseDate(text.strip());
            case BINARY -> bytes;
        };
    }

    /** The value of something that was given none. */
    static Object initial(DataType type) {
        return type == DataType.DATE ? DEFAULT_DATE : parse(type.isNumber() ? "0" : "", type);
    }

    /** The value as a variable of this size holds it. */
    static Object fitted(Object value, Column column) {
        if (value instanceof BigDecimal decimal && decimal.scale() > column.scale()) {
            return decimal.setScale(column.scale(), RoundingMode.HALF_UP);
        }
        return value instanceof Text text ? text.cut(column.precision()).compact() : value;
    }

    /** A text that {@link #parse} turns into the same value. */
    public static String exact(Object value) {
        if (value instanceof DateTime date) {
            return date.nanoOfSecond() == 0
                    ? pasted(date)
                    : DateFormat.of("MM/DD/YYYY HH24:MI:SS.NS").format(date).toString();
        } else if (value instanceof byte[] bytes) {
            return new String(bytes, StandardCharsets.UTF_8);
        } else if (value instanceof Double number) {
            return exact(BigDecimal.valueOf(number).stripTrailingZeros());
        }
        return value instanceof BigDecimal decimal ? decimal.toPlainString() : value.toString();
    }

    /** The text that takes the name's place in SQL, a path or a command. */
    static String pasted(@Nullable Object value) {
        if (value instanceof DateTime date) {
            return DateFormat.of("MM/DD/YYYY HH24:MI:SS").format(date).toString();
        }
        return value == null
                ? ""
                : value instanceof Double number ? NumberText.of(number).toString() : exact(value);
    }

    private static DateTime parseDate(String text) {
        Matcher date = Pattern.compile(
                        "(\\d\\d?/\\d\\d?/(?:\\d\\d){1,2}|\\d{4}-\\d\\d-\\d\\d)(?: +(\\d\\d?:\\d\\d?)(?::(\\d\\d?)(?:\\.(\\d{1,9}))?)?)?")
                .matcher(text);
        if (!date.matches()) {
            throw new RowError("A date is MM/DD/YYYY, optionally followed by HH24:MI:SS");
        }
        String day = date.group(1);
        String dayFormat =
                day.contains("-") ? "YYYY-MM-DD" : day.charAt(day.length() - 3) == '/' ? "MM/DD/RR" : "MM/DD/YYYY";
        String fraction = (Objects.requireNonNullElse(date.group(4), "") + "000000000").substring(0, 9);
        return DateFormat.of(dayFormat + " HH24:MI:SS.NS")
                .parse(Text.of(day + " " + Objects.requireNonNullElse(date.group(2), "00:00") + ":"
                        + Objects.requireNonNullElse(date.group(3), "00") + "." + fraction));
    }
}
