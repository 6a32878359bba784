package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlLayout;
import io.powerlift.runtime.xml.view.XmlView;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Holds the rows of all views, which come in any order, and finds a row's children in the order in which they came: a
 * stable sort by parent puts them side by side. Past its share of memory it goes on in temporary files.
 */
public final class Hierarchy implements AutoCloseable {
    private final String name;
    private final XmlLayout layout;
    private final XmlOptions options;
    private final SessionContext session;
    private final ViewRecords records;
    private final Workspace workspace;
    private final RecordSorter sorter;
    private final ValuePrinter[] printers;

    /** Under Last Row each has its latest record. */
    private final OwnKeys keys;

    private final RowDecoder decoder = new RowDecoder();
    private final long[] placed;
    private final Queue<long[]> writtenByReaders = new ConcurrentLinkedQueue<>();
    private @Nullable Families families;
    private long arrivals;

    public Hierarchy(String name, XmlLayout layout, XmlOptions options, SessionContext session) {
        this.name = name;
        this.layout = layout;
        this.options = options;
        this.session = session;
        records = new ViewRecords(layout);
        workspace = new Workspace(session.memory() / 4, session.threads(), () -> session.path("$PMTempDir", ""));
        sorter = new RecordSorter(workspace, false);
        printers = layout.fields().stream()
                .map(field -> new ValuePrinter(field, options.times()))
                .toArray(ValuePrinter[]::new);
        keys = new OwnKeys(workspace, layout.views().size());
        placed = new long[layout.views().size()];
    }

    public RowSpeller newSpeller() {
        return new RowSpeller(records, printers);
    }

    /** Takes a block of a speller's records, and empties it. */
    public void add(Bytes block) {
        RecordView record = new RecordView();
        int kept = 0;
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            if (takesPlace(record)) {
                if (kept < at) {
                    System.arraycopy(block.array(), at, block.array(), kept, record.size());
                }
                kept += record.size();
            }
        }
        block.setSize(kept);
        sorter.add(block);
        block.setSize(0);
    }

    /** Whether the row becomes its parent's next child, rather than being dropped or replacing one. */
    private boolean takesPlace(RecordView record) {
        int view = ViewRecords.view(record, decoder);
        Text key = decoder.string();
        ViewRecords.setArrival(record, arrivals++);
        if (key == null || !keys.isKnown(view, record, key)) {
            placed[view]++;
            if (key != null) {
                keys.put(options.duplicates() == XmlOptions.Duplicates.LAST_ROW ? record : null);
            }
            return true;
        }
        return switch (options.duplicates()) {
            case FIRST_ROW -> false;
            case LAST_ROW -> movesToOtherParent(record);
            case ERROR -> {
                XmlView definition = layout.views().get(view);
                throw new SessionFailure("The group " + definition.name() + " of " + name + " has two rows whose "
                        + definition.key() + " is " + Excerpts.quote(key.toString())
                        + ". Remove one, or set Duplicate Group Row Handling to First Row or Last Row.");
            }
        };
    }

    /** Makes the record the latest of the key just found. */
    private boolean movesToOtherParent(RecordView record) {
        RecordView earlier = keys.record();
        boolean moves = earlier.compareKey(record) != 0;
        if (!moves) {
            ViewRecords.setArrival(record, ViewRecords.arrival(earlier));
        }
        if (!Arrays.equals(
                earlier.array(), earlier.start(), earlier.end(), record.array(), record.start(), record.end())) {
            keys.put(record);
        }
        return moves;
    }

    /**
     * Ends the input. Gives what each document starts from: a row of the root element's view, or a row without values if
     * it has none.
     */
    public Iterator<TextRow> documents() {
        if (options.duplicates() != XmlOptions.Duplicates.LAST_ROW) {
            keys.close();
        }
        families = new Families(sorter.sorted(), workspace);
        sorter.close();
        for (int root = 0; root < placed.length; root++) {
            if (layout.views().get(root).isRoot()) {
                requireKeysBelow(root);
                return new Reader().new Siblings(root, Text.EMPTY);
            }
        }
        return List.of(new TextRow(layout.fields().size())).iterator();
    }

    private void requireKeysBelow(int root) {
        for (int child = 0; child < placed.length; child++) {
            if (records.liesKeylessIn(child, root) && placed[root] > 1) {
                throw new SessionFailure(
                        name + " has several rows for its root element, but no key tells to which the rows of "
                                + layout.views().get(child).name() + " belong. Link the primary and foreign key.");
            }
        }
    }

    /** Finds rows for one thread, once {@link #documents} has ended the input. */
    public DocumentWriter.Children newReader() {
        return new Reader();
    }

    /** Once all is written: reports the rows that found no parent, and counts them. */
    public long settleOrphans() {
        long orphans = 0;
        for (int group = 0; group < placed.length; group++) {
            long unwritten = placed[group];
            for (long[] written : writtenByReaders) {
                unwritten -= written[group];
            }
            if (unwritten > 0) {
                String message = "In the group " + layout.views().get(group).name() + " of " + name + ", " + unwritten
                        + (unwritten == 1 ? " row has" : " rows have") + " no parent row.";
                if (options.orphansFail()) {
                    throw new SessionFailure(message + " Correct the keys, or set Orphan Row Handling to Ignore.");
                }
                session.notice(message + " Such rows are left out.");
                orphans += unwritten;
            }
        }
        return orphans;
    }

    @Override
    public void close() {
        keys.close();
        sorter.close();
        if (families != null) {
            families.close();
        }
        workspace.close();
    }

    /** Under Last Row, the latest record of a key that has come again. */
    private synchronized @Nullable RecordView latest(RecordView record) {
        ViewRecords.view(record, decoder);
        Text key = decoder.string();
        return key != null && keys.find(record, key) ? keys.record() : null;
    }

    private final class Reader implements DocumentWriter.Children {
        private final Bytes key = new Bytes(64);
        private final RowDecoder decoder = new RowDecoder();
        private final long[] written = new long[placed.length];

        private Reader() {
            writtenByReaders.add(written);
        }

        @Override
        public Iterator<TextRow> of(int view, TextRow parent) {
            return new Siblings(view, parent.key);
        }

        /** The rows of a view that have one parent. */
        private final class Siblings implements Iterator<TextRow> {
            private final Families.Family family;
            private @Nullable TextRow next;

            Siblings(int view, @Nullable Text parent) {
                key.setSize(0);
                records.writeKey(view, parent, key);
                family = Objects.requireNonNull(families).find(key);
            }

            @Override
            public boolean hasNext() {
                while (next == null && family.next()) {
                    next = current(family.member);
                }
                return next != null;
            }

            /** Null if a later row of its key moved it to another parent. */
            private @Nullable TextRow current(RecordView record) {
                RecordView latest = options.duplicates() == XmlOptions.Duplicates.LAST_ROW ? latest(record) : null;
                if (latest == null) {
                    return records.read(record, decoder);
                }
                return ViewRecords.arrival(latest) == ViewRecords.arrival(record)
                        ? records.read(latest, decoder)
                        : null;
            }

            @Override
            public TextRow next() {
                TextRow row = hasNext() ? next : null;
                if (row == null) {
                    throw new NoSuchElementException();
                }
                next = null;
                written[row.view]++;
                return row;
            }
        }
    }
}
