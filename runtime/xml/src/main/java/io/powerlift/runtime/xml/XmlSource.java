package io.powerlift.runtime.xml;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.file.StreamSource;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.xml.read.DocumentReader;
import io.powerlift.runtime.xml.read.ViewRow;
import io.powerlift.runtime.xml.view.XmlLayout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The XML files that an XML Source Qualifier reads.
 *
 * @param emptyIsNull whether an empty element or attribute is NULL rather than the empty string
 */
public record XmlSource(
        String name,
        String instance,
        String declaredAt,
        List<Location> locations,
        boolean emptyIsNull,
        XmlLayout layout)
        implements StreamSource {
    private static final int CHUNK_ROWS = 1024;
    private static final int CHUNK_CHARACTERS = 1 << 18;

    @Override
    public <R extends Row> Source<R> open(Layout<R> rows, SessionContext session) {
        DocumentReader reader = new DocumentReader(layout, emptyIsNull, session);
        return read(
                (bytes, file, listener) -> {
                    DocumentReader.Document document = reader.open(bytes, file, listener::failure);
                    return () -> chunk(document, file, rows);
                },
                session);
    }

    private <R extends Row> @Nullable Chunk<R> chunk(DocumentReader.Document document, String file, Layout<R> rows) {
        List<ViewRow> texts = new ArrayList<>();
        long limit = document.charactersRead() + CHUNK_CHARACTERS;
        ViewRow next;
        while (texts.size() < CHUNK_ROWS && document.charactersRead() < limit && (next = document.next()) != null) {
            texts.add(next);
        }
        if (texts.isEmpty()) {
            return null;
        }
        return (cursor, sink) -> {
            R row = rows.newRow();
            int[] fields = layout.fieldsOf(rows.columns());
            ViewRow.Rejection rejection =
                    (port, reason, data) -> cursor.reject(instance, port, file + ", " + reason, data);
            for (ViewRow text : texts) {
                cursor.advance();
                if (text.fill(row, fields, layout, rejection)) {
                    sink.accept(row);
                }
            }
        };
    }
}
