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
import io.powerlift.runtime.value.Octets;
import java.util.ArrayList;

/**
 * Folds records by group in a hash table, for one thread at a time. Once memory runs out it admits no new groups, and
 * their records go to a sorter instead; so a group is folded here from its first record on, or not at all. If groups
 * grow with their records, it finishes them early, and leaves all further records to the sorter.
 */
public final class GroupTable<S> {
    private static final int BYTES_PER_GROUP = 48;

    /** So many groups in each partition stay in the processor's cache. */
    private static final int CACHED_GROUPS = 128;

    /** With more groups than this in each partition, collecting garbage costs more than folding. */
    private static final int CROWD = 1 << 13;

    private static final int LARGEST_KEYS = 1 << 29;

    private final Reducer<S> reducer;
    private final Workspace workspace;
    private final RecordSorter sorter;
    private final long crowd;
    private final ArrayList<S> states = new ArrayList<>();
    /** For each group: its number, its key's size and its key. */
    private Bytes keys = new Bytes(64);
    /** The low half of a key's hash, then one more than its place in the keys. */
    private long[] slots = new long[16];

    /** Where each entry in hand starts, and where the last ends. */
    private final int[] starts = new int[Prefetcher.BATCH + 1];

    /** The number of each one's group, or less than zero. */
    private final int[] numbers = new int[Prefetcher.BATCH];

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    private long reserved;
    private boolean full;

    public GroupTable(Reducer<S> reducer, Workspace workspace, RecordSorter sorter) {
        this.reducer = reducer;
        this.workspace = workspace;
        this.sorter = sorter;
        crowd = Math.min(CROWD, workspace.share() / Grouping.PARTITIONS / BYTES_PER_GROUP);
    }

    static int entrySize(RecordView record) {
        return Long.BYTES + record.size();
    }

    /** Adds to a batch: the hash and the size of the record's group key, and then the record. */
    static void addEntry(Bytes batch, RecordView record, int keySize, int hash) {
        int at = batch.size();
        byte[] array = batch.reserve(entrySize(record));
        Octets.put(array, at, (long) hash << 32 | keySize);
        System.arraycopy(record.array(), record.start(), array, at + Long.BYTES, record.size());
        batch.setSize(at + entrySize(record));
    }

    void add(Bytes batch) {
        Bytes refused = new Bytes(0);
        long added = 0;
        for (int at = 0; at < batch.size(); ) {
            int count = list(batch, at);
            findAll(batch.array(), count);
            added += foldAll(batch, count, refused);
            at = starts[count];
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

    /** Notes where the next few entries start, and gives their number. It reads their slots, so that those waits overlap. */
    private int list(Bytes batch, int from) {
        byte[] array = batch.array();
        int mask = slots.length - 1;
        int count = 0;
        int at = from;
        for (; at < batch.size() && count < numbers.length; count++) {
            starts[count] = at;
            numbers[count] = (int) slots[hash(array, at) & mask];
            at += Long.BYTES + RecordView.size(array, at + Long.BYTES);
        }
        starts[count] = at;
        return count;
    }

    /** Finds the groups that exist already, and brings their states into the processor's cache. */
    private void findAll(byte[] array, int count) {
        for (int i = 0; i < count; i++) {
            numbers[i] = find(array, starts[i]);
        }
        if (states.size() > CACHED_GROUPS) {
            for (int i = 0; i < count; i++) {
                checksum += reducer.touch(states.get(Math.max(numbers[i], 0)));
            }
        }
    }

    /** Gives the number of records that found a group. */
    private int foldAll(Bytes batch, int count, Bytes refused) {
        RecordView record = new RecordView();
        int added = 0;
        for (int i = 0; i < count; i++) {
            record.moveTo(batch.array(), starts[i] + Long.BYTES);
            int number = numbers[i] >= 0 ? numbers[i] : findOrAdmit(record, starts[i]);
            if (number < 0) {
                refused.reserve(batch.size() - starts[i]);
                record.appendTo(refused);
            } else {
                fold(number, record, refused);
                added++;
            }
        }
        return added;
    }

    private static int hash(byte[] array, int entry) {
        return (int) (Octets.get(array, entry) >>> 32);
    }

    /** The number of an entry's group, or the complement of the free slot where it belongs. */
    private int find(byte[] array, int entry) {
        int hash = hash(array, entry);
        int size = (int) Octets.get(array, entry);
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (long held = slots[slot]; held != 0; slot = (slot + 1) & mask, held = slots[slot]) {
            if ((int) (held >>> 32) == hash) {
                int at = (int) held - 1;
                long header = Words.get(keys.array(), at);
                if ((int) header == size
                        && Octets.equal(
                                keys.array(), at + Long.BYTES, array, entry + Long.BYTES + RecordView.HEADER, size)) {
                    return (int) (header >>> 32);
                }
            }
        }
        return ~slot;
    }

    private void fold(int number, RecordView record, Bytes refused) {
        S before = states.get(number);
        S after = reducer.add(before, record, refused);
        // Storing a reference costs a collector's barrier.
        if (after != before) {
            states.set(number, after);
        }
    }

    /** The group's number, or less than zero if there is no room for it. */
    private int findOrAdmit(RecordView record, int entry) {
        int found = find(record.array(), entry);
        return found >= 0 || full
                ? found
                : admit(record, (int) Octets.get(record.array(), entry), hash(record.array(), entry), ~found);
    }

    private int admit(RecordView record, int size, int hash, int slot) {
        long bytes = BYTES_PER_GROUP + 2L * size + reducer.footprint(record);
        if (keys.size() > LARGEST_KEYS || !workspace.tryReserve(bytes)) {
            full = true;
            return -1;
        }
        reserved += bytes;
        int at = keys.size();
        slots[slot] = ((long) hash << 32) | (at + 1);
        Words.put(keys.reserve(Long.BYTES), at, ((long) states.size() << 32) | size);
        keys.setSize(at + Long.BYTES);
        keys.add(record.array(), record.keyStart(), size);
        states.add(reducer.start(record, states.size() >= crowd));
        if (2 * states.size() > slots.length) {
            grow();
        }
        return states.size() - 1;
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
