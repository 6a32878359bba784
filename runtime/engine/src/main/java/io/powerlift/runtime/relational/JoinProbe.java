package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.RecordView;

/** Joins the detail rows of one thread with the indexed master of a Joiner on unsorted input. */
public final class JoinProbe<M extends KeyedRow, D extends KeyedRow> implements Sink<D> {
    private final HashIndex keys;
    private final boolean marks;
    private final boolean keepsDetail;
    private final Cursor cursor;
    private final RowType rowType;
    private final Joined<M, D> joined;
    private final Sink<Joined<M, D>> sink;
    private final MasterSearch search;

    /** The sink gets the row {@code joined}, with the given type. */
    public JoinProbe(
            HashIndex keys,
            JoinOptions options,
            Cursor cursor,
            RowType rowType,
            Joined<M, D> joined,
            Sink<Joined<M, D>> sink) {
        this.keys = keys;
        this.cursor = cursor;
        this.rowType = rowType;
        this.joined = joined;
        this.sink = sink;
        search = new MasterSearch(keys, options);
        marks = options.type().keepsMaster();
        keepsDetail = options.type().keepsDetail();
    }

    public static KeyOrder keyOrder(JoinOptions options) {
        return KeyOrder.ascending(false, options.caseSensitive());
    }

    /** Whether no probe has matched this master. Only a Joiner that keeps its master notes matches. */
    public static boolean isUnmatched(RecordView master, HashIndex keys) {
        return !keys.isMarked(keys.find(master.array(), master.keyStart(), master.keySize(), new RecordView()));
    }

    @Override
    public void expect(D row) {
        if (keys.isLarge()) {
            row.writeKey(search.key());
            search.expect();
        }
        joined.detail = row;
        sink.expect(joined);
    }

    @Override
    public void accept(D row) {
        row.writeKey(search.key());
        long slot = search.find();
        joined.detail = row;
        if (slot != HashIndex.NONE) {
            sendMatches(slot);
        } else if (keepsDetail) {
            joined.master.read(NullFields.INSTANCE);
            send();
        }
    }

    private void sendMatches(long slot) {
        if (marks) {
            keys.mark(slot);
        }
        long chain = keys.chain(slot);
        while (true) {
            search.read(joined.master);
            send();
            chain = keys.rest(chain);
            if (chain == HashIndex.NONE) {
                return;
            }
            keys.load(chain, search.match);
            cursor.countFanOut();
        }
    }

    private void send() {
        RowType before = cursor.rowType();
        cursor.setRowType(rowType);
        sink.accept(joined);
        cursor.setRowType(before);
    }
}
