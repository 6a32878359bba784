package io.powerlift.runtime.function;

import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;

/** Steps through the characters of a {@link Text}. Positions are indexes into its array. */
final class Utf8 {
    /** The longest string that PowerCenter holds. */
    static final int MAX_LENGTH = 104_857_600;

    /** What tells the cases of an ASCII letter apart. */
    static final int CASE_BIT = 'a' - 'A';

    private Utf8() {}

    /** The number of bytes of the character that starts with this one. */
    static int width(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first) - 24;
    }

    static int codePointAt(byte[] array, int at) {
        if (array[at] >= 0) {
            return array[at];
        }
        int width = width(array[at]);
        int codePoint = array[at] & (0xFF >> (width + 1));
        for (int i = 1; i < width; i++) {
            codePoint = (codePoint << 6) | (array[at + i] & 0x3F);
        }
        return codePoint;
    }

    /** The position so many characters further on, or the end. */
    static int forward(Text text, int from, long characters) {
        int end = text.end();
        if (characters >= end - from) {
            return end;
        }
        byte[] array = text.array();
        int at = from;
        int left = (int) characters;
        // Counting off the ASCII bytes first spares each step a wait for the width of the one before.
        while (left > 0 && (Octets.first(Octets.getPadded(array, at), left) & Octets.HIGH_BITS) == 0) {
            at += Math.min(left, Long.BYTES);
            left -= Long.BYTES;
        }
        for (; left > 0 && at < end; left--) {
            at += width(array[at]);
        }
        return at;
    }

    /** The position so many characters earlier, or the start. */
    static int backward(Text text, int from, long characters) {
        byte[] array = text.array();
        int at = from;
        for (long left = characters; left > 0 && at > text.offset(); ) {
            at--;
            left -= Text.startsCharacter(array[at]) ? 1 : 0;
        }
        return at;
    }

    /** Whether the character at a position of the array is one of the set. */
    static boolean contains(Text set, byte[] array, int at, boolean matchCase) {
        int wanted = codePointAt(array, at);
        byte[] members = set.array();
        for (int i = set.offset(); i < set.end(); i += width(members[i])) {
            if (same(codePointAt(members, i), wanted, matchCase)) {
                return true;
            }
        }
        return false;
    }

    /** Where the search ends if the text has it at this position, else -1. */
    static int match(Text text, int from, Text search, boolean matchCase) {
        byte[] array = text.array();
        byte[] wanted = search.array();
        int at = from;
        for (int i = search.offset(); i < search.end(); i += width(wanted[i])) {
            if (at == text.end() || !same(codePointAt(array, at), codePointAt(wanted, i), matchCase)) {
                return -1;
            }
            at += width(array[at]);
        }
        return at;
    }

    private static boolean same(int first, int second, boolean matchCase) {
        if (matchCase || first == second) {
            return first == second;
        }
        if (first < 128 || second < 128) {
            return (first ^ second) == CASE_BIT && isAsciiLetter(first);
        }
        return Character.toUpperCase(first) == Character.toUpperCase(second);
    }

    static boolean isAsciiLetter(int character) {
        return Integer.compareUnsigned((character | CASE_BIT) - 'a', 26) < 0;
    }

    /** A quick test that every byte passes which could start a member of the set, in either case. */
    static long sieve(Text set) {
        long sieve = 0;
        for (int i = set.offset(); i < set.end(); i++) {
            sieve |= sieveBit(set.array()[i]);
        }
        return sieve;
    }

    /** The bit of a sieve for a byte. A letter shares it with its other case, and all beyond ASCII share one. */
    static long sieveBit(byte value) {
        return value < 0 ? 1 : 1L << (((value >> 1) & CASE_BIT) | (value & 31));
    }
}
