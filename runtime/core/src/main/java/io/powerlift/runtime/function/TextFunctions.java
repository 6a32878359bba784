package io.powerlift.runtime.function;

import static io.powerlift.runtime.function.Utf8.CASE_BIT;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.format.Blanks;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import org.jspecify.annotations.Nullable;

/** Length, case and character codes. */
public final class TextFunctions {
    /** Its capital is a Greek letter, which the Western code pages that have the sign do not have. */
    private static final int MICRO_SIGN = 0xB5;

    private static final byte[] ASCII = new byte[128];

    static {
        for (int i = 0; i < ASCII.length; i++) {
            ASCII[i] = (byte) i;
        }
    }

    private TextFunctions() {}

    @ExpressionFunction(
            name = "LENGTH",
            summary = "Counts characters, trailing blanks included.",
            examples = "LENGTH('Zoë ') => 4")
    public static long length(@Nullable Text text) {
        return text == null ? NULL_INTEGER : text.length();
    }

    @ExpressionFunction(
            name = "UPPER",
            summary = "Turns each letter into upper case.",
            examples = "UPPER('Straße 7é') => 'STRAßE 7É'")
    public static @Nullable Text upper(@Nullable Text text) {
        return text == null ? null : changeCase(text, true);
    }

    @ExpressionFunction(
            name = "LOWER",
            summary = "Turns each letter into lower case.",
            examples = "LOWER('ÉCOLE 42') => 'école 42'")
    public static @Nullable Text lower(@Nullable Text text) {
        return text == null ? null : changeCase(text, false);
    }

    @ExpressionFunction(
            name = "INITCAP",
            summary = "Capitalises each run of letters and digits, and turns the rest of it into lower case.",
            examples = "INITCAP('anne-MARIE 1st') => 'Anne-Marie 1st'")
    public static @Nullable Text initcap(@Nullable Text text) {
        if (text == null) {
            return null;
        }
        byte[] array = text.array();
        byte[] result = new byte[text.size()];
        boolean inWord = false;
        for (int i = 0; i < result.length; i++) {
            int character = array[text.offset() + i];
            if (character < 0) {
                return changeUnicodeCase(text, true, false);
            }
            boolean letter = Utf8.isAsciiLetter(character);
            result[i] = (byte) (!letter ? character : inWord ? character | CASE_BIT : character & ~CASE_BIT);
            inWord = letter || (character >= '0' && character <= '9');
        }
        return Text.wrap(result, 0, result.length);
    }

    @ExpressionFunction(
            name = "REVERSE",
            summary = "Gives the characters in reverse order.",
            examples = "REVERSE('año') => 'oña'")
    public static @Nullable Text reverse(@Nullable Text text) {
        if (text == null) {
            return null;
        }
        byte[] array = text.array();
        byte[] result = new byte[text.size()];
        for (int at = text.offset(); at < text.end(); at += Utf8.width(array[at])) {
            int width = Utf8.width(array[at]);
            System.arraycopy(array, at, result, text.end() - at - width, width);
        }
        return Text.wrap(result, 0, result.length);
    }

    @ExpressionFunction(
            name = "IS_SPACES",
            summary = "Tells whether a text has white space and nothing else.",
            examples = {"IS_SPACES(' ' || CHR(9)) => 1", "IS_SPACES('') => 0"})
    public static long isSpaces(@Nullable Text text) {
        if (text == null) {
            return NULL_INTEGER;
        }
        return text.size() > 0 && Blanks.skip(text.array(), text.offset(), text.end()) == text.end() ? 1 : 0;
    }

    @ExpressionFunction(name = "ASCII", summary = "Is another name for CHRCODE.", examples = "ASCII('Ab') => 65")
    public static long ascii(@Nullable Text text) {
        return chrCode(text);
    }

