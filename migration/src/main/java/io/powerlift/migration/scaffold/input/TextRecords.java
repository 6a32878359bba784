package io.powerlift.migration.scaffold.input;

import io.powerlift.migration.scaffold.solve.Scalars;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.file.write.RecordWriter;
import io.powerlift.runtime.file.write.WriteRules;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Has a target's writer spell a delimited or fixed-width file, and ends each record as the layout's reader expects. */
final class TextRecords {
    private final FileLayout layout;
    private final WriteRules rules;

    TextRecords(String name, FileLayout layout) {
        this.layout = layout;
        List<FileOption> options = Stream.concat(layout.options().stream(), Stream.of(FileOption.CUT_DATES))
                .toList();
        rules = new WriteRules(
                name,
                new FileLayout(
                        layout.format(),
                        layout.codePage(),
                        0,
                        options,
                        layout.notation(),
                        layout.ownNotations(),
                        layout.fields()),
                layout.fields());
    }

    byte[] write(List<List<Object>> rows) {
        RecordWriter writer = rules.newWriter(new Bytes(1024));
        Bytes out = writer.buffer();
        for (int i = 0; i < layout.skipRows(); i++) {
            writer.writeNames("");
            endRecord(out);
        }
        for (List<Object> row : rows) {
            writer.write(new Values(layout.fields(), row));
            endRecord(out);
        }
        return out.toArray();
    }

    private void endRecord(Bytes out) {
        if (layout.format() instanceof FixedWidth fixed && !layout.has(FileOption.LINE_SEQUENTIAL)) {
            out.setSize(out.size() - rules.lineEnd().length);
            byte[] padding = padding(CodePage.of(layout.codePage()), fixed.padBytes());
            out.add(padding, 0, padding.length);
        }
    }

    /** The bytes that a reader skips between records. They end a line if there is room. */
    static byte[] padding(CodePage codePage, int length) {
        int characters = length / codePage.bytes("\n").orElseThrow().length;
        String text = characters < 2 ? "\n".repeat(characters) : " ".repeat(characters - 2) + "\r\n";
        return Arrays.copyOf(codePage.bytes(text).orElseThrow(), length);
    }

    /** A date in a text column leaves out a time that is midnight, which such a column may have no room for. */
    static String text(Object value) {
        return value instanceof DateTime date && date.nanoOfDay() == 0
                ? date.toLocalDate().toString()
                : Scalars.text(value);
    }

    private static final class Values extends Row {
        private final List<Column> fields;
        private final List<Object> values;

        Values(List<Column> fields, List<Object> values) {
            this.fields = fields;
            this.values = values;
        }

        @Override
        public void read(FieldReader in) {
            throw new UnsupportedOperationException("Made-up rows are only written");
        }

        @Override
        public void write(FieldWriter out) {
            for (int i = 0; i < values.size(); i++) {
                Object value = values.get(i);
                switch (fields.get(i).type()) {
                    case STRING -> out.string(Scalars.isNull(value) ? null : Text.of(text(value)));
                    case BINARY ->
                        out.binary(Scalars.isNull(value) ? null : text(value).getBytes(StandardCharsets.UTF_8));
                    case DATE -> out.date(Scalars.date(value).orElse(null));
                    default -> out.decimal(Scalars.number(value).orElse(null));
                }
            }
        }
    }
}
