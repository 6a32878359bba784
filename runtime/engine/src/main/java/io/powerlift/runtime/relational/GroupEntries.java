package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;

/** The form in which records wait to be folded. An entry is the hash and the size of the group's key, and then the record. */
final class GroupEntries {
    private static final int CACHE_LINE = 64;

    private GroupEntries() {}

    static int sizeFor(RecordView record) {
        return Long.BYTES + record.size();
    }

    static void add(Bytes batch, RecordView record, int keySize, int hash) {
        int entry = batch.size();
        byte[] array = batch.reserve(sizeFor(record));
        Octets.put(array, entry, (long) hash << 32 | keySize);
        System.arraycopy(record.array(), record.start(), array, recordStart(entry), record.size());
        batch.setSize(entry + sizeFor(record));
    }

    /** Reads up to so many bytes into the processor's cache. Going from entry to entry would wait for each in turn. */
    static int touch(Bytes batch, int from, int size) {
        byte[] array = batch.array();
        int end = from + Math.min(size, batch.size() - from);
        int sum = 0;
        for (int at = from; at < end; at += CACHE_LINE) {
            sum += array[at];
        }
        return sum;
    }

    static int hash(byte[] array, int entry) {
        return (int) (Octets.get(array, entry) >>> 32);
    }

    static int keySize(byte[] array, int entry) {
        return (int) Octets.get(array, entry);
    }

    static int recordStart(int entry) {
        return entry + Long.BYTES;
    }

    static int keyStart(int entry) {
        return recordStart(entry) + RecordView.HEADER;
    }

    static int after(byte[] array, int entry) {
        return recordStart(entry) + RecordView.size(array, recordStart(entry));
    }
}
