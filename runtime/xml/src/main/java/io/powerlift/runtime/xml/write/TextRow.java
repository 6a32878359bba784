package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.row.BoxedFields;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlField;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row of a view, ready to be written.
 *
 * @param texts by field
 */
public record TextRow(int view, List<@Nullable Text> texts) {
    /** Spells a row that holds the view column and then every field. A row error is raised with the field's name. */
    public static TextRow of(Row row, XmlLayout layout, XmlOptions options) {
        List<@Nullable Object> values = new BoxedFields().of(row);
        int view = ((Long) Objects.requireNonNull(values.get(0))).intValue();
        List<@Nullable Text> texts = new ArrayList<>(layout.fields().size());
        for (int i = 0; i < layout.fields().size(); i++) {
            XmlField field = layout.fields().get(i);
            Object value = values.get(i + 1);
            String name = field.column().name();
            if (value == null
                    && field.view() == view
                    && name.equals(layout.views().get(view).key())) {
                throw new RowError("The key " + name + " is NULL");
            }
            try {
                texts.add(value == null ? null : ValuePrinter.print(value, field, options.times()));
            } catch (RowError error) {
                throw new RowError(name + ": " + error.getMessage());
            }
        }
        return new TextRow(view, texts);
    }
}
