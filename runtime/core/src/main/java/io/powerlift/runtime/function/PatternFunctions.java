package io.powerlift.runtime.function;

import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Regular expressions and LIKE patterns. */
public final class PatternFunctions {
    private PatternFunctions() {}

    @ExpressionFunction(
            name = "REG_MATCH",
            fails = true,
            summary = "Tells whether the whole text matches a regular expression.",
            examples = {"REG_MATCH('AB12', '[[:upper:]]+\\d+') => 1", "REG_MATCH('AB12', '\\d+') => 0"})
    public static long regMatch(@Nullable Text text, @Nullable Regex pattern) {
        if (text == null || pattern == null) {
            return NULL_INTEGER;
        }
        return new Search(pattern, text).next(true) ? 1 : 0;
    }

    @ExpressionFunction(
            name = "REG_EXTRACT",
            fails = true,
            summary = "Gives a group of a match: the first by default, or 0 for all of it. The pattern must cover"
                    + " the text unless the flag is 0. NULL if nothing matches.",
            examples = {
                "REG_EXTRACT('kim@example.org', '(.+)@(.+)', 2) => 'example.org'",
                "REG_EXTRACT('no. 17b', '(\\d+)', 1, 0) => '17'"
            })
    public static @Nullable Text regExtract(@Nullable Text text, @Nullable Regex pattern) {
        return regExtract(text, pattern, 1, true);
    }

    @ExpressionFunction(name = "REG_EXTRACT", fails = true)
    public static @Nullable Text regExtract(@Nullable Text text, @Nullable Regex pattern, long group) {
        return regExtract(text, pattern, group, true);
    }

    @ExpressionFunction(name = "REG_EXTRACT", fails = true)
    public static @Nullable Text regExtract(@Nullable Text text, @Nullable Regex pattern, long group, boolean whole) {
        if (text == null || pattern == null) {
            return null;
        }
        Search search = new Search(pattern, text);
        boolean found = group >= 0 && group <= search.groupCount() && search.next(whole);
        return found ? search.group((int) group) : null;
    }

    @ExpressionFunction(
            name = "REG_REPLACE",
            fails = true,
            summary = "Replaces all matches, or the first few. In the replacement `$1` or `\\1` stands for a group"
                    + " that the pattern has; all else is plain text.",
            examples = {
                "REG_REPLACE('a  b   c', ' +', '_') => 'a_b_c'",
                "REG_REPLACE('Doe, Jo', '(\\w+), (\\w+)', '$2 $1') => 'Jo Doe'",
                "REG_REPLACE('1 2', '\\d', '$5', 1) => '$5 2'"
            })
    public static @Nullable Text regReplace(@Nullable Text text, @Nullable Regex pattern, @Nullable Text replacement) {
        return regReplace(text, pattern, replacement, Long.MAX_VALUE);
    }

    @ExpressionFunction(name = "REG_REPLACE", fails = true)
    public static @Nullable Text regReplace(
            @Nullable Text text, @Nullable Regex pattern, @Nullable Text replacement, long count) {
        if (text == null || pattern == null || replacement == null || isNull(count)) {
            return null;
        }
        Search search = new Search(pattern, text);
        if (count < 1 || !search.next(false)) {
            return text;
        }
        Bytes result = new Bytes(text.size() + replacement.size() + 2 * Octets.SPARE);
        int copied = 0;
        long left = count;
        do {
            result.add(search.beforeMatch(copied));
            expand(result, replacement, search);
            copied = search.end();
        } while (--left > 0 && search.next(false));
        result.add(search.rest(copied));
        return result.toText();
    }

    @ExpressionFunction(
            name = "SQL_LIKE",
            summary = "Tells whether a text matches a pattern in which `%` is any run of characters and `_` any one."
                    + " The escape character makes the next one plain.",
            examples = {"SQL_LIKE('AB-12', 'A_-%') => 1", "SQL_LIKE('50', '5!%', '!') => 0"})
    public static long sqlLike(@Nullable Text text, @Nullable Text pattern) {
        return sqlLike(text, pattern, null);
    }

    @ExpressionFunction(name = "SQL_LIKE")
    public static long sqlLike(@Nullable Text text, @Nullable Text pattern, @Nullable Text escape) {
        if (text == null || pattern == null) {
            return NULL_INTEGER;
        }
        int escapeCode = escape == null || escape.size() == 0 ? -1 : Utf8.codePointAt(escape.array(), escape.offset());
        return like(text, pattern, escapeCode) ? 1 : 0;
    }

    private static void expand(Bytes result, Text template, Search match) {
        byte[] array = template.array();
        int at = template.offset();
        while (at < template.end()) {
            byte character = array[at++];
            boolean marker = (character == '$' || character == '\\') && at < template.end();
            int group = marker ? array[at] - '0' : 0;
            if (group >= 1 && group <= Math.min(match.groupCount(), 9)) {
                result.add(Objects.requireNonNullElse(match.group(group), Text.EMPTY));
                at++;
            } else {
                result.add(character);
            }
        }
    }

    /** On a mismatch only the latest % needs to take one more character. */
    private static boolean like(Text text, Text pattern, int escape) {
        byte[] array = text.array();
        byte[] symbols = pattern.array();
        int at = text.offset();
        int next = pattern.offset();
        int retryAt = -1;
        int retryNext = -1;
        while (at < text.end() || next < pattern.end()) {
            if (next < pattern.end()) {
                int width = Utf8.width(symbols[next]);
                boolean plain = Utf8.codePointAt(symbols, next) == escape && next + width < pattern.end();
                next += plain ? width : 0;
                int symbol = Utf8.codePointAt(symbols, next);
                next += Utf8.width(symbols[next]);
                if (symbol == '%' && !plain) {
                    retryAt = at;
                    retryNext = next;
                    continue;
                }
                if (at < text.end() && ((symbol == '_' && !plain) || symbol == Utf8.codePointAt(array, at))) {
                    at += Utf8.width(array[at]);
                    continue;
                }
            }
            if (retryAt < 0 || retryAt == text.end()) {
                return false;
            }
            retryAt += Utf8.width(array[retryAt]);
            at = retryAt;
            next = retryNext;
        }
        return true;
    }
}
