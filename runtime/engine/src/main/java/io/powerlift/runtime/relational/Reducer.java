package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;

/** Folds the records of a group into a state. An instance serves one thread at a time. */
public interface Reducer<S> {
    /** How many leading bytes of the record's key name its group. */
    int groupKeySize(RecordView record);

    /** About how much memory the state of this record's group will take. */
    long footprint(RecordView record);

    /** About how much each record adds to that. */
    default int growth() {
        return 0;
    }

    /** A crowded table has so many groups that a state should be small rather than quick. */
    S start(RecordView record, boolean crowded);

    /** Reads what folding into the state will need, to bring it into the processor's cache. The result means nothing. */
    default int touch(S state) {
        return state.getClass() == Object.class ? 1 : 0;
    }

    /** Folds in a record, the group's first included, and gives the state, which may be another object. Its bytes will be overwritten. What the state cannot hold may be added to the unfolded records, which are sorted along with the finished groups. */
    S add(S state, RecordView record, Bytes unfolded);

    /** Writes the records that stand for a group. Their keys start with the group's. If states grew, more of its records may follow. */
    void finish(S state, byte[] key, int at, int size, RecordWriter out);
}
