package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import java.util.Arrays;
import java.util.List;

/**
 * Where fixed-width and COBOL records end: at a line end, or after their length and some padding.
 *
 * @param padEndsLine whether the first record's padding ends in a line feed, as that of the others then should
 * @param unit the bytes of a line feed, which are several in UTF-16
 * @param lineFeeds the byte strings that end a line, each {@code unit} long
 */
record Framing(
        boolean lineSequential,
        int padBytes,
        boolean padEndsLine,
        int unit,
        List<byte[]> lineFeeds,
        byte[] carriageReturn) {
    private static final byte[] EBCDIC_NEW_LINE = {0x15};
    private static final byte[] EBCDIC_LINE_FEED = {0x25};

    static Framing of(FileLayout layout, int padBytes, CodePage codePage) {
        byte[] lineFeed = codePage.bytes("\n").orElseThrow();
        boolean ebcdic = codePage.isSingleByte() && !codePage.extendsAscii();
        return new Framing(
                layout.has(FileOption.LINE_SEQUENTIAL),
                padBytes,
                false,
                lineFeed.length,
                ebcdic ? List.of(EBCDIC_NEW_LINE, EBCDIC_LINE_FEED) : List.of(lineFeed),
                codePage.bytes("\r").orElseThrow());
    }

    /** Where the padding is a line end, a file may have been saved with the other kind of line end. */
    Framing adaptedTo(byte[] head, int firstLength) {
        if (padBytes != unit && padBytes != 2 * unit) {
            return this;
        }
        int pad = padBytes;
        if (isLineFeed(head, firstLength, head.length) && padBytes == 2 * unit) {
            pad = isLineFeed(head, firstLength + unit, head.length) ? padBytes : unit;
        } else if (matches(carriageReturn, head, firstLength, head.length)
                && isLineFeed(head, firstLength + unit, head.length)) {
            pad = 2 * unit;
        }
        return new Framing(
                lineSequential,
                pad,
                isLineFeed(head, firstLength + pad - unit, head.length),
                unit,
                lineFeeds,
                carriageReturn);
    }

    /** The index after the next line feed, or -1. */
    int afterLine(byte[] bytes, int from, int to) {
        byte[] lineFeed = lineFeeds.get(0);
        boolean plain = unit == 1 && lineFeeds.size() == 1;
        for (int at = from; at < to; at += unit) {
            if (plain ? bytes[at] == lineFeed[0] : isLineFeed(bytes, at, to)) {
                return at + unit;
            }
        }
        return -1;
    }

    /** The index after the last line feed, or {@code from}. */
    int afterLastLine(byte[] bytes, int from, int to) {
        int end = to - (to - from) % unit;
        while (end > from && !isLineFeed(bytes, end - unit, to)) {
            end -= unit;
        }
        return end;
    }

    /** Where a line's data ends, given where the line does. */
    int withoutLineEnd(byte[] bytes, int from, int to) {
        int end = to - from >= unit && isLineFeed(bytes, to - unit, to) ? to - unit : to;
        return end - from >= unit && matches(carriageReturn, bytes, end - unit, end) ? end - unit : end;
    }

    boolean isLineFeed(byte[] bytes, int at, int to) {
        for (byte[] lineFeed : lineFeeds) {
            if (matches(lineFeed, bytes, at, to)) {
                return true;
            }
        }
        return false;
    }

    static boolean matches(byte[] wanted, byte[] bytes, int at, int to) {
        return at + wanted.length <= to
                && bytes[at] == wanted[0]
                && Arrays.equals(wanted, 0, wanted.length, bytes, at, at + wanted.length);
    }
}
