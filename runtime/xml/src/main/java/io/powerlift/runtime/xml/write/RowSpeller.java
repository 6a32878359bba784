package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlField;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Spells rows that hold the view column and then every field. It serves one thread. */
public final class RowSpeller implements FieldWriter {
    private static final int VIEW_COLUMN = -1;

    private final XmlLayout layout;
    private final XmlOptions options;
    private final @Nullable Text[] texts;
    private int view;
    private int next;

    public RowSpeller(XmlLayout layout, XmlOptions options) {
        this.layout = layout;
        this.options = options;
        texts = new Text[layout.fields().size()];
    }

    /** The result lasts until the next call. A row error is raised with the field's name. */
    public TextRow spell(Row row) {
        next = VIEW_COLUMN;
        row.write(this);
        return new TextRow(view, Arrays.asList(texts));
    }

    private void put(@Nullable Object value) {
        XmlField field = layout.fields().get(next);
        String name = field.column().name();
        if (value == null
                && field.view() == view
                && name.equals(layout.views().get(view).key())) {
            throw new RowError("The key " + name + " is NULL");
        }
        try {
            texts[next++] = value == null ? null : ValuePrinter.print(value, field, options.times());
        } catch (RowError error) {
            throw new RowError(name + ": " + error.getMessage());
        }
    }

    @Override
    public void integer(long value) {
        if (next == VIEW_COLUMN) {
            view = (int) value;
            next++;
        } else {
            put(Nulls.isNull(value) ? null : value);
        }
    }

    @Override
    public void bigint(@Nullable Long value) {
        put(value);
    }

    @Override
    public void number(double value) {
        put(Nulls.isNull(value) ? null : value);
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        put(value);
    }

    @Override
    public void string(@Nullable Text value) {
        put(value);
    }

    @Override
    public void date(@Nullable DateTime value) {
        put(value);
    }

    @Override
    public void binary(byte @Nullable [] value) {
        put(value);
    }
}
