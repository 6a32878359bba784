package io.powerlift.runtime.store;

import java.util.function.Consumer;

/** The latest record of each key, for one thread. A replaced record keeps its room, since texts may point into it. */
public final class RecordMap implements Prefetcher.Index, AutoCloseable {
    private static final long FIRST_SLOTS = 64;

    private final Workspace workspace;
    private final RecordLog log;

    /** Open addressing. A slot is two longs: the key's hash, and one more than the record's address. */
    private Longs slots;

    private long mask = FIRST_SLOTS - 1;
    private long count;

    /** Where the last search ended. */
    private long slot;

    private long hash;

    public RecordMap(Workspace workspace) {
        this.workspace = workspace;
        log = new RecordLog(workspace);
        slots = new Longs(workspace, 2 * FIRST_SLOTS);
    }

    /** Moves the view to the key's record, if it has one. */
    public boolean find(byte[] key, int at, int size, RecordView match) {
        hash = Words.hash(key, at, size);
        for (slot = hash & mask; isTaken(slots, slot); slot = (slot + 1) & mask) {
            if (slots.get(2 * slot) == hash) {
                log.load(slots.get(2 * slot + 1) - 1, match);
                if (match.hasKey(key, at, size)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether it is so large that searches gain from a {@link Prefetcher}. */
    public boolean isLarge() {
        return count > Prefetcher.CACHED_RECORDS;
    }

    @Override
    public long touch(long[] hashes, int length) {
        long sum = 0;
        for (int i = 0; i < length; i++) {
            sum += slots.get(2 * (hashes[i] & mask));
        }
        for (int i = 0; i < length; i++) {
            long place = hashes[i] & mask;
            while (isTaken(slots, place) && slots.get(2 * place) != hashes[i]) {
                place = (place + 1) & mask;
            }
            hashes[i] = Math.max(0, slots.get(2 * place + 1) - 1);
        }
        for (int i = 0; i < length; i++) {
            sum += log.touch(hashes[i]);
        }
        return sum;
    }

    /** Stores a record under its key, which must be that of the search just before. */
    public void put(RecordView record) {
        count += isTaken(slots, slot) ? 0 : 1;
        slots.set(2 * slot, hash);
        slots.set(2 * slot + 1, log.add(record) + 1);
        if (3 * count > 2 * mask) {
            grow();
        }
    }

    /** Visits the records in no order that means anything. */
    public void forEach(Consumer<RecordView> visitor) {
        RecordView record = new RecordView();
        for (long i = 0; i <= mask; i++) {
            if (isTaken(slots, i)) {
                log.load(slots.get(2 * i + 1) - 1, record);
                visitor.accept(record);
            }
        }
    }

    private void grow() {
        long oldCount = mask + 1;
        mask = 2 * oldCount - 1;
        try (Longs old = slots) {
            slots = new Longs(workspace, 2 * (mask + 1));
            for (long from = 0; from < oldCount; from++) {
                if (isTaken(old, from)) {
                    long to = old.get(2 * from) & mask;
                    while (isTaken(slots, to)) {
                        to = (to + 1) & mask;
                    }
                    slots.set(2 * to, old.get(2 * from));
                    slots.set(2 * to + 1, old.get(2 * from + 1));
                }
            }
        }
    }

    private static boolean isTaken(Longs table, long index) {
        return table.get(2 * index + 1) != 0;
    }

    @Override
    public void close() {
        log.close();
        slots.close();
    }
}
