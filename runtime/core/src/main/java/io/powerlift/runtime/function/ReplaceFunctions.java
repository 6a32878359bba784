package io.powerlift.runtime.function;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replacing characters and strings. A text with nothing to replace is not copied. */
public final class ReplaceFunctions {
    private ReplaceFunctions() {}

    @ExpressionFunction(
            name = "REPLACECHR",
            summary = "Replaces each character that is in a set with the first one of the replacement, or removes it"
                    + " if that is NULL or empty. A flag of 0 ignores case.",
            examples = {"REPLACECHR(1, '(555) 01', '() ', NULL) => '55501'", "REPLACECHR(0, 'Anna', 'a', '*') => '*nn*'"
            })
    public static @Nullable Text replaceChr(
            boolean matchCase, @Nullable Text text, @Nullable Text set, @Nullable Text replacement) {
        if (text == null || set == null) {
            return text;
        }
        byte[] array = text.array();
        Splicer splicer = new Splicer(text, replacement == null ? null : replacement.cut(1));
        long sieve = Utf8.sieve(set);
        for (int at = text.offset(); at < text.end(); at++) {
            if ((sieve & Utf8.sieveBit(array[at])) != 0
                    && Text.startsCharacter(array[at])
                    && Utf8.contains(set, array, at, matchCase)) {
                splicer.replace(at, at + Utf8.width(array[at]));
            }
        }
        return splicer.result();
    }

    @ExpressionFunction(
            name = "REPLACESTR",
            summary = "Replaces a string, or removes it if the replacement is NULL or empty. Several searches may be"
                    + " given: earlier ones go first, and inserted text is not searched. A flag of 0 ignores case.",
            examples = {
                "REPLACESTR(0, 'Ltd and LTD', 'ltd', 'Limited') => 'Limited and Limited'",
                "REPLACESTR(1, 'abc', 'bc', 'ab', '*') => 'a*'"
            })
    public static @Nullable Text replaceStr(
            boolean matchCase, @Nullable Text text, @Nullable Text search, @Nullable Text replacement) {
        if (text == null || search == null) {
            return text;
        }
        Splicer splicer = new Splicer(text, replacement);
        int at = find(text, text.offset(), search, matchCase);
        while (at >= 0) {
            int end = Utf8.match(text, at, search, matchCase);
            splicer.replace(at, end);
            at = find(text, end, search, matchCase);
        }
        return splicer.result();
    }

    @ExpressionFunction(name = "REPLACESTR")
    public static @Nullable Text replaceStr(
            boolean matchCase,
            @Nullable Text text,
            @Nullable Text first,
            @Nullable Text second,
            @Nullable Text third,
            @Nullable Text... more) {
        if (text == null) {
            return null;
        }
        List<@Nullable Text> searches = new ArrayList<>(Arrays.asList(first, second, third));
        Collections.addAll(searches, more);
        Text replacement = searches.remove(searches.size() - 1);
        List<Text> kept = List.of(text);
        for (Text search : searches) {
            kept = search == null ? kept : split(kept, search, matchCase);
        }
        Splicer splicer = new Splicer(text, replacement);
        for (int i = 1; i < kept.size(); i++) {
            splicer.replace(kept.get(i - 1).end(), kept.get(i).offset());
        }
        return splicer.result();
    }

    /** The slices of the pieces that lie around the matches. */
    private static List<Text> split(List<Text> pieces, Text search, boolean matchCase) {
        List<Text> result = new ArrayList<>();
        for (Text piece : pieces) {
            int from = piece.offset();
            for (int at = find(piece, from, search, matchCase); at >= 0; at = find(piece, from, search, matchCase)) {
                result.add(piece.slice(from, at));
                from = Utf8.match(piece, at, search, matchCase);
            }
            result.add(piece.slice(from, piece.end()));
        }
        return result;
    }

    /** Where the next match starts, or -1. The empty string matches nowhere. */
    private static int find(Text text, int from, Text search, boolean matchCase) {
        if (search.size() == 0) {
            return -1;
        }
        byte[] array = text.array();
        byte first = search.array()[search.offset()];
        // These bits may differ in a first byte that matches: the case of a letter, or which character beyond ASCII
        // starts.
        int free = matchCase ? 0 : first < 0 ? 0x3F : Utf8.CASE_BIT;
        for (int at = from; at < text.end(); ) {
            int skipped = Octets.indexOf(Octets.getPadded(array, at) | (free * Octets.ONES), (first | free) & 0xFF);
            at += skipped;
            if (skipped < Long.BYTES && at < text.end()) {
                if (Utf8.match(text, at, search, matchCase) >= 0) {
                    return at;
                }
                at++;
            }
        }
        return -1;
    }

    /** Copies a text with ranges of it, given from left to right, replaced. */
    private static final class Splicer {
        // Not final, for the same reason as in Text.
        private Text text;
        private Text replacement;
        private @Nullable Bytes out;
        private int copied;

        Splicer(Text text, @Nullable Text replacement) {
            this.text = text;
            this.replacement = replacement == null ? Text.EMPTY : replacement;
            this.copied = text.offset();
        }

        void replace(int from, int to) {
            if (out == null) {
                out = new Bytes(text.size() + replacement.size() + Octets.SPARE);
            }
            out.add(text.slice(copied, from));
            out.add(replacement);
            copied = to;
        }

        Text result() {
            if (out == null) {
                return text;
            }
            out.add(text.slice(copied, text.end()));
            return out.toText();
        }
    }
}
