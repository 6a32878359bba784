package io.powerlift.migration.scaffold.input;

import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Domain;
import io.powerlift.migration.scaffold.solve.Scalars;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.XmlSource;
import io.powerlift.runtime.xml.view.XmlField;
import io.powerlift.runtime.xml.view.XmlLayout;
import io.powerlift.runtime.xml.write.DocumentWriter;
import io.powerlift.runtime.xml.write.TextRow;
import io.powerlift.runtime.xml.write.XmlOptions;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An XML document. Each made-up row gives one element to every view, nested as the views are. */
public final class XmlInput extends Input {
    private final Path path;
    private final XmlLayout layout;
    private final List<String> names;

    /** By the path of the element or attribute. */
    private final Map<String, Cell> cells = new HashMap<>();

    XmlInput(Path path, XmlSource source) {
        super(String.valueOf(path.getFileName()));
        this.path = path;
        XmlLayout read = source.layout();
        List<String> order = read.fields().stream()
                .map(XmlField::path)
                .filter(each -> !each.isEmpty())
                .toList();
        layout = new XmlLayout(read.namespaces(), read.views(), read.fields(), order);
        names = List.of(name(), source.instance());
        for (XmlField field : layout.fields()) {
            if (field.counter() == null && !field.path().isEmpty()) {
                cells.computeIfAbsent(
                        field.path(), key -> addCell(field.column().name(), Domain.of(field.column())));
            }
        }
    }

    /** What a reader finds in this field, as far as it is made up. */
    public Term field(XmlField field) {
        Cell cell = field.counter() == null ? cells.get(field.path()) : null;
        return cell == null ? Term.UNKNOWN : cell;
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public Map<String, Cell> columns() {
        Map<String, Cell> columns = new LinkedHashMap<>();
        cells().forEach(cell -> columns.put(cell.name(), cell));
        return columns;
    }

    @Override
    public Path path(UnaryOperator<String> filled) {
        return Path.of(filled.apply(path.toString()));
    }

    @Override
    public byte[] content(List<Map<Cell, Object>> rows) {
        List<TextRow> texts = rows.stream().map(this::text).toList();
        DocumentWriter.Children children = (view, parent) -> {
            int around = layout.parent(view);
            return (around < 0 || layout.views().get(around).isRoot() ? texts : List.of(parent)).iterator();
        };
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new DocumentWriter(layout, XmlOptions.PLAIN, () -> children, /* threads= */ 1)
                .write(
                        texts.isEmpty() ? text(Map.of()) : texts.get(0),
                        bytes -> out.write(bytes.array(), 0, bytes.size()));
        return out.toByteArray();
    }

    private TextRow text(Map<Cell, Object> row) {
        List<@Nullable Object> values = new ArrayList<>();
        for (XmlField field : layout.fields()) {
            Object value = field(field) instanceof Cell cell ? row.getOrDefault(cell, Scalars.NULL) : Scalars.NULL;
            Optional<?> typed = Scalars.isNull(value)
                    ? Optional.empty()
                    : switch (field.column().type()) {
                        case STRING -> Optional.of(Text.of(TextRecords.text(value)));
                        case BINARY -> Optional.of(TextRecords.text(value).getBytes(StandardCharsets.UTF_8));
                        case DATE -> Scalars.date(value);
                        default -> Scalars.number(value);
                    };
            values.add(typed.orElse(null));
        }
        return TextRow.of(layout, values);
    }
}
