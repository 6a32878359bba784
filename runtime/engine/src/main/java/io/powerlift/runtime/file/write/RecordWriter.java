package io.powerlift.runtime.file.write;

import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.file.layout.Utf8Scan;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Spells a row's values into a buffer, one record after another, for one thread. A subclass lays the values out. A
 * value that does not fit its field raises a row error.
 */
public abstract class RecordWriter implements FieldWriter {
    final WriteRules rules;
    final Bytes out;
    private final Bytes scratch = new Bytes(64);
    private final int[] linked;

    /** The column of the row that comes next. */
    int column;

    /** The field being written. */
    int field;

    private @Nullable Text fileName;

    RecordWriter(WriteRules rules, Bytes out) {
        this.rules = rules;
        this.out = out;
        linked = rules.linked;
    }

    /** Adds a row's record in the file's code page. After a row error, the buffer holds part of it. */
    public final void write(Row row) {
        int start = out.size();
        column = 0;
        field = -1;
        row.write(this);
        endRecord(start);
    }

    /** Adds the line of field names. */
    public abstract void writeNames(String prefix);

    public final Bytes buffer() {
        return out;
    }

    /** The value of the last row's FileName port. */
    public final @Nullable Text fileName() {
        return fileName;
    }

    /** The name of the field that raised a row error. */
    public final String fieldName() {
        return field < 0 ? "" : rules.layout.fields().get(field).name();
    }

    /** Moves on to a later field, past any unlinked ones. */
    abstract void startField(int next);

    abstract void endRecord(int start);

    abstract void nullValue();

    abstract void text(Text value);

    /** Lays out the number that was just spelt from this index on. */
    abstract void endNumber(int start);

    /** Lays out the date that was just spelt from this index on. */
    abstract void endDate(int start);

    @Override
    public void integer(long value) {
        if (start(Nulls.isNull(value))) {
            int start = out.size();
            NumberText.writeLong(out, value);
            number(start);
        }
    }

    @Override
    public void bigint(@Nullable Long value) {
        if (start(value == null) && value != null) {
            int start = out.size();
            NumberText.writeLong(out, value);
            number(start);
        }
    }

    @Override
    public void number(double value) {
        if (start(Nulls.isNull(value))) {
            int start = out.size();
            int scale = rules.scales[field];
            if (scale == FileLayout.FLOATING) {
                NumberText.write(out, value);
            } else {
                NumberText.writeFixed(out, value, scale);
            }
            number(start);
        }
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        if (start(value == null) && value != null) {
            int start = out.size();
            int scale = rules.scales[field];
            NumberText.writeFixed(out, value, scale == FileLayout.FLOATING ? Math.max(value.scale(), 0) : scale);
            number(start);
        }
    }

    @Override
    public void string(@Nullable Text value) {
        if (linked[column] < 0) {
            fileName = value;
            column++;
        } else if (start(value == null) && value != null) {
            text(value);
        }
    }

    @Override
    public void date(@Nullable DateTime value) {
        if (start(value == null) && value != null) {
            int start = out.size();
            rules.dateFormats[field].write(out, value);
            endDate(start);
        }
    }

    @Override
    public final void binary(byte @Nullable [] value) {
        string(value == null ? null : Text.of(HexFormat.of().withUpperCase().formatHex(value)));
    }

    /** Starts the next column's field, and says whether a value is still to be written. */
    private boolean start(boolean isNull) {
        int next = linked[column++];
        startField(next);
        field = next;
        if (isNull) {
            nullValue();
        }
        return !isNull;
    }

    private void number(int start) {
        Notation notation = rules.numberNotations[field];
        if (notation != null) {
            respell(start, notation);
        }
        endNumber(start);
    }

    private void respell(int start, Notation notation) {
        Bytes plain = take(start);
        byte[] array = plain.array();
        int first = array[0] == '-' ? 1 : 0;
        int point = first;
        while (point < plain.size() && Character.isDigit(array[point])) {
            point++;
        }
        for (int at = 0; at < plain.size(); at++) {
            if (at > first
                    && at < point
                    && (point - at) % 3 == 0
                    && !notation.thousandsSeparator().isEmpty()) {
                out.add(notation.thousandsSeparator().charAt(0));
            }
            out.add(array[at] == '.' ? notation.decimalSeparator().charAt(0) : array[at]);
        }
    }

    /** Moves the end of the buffer aside, until the next call. */
    final Bytes take(int start) {
        scratch.setSize(0);
        scratch.add(out.array(), start, out.size() - start);
        out.setSize(start);
        return scratch;
    }

    /** Turns the end of the buffer from UTF-8 into the file's code page. */
    final void encodeFrom(int start) {
        if (!rules.isUtf8) {
            int from = rules.codePage.extendsAscii() ? Utf8Scan.skipAscii(out.array(), start, out.size()) : start;
            if (from < out.size()) {
                Bytes utf8 = take(from);
                rules.encode(utf8.array(), 0, utf8.size(), out);
            }
        }
    }

    final void add(byte[] bytes) {
        if (bytes.length == 1) {
            out.add(bytes[0]);
        } else {
            out.add(bytes, 0, bytes.length);
        }
    }
}
