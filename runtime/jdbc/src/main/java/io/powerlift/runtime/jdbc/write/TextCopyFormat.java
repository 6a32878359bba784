package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** COPY's text format, in which the server converts values to their columns' types. */
final class TextCopyFormat implements CopyFormat {
    private static final DateFormat SECONDS = DateFormat.of("YYYY-MM-DD HH24:MI:SS");
    private static final DateFormat NANOSECONDS = DateFormat.of("YYYY-MM-DD HH24:MI:SS.NS");

    /** How the server turns a double into a numeric. */
    private static final MathContext DOUBLE_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);

    private static final Set<String> NUMBERS =
            Set.of("smallint", "integer", "bigint", "numeric", "real", "double precision");

    private final List<String> typeNames;

    TextCopyFormat(List<String> typeNames) {
        this.typeNames = typeNames;
    }

    /** Whether the column gets what INSERT would give it. A text column would keep our spelling of a double or a time. */
    static boolean suits(TableColumn column, String typeName) {
        return switch (column.type()) {
            case DOUBLE -> NUMBERS.contains(typeName);
            case TIMESTAMP -> typeName.equals("date") || typeName.startsWith("time");
            default -> true;
        };
    }

    @Override
    public String option() {
        return "";
    }

    @Override
    public void writeLine(@Nullable Object[] values, Bytes line) {
        for (int i = 0; i < values.length; i++) {
            writeValue(values[i], typeNames.get(i), line);
            line.add(i == values.length - 1 ? '\n' : '\t');
        }
    }

    private static void writeValue(@Nullable Object value, String typeName, Bytes line) {
        if (value == null) {
            line.add('\\');
            line.add('N');
        } else if (value instanceof Text text) {
            writeEscaped(text, line);
        } else if (value instanceof BigDecimal number) {
            NumberText.writeFixed(line, number, Math.max(number.scale(), 0));
        } else if (value instanceof Long number) {
            NumberText.writeLong(line, number);
        } else if (value instanceof DateTime time) {
            (time.nanoOfSecond() == 0 ? SECONDS : NANOSECONDS).write(line, time);
        } else if (value instanceof Double number && Math.abs(number) < 1e15 && number == Math.rint(number)) {
            // Without the ".0", which an integer column would refuse.
            NumberText.writeLong(line, number.longValue());
        } else if (value instanceof Double number && typeName.equals("numeric")) {
            writeValue(new BigDecimal(number).round(DOUBLE_DIGITS).stripTrailingZeros(), typeName, line);
        } else {
            String text = value instanceof byte[] bytes ? "\\x" + HexFormat.of().formatHex(bytes) : value.toString();
            writeEscaped(Text.of(text), line);
        }
    }

    private static void writeEscaped(Text text, Bytes line) {
        byte[] source = text.array();
        byte[] out = line.reserve(2 * text.size());
        int at = line.size();
        for (int i = text.offset(); i < text.end(); i++) {
            byte next = source[i];
            if (next == '\\' || next == '\t' || next == '\n' || next == '\r') {
                out[at++] = '\\';
                next = (byte) (next == '\t' ? 't' : next == '\n' ? 'n' : next == '\r' ? 'r' : '\\');
            }
            out[at++] = next;
        }
        line.setSize(at);
    }
}
