package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Turns rows that hold the view column and then every field into records. It serves one thread. */
public final class RowSpeller implements FieldWriter {
    private static final int VIEW_COLUMN = -1;

    private final ViewRecords records;
    private final ValuePrinter[] printers;
    private final TextRow row;

    /** The numbers, dates and binaries of the row in hand. */
    private final Bytes spelt = new Bytes(256);

    private @Nullable Text parentKey;

    /** The field in hand. */
    private int field;

    RowSpeller(ViewRecords records, ValuePrinter[] printers) {
        this.records = records;
        this.printers = printers;
        row = new TextRow(printers.length);
    }

    /** Adds a row's record, or raises a row error with the field's name and adds nothing. */
    public void write(Row values, RecordWriter out) {
        field = VIEW_COLUMN;
        row.key = null;
        parentKey = null;
        spelt.setSize(0);
        try {
            values.write(this);
        } catch (RowError error) {
            throw new RowError(printers[field].name + ": " + error.getMessage());
        }
        int key = records.keys[row.view];
        if (key >= 0 && row.key == null) {
            throw new RowError("The key " + printers[key].name + " is NULL");
        }
        records.write(row, parentKey, out);
    }

    /** Takes what was spelt from this index on, in which nothing needs escaping. */
    private void putFrom(int start) {
        Text text = Text.wrap(spelt.array(), start, spelt.size() - start);
        put(text, text);
    }

    private void put(Text text, Text markup) {
        if (field == records.keys[row.view]) {
            row.key = text;
        }
        if (field == records.parentKeys[row.view]) {
            parentKey = text;
        }
        row.markup[field++] = markup;
    }

    private void putNull() {
        row.markup[field++] = null;
    }

    @Override
    public void integer(long value) {
        if (field == VIEW_COLUMN) {
            row.view = (int) value;
            field++;
        } else if (Nulls.isNull(value)) {
            putNull();
        } else {
            putFrom(printers[field].print(value, spelt));
        }
    }

    @Override
    public void bigint(@Nullable Long value) {
        if (value == null) {
            putNull();
        } else {
            putFrom(printers[field].print(value.longValue(), spelt));
        }
    }

    @Override
    public void number(double value) {
        if (Nulls.isNull(value)) {
            putNull();
        } else {
            putFrom(printers[field].print(value, spelt));
        }
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        if (value == null) {
            putNull();
        } else {
            putFrom(printers[field].print(value, spelt));
        }
    }

    @Override
    public void string(@Nullable Text value) {
        if (value == null) {
            putNull();
        } else {
            put(value, Escapes.of(value, printers[field].isAttribute));
        }
    }

    @Override
    public void date(@Nullable DateTime value) {
        if (value == null) {
            putNull();
        } else {
            putFrom(printers[field].print(value, spelt));
        }
    }

    @Override
    public void binary(byte @Nullable [] value) {
        if (value == null) {
            putNull();
        } else {
            putFrom(printers[field].print(value, spelt));
        }
    }
}
