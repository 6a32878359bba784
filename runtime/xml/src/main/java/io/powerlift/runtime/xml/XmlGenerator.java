package io.powerlift.runtime.xml;

import io.powerlift.runtime.connector.ServiceBinding;
import io.powerlift.runtime.flow.RowService;
import io.powerlift.runtime.row.BoxedReader;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlLayout;
import io.powerlift.runtime.xml.write.DocumentWriter;
import io.powerlift.runtime.xml.write.Hierarchy;
import io.powerlift.runtime.xml.write.RowSpeller;
import io.powerlift.runtime.xml.write.TextRow;
import io.powerlift.runtime.xml.write.ViewRecords;
import io.powerlift.runtime.xml.write.XmlOptions;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An XML Generator. A call takes a row of one view and gives nothing; after the last call, each result is a document.
 *
 * @param precision the length of the output port, which no document may pass
 */
public record XmlGenerator(String name, int precision, XmlOptions options, XmlLayout layout) implements ServiceBinding {
    @Override
    public List<Touch> touches(SessionContext session) {
        return List.of();
    }

    @Override
    public RowService open(SessionContext session) {
        return new Generating(new Hierarchy(name, layout, options, session));
    }

    private final class Generating implements RowService {
        private final Hierarchy hierarchy;
        private final DocumentWriter writer;
        private final RowSpeller speller;
        private final RecordWriter record = ViewRecords.newWriter();
        private @Nullable Iterator<TextRow> documents;
        private Bytes document = new Bytes(1024);
        private long length;

        Generating(Hierarchy hierarchy) {
            this.hierarchy = hierarchy;
            speller = hierarchy.newSpeller();
            writer = new DocumentWriter(layout, options, hierarchy::newReader, /* threads= */ 1);
        }

        @Override
        public boolean call(Row arguments, Row result, Cursor cursor) {
            speller.write(arguments, record);
            hierarchy.add(record.block());
            return false;
        }

        @Override
        public boolean next(Row result) {
            if (documents == null) {
                documents = hierarchy.documents();
            }
            if (!documents.hasNext()) {
                hierarchy.settleOrphans();
                return false;
            }
            writer.write(documents.next(), this::append);
            result.read(new BoxedReader(List.of(document.toText())));
            document = new Bytes(1024);
            length = 0;
            return true;
        }

        private void append(Bytes more) {
            length += Text.wrap(more.array(), 0, more.size()).length();
            if (length > precision) {
                throw new SessionFailure("A document of " + name + " is longer than the " + precision
                        + " characters of DataOutput. Raise the port's precision.");
            }
            document.add(more.array(), 0, more.size());
        }

        @Override
        public void close() {
            hierarchy.close();
        }
    }
}
