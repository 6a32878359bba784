package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row of a view, ready to be written. */
public final class TextRow {
    int view;

    @Nullable
    Text key;

    /** By field, with what a parser would misread escaped. */
    final @Nullable Text[] markup;

    TextRow(int fields) {
        markup = new Text[fields];
    }

    /** From a value for each field: a text, a decimal, a date, a binary or null. */
    public static TextRow of(XmlLayout layout, List<@Nullable Object> values) {
        TextRow row = new TextRow(values.size());
        for (int field = 0; field < values.size(); field++) {
            Object value = values.get(field);
            ValuePrinter printer = new ValuePrinter(layout.fields().get(field), XmlOptions.Times.LOCAL);
            row.markup[field] = value == null ? null : printer.markup(value);
        }
        return row;
    }
}
