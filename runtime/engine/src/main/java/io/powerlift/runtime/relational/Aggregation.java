package io.powerlift.runtime.relational;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.SubtractingGroupRow;
import io.powerlift.runtime.store.KeyDecoder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Aggregator on records. A record's value is either a row of input or the number of a group that is already folded,
 * so one pass in key order serves the groups that fitted in memory, those that did not, and those that outgrew it.
 */
public final class Aggregation<I extends KeyedRow, G extends GroupRow<I>> {
    private static final long ADDED = 0;
    private static final long SUBTRACTED = -1;
    private static final int BYTES_PER_COLUMN = 32;

    private final Layout<I> input;
    private final Layout<G> groups;
    private final int growth;
    private final List<@Nullable G> folded = new ArrayList<>();
    private final RecordView openKey = new RecordView();
    private @Nullable G open;

    /** A group and its key, which stays encoded until now, so that the states lie close together in memory. */
    record Complete<G extends GroupRow<?>>(G group, byte[] key, int keyStart) {
        G row() {
            group.readKey(new KeyDecoder(key, keyStart));
            return group;
        }
    }

    public Aggregation(Layout<I> input, Layout<G> groups) {
        this.input = input;
        this.groups = groups;
        growth = groups.newRow().bytesPerRow();
    }

    /** Whether a group holds its values, so that one alone may fill the heap. */
    public boolean collects() {
        return growth > 0;
    }

    /** Writes a row's record, and gives the size of its group's key. */
    public int write(I row, boolean subtracts, RecordWriter out) {
        row.writeKey(out.key());
        int keySize = out.keySize();
        FieldWriter value = out.value();
        value.integer(subtracts ? SUBTRACTED : ADDED);
        row.write(value);
        out.end();
        return keySize;
    }

    public Reducer<G> newReducer() {
        return new GroupReducer();
    }

    /** Takes the next block in key order, or null at the end, and gives the groups that are thereby complete. */
    List<Complete<G>> complete(@Nullable Bytes block) {
        List<Complete<G>> complete = new ArrayList<>();
        if (block == null) {
            closeGroup(complete);
            return complete;
        }
        GroupReducer reducer = new GroupReducer();
        RecordView record = new RecordView();
        RowDecoder decoder = new RowDecoder();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            decoder.moveToValue(record);
            long number = decoder.integer();
            if (number > ADDED) {
                closeGroup(complete);
                open = folded.set((int) number - 1, null);
                openKey.moveTo(block.array(), at);
                continue;
            }
            if (open == null || record.compareKey(openKey) != 0) {
                closeGroup(complete);
                open = reducer.start(record);
                openKey.moveTo(block.array(), at);
            }
            reducer.add(open, record);
        }
        return complete;
    }

    /** Gives the group's number. */
    private synchronized int park(G group) {
        folded.add(group);
        return folded.size();
    }

    private void closeGroup(List<Complete<G>> complete) {
        if (open != null) {
            complete.add(new Complete<>(open, openKey.array(), openKey.keyStart()));
            open = null;
        }
    }

    private final class GroupReducer implements Reducer<G> {
        private RowDecoder decoder = new RowDecoder();
        private I row = input.newRow();
        private byte @Nullable [] block;

        @Override
        public int groupKeySize(RecordView record) {
            return record.keySize();
        }

        @Override
        public long footprint(RecordView record) {
            long columns = Math.max(groups.columns().size(), input.columns().size() + 1);
            return BYTES_PER_COLUMN * (columns + 2) + record.size();
        }

        @Override
        public int growth() {
            return growth;
        }

        @Override
        public G start(RecordView record) {
            return groups.newRow();
        }

        @Override
        public void add(G group, RecordView record, Bytes unfolded) {
            add(group, record);
        }

        void add(G group, RecordView record) {
            if (block != record.array()) {
                // Storing into an object that has grown old costs G1 a barrier, so each block gets young ones.
                block = record.array();
                decoder = new RowDecoder();
                row = input.newRow();
            }
            decoder.moveToValue(record);
            long kind = decoder.integer();
            row.read(decoder);
            if (kind == ADDED) {
                group.add(row);
            } else {
                ((SubtractingGroupRow<I>) group).subtract(row);
            }
        }

        @Override
        public void finish(G group, byte[] key, int at, int size, RecordWriter out) {
            out.copyKey(key, at, size);
            out.value().integer(park(group));
            out.end();
        }
    }
}
