package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Folds records by group in a hash table, for one thread at a time. Once memory runs out it admits no new groups, and
 * their records go to a sorter instead; so a group is folded here from its first record on, or not at all. If groups
 * grow with their records, it finishes them early, and leaves all further records to the sorter.
 */
public final class GroupTable<S> {
    private static final int BYTES_PER_GROUP = 48;

    /** So many groups in each partition stay in the processor's cache. */
    private static final int CACHED_GROUPS = 64;

    private static final int LARGEST_KEYS = 1 << 29;

    private final Reducer<S> reducer;
    private final Workspace workspace;
    private final RecordSorter sorter;
    private final ArrayList<S> states = new ArrayList<>();
    /** For each group: its number, its key's size and its key. */
    private Bytes keys = new Bytes(64);
    /** The low half of a key's hash, then one more than its place in the keys. */
    private long[] slots = new long[16];

    private final int[] hashes = new int[Prefetcher.BATCH];
    private final int[] places = new int[Prefetcher.BATCH];
    private long reserved;
    private boolean full;

    public GroupTable(Reducer<S> reducer, Workspace workspace, RecordSorter sorter) {
        this.reducer = reducer;
        this.workspace = workspace;
        this.sorter = sorter;
    }

    public void add(Bytes block) {
        RecordView record = new RecordView();
        Bytes refused = new Bytes(0);
        long added = 0;
        for (int at = 0; at < block.size(); ) {
            int count = hashBatch(block, at, record);
            if (states.size() > CACHED_GROUPS) {
                touch(count);
            }
            for (int i = 0; i < count; i++, at = record.end()) {
                record.moveTo(block.array(), at);
                S state = stateOf(record, hashes[i]);
                if (state == null) {
                    refused.reserve(block.size() - at);
                    record.appendTo(refused);
                } else {
                    reducer.add(state, record, refused);
                    added++;
                }
            }
        }
        if (refused.size() > 0) {
            sorter.add(refused);
        }
        long growth = added * reducer.growth();
        if (growth > 0) {
            if (workspace.tryReserve(growth)) {
                reserved += growth;
            } else {
                finish();
            }
        }
    }

    /** Hashes the keys of the next few records, and gives their number. */
    private int hashBatch(Bytes block, int from, RecordView record) {
        int count = 0;
        for (int at = from; at < block.size() && count < hashes.length; at = record.end()) {
            record.moveTo(block.array(), at);
            hashes[count++] = (int) Words.hash(record.array(), record.keyStart(), reducer.groupKeySize(record));
        }
        return count;
    }

    /** Reads the likely slot, key and state of each hash in tight loops, so that the waits for memory overlap. */
    private void touch(int count) {
        int mask = slots.length - 1;
        for (int i = 0; i < count; i++) {
            places[i] = Math.max((int) slots[hashes[i] & mask] - 1, 0);
        }
        for (int i = 0; i < count; i++) {
            places[i] = (int) (Words.get(keys.array(), places[i]) >>> 32);
        }
        for (int i = 0; i < count; i++) {
            places[i] = reducer.touch(states.get(places[i]));
        }
    }

    private @Nullable S stateOf(RecordView record, int hash) {
        int size = reducer.groupKeySize(record);
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (long entry = slots[slot]; entry != 0; slot = (slot + 1) & mask, entry = slots[slot]) {
            if ((int) (entry >>> 32) == hash) {
                int at = (int) entry - 1;
                long header = Words.get(keys.array(), at);
                if ((int) header == size
                        && Words.equal(keys.array(), at + Long.BYTES, record.array(), record.keyStart(), size)) {
                    return states.get((int) (header >>> 32));
                }
            }
        }
        return full ? null : admit(record, size, hash, slot);
    }

    private @Nullable S admit(RecordView record, int size, int hash, int slot) {
        long bytes = BYTES_PER_GROUP + 2L * size + reducer.footprint(record);
        if (keys.size() > LARGEST_KEYS || !workspace.tryReserve(bytes)) {
            full = true;
            return null;
        }
        reserved += bytes;
        int at = keys.size();
        slots[slot] = ((long) hash << 32) | (at + 1);
        Words.put(keys.reserve(Long.BYTES), at, ((long) states.size() << 32) | size);
        keys.setSize(at + Long.BYTES);
        keys.add(record.array(), record.keyStart(), size);
        S state = reducer.start(record);
        states.add(state);
        if (2 * states.size() > slots.length) {
            grow();
        }
        return state;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        int mask = slots.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & mask;
                while (slots[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = entry;
            }
        }
    }

    /** Sends the records of every finished group to the sorter, and admits no more. */
    public void finish() {
        RecordWriter out = new RecordWriter(KeyOrder.NATURAL, 256);
        int at = 0;
        for (S state : states) {
            int size = (int) Words.get(keys.array(), at);
            reducer.finish(state, keys.array(), at + Long.BYTES, size, out);
            at += Long.BYTES + size;
            if (at == keys.size() || out.block().size() > Blocks.SIZE) {
                sorter.add(out.block());
                out.block().setSize(0);
            }
        }
        states.clear();
        states.trimToSize();
        keys = new Bytes(0);
        slots = new long[1];
        full = true;
    }

    /** Gives back the memory of the states, once nothing holds them any more. */
    public void release() {
        workspace.release(reserved);
        reserved = 0;
    }
}
