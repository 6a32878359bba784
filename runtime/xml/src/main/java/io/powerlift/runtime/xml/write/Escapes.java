package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.util.HexFormat;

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

    /** The markup of a value. One that no XML can hold raises a row error. */
    static Text of(Text text, boolean inAttribute) {
        int first = firstNotPlain(text);
        return first == text.end() ? text : escape(text, first, inAttribute);
    }

    private static Text escape(Text text, int first, boolean inAttribute) {
        byte[] bytes = text.array();
        Bytes out = new Bytes(text.size() + Octets.SPARE);
        int from = text.offset();
        for (int at = first; at < text.end(); at++) {
            requireAllowed(text, at);
            int character = bytes[at] & 0xFF;
            boolean control = !inAttribute && character == 0xC2 && (bytes[at + 1] & 0xFF) < 0xA0;
            boolean special = inAttribute
                    ? character == '"' || character < ' '
                    : character == '\r' || character == DELETE || control || mayEndCdata(text, at);
            if (special || character == '<' || character == '&') {
                out.add(bytes, from, at - from);
                out.add(reference(control ? bytes[at + 1] & 0xFF : character));
                from = at + (control ? 2 : 1);
            }
        }
        out.add(bytes, from, text.end() - from);
        return out.toText();
    }

    private static boolean mayEndCdata(Text text, int at) {
        return text.array()[at] == '>' && (at == text.offset() || text.array()[at - 1] == ']');
    }

    private static void requireAllowed(Text text, int at) {
        int first = text.array()[at] & 0xFF;
        char character = first == 0xEF ? text.slice(at, at + 3).toString().charAt(0) : (char) first;
        if (character >= 0xFFFE || (character < ' ' && character != '\t' && character != '\n' && character != '\r')) {
            throw new RowError("XML cannot hold the character U+"
                    + HexFormat.of().withUpperCase().toHexDigits(character));
        }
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
