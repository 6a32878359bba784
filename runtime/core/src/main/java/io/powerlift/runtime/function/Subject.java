package io.powerlift.runtime.function;

import io.powerlift.runtime.value.Text;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** A text as a regular expression sees it. If each byte is a character, what it matches is cut out with no copy. */
final class Subject {
    private final Text text;
    private final String characters;

    Subject(Text text) {
        this.text = text;
        characters = text.toString();
    }

    String characters() {
        return characters;
    }

    boolean splitsCharacter(int index) {
        return index < characters.length() && Character.isLowSurrogate(characters.charAt(index));
    }

    /** The part between two indexes of the characters. */
    Text part(int from, int to) {
        return characters.length() == text.size()
                ? text.slice(text.offset() + from, text.offset() + to)
                : Text.of(characters.substring(from, to));
    }

    /** Null if the group took no part in the match. */
    @Nullable
    Text group(Matcher match, int group) {
        return match.start(group) < 0 ? null : part(match.start(group), match.end(group));
    }
}
