package io.powerlift.runtime.file.layout;

import io.powerlift.runtime.value.Octets;

/** Scans UTF-8 in place, eight bytes at a time where it can. */
public final class Utf8Scan {
    /** The least code point that needs so many bytes. */
    private static final int[] LEAST = {0, 0, 0x80, 0x800, 0x10000};

    private static final int STEP = 4 * Long.BYTES;

    private Utf8Scan() {}

    /** For a whole block, where a loop with no way out is the faster one. */
    public static boolean isAscii(byte[] bytes, int from, int to) {
        long all = 0;
        int steps = (to - from) / STEP;
        for (int i = 0; i < steps; i++) {
            int at = from + i * STEP;
            // Four words are joined first, so that they need not wait for one another.
            all |= (Octets.get(bytes, at) | Octets.get(bytes, at + Long.BYTES))
                    | (Octets.get(bytes, at + 2 * Long.BYTES) | Octets.get(bytes, at + 3 * Long.BYTES));
        }
        return (all & Octets.HIGH_BITS) == 0 && skipAscii(bytes, from + steps * STEP, to) == to;
    }

    /** The index of the first byte that is not ASCII, or the end. */
    public static int skipAscii(byte[] bytes, int from, int to) {
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            long high = Octets.get(bytes, at) & Octets.HIGH_BITS;
            if (high != 0) {
                return at + (Long.numberOfTrailingZeros(high) >> 3);
            }
        }
        while (at < to && bytes[at] >= 0) {
            at++;
        }
        return at;
    }

    /** The index of the first sequence that is not UTF-8, or {@link CodePage#COMPLETE}. */
    public static int firstInvalid(byte[] bytes, int from, int to) {
        int at = skipAscii(bytes, from, to);
        while (at < to) {
            int length = length(bytes[at]);
            if (length < 2 || length >= LEAST.length || at + length > to) {
                return at;
            }
            for (int i = 1; i < length; i++) {
                if ((bytes[at + i] & 0xC0) != 0x80) {
                    return at;
                }
            }
            int codePoint = codePoint(bytes, at);
            if (codePoint < LEAST[length]
                    || codePoint > Character.MAX_CODE_POINT
                    || (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE)) {
                return at;
            }
            at += length;
            if (at < to && bytes[at] >= 0) {
                at = skipAscii(bytes, at, to);
            }
        }
        return CodePage.COMPLETE;
    }

    /** The length of the character that starts with this byte. */
    static int length(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~(first << 24));
    }

    static int codePoint(byte[] bytes, int at) {
        if (bytes[at] >= 0) {
            return bytes[at];
        }
        int length = length(bytes[at]);
        int codePoint = bytes[at] & (0x7F >> length);
        for (int i = 1; i < length; i++) {
            codePoint = codePoint << 6 | (bytes[at + i] & 0x3F);
        }
        return codePoint;
    }
}
