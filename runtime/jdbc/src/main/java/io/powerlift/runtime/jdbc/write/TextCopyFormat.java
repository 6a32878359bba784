package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** COPY's text format, which suits a column of any type. */
final class TextCopyFormat implements CopyFormat {
    private static final DateFormat SECONDS = DateFormat.of("YYYY-MM-DD HH24:MI:SS");
    private static final DateFormat NANOSECONDS = DateFormat.of("YYYY-MM-DD HH24:MI:SS.NS");

    @Override
    public String option() {
        return "";
    }

    @Override
    public void writeLine(@Nullable Object[] values, Bytes line) {
        for (int i = 0; i < values.length; i++) {
            writeValue(values[i], line);
            line.add(i == values.length - 1 ? '\n' : '\t');
        }
    }

    private static void writeValue(@Nullable Object value, Bytes line) {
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
