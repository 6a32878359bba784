package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;

/** Numbers the distinct keys of {@link GroupEntries} from zero, in a hash table with open addressing. */
final class GroupKeys {
    static final int NONE = -1;

    private static final int MOST_BYTES = 1 << 29;

    /** For each key: its number, its size and its bytes. */
    private final Bytes keys = new Bytes(64);

    /** A key's hash, then one more than its place in the keys. */
    private long[] slots = new long[16];

    private int count;

    interface Visitor {
        void visit(int number, byte[] array, int at, int size);
    }

    /** Reads the slots at which searches for so many hashes will begin, and then their keys. It overwrites the hashes. */
    int touch(int[] hashes, int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = (int) slots[hashes[i] & (slots.length - 1)];
        }
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += keys.array()[hashes[i]];
        }
        return sum;
    }

    /** The number of an entry's key, or {@link #NONE}. */
    int find(byte[] array, int entry) {
        int hash = GroupEntries.hash(array, entry);
        int size = GroupEntries.keySize(array, entry);
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (long held = slots[slot]; held != 0; slot = (slot + 1) & mask, held = slots[slot]) {
            if ((int) (held >>> 32) == hash) {
                int at = (int) held - 1;
                long header = Words.get(keys.array(), at);
                if ((int) header == size
                        && Octets.equal(keys.array(), at + Long.BYTES, array, GroupEntries.keyStart(entry), size)) {
                    return (int) (header >>> 32);
                }
            }
        }
        return NONE;
    }

    int count() {
        return count;
    }

    /** The bytes that it takes. */
    long size() {
        return keys.array().length + (long) slots.length * Long.BYTES;
    }

    boolean isFull() {
        return keys.size() > MOST_BYTES;
    }

    /** Gives the next number to an entry's key, which must be new. */
    int add(byte[] array, int entry) {
        int at = keys.size();
        int size = GroupEntries.keySize(array, entry);
        Words.put(keys.reserve(Long.BYTES), at, (long) count << 32 | size);
        keys.setSize(at + Long.BYTES);
        keys.add(array, GroupEntries.keyStart(entry), size);
        place((long) GroupEntries.hash(array, entry) << 32 | (at + 1));
        if (2 * ++count > slots.length) {
            grow();
        }
        return count - 1;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (long held : old) {
            if (held != 0) {
                place(held);
            }
        }
    }

    private void place(long held) {
        int mask = slots.length - 1;
        int slot = (int) (held >>> 32) & mask;
        while (slots[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        slots[slot] = held;
    }

    void forEach(Visitor visitor) {
        for (int number = 0, at = 0; number < count; number++) {
            int size = (int) Words.get(keys.array(), at);
            visitor.visit(number, keys.array(), at + Long.BYTES, size);
            at += Long.BYTES + size;
        }
    }
}
