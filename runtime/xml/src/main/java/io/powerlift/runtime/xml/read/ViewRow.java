package io.powerlift.runtime.xml.read;

import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlField;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.math.BigDecimal;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One row of a view, as text. */
public final class ViewRow {
    private final int view;
    private final Cell[] cells;
    private final int[] own;
    private final int line;

    /** How many of its own fields are known, from the first on. */
    private int known;

    /**
     * @param cells by field; only those that {@code own} lists are the view's
     * @param line where its element starts
     */
    ViewRow(int view, Cell[] cells, int[] own, int line) {
        this.view = view;
        this.cells = cells;
        this.own = own;
        this.line = line;
    }

    boolean isComplete() {
        while (known < own.length && cells[own[known]].known) {
            known++;
        }
        return known == own.length;
    }

    /** Converts the given fields into the row, or else rejects it. A field of -1 is the view column. */
    public boolean fill(Row row, int[] fields, XmlLayout layout, Rejection rejection) {
        Values values = new Values(fields, layout);
        try {
            row.read(values);
            return true;
        } catch (RowError error) {
            rejection.reject(
                    values.field().column().name(), "line " + line + ": " + error.getMessage(), describe(layout));
            return false;
        }
    }

    private String describe(XmlLayout layout) {
        StringJoiner data = new StringJoiner(", ");
        for (int field : own) {
            if (cells[field].text != null) {
                data.add(layout.fields().get(field).column().name() + "='" + cells[field].text + "'");
            }
        }
        return data.toString();
    }

    /** Takes a row error. */
    public interface Rejection {
        void reject(String port, String reason, String data);
    }

    /** Text that is no value of its field's type raises a row error. */
    private final class Values implements FieldReader {
        private final int[] fields;
        private final XmlLayout layout;
        private int column = -1;

        Values(int[] fields, XmlLayout layout) {
            this.fields = fields;
            this.layout = layout;
        }

        XmlField field() {
            return layout.fields().get(fields[column]);
        }

        private @Nullable String next() {
            column++;
            return field().view() == view ? cells[fields[column]].text : null;
        }

        /** The next text without blanks around it, or null if that leaves nothing. */
        private @Nullable String nextToken() {
            String text = next();
            String token = text == null ? "" : text.strip();
            return token.isEmpty() ? null : token;
        }

        private byte @Nullable [] nextNumber() {
            String token = nextToken();
            return token == null ? null : ValueParser.number(token, field().schemaType());
        }

        @Override
        public long integer() {
            if (fields[column + 1] < 0) {
                column++;
                return view;
            }
            byte[] digits = nextNumber();
            return digits == null ? Nulls.NULL_INTEGER : NumberParser.parseInteger(digits, 0, digits.length);
        }

        @Override
        public @Nullable Long bigint() {
            byte[] digits = nextNumber();
            return digits == null ? null : NumberParser.parseLong(digits, 0, digits.length);
        }

        @Override
        public double number() {
            byte[] digits = nextNumber();
            return digits == null ? Nulls.NULL_DOUBLE : NumberParser.parseDouble(digits, 0, digits.length);
        }

        @Override
        public @Nullable BigDecimal decimal() {
            byte[] digits = nextNumber();
            return digits == null ? null : NumberParser.parseDecimal(digits, 0, digits.length);
        }

        @Override
        public @Nullable Text string() {
            String text = next();
            return text == null ? null : Text.of(text).cut(field().column().precision());
        }

        @Override
        public @Nullable DateTime date() {
            String token = nextToken();
            return token == null ? null : ValueParser.date(token, field().schemaType());
        }

        @Override
        public byte @Nullable [] binary() {
            String token = nextToken();
            return token == null ? null : ValueParser.binary(token, field().schemaType());
        }
    }
}
