package io.powerlift.runtime.value;

import java.util.Arrays;

/** A growing byte buffer that lays its array open, so that formatters write straight into it. */
public final class Bytes {
    private byte[] array;
    private int size;

    public Bytes(int capacity) {
        array = new byte[capacity];
    }

    /** Takes over an array that holds so many bytes. */
    public Bytes(byte[] array, int size) {
        this.array = array;
        this.size = size;
    }

    public byte[] array() {
        return array;
    }

    /** A copy of just the bytes that it holds. */
    public byte[] toArray() {
        return Arrays.copyOf(array(), size);
    }

    public int size() {
        return size;
    }

    /** Cuts the buffer, or takes in what was written into the array that {@link #reserve} gave. */
    public void setSize(int size) {
        this.size = size;
    }

    /** Makes room for this many more bytes, and gives the array. */
    public byte[] reserve(int count) {
        if (count > array.length - size) {
            grow(count);
        }
        return array;
    }

    public void add(int value) {
        reserve(1)[size++] = (byte) value;
    }

    public void add(byte[] source, int offset, int count) {
        System.arraycopy(source, offset, reserve(count), size, count);
        size += count;
    }

    public void add(Text text) {
        Octets.copy(text.array(), text.offset(), reserve(text.size() + Octets.SPARE), size, text.size());
        size += text.size();
    }

    /** The content as a text that shares the array: the buffer must not be cut afterwards. */
    public Text toText() {
        return Text.wrap(array, 0, size);
    }

    private void grow(int count) {
        array = Arrays.copyOf(array, Math.max(Math.addExact(size, count), array.length * 2));
    }
}