    @ExpressionFunction(
            name = "CHRCODE",
            summary = "Gives the Unicode number of the first character; 0 for the empty string.",
            examples = "CHRCODE('€5') => 8364")
    public static long chrCode(@Nullable Text text) {
        return text == null ? NULL_INTEGER : text.size() == 0 ? 0 : Utf8.codePointAt(text.array(), text.offset());
    }

    @ExpressionFunction(
            name = "CHR",
            fails = true,
            summary = "Gives the character with a Unicode number.",
            examples = {"CHR(233) => 'é'", "CHR(-1) => ERROR"})
    public static @Nullable Text chr(long code) {
        if (isNull(code)) {
            return null;
        }
        if (code < 0
                || code > Character.MAX_CODE_POINT
                || (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE)) {
            throw new RowError("There is no character with the code " + code);
        }
        return code < ASCII.length ? Text.wrap(ASCII, (int) code, 1) : Text.of(Character.toString((int) code));
    }

    @ExpressionFunction(
            name = "CHOOSE",
            summary = "Picks a string by its position, from 1; NULL if there is none there.",
            examples = {"CHOOSE(2, 'low', 'high') => 'high'", "CHOOSE(3, 'low', 'high') => NULL"})
    public static @Nullable Text choose(long position, @Nullable Text... choices) {
        return position >= 1 && position <= choices.length ? choices[(int) position - 1] : null;
    }

    private static Text changeCase(Text text, boolean upper) {
        int size = text.size();
        long first = (upper ? 'a' : 'A') * Octets.ONES;
        byte[] result = new byte[size + Octets.SPARE];
        long seen = 0;
        for (int i = 0; i < size; i += Long.BYTES) {
            long octets = Octets.first(Octets.getPadded(text.array(), text.offset() + i), size - i);
            seen |= octets;
            // Subtracting from a set high bit leaves it set only in the bytes that reach the bound.
            long fromFirst = (octets | Octets.HIGH_BITS) - first;
            long pastLast = fromFirst - 26 * Octets.ONES;
            Octets.put(result, i, octets ^ ((fromFirst & ~pastLast & ~octets & Octets.HIGH_BITS) >>> 2));
        }
        return (seen & Octets.HIGH_BITS) == 0 || changeOtherLetters(result, size, upper)
                ? Text.wrap(result, 0, size)
                : changeUnicodeCase(text, upper, upper);
    }

    /** Changes the letters beyond ASCII in place. False if one would change its number of bytes, or has more than two. */
    private static boolean changeOtherLetters(byte[] array, int size, boolean upper) {
        for (int at = 0; at < size; ) {
            long high = Octets.get(array, at) & Octets.HIGH_BITS;
            at += Long.numberOfTrailingZeros(high) >>> 3;
            if (high != 0) {
                int character = Utf8.codePointAt(array, at);
                int changed = changeCase(character, upper);
                if (changed != character) {
                    if (Math.min(changed, character) < 0x80 || Math.max(changed, character) >= 0x800) {
                        return false;
                    }
                    array[at] = (byte) (0xC0 | changed >> 6);
                    array[at + 1] = (byte) (0x80 | (changed & 0x3F));
                }
                at += Utf8.width(array[at]);
            }
        }
        return true;
    }

    private static int changeCase(int character, boolean upper) {
        return upper && character != MICRO_SIGN ? Character.toUpperCase(character) : Character.toLowerCase(character);
    }

    /** Changes one character at a time, so the length stays and no locale matters. */
    private static Text changeUnicodeCase(Text text, boolean upperFirst, boolean upperRest) {
        byte[] array = text.array();
        StringBuilder result = new StringBuilder(text.size());
        boolean inWord = false;
        for (int at = text.offset(); at < text.end(); at += Utf8.width(array[at])) {
            int character = Utf8.codePointAt(array, at);
            result.appendCodePoint(changeCase(character, inWord ? upperRest : upperFirst));
            inWord = Character.isLetterOrDigit(character);
        }
        return Text.of(result.toString());
    }
}
