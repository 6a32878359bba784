package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;

/** Keeps the first record of each key, which spares a distinct Sorter the others. */
final class FirstRecords implements Reducer {
    private static final int OVERHEAD = 64;

    private List<RecordView> records = new ArrayList<>();
    private long size;

    @Override
    public long size() {
        return size;
    }

    @Override
    public void add(int group, RecordView record, Bytes unfolded) {
        if (group == records.size()) {
            records.add(record.copy());
            size += OVERHEAD + record.size();
        }
    }

    @Override
    public void finish(int group, byte[] key, int at, int keySize, RecordWriter out) {
        records.get(group).appendTo(out.block());
    }

    @Override
    public void clear() {
        records = new ArrayList<>();
    }
}
