package io.powerlift.runtime.file.write;

import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Writes delimited records. An unlinked field is empty. */
final class DelimitedWriter extends RecordWriter {
    private static final int NO_QUOTE = -1;

    private final byte[] delimiter;
    private final byte[] lineEnd;
    private final int quote;
    private final int lastField;

    /** The delimiter if it is one byte, or else zero. */
    private final byte separator;

    /** Whether a record needs recoding even if its texts are ASCII. */
    private final boolean alwaysRecodes;

    /** Has a high bit set if a text of the record may be beyond ASCII. */
    private long textBits;

    DelimitedWriter(WriteRules rules, Delimited format, Bytes out) {
        super(rules, out);
        delimiter = format.delimiters().get(0).getBytes(StandardCharsets.UTF_8);
        lineEnd = rules.lineEnd.getBytes(StandardCharsets.UTF_8);
        quote = format.quote().isEmpty() ? NO_QUOTE : format.quote().charAt(0);
        lastField = rules.scales.length - 1;
        separator = delimiter.length == 1 ? delimiter[0] : 0;
        alwaysRecodes = !rules.codePage.extendsAscii()
                || !isAscii(format.delimiters().get(0)
                        + rules.lineEnd
                        + format.quote()
                        + Arrays.toString(rules.dateFormats)
                        + Arrays.toString(rules.numberNotations));
    }

    @Override
    public void writeNames(String prefix) {
        int start = out.size();
        textBits = Octets.HIGH_BITS;
        out.add(Text.of(prefix));
        field = -1;
        for (Column column : rules.layout.fields()) {
            startField(field + 1);
            field++;
            out.add(Text.of(column.name()));
        }
        endRecord(start);
    }

    @Override
    void startField(int next) {
        if (next == field + 1 && next > 0 && separator != 0) {
            out.add(separator);
            return;
        }
        for (int i = Math.max(field, 0); i < next; i++) {
            add(delimiter);
        }
    }

    @Override
    void endRecord(int start) {
        if (field < lastField) {
            startField(lastField);
        }
        add(lineEnd);
        if (alwaysRecodes || (textBits & Octets.HIGH_BITS) != 0) {
            encodeFrom(start);
        }
        textBits = 0;
    }

    @Override
    void nullValue() {}

    @Override
    void text(Text value) {
        if (quote != NO_QUOTE) {
            quoted(value);
            return;
        }
        int at = out.size();
        textBits |=
                Octets.copy(value.array(), value.offset(), out.reserve(value.size() + Octets.SPARE), at, value.size());
        out.setSize(at + value.size());
    }

    private void quoted(Text value) {
        byte[] target = out.reserve(2 * value.size() + 2 + Long.BYTES);
        int at = out.size();
        target[at++] = (byte) quote;
        for (int from = value.offset(), end = value.end(); from < end; ) {
            long octets = Octets.getPadded(value.array(), from);
            textBits |= octets;
            Octets.put(target, at, octets);
            int plain = Math.min(Octets.indexOf(octets, quote), end - from);
            at += plain;
            from += plain;
            if (plain < Long.BYTES && from < end) {
                target[at + 1] = (byte) quote;
                at += 2;
                from++;
            }
        }
        target[at] = (byte) quote;
        out.setSize(at + 1);
    }

    private static boolean isAscii(String text) {
        return Text.of(text).size() == text.length();
    }

    @Override
    void endNumber(int start) {}

    @Override
    void endDate(int start) {}
}
