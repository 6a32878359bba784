package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads a record's fields as values, however they are spelt. A field that is no value of its type raises a row error. */
final class FieldValues implements FieldReader {
    private static final byte[] ZERO = {'0'};

    private final FieldRules rules;
    private final RecordBatch batch;
    private final int[] used;
    private final int[] starts;
    private final int[] ends;
    private final Text fileName;
    private byte[] bytes = {};

    /** Where the bounds of the record's first field are. */
    private int first;

    private int column;

    FieldValues(FieldRules rules, RecordBatch batch, Text fileName) {
        this.rules = rules;
        this.batch = batch;
        this.fileName = fileName;
        used = rules.used;
        starts = batch.starts;
        ends = batch.ends;
    }

    /** Moves to a record of the batch, and to the column of the row that is read next. */
    FieldValues moveTo(int record, int nextColumn) {
        bytes = batch.bytes();
        first = record * batch.width;
        column = nextColumn;
        return this;
    }

    void checkUnused() {
        for (int field : rules.checked) {
            check(field);
        }
    }

    String text(int field) {
        int from = starts[first + field];
        return new String(bytes, from, ends[first + field] - from, StandardCharsets.UTF_8);
    }

    /** Why a field of the current record is no value of its type, if it is none. */
    @Nullable
    String problem(int field) {
        try {
            check(field);
            return null;
        } catch (RowError error) {
            return String.valueOf(error.getMessage());
        }
    }

    private void check(int field) {
        switch (rules.types[field]) {
            case INTEGER -> integer(field);
            case BIGINT -> bigint(field);
            case DOUBLE, DECIMAL -> number(field);
            case DATE -> date(field);
            case BINARY -> binary(field);
            case STRING -> {}
        }
    }

    @Override
    public long integer() {
        return integer(used[column++]);
    }

    private long integer(int field) {
        if (isPlainNumber(field)) {
            return NumberParser.parseInteger(bytes, starts[first + field], ends[first + field]);
        }
        byte[] plain = plainNumber(field);
        return plain == null ? Nulls.NULL_INTEGER : NumberParser.parseInteger(plain, 0, plain.length);
    }

    @Override
    public @Nullable Long bigint() {
        return bigint(used[column++]);
    }

    private @Nullable Long bigint(int field) {
        if (isPlainNumber(field)) {
            return NumberParser.parseLong(bytes, starts[first + field], ends[first + field]);
        }
        byte[] plain = plainNumber(field);
        return plain == null ? null : NumberParser.parseLong(plain, 0, plain.length);
    }

    @Override
    public double number() {
        return number(used[column++]);
    }

    private double number(int field) {
        if (isPlainNumber(field)) {
            return NumberParser.parseDouble(bytes, starts[first + field], ends[first + field]);
        }
        byte[] plain = plainNumber(field);
        return plain == null ? Nulls.NULL_DOUBLE : NumberParser.parseDouble(plain, 0, plain.length);
    }

    @Override
    public @Nullable BigDecimal decimal() {
        int field = used[column++];
        if (isPlainNumber(field)) {
            return NumberParser.parseDecimal(bytes, starts[first + field], ends[first + field]);
        }
        byte[] plain = plainNumber(field);
        return plain == null ? null : NumberParser.parseDecimal(plain, 0, plain.length);
    }

    @Override
    public @Nullable Text string() {
        int field = used[column++];
        if (field < 0) {
            return fileName;
        }
        int from = starts[first + field];
        int to = rules.stringEnd(bytes, from, ends[first + field], rules.precisions[field]);
        return to == from ? null : Text.wrap(bytes, from, to - from);
    }

    @Override
    public @Nullable DateTime date() {
        return date(used[column++]);
    }

    private @Nullable DateTime date(int field) {
        int to = endOfContent(field);
        return to == starts[first + field] ? null : rules.dateFormats[field].parse(bytes, starts[first + field], to);
    }

    @Override
    public byte @Nullable [] binary() {
        return binary(used[column++]);
    }

    private byte @Nullable [] binary(int field) {
        String digits = text(field).strip();
        try {
            return digits.isEmpty() ? null : HexFormat.of().parseHex(digits);
        } catch (IllegalArgumentException e) {
            throw new RowError(Excerpts.quote(digits) + " is not binary data in hexadecimal");
        }
    }

    private boolean isPlainNumber(int field) {
        return endOfContent(field) > starts[first + field] && rules.numberNotations[field] == null;
    }

    /** The field with a point and no thousands separator, or null for NULL. */
    private byte @Nullable [] plainNumber(int field) {
        Notation notation = rules.numberNotations[field];
        int from = starts[first + field];
        int to = endOfContent(field);
        if (to == from || notation == null) {
            return rules.padded && ends[first + field] > from ? ZERO : null;
        }
        String thousands = notation.thousandsSeparator();
        byte[] plain = new byte[to - from];
        int size = 0;
        for (int at = from; at < to; at++) {
            byte character = bytes[at];
            if (character == notation.decimalSeparator().charAt(0)) {
                plain[size++] = '.';
            } else if (thousands.isEmpty() || character != thousands.charAt(0)) {
                if (character == '.') {
                    throw new RowError(Excerpts.quote(text(field)) + " is not a number with the Decimal Separator '"
                            + notation.decimalSeparator() + "'");
                }
                plain[size++] = character;
            }
        }
        return size == plain.length ? plain : Arrays.copyOf(plain, size);
    }

    /** Where a field ends without its trailing white space. */
    private int endOfContent(int field) {
        int from = starts[first + field];
        int to = ends[first + field];
        while (to > from && bytes[to - 1] <= ' ' && Character.isWhitespace(bytes[to - 1])) {
            to--;
        }
        return to;
    }
}
