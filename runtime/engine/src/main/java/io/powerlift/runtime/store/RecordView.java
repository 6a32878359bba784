package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import java.util.Arrays;

/** A movable view of one record: its size, its key's size, its key and its value. */
public final class RecordView {
    /** The bytes before the key. */
    public static final int HEADER = Long.BYTES;

    private byte[] array = {};
    private int start;
    private int keyEnd;
    private int end;

    public static int size(byte[] array, int start) {
        return (int) (Words.get(array, start) >>> 32);
    }

    public static int keySize(byte[] array, int start) {
        return (int) Words.get(array, start);
    }

    public void moveTo(byte[] array, int start) {
        if (this.array != array) {
            this.array = array;
        }
        long header = Words.get(array, start);
        this.start = start;
        keyEnd = start + HEADER + (int) header;
        end = start + (int) (header >>> 32);
    }

    public byte[] array() {
        return array;
    }

    public int start() {
        return start;
    }

    public int keyStart() {
        return start + HEADER;
    }

    public int keyEnd() {
        return keyEnd;
    }

    public int end() {
        return end;
    }

    public int size() {
        return end - start;
    }

    public int keySize() {
        return keyEnd - keyStart();
    }

    public boolean hasKey(byte[] key, int at, int size) {
        return size == keySize() && Octets.equal(array, keyStart(), key, at, size);
    }

    public boolean hasKeyOf(RecordView other) {
        return hasKey(other.array, other.keyStart(), other.keySize());
    }

    /** No key is the start of another, so the bytes that both have decide. */
    public int compareKey(RecordView other) {
        return Words.compare(array, keyStart(), other.array, other.keyStart(), Math.min(keySize(), other.keySize()));
    }

    /** A view of the same bytes that stays where it is. */
    public RecordView pin() {
        RecordView view = new RecordView();
        view.moveTo(array, start);
        return view;
    }

    /** A view of a copy, which keeps no neighbouring records alive. */
    public RecordView copy() {
        RecordView view = new RecordView();
        view.moveTo(Arrays.copyOfRange(array, start, end), 0);
        return view;
    }

    public void appendTo(Bytes block) {
        block.add(array, start, size());
    }
}
