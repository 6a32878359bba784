package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.DynamicLookup;
import io.powerlift.runtime.flow.DynamicOptions;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.store.RecordMap;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import java.util.function.Consumer;

/** The rows of a dynamic lookup: one for each key. */
public final class DynamicCache<R extends Row> implements LookupStore {
    private final String name;
    private final Layout<R> layout;
    private final LookupOptions.Policy policy;
    private final DynamicOptions options;
    private final KeyOrder order;
    private final RecordMap rows;
    private final SequenceIds ids;

    /** The source's other rows of a key. No search finds them, but a saved cache holds them for those who share it. */
    private final RecordStore passedOver;

    public DynamicCache(
            String name, Layout<R> layout, LookupOptions lookup, DynamicOptions options, Workspace workspace) {
        this.name = name;
        this.layout = layout;
        this.options = options;
        policy = lookup.onMultipleMatch();
        order = KeyOrder.ascending(lookup.nullsLow(), lookup.caseSensitive());
        rows = new RecordMap(workspace);
        passedOver = new RecordStore(workspace);
        ids = new SequenceIds(options.sequencePorts(), layout.columns());
    }

    @Override
    public KeyOrder keyOrder() {
        return order;
    }

    @Override
    public void add(Bytes block) {
        RecordView record = new RecordView();
        RecordView earlier = new RecordView();
        Bytes duplicates = new Bytes(0);
        R row = layout.newRow();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            if (!ids.isEmpty()) {
                ids.see(decode(record, row));
            }
            if (!rows.find(record.array(), record.keyStart(), record.keySize(), earlier)) {
                rows.put(record);
            } else if (policy == LookupOptions.Policy.REPORT_ERROR) {
                throw new SessionFailure("The dynamic cache of " + name
                        + " cannot be built, because the source has the key of this row twice: "
                        + RowText.of(decode(record, row), layout)
                        + ". Remove one, or change the policy on multiple match from Report Error.");
            } else if (policy == LookupOptions.Policy.LAST) {
                earlier.appendTo(duplicates);
                rows.put(record);
            } else {
                record.appendTo(duplicates);
            }
        }
        passedOver.add(duplicates);
    }

    @Override
    public void seal() {
        passedOver.seal();
    }

    /** Sends every row, in an order that fills the same cache again. */
    public void sendTo(Sink<R> sink) {
        R row = layout.newRow();
        Consumer<RecordView> send = record -> sink.accept(decode(record, row));
        if (policy != LookupOptions.Policy.LAST) {
            rows.forEach(send);
        }
        RecordView record = new RecordView();
        for (long address = passedOver.first(); address != RecordStore.END; address = passedOver.after(address)) {
            passedOver.load(address, record);
            send.accept(record);
        }
        if (policy == LookupOptions.Policy.LAST) {
            rows.forEach(send);
        }
    }

    private R decode(RecordView record, R row) {
        RowDecoder decoder = new RowDecoder();
        decoder.moveToValue(record);
        row.read(decoder);
        return row;
    }

    public boolean synchronizes() {
        return options.synchronize();
    }

    /** The view for the serial stage. Each new row goes to the sink before the cache takes it. */
    public DynamicLookup<R> newView(Cursor cursor, Sink<R> inserted) {
        return new View(cursor, inserted);
    }

    @Override
    public void close() {
        rows.close();
        passedOver.close();
    }

    private final class View implements DynamicLookup<R> {
        private final Cursor cursor;
        private final Sink<R> inserted;
        private final Bytes key = new Bytes(64);
        private final KeyEncoder encoder = new KeyEncoder(key, order);
        private final RecordWriter writer = new RecordWriter(order, 256);
        private final RecordView match = new RecordView();
        private final RecordView changed = new RecordView();
        private final Prefetcher prefetcher = new Prefetcher(rows);
        private boolean found;

        View(Cursor cursor, Sink<R> inserted) {
            this.cursor = cursor;
            this.inserted = inserted;
        }

        @Override
        public FieldWriter key() {
            key.setSize(0);
            return encoder.start();
        }

        @Override
        public boolean wantsHints() {
            return rows.isLarge();
        }

        @Override
        public void expect() {
            prefetcher.expect(key);
        }

        @Override
        public boolean find(R row) {
            prefetcher.fetch();
            found = !encoder.holdsNull() && rows.find(key.array(), 0, key.size(), match);
            if (found) {
                decode(match, row);
            } else {
                row.read(NullFields.INSTANCE);
            }
            return found;
        }

        @Override
        public boolean findNext(R row) {
            return false;
        }

        @Override
        public boolean mayInsert() {
            RowType type = cursor.rowType();
            return !found
                    && !encoder.holdsNull()
                    && (type == RowType.INSERT || (type == RowType.UPDATE && options.updateElseInsert()));
        }

        @Override
        public boolean mayUpdate() {
            RowType type = cursor.rowType();
            return found && (type == RowType.UPDATE || (type == RowType.INSERT && options.insertElseUpdate()));
        }

        @Override
        public void insert(R row) {
            inserted.accept(row);
            update(row);
        }

        @Override
        public void update(R row) {
            writer.block().setSize(0);
            writer.copyKey(key.array(), 0, key.size());
            row.write(writer.value());
            writer.end();
            changed.moveTo(writer.block().array(), 0);
            rows.put(changed);
        }

        @Override
        public long nextId(String port) {
            return ids.next(port);
        }
    }
}
