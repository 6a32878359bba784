package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;

/** Holds the states of one table's groups, numbered from zero, and folds records into them. It serves one thread at a time. */
public interface Reducer {
    /** How many leading bytes of the record's key name its group. */
    default int groupKeySize(RecordView record) {
        return record.keySize();
    }

    /** About how much memory the states take. */
    long size();

    /** Reads the states of so many groups, to bring them into the processor's cache. It passes over negative numbers. */
    default int touch(int[] groups, int count) {
        return 0;
    }

    /**
     * Folds in a record, whose bytes will be overwritten. The number after the last starts a group. What the state cannot
     * hold may be added to the unfolded records, which are sorted along with the finished groups.
     */
    void add(int group, RecordView record, Bytes unfolded);

    /** Writes the records that stand for a group. Their keys start with the group's. More of its records may follow them. */
    void finish(int group, byte[] key, int at, int size, RecordWriter out);

    /** Lets go of the states. */
    void clear();
}
