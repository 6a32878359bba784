package io.powerlift.runtime.store;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the records of a sealed store by their key, with open addressing. The records of one key form a chain, newest
 * first: either a record's address, or a link that holds an address and the rest of the chain.
 */
public final class HashIndex implements Prefetcher.Index, AutoCloseable {
    /** No slot, or the end of a chain. */
    public static final long NONE = -1;

    // A slot holds, from the top: a part of the key's hash that is never zero, the mark, and the chain.
    private static final long LINK = 1L << RecordStore.ADDRESS_BITS;
    private static final long MARK = LINK << 1;
    private static final long CHAIN = MARK - 1;
    private static final long HASH = -(MARK << 1);

    /** Which records of a key can be found. */
    public enum Keep {
        FIRST,
        LAST,
        ALL
    }

    private final Workspace workspace;
    private final RecordStore store;
    private final Keep keep;
    private final Longs slots;
    private final long mask;
    private @Nullable Longs links;
    private long linksUsed;

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private long checksum;

    public HashIndex(Workspace workspace, RecordStore store, Keep keep) {
        this.workspace = workspace;
        this.store = store;
        long count = store.count();
        mask = Long.highestOneBit(count + count / 2 + 1) * 2 - 1;
        slots = new Longs(workspace, mask + 1);
        this.keep = keep;
        long[] addresses = new long[Prefetcher.BATCH];
        long[] hashes = new long[Prefetcher.BATCH];
        RecordView record = new RecordView();
        for (long address = store.first(); address != RecordStore.END; ) {
            int size = 0;
            for (; size < addresses.length && address != RecordStore.END; address = store.after(address)) {
                store.load(address, record);
                addresses[size] = address;
                hashes[size++] = Words.hash(record.array(), record.keyStart(), record.keySize());
            }
            checksum = touchSlots(hashes, size);
            insert(addresses, hashes, size);
        }
    }

    private void insert(long[] addresses, long[] hashes, int count) {
        RecordView record = new RecordView();
        RecordView other = new RecordView();
        for (int i = 0; i < count; i++) {
            store.load(addresses[i], record);
            long slot = probe(hashes[i], record.array(), record.keyStart(), record.keySize(), other);
            if (slot < 0) {
                slots.set(~slot, tag(hashes[i]) | addresses[i]);
            } else if (keep != Keep.FIRST) {
                slots.set(
                        slot,
                        tag(hashes[i])
                                | (keep == Keep.LAST ? addresses[i] : link(addresses[i], slots.get(slot) & CHAIN)));
            }
        }
    }

    private long link(long address, long rest) {
        if (links == null) {
            links = new Longs(workspace, 2 * store.count());
        }
        links.set(linksUsed++, address);
        links.set(linksUsed++, rest);
        return LINK | (linksUsed - 2);
    }

    private static long tag(long hash) {
        return (hash & HASH) | Long.MIN_VALUE;
    }

    /** Gives the key's slot and moves the view to the head of its chain, or else gives {@link #NONE}. */
    public long find(byte[] key, int at, int size, RecordView match) {
        return Math.max(NONE, probe(Words.hash(key, at, size), key, at, size, match));
    }

    /** The key's slot, or the complement of the free slot where it belongs. */
    private long probe(long hash, byte[] key, int at, int size, RecordView match) {
        long tag = tag(hash);
        for (long slot = hash & mask; ; slot = (slot + 1) & mask) {
            long entry = slots.get(slot);
            if (entry == 0) {
                return ~slot;
            }
            if ((entry & HASH) == tag) {
                load(entry & CHAIN, match);
                if (match.hasKey(key, at, size)) {
                    return slot;
                }
            }
        }
    }

    /** Whether no key has a second record that can be found. */
    public boolean isUnique() {
        return links == null;
    }

    /** Whether it is so large that searches gain from a {@link Prefetcher}. */
    public boolean isLarge() {
        return store.count() > Prefetcher.CACHED_RECORDS;
    }

    @Override
    public long touch(long[] hashes, int count) {
        long sum = touchSlots(hashes, count);
        for (int i = 0; i < count; i++) {
            long tag = tag(hashes[i]);
            long slot = hashes[i] & mask;
            long entry = slots.get(slot);
            while (entry != 0 && (entry & HASH) != tag) {
                slot = (slot + 1) & mask;
                entry = slots.get(slot);
            }
            hashes[i] = entry & CHAIN;
        }
        for (int i = 0; i < count; i++) {
            sum += store.touch(hashes[i]);
        }
        return sum;
    }

    private long touchSlots(long[] hashes, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += slots.get(hashes[i] & mask);
        }
        return sum;
    }

    public long chain(long slot) {
        return slots.get(slot) & CHAIN;
    }

    /** The chain without its head, or {@link #NONE}. */
    public long rest(long chain) {
        return chain < LINK ? NONE : Objects.requireNonNull(links).get(chain - LINK + 1);
    }

    /** Moves the view to the head of the chain. */
    public void load(long chain, RecordView record) {
        store.load(chain < LINK ? chain : Objects.requireNonNull(links).get(chain - LINK), record);
    }

    /** Notes that a key was matched. Threads may race here, since all of them write the same value. */
    public void mark(long slot) {
        if (!isMarked(slot)) {
            slots.set(slot, slots.get(slot) | MARK);
        }
    }

    public boolean isMarked(long slot) {
        return (slots.get(slot) & MARK) != 0;
    }

    @Override
    public void close() {
        slots.close();
        if (links != null) {
            links.close();
        }
    }
}
