package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;

/**
 * Folds records by group in a hash table, for one thread at a time. Once memory runs out it admits no new groups, and
 * their records go to a sorter instead; so a group is folded here from its first record on, or not at all. If the groups
 * still grow, it finishes them early, and leaves all further records to the sorter.
 */
final class GroupTable {
    /** So many groups in each partition stay in the processor's cache. */
    private static final int CACHED_GROUPS = 128;

    private final Reducer reducer;
    private final Workspace workspace;
    private final RecordSorter sorter;
    private GroupKeys keys = new GroupKeys();

    /** Where each entry in hand starts, and where the last ends. */
    private final int[] starts = new int[Prefetcher.BATCH + 1];

    /** Each one's hash, and then the number of its group or {@link GroupKeys#NONE}. */
    private final int[] numbers = new int[Prefetcher.BATCH];

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    private long reserved;
    private boolean full;

    GroupTable(Reducer reducer, Workspace workspace, RecordSorter sorter) {
        this.reducer = reducer;
        this.workspace = workspace;
        this.sorter = sorter;
    }

    /** Folds a batch of {@link GroupEntries}. */
    void add(Bytes batch) {
        Bytes refused = new Bytes(0);
        for (int at = 0, span = 0; at < batch.size(); ) {
            // The next few entries take about as many bytes as the last few.
            checksum += GroupEntries.touch(batch, at, span);
            int count = list(batch, at);
            findAll(batch.array(), count);
            foldAll(batch, count, refused);
            span = starts[count] - at;
            at += span;
            // An eighth is kept in hand, for the groups to grow a little once the table is full.
            full = full || keys.isFull() || !reserve(size() + size() / 8);
        }
        if (refused.size() > 0) {
            sorter.add(refused);
        }
        if (keys.count() > 0 && !reserve(size())) {
            finish();
        }
    }

    private long size() {
        return keys.size() + reducer.size();
    }

    private boolean reserve(long total) {
        if (total > reserved && workspace.tryReserve(total - reserved)) {
            reserved = total;
        }
        return total <= reserved;
    }

    /** Notes where the next few entries start, and gives their number. */
    private int list(Bytes batch, int from) {
        byte[] array = batch.array();
        int count = 0;
        int at = from;
        for (; at < batch.size() && count < numbers.length; count++) {
            starts[count] = at;
            numbers[count] = GroupEntries.hash(array, at);
            at = GroupEntries.after(array, at);
        }
        starts[count] = at;
        return count;
    }

    /** Finds the groups that exist already, and brings their states into the processor's cache. */
    private void findAll(byte[] array, int count) {
        boolean large = keys.count() > CACHED_GROUPS;
        checksum += large ? keys.touch(numbers, count) : 0;
        for (int i = 0; i < count; i++) {
            numbers[i] = keys.find(array, starts[i]);
        }
        checksum += large ? reducer.touch(numbers, count) : 0;
    }

    private void foldAll(Bytes batch, int count, Bytes refused) {
        RecordView record = new RecordView();
        for (int i = 0; i < count; i++) {
            record.moveTo(batch.array(), GroupEntries.recordStart(starts[i]));
            int number = numbers[i] >= 0 ? numbers[i] : findOrAdmit(batch.array(), starts[i]);
            if (number < 0) {
                refused.reserve(batch.size() - starts[i]);
                record.appendTo(refused);
            } else {
                reducer.add(number, record, refused);
            }
        }
    }

    /** The group's number, or {@link GroupKeys#NONE} if there is no room for it. An earlier entry in hand may have started it. */
    private int findOrAdmit(byte[] array, int entry) {
        int found = keys.find(array, entry);
        return found != GroupKeys.NONE || full ? found : keys.add(array, entry);
    }

    /** Sends the records of every finished group to the sorter, and admits no more. */
    void finish() {
        RecordWriter out = new RecordWriter(KeyOrder.NATURAL, 256);
        keys.forEach((number, key, at, size) -> {
            reducer.finish(number, key, at, size, out);
            if (number == keys.count() - 1 || out.block().size() > Blocks.SIZE) {
                sorter.add(out.block());
                out.block().setSize(0);
            }
        });
        keys = new GroupKeys();
        full = true;
    }

    /** Gives back the memory of the states, once nothing needs them any more. */
    void release() {
        reducer.clear();
        workspace.release(reserved);
        reserved = 0;
    }
}
