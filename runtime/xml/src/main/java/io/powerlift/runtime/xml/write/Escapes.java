package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;

/** Writes values so that a parser reads back the same characters. */
final class Escapes {
    private static final int DELETE = 0x7F;

    private static final boolean[] PLAIN = new boolean[256];

    static {
        for (char character = ' '; character < DELETE; character++) {
            PLAIN[character] = "<>&\"".indexOf(character) < 0;
        }
    }

    private Escapes() {}

    static void content(Text text, Bytes out) {
        byte[] bytes = text.array();
        int from = text.offset();
        for (int at = firstNotPlain(text); at < text.end(); at++) {
            int character = bytes[at] & 0xFF;
            boolean control = character == 0xC2 && (bytes[at + 1] & 0xFF) < 0xA0;
            boolean mayEndCdata = character == '>' && (at == text.offset() || bytes[at - 1] == ']');
            if (character == '<'
                    || character == '&'
                    || character == '\r'
                    || character == DELETE
                    || control
                    || mayEndCdata) {
                out.add(bytes, from, at - from);
                out.add(reference(control ? bytes[at + 1] & 0xFF : character));
                from = at + (control ? 2 : 1);
            }
        }
        out.add(text.slice(from, text.end()));
    }

    static void attribute(Text text, Bytes out) {
        byte[] bytes = text.array();
        int from = text.offset();
        for (int at = firstNotPlain(text); at < text.end(); at++) {
            int character = bytes[at] & 0xFF;
            if (character == '<' || character == '&' || character == '"' || character < ' ') {
                out.add(bytes, from, at - from);
                out.add(reference(character));
                from = at + 1;
            }
        }
        out.add(text.slice(from, text.end()));
    }

    /** Passes the bytes that need no thought, which are mostly all. */
    private static int firstNotPlain(Text text) {
        byte[] bytes = text.array();
        int at = text.offset();
        while (at < text.end() && PLAIN[bytes[at] & 0xFF]) {
            at++;
        }
        return at;
    }

    private static Text reference(int character) {
        return Text.of(
                switch (character) {
                    case '<' -> "&lt;";
                    case '>' -> "&gt;";
                    case '&' -> "&amp;";
                    case '"' -> "&quot;";
                    default -> "&#x" + Integer.toHexString(character) + ";";
                });
    }
}
