package io.powerlift.runtime.file.write;

import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes delimited records. An unlinked field is empty. */
final class DelimitedWriter extends RecordWriter {
    private static final int NO_QUOTE = -1;
    private static final byte UNUSUAL = -1;

    private final byte[] delimiter;
    private final byte[] lineEnd;
    private final int quote;
    private final int lastField;

    /** For each column, the bytes between the last value and its own, if they are none or one; or else {@link #UNUSUAL}. */
    private final byte[] gaps;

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
        separator = delimiter[0];
        gaps = new byte[rules.linked.length];
        for (int i = 0, before = -1; i < gaps.length; i++) {
            int next = rules.linked[i];
            boolean usual = next == before + 1 && delimiter.length == 1 && rules.numberNotations[next] == null;
            gaps[i] = usual ? (byte) Math.min(next, 1) : UNUSUAL;
            before = Math.max(before, next);
        }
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
    public void integer(long value) {
        if (value >= 0 && gaps[column] != UNUSUAL) {
            writeWhole(value);
        } else {
            super.integer(value);
        }
    }

    @Override
    public void bigint(@Nullable Long value) {
        if (value != null && value >= 0 && gaps[column] != UNUSUAL) {
            writeWhole(value);
        } else {
            super.bigint(value);
        }
    }

    private void writeWhole(long value) {
        byte[] array = out.reserve(NumberText.ROOM);
        out.setSize(NumberText.put(array, startUsual(array), value));
    }

    @Override
    public void number(double value) {
        int scale = gaps[column] == UNUSUAL ? FileLayout.FLOATING : rules.scales[field + 1];
        long units = NumberText.units(value, scale);
        if (units < 0) {
            super.number(value);
        } else {
            writeUnits(value < 0, units, scale);
        }
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        int scale = gaps[column] == UNUSUAL ? FileLayout.FLOATING : rules.scales[field + 1];
        if (value == null || scale < 0 || value.scale() != scale || !Decimals.isShort(value)) {
            super.decimal(value);
        } else {
            writeUnits(value.signum() < 0, Math.abs(Decimals.units(value)), scale);
        }
    }

    private void writeUnits(boolean negative, long units, int scale) {
        byte[] array = out.reserve(NumberText.ROOM + scale);
        out.setSize(NumberText.put(array, startUsual(array), negative, units, scale));
    }

    @Override
    public void string(@Nullable Text value) {
        if (gaps[column] == UNUSUAL || quote != NO_QUOTE) {
            super.string(value);
        } else {
            Text text = value == null ? Text.EMPTY : value;
            byte[] array = out.reserve(text.size() + 1 + Octets.SPARE);
            copy(text, array, startUsual(array));
        }
    }

    @Override
    public void date(@Nullable DateTime value) {
        if (value == null || gaps[column] == UNUSUAL) {
            super.date(value);
        } else {
            out.setSize(startUsual(out.reserve(1)));
            rules.dateFormats[field].write(out, value);
        }
    }

    /** A short cut past the general layout, for a value that directly follows the last. Gives the index for it. */
    private int startUsual(byte[] array) {
        int at = out.size();
        array[at] = separator;
        field++;
        return at + gaps[column++];
    }

    private void copy(Text text, byte[] array, int at) {
        textBits |= Octets.copy(text.array(), text.offset(), array, at, text.size());
        out.setSize(at + text.size());
    }

    @Override
    void startField(int next) {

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
        if (quote == NO_QUOTE) {
            copy(value, out.reserve(value.size() + Octets.SPARE), out.size());
        } else {
            quoted(value);
        }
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
