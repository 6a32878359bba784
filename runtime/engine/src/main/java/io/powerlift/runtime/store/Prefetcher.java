package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;

/**
 * Brings what a batch of searches will read into the processor's cache. A search waits twice for memory, for its slot
 * and then its record; read in a tight loop, many of those waits overlap. It changes no result.
 */
public final class Prefetcher {
    /** The rows that are announced at a time. */
    public static final int BATCH = 128;

    /** An index of more records is too large for a processor's own cache. */
    static final long CACHED_RECORDS = 1 << 14;

    /** A row may search one index several times. */
    private static final int MOST_KEYS = 4 * BATCH;

    private final Index index;
    private final long[] pending = new long[MOST_KEYS];
    private int count;

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private long checksum;

    public interface Index {
        /** Reads the slots and records of so many hashes, which it overwrites. The result means nothing. */
        long touch(long[] hashes, int count);
    }

    public Prefetcher(Index index) {
        this.index = index;
    }

    /** Notes a key that will soon be searched for. */
    public void expect(Bytes key) {
        if (count < MOST_KEYS) {
            pending[count++] = Words.hash(key.array(), 0, key.size());
        }
    }

    /** Reads ahead for the keys that were noted since the last call. */
    public void fetch() {
        if (count > 0) {
            checksum = index.touch(pending, count);
            count = 0;
        }
    }
}
