package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.store.Keys;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Joins two inputs that are sorted alike, in key order. It is filled first, since only all rows tell the order. */
public final class MergeJoin implements AutoCloseable {
    private final InputOrder order;
    private final Side master;
    private final Side detail;
    /** The next master row to pair with the current detail row, or the end if none is being paired. */
    private long partner = RecordStore.END;

    /** The master row after the last that has the key in hand. */
    private long partnersEnd;

    private boolean masterKeyMatched;
    private final RecordView matchedKey = new RecordView();
    private final RecordView partnerRow = new RecordView();

    public MergeJoin(String name, JoinOptions.Type type, Workspace workspace) {
        order = new InputOrder(name);
        master = new Side("master", type.keepsMaster(), workspace);
        detail = new Side("detail", type.keepsDetail(), workspace);
    }

    public void addMaster(Bytes block) {
        master.add(block);
    }

    public void addDetail(Bytes block) {
        detail.add(block);
    }

    /** Ends the filling. */
    public void seal() {
        boolean ascending = master.ascends && detail.ascends;
        master.seal(ascending);
        detail.seal(ascending);
    }

    /** The next rows, or null at the end. */
    public <M extends Row, D extends Row> @Nullable Chunk<Joined<M, D>> next(Layout<Joined<M, D>> layout) {
        JoinedRecords<M, D> rows = new JoinedRecords<>(master.store, detail.store, layout);
        while (!rows.isFull() && !(master.ended() && detail.ended())) {
            if (partner == RecordStore.END) {
                takeHead(rows);
            } else {
                pair(rows);
            }
        }
        return rows.isEmpty() ? null : rows;
    }

    private void takeHead(JoinedRecords<?, ?> rows) {
        int comparison = compareHeads();
        if (comparison == 0) {
            partner = master.address;
            partnersEnd = endOfPartners();
            masterKeyMatched = true;
            matchedKey.moveTo(master.head.array(), master.head.start());
        } else if (comparison < 0) {
            masterKeyMatched = masterKeyMatched && master.head.hasKeyOf(matchedKey);
            if (master.keepsUnmatched && !masterKeyMatched) {
                rows.add(master.address, RecordStore.END, master.head.size());
            }
            master.advance();
        } else {
            if (detail.keepsUnmatched) {
                rows.add(RecordStore.END, detail.address, detail.head.size());
            }
            detail.advance();
        }
    }

    private long endOfPartners() {
        long next = master.store.after(master.address);
        for (; next != RecordStore.END; next = master.store.after(next)) {
            master.store.load(next, partnerRow);
            if (!partnerRow.hasKeyOf(master.head)) {
                break;
            }
        }
        return next;
    }

    private void pair(JoinedRecords<?, ?> rows) {
        master.store.load(partner, partnerRow);
        rows.add(partner, detail.address, partnerRow.size() + detail.head.size());
        partner = master.store.after(partner);
        if (partner == partnersEnd) {
            detail.advance();
            partner = !detail.ended() && detail.head.hasKeyOf(master.head) ? master.address : RecordStore.END;
        }
    }

    /** A key with a NULL matches nothing. It leaves at once, or last of all if only such keys follow it. */
    private int compareHeads() {
        if (master.ended() || detail.ended()) {
            return master.ended() ? 1 : -1;
        }
        if (master.keysLeft == 0 || detail.keysLeft == 0) {
            return detail.keysLeft == 0 ? -1 : 1;
        }
        if (master.headHoldsNull || detail.headHoldsNull) {
            return master.headHoldsNull ? -1 : 1;
        }
        return order.compare(master.head, detail.head);
    }

    @Override
    public void close() {
        master.store.close();
        detail.store.close();
    }

    private final class Side {
        private final String name;
        private final boolean keepsUnmatched;
        private final RecordStore store;
        private final RecordView head = new RecordView();
        private long address;
        private boolean headHoldsNull;
        private boolean anyHoldsNull = true;
        /** The rows from the head on whose key holds no NULL. */
        private long keysLeft;

        /** Whether all keys so far ascend and hold no NULL, as is usual. It is found while a block is in the cache. */
        private boolean ascends = true;

        private @Nullable RecordView lastAdded;

        Side(String name, boolean keepsUnmatched, Workspace workspace) {
            this.name = name;
            this.keepsUnmatched = keepsUnmatched;
            store = new RecordStore(workspace);
        }

        void add(Bytes block) {
            store.add(block);
            ascends = ascends && continuesAscent(block);
        }

        private boolean continuesAscent(Bytes block) {
            RecordView record = new RecordView();
            RecordView previous = lastAdded;
            for (int at = 0; at < block.size(); at = record.end()) {
                record.moveTo(block.array(), at);
                if (previous == null || !record.hasKeyOf(previous)) {
                    if ((previous != null && record.compareKey(previous) < 0) || Keys.holdsNull(record)) {
                        return false;
                    }
                    previous = record.pin();
                }
            }
            lastAdded = previous == null ? null : previous.copy();
            return true;
        }

        void seal(boolean ascending) {
            store.seal();
            keysLeft = ascending ? store.count() : verifiedKeys();
            anyHoldsNull = keysLeft < store.count();
            moveTo(store.first());
        }

        /** Learns and checks the order, and counts the keys that hold no NULL. */
        private long verifiedKeys() {
            long keys = 0;
            RecordView previous = new RecordView();
            long row = 1;
            for (moveTo(store.first()); !ended(); moveTo(store.after(address)), row++) {
                if (!headHoldsNull) {
                    if (keys++ > 0) {
                        order.verify(previous, head, row, name);
                    }
                    previous.moveTo(head.array(), head.start());
                }
            }
            return keys;
        }

        boolean ended() {
            return address == RecordStore.END;
        }

        void advance() {
            keysLeft -= headHoldsNull ? 0 : 1;
            moveTo(store.after(address));
        }

        private void moveTo(long next) {
            address = next;
            if (!ended()) {
                store.load(address, head);
                headHoldsNull = anyHoldsNull && Keys.holdsNull(head);
            }
        }
    }
}
