package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * Folds records by group in a hash table, for one thread at a time. Once memory runs out it admits no new groups, and
 * their records go to a sorter instead; so a group is folded here from its first record on, or not at all. If groups
 * grow with their records, it finishes them early, and leaves all further records to the sorter.
 */
final class GroupTable<S> {
    private static final int BYTES_PER_GROUP = 48;

    /** So many groups in each partition stay in the processor's cache. */
    private static final int CACHED_GROUPS = 128;

    /** With more groups than this in each partition, collecting garbage costs more than folding. */
    private static final int CROWD = 1 << 13;

    /** A state that keeps the text of a shorter record stays near its footprint. */
    private static final int LONG_RECORD = 256;

    private final Reducer<S> reducer;
    private final Workspace workspace;
    private final RecordSorter sorter;
    private final long crowd;
    private final ArrayList<S> states = new ArrayList<>();
    private GroupKeys keys = new GroupKeys();

    /** Where each entry in hand starts, and where the last ends. */
    private final int[] starts = new int[Prefetcher.BATCH + 1];

    /** The number of each one's group, or {@link GroupKeys#NONE}. */
    private final int[] numbers = new int[Prefetcher.BATCH];

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    /** For each group, the size of its longest record, if that was a long one. */
    private int[] longest = {};

    private long reserved;
    private boolean full;

    GroupTable(Reducer<S> reducer, Workspace workspace, RecordSorter sorter) {
        this.reducer = reducer;
        this.workspace = workspace;
        this.sorter = sorter;
        crowd = Math.min(CROWD, workspace.share() / Grouping.PARTITIONS / BYTES_PER_GROUP);
    }

    /** Folds a batch of {@link GroupEntries}. */
    void add(Bytes batch) {
        Bytes refused = new Bytes(0);
        long growth = 0;
        for (int at = 0; at < batch.size(); ) {
            int count = list(batch, at);
            findAll(batch.array(), count);
            growth += foldAll(batch, count, refused);
            at = starts[count];
        }
        if (refused.size() > 0) {
            sorter.add(refused);
        }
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
        int count = 0;
        int at = from;
        for (; at < batch.size() && count < numbers.length; count++) {
            starts[count] = at;
            checksum += keys.touch(GroupEntries.hash(array, at));
            at = GroupEntries.after(array, at);
        }
        starts[count] = at;
        return count;
    }

    /** Finds the groups that exist already, and brings their states into the processor's cache. */
    private void findAll(byte[] array, int count) {
        for (int i = 0; i < count; i++) {
            numbers[i] = keys.find(array, starts[i]);
        }
        if (states.size() > CACHED_GROUPS) {
            for (int i = 0; i < count; i++) {
                checksum += reducer.touch(states.get(Math.max(numbers[i], 0)));
            }
        }
    }

    /** Gives about how much the states have grown. */
    private long foldAll(Bytes batch, int count, Bytes refused) {
        RecordView record = new RecordView();
        long growth = 0;
        for (int i = 0; i < count; i++) {
            record.moveTo(batch.array(), GroupEntries.recordStart(starts[i]));
            int number = numbers[i] >= 0 ? numbers[i] : findOrAdmit(record, starts[i]);
            if (number < 0) {
                refused.reserve(batch.size() - starts[i]);
                record.appendTo(refused);
            } else {
                fold(number, record, refused);
                growth += reducer.growth() + lengthen(number, record);
            }
        }
        return growth;
    }

    /** By how much a long record exceeds all earlier ones of its group, whose state may keep its text. */
    private int lengthen(int number, RecordView record) {
        if (record.size() < LONG_RECORD) {
            return 0;
        }
        if (number >= longest.length) {
            longest = Arrays.copyOf(longest, 2 * number + 1);
        }
        int excess = Math.max(0, record.size() - longest[number]);
        longest[number] += excess;
        return excess;
    }

    private void fold(int number, RecordView record, Bytes refused) {
        S before = states.get(number);
        S after = reducer.add(before, record, refused);
        // Storing a reference costs a collector's barrier.
        if (after != before) {
            states.set(number, after);
        }
    }

    /** The group's number, or {@link GroupKeys#NONE} if there is no room for it. An earlier entry in hand may have started it. */
    private int findOrAdmit(RecordView record, int entry) {
        int found = keys.find(record.array(), entry);
        if (found != GroupKeys.NONE || full) {
            return found;
        }
        long bytes = BYTES_PER_GROUP + 2L * GroupEntries.keySize(record.array(), entry) + reducer.footprint(record);
        if (keys.isFull() || !workspace.tryReserve(bytes)) {
            full = true;
            return GroupKeys.NONE;
        }
        reserved += bytes;
        // The footprint covers the first record.
        lengthen(states.size(), record);
        states.add(reducer.start(record, states.size() >= crowd));
        return keys.add(record.array(), entry);
    }

    /** Sends the records of every finished group to the sorter, and admits no more. */
    void finish() {
        RecordWriter out = new RecordWriter(KeyOrder.NATURAL, 256);
        keys.forEach((number, key, at, size) -> {
            reducer.finish(states.get(number), key, at, size, out);
            if (number == states.size() - 1 || out.block().size() > Blocks.SIZE) {
                sorter.add(out.block());
                out.block().setSize(0);
            }
        });
        states.clear();
        states.trimToSize();
        keys = new GroupKeys();
        longest = new int[0];
        full = true;
    }

    /** Gives back the memory of the states, once nothing holds them any more. */
    void release() {
        workspace.release(reserved);
        reserved = 0;
    }
}
