package io.powerlift.runtime.xml;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.file.Outputs;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.xml.write.DocumentWriter;
import io.powerlift.runtime.xml.write.EncodingWriter;
import io.powerlift.runtime.xml.write.Hierarchy;
import io.powerlift.runtime.xml.write.RowSpeller;
import io.powerlift.runtime.xml.write.TextRow;
import io.powerlift.runtime.xml.write.ViewRecords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Collects the rows of every view, and writes the documents once the last has come. */
final class OpenXmlTarget<R extends Row> implements Target<R> {
    private final XmlTarget target;
    private final Layout<R> rows;
    private final SessionContext session;
    private final Outputs outputs;
    private final Hierarchy hierarchy;
    private final boolean testLoad;
    private long received;
    private long rejected;

    /** Threads race for it, which is harmless: it only sizes buffers. */
    private int lastSize;

    OpenXmlTarget(XmlTarget target, Layout<R> rows, SessionContext session) {
        this.target = target;
        this.rows = rows;
        this.session = session;
        testLoad = session.options().testLoadRows() > 0;
        outputs = new Outputs(target.name(), target.location(), session);
        if (!testLoad) {
            outputs.openDefault();
        }
        hierarchy = new Hierarchy(target.name(), target.layout(), target.options(), session);
    }

    /** A row, and where its record ends in the batch's block. One that is not to be written has none. */
    private record Arrival(int position, int end) {}

    @Override
    public Batch<R> newBatch(Cursor cursor) {
        List<Arrival> arrivals = new ArrayList<>();
        RecordWriter records = ViewRecords.newWriter();
        records.block().reserve(lastSize + lastSize / 8);
        RowSpeller speller = hierarchy.newSpeller();
        return new Batch<>() {
            @Override
            public void accept(R row) {
                if (cursor.rowType() != RowType.REJECT) {
                    write(row, speller, records, cursor);
                }
                arrivals.add(new Arrival(cursor.position(), records.block().size()));
            }

            @Override
            public void deliver(int positionLimit) {
                take(arrivals, positionLimit, records.block());
                arrivals.clear();
            }
        };
    }

    private void write(R row, RowSpeller speller, RecordWriter records, Cursor cursor) {
        try {
            speller.write(row, records);
        } catch (RowError error) {
            cursor.reject(target.name(), "", String.valueOf(error.getMessage()), RowText.of(row, rows));
        }
    }

    private synchronized void take(List<Arrival> arrivals, int positionLimit, Bytes block) {
        int end = 0;
        for (Arrival arrival : arrivals) {
            if (arrival.position() < positionLimit) {
                received++;
                rejected += arrival.end() == end ? 1 : 0;
                end = arrival.end();
            }
        }
        lastSize = end;
        block.setSize(end);
        hierarchy.add(block);
    }

    @Override
    public synchronized void flush(Cursor cursor) {
        DocumentWriter writer =
                new DocumentWriter(target.layout(), target.options(), hierarchy::newReader, session.threads());
        EncodingWriter out = new EncodingWriter(
                CodePage.of(target.options().encoding()), bytes -> outputs.write(bytes.array(), 0, bytes.size()));
        Iterator<TextRow> documents = hierarchy.documents();
        for (int number = 0; documents.hasNext(); number++) {
            if (number > 0 && !testLoad) {
                outputs.continueIn(numbered(target.path(session), number));
            }
            writer.write(documents.next(), out);
        }
        outputs.finish();
        rejected += hierarchy.settleOrphans();
        hierarchy.close();
    }

    private static Path numbered(Path file, int number) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') < 0 ? name.length() : name.lastIndexOf('.');
        return file.resolveSibling(name.substring(0, dot) + "." + number + name.substring(dot));
    }

    @Override
    public void commit() {
        outputs.commit();
    }

    @Override
    public void abandon() {
        outputs.abandon();
        hierarchy.close();
    }

    @Override
    public synchronized TargetCounts counts() {
        return new TargetCounts(received, received - rejected, received - rejected, rejected);
    }
}
