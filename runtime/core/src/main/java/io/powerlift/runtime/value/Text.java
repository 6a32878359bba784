package io.powerlift.runtime.value;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable string: a slice of valid UTF-8, so reading, trimming and writing copy and decode nothing. A slice keeps
 * its whole array alive; whoever holds many for long calls {@link #compact}.
 */
public final class Text implements Comparable<Text> {
    public static final Text EMPTY = of("");

    // Not final: on Arm, a final field costs each new object a full memory barrier.
    private byte[] array;
    private int offset;
    private int size;

    private Text(byte[] array, int offset, int size) {
        this.array = array;
        this.offset = offset;
        this.size = size;
    }

    public static Text of(String string) {
        byte[] bytes = string.getBytes(StandardCharsets.UTF_8);
        return new Text(
                bytes.length <= Octets.SPARE ? Arrays.copyOf(bytes, bytes.length + Octets.SPARE) : bytes,
                0,
                bytes.length);
    }

    /** Shares the bytes, which must be valid UTF-8 and never change again. */
    public static Text wrap(byte[] array, int offset, int size) {
        return new Text(array, offset, size);
    }

    public byte[] array() {
        return array;
    }

    public int offset() {
        return offset;
    }

    /** The index in the array after the last byte. */
    public int end() {
        return offset + size;
    }

    /** The length in bytes. */
    public int size() {
        return size;
    }

    /** The length in characters. */
    public int length() {
        int characters = size;
        for (int i = 0; i < size; i += Long.BYTES) {
            long octets = Octets.first(Octets.getPadded(array, offset + i), size - i);
            // The bytes that continue a character start with a one and a zero.
            characters -= (int) ((((octets & ~(octets << 1) & Octets.HIGH_BITS) >>> 7) * Octets.ONES) >>> 56);
        }
        return characters;
    }

    /** The first characters, or all of a shorter text. */
    public Text cut(int characters) {
        return size <= characters ? this : cutLonger(characters);
    }

    private Text cutLonger(int characters) {
        int seen = 0;
        for (int i = 0; i < size; i++) {
            if (startsCharacter(array[offset + i]) && seen++ == characters) {
                return new Text(array, offset, i);
            }
        }
        return this;
    }

    /** The same text in an array of its own. */
    public Text compact() {
        return new Text(Arrays.copyOfRange(array, offset, offset + size), 0, size);
    }

    /** The part between two indexes of the array, which must not split a character. */
    public Text slice(int from, int to) {
        return new Text(array, from, to - from);
    }

    /** Whether a byte of UTF-8 is the first of its character. */
    public static boolean startsCharacter(byte value) {
        return (value & 0xC0) != 0x80;
    }

    /** Binary order, which in UTF-8 is the order of code points. */
    @Override
    public int compareTo(Text other) {
        int common = Math.min(size, other.size);
        for (int i = 0; i < common; i += Long.BYTES) {
            long mine = Octets.first(Octets.getPadded(array, offset + i), common - i);
            long theirs = Octets.first(Octets.getPadded(other.array, other.offset + i), common - i);
            if (mine != theirs) {
                return Long.compareUnsigned(Long.reverseBytes(mine), Long.reverseBytes(theirs));
            }
        }
        return size - other.size;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Text other
                && size == other.size
                && Octets.equal(array, offset, other.array, other.offset, size);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = offset; i < offset + size; i++) {
            hash = 31 * hash + array[i];
        }
        return hash;
    }

    @Override
    public String toString() {
        return new String(array, offset, size, StandardCharsets.UTF_8);
    }
}
