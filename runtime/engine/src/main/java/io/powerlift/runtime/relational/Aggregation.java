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
import io.powerlift.runtime.store.RowEncoder;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An Aggregator on records. A record's value is either a row of input or a group that is already folded, by its number
 * or its values. So one pass in key order serves the groups that fitted in memory, those that did not, and those that
 * outgrew it.
 */
public final class Aggregation<I extends KeyedRow, G extends GroupRow<I>> {
    private static final long ADDED = 0;
    private static final long SUBTRACTED = -1;
    private static final long PACKED = -2;
    private static final int BYTES_PER_COLUMN = 32;

    /** The packed state of a group that has had no row. */
    private static final byte[] NO_ROWS = {};

    private final Layout<I> input;
    private final Layout<G> groups;
    private final int growth;
    private final boolean plain;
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
        G sample = groups.newRow();
        growth = sample.bytesPerRow();
        plain = sample.isPlain();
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

    public Reducer<Object> newReducer() {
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
            if (number > ADDED || number == PACKED) {
                closeGroup(complete);
                open = number == PACKED ? unpack(decoder) : Objects.requireNonNull(folded.set((int) number - 1, null));
                openKey.moveTo(block.array(), at);
                continue;
            }
            if (open == null || record.compareKey(openKey) != 0) {
                closeGroup(complete);
                open = groups.newRow();
                openKey.moveTo(block.array(), at);
            }
            reducer.fold(open, record);
        }
        return complete;
    }

    /** Lets go of the groups, since a heap that they fill has no room even for a message. */
    public synchronized void abandon() {
        open = null;
        folded.clear();
    }

    private G unpack(RowDecoder values) {
        G group = groups.newRow();
        group.read(values);
        return group;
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

    /** A state is the group itself or, in a crowded table, its values in an array: one object, which refers to no other. */
    private final class GroupReducer implements Reducer<Object> {
        private final Bytes packed = new Bytes(64);
        private final RowEncoder packer = new RowEncoder(packed);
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
        public Object start(RecordView record, boolean crowded) {
            return crowded && plain ? NO_ROWS : groups.newRow();
        }

        @Override
        @SuppressWarnings("unchecked") // Any state but an array is a group.
        public Object add(Object state, RecordView record, Bytes unfolded) {
            if (state instanceof byte[] values) {
                return addToPacked(values, record);
            }
            fold((G) state, record);
            return state;
        }

        private byte[] addToPacked(byte[] values, RecordView record) {
            RowDecoder in = new RowDecoder();
            in.moveTo(values, 0);
            G group = values.length == 0 ? groups.newRow() : unpack(in);
            fold(group, record);
            packed.setSize(0);
            group.write(packer);
            byte[] room =
                    packed.size() <= values.length ? values : new byte[packed.size() + packed.size() / 4 + Long.BYTES];
            System.arraycopy(packed.array(), 0, room, 0, packed.size());
            return room;
        }

        void fold(G group, RecordView record) {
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
        @SuppressWarnings("unchecked") // Any state but an array is a group.
        public void finish(Object state, byte[] key, int at, int size, RecordWriter out) {
            out.copyKey(key, at, size);
            if (state instanceof byte[] values) {
                out.value().integer(PACKED);
                out.block().add(values, 0, values.length);
            } else {
                out.value().integer(park((G) state));
            }
            out.end();
        }
    }
}
