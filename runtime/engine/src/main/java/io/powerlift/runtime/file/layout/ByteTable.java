package io.powerlift.runtime.file.layout;

import io.powerlift.runtime.value.Bytes;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** A single-byte code page as tables, which reach UTF-8 without the detour through UTF-16. */
final class ByteTable {
    private static final char UNDEFINED = '\uFFFD';
    private static final int MAX_UTF8_BYTES = 3;

    /** So many bytes go through the table before the next look for a run of ASCII. */
    private static final int STRETCH = 32;

    private final boolean extendsAscii;
    /** For each byte, its UTF-8 bytes from the lowest up, and their count in the highest. 0 if it is invalid. */
    private final int[] toUtf8 = new int[256];
    /** For each character, its byte plus one. */
    private final char[] fromCharacter = new char[Character.MAX_VALUE + 1];

    ByteTable(Charset charset, boolean extendsAscii) {
        this.extendsAscii = extendsAscii;
        for (int value = 255; value >= 0; value--) {
            char character = new String(new byte[] {(byte) value}, charset).charAt(0);
            if (character == UNDEFINED && value < 0xA0 && charset.name().startsWith("windows-")) {
                // Windows itself passes these bytes through, as the control characters of the same number.
                character = (char) value;
            }
            if (character != UNDEFINED) {
                byte[] utf8 = String.valueOf(character).getBytes(StandardCharsets.UTF_8);
                toUtf8[value] = utf8.length << 24;
                for (int i = 0; i < utf8.length; i++) {
                    toUtf8[value] |= (utf8[i] & 0xFF) << (8 * i);
                }
                fromCharacter[character] = (char) (value + 1);
            }
        }
    }

    int decode(byte[] bytes, int from, int to, Bytes out) {
        if (!extendsAscii && decodeToAscii(bytes, from, to, out)) {
            return CodePage.COMPLETE;
        }
        int at = from;
        while (at < to) {
            if (extendsAscii) {
                int end = Utf8Scan.skipAscii(bytes, at, to);
                out.add(bytes, at, end - at);
                at = end;
            }
            byte[] array = out.reserve(MAX_UTF8_BYTES * STRETCH);
            int size = out.size();
            for (int end = Math.min(at + STRETCH, to); at < end; at++) {
                int entry = toUtf8[bytes[at] & 0xFF];
                array[size] = (byte) entry;
                if (entry >> 24 == 1) {
                    size++;
                } else if (entry == 0) {
                    out.setSize(size);
                    return at;
                } else {
                    array[size + 1] = (byte) (entry >> 8);
                    array[size + 2] = (byte) (entry >> 16);
                    size += entry >> 24;
                }
            }
            out.setSize(size);
        }
        return CodePage.COMPLETE;
    }

    /** Adds the text if it is all ASCII, as most EBCDIC text is, in a loop without branches. */
    private boolean decodeToAscii(byte[] bytes, int from, int to, Bytes out) {
        byte[] array = out.reserve(to - from);
        int shift = out.size() - from;
        int others = 0;
        for (int at = from; at < to; at++) {
            int entry = toUtf8[bytes[at] & 0xFF];
            array[at + shift] = (byte) entry;
            others |= (entry >> 24) ^ 1;
        }
        if (others == 0) {
            out.setSize(to + shift);
        }
        return others == 0;
    }

    int encode(byte[] utf8, int from, int to, Bytes out) {
        byte[] array = out.reserve(to - from);
        int size = out.size();
        int at = from;
        while (at < to) {
            if (extendsAscii && utf8[at] >= 0) {
                int end = Utf8Scan.skipAscii(utf8, at, to);
                System.arraycopy(utf8, at, array, size, end - at);
                size += end - at;
                at = end;
                continue;
            }
            int codePoint = Utf8Scan.codePoint(utf8, at);
            int entry = codePoint < fromCharacter.length ? fromCharacter[codePoint] : 0;
            if (entry == 0) {
                return codePoint;
            }
            array[size++] = (byte) (entry - 1);
            at += Utf8Scan.length(utf8[at]);
        }
        out.setSize(size);
        return CodePage.COMPLETE;
    }
}
