package io.powerlift.runtime.function;

import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** A regular expression at work on one text. If each byte is a character, what it matches is cut out with no copy. */
final class Search {
    // Not final, for the same reason as in Text.
    private Regex pattern;
    private Text text;
    private String characters;
    private Matcher matcher;

    /** It lasts until this thread's next search for the pattern. */
    Search(Regex pattern, Text text) {
        this.pattern = pattern;
        this.text = text;
        characters = text.toString();
        matcher = pattern.matcher(characters);
    }

    /** Matches the whole text, or finds the next match in it. */
    boolean next(boolean whole) {
        try {
            boolean found = whole ? matcher.matches() : matcher.find();
            // Java also tries the place between the two halves of a character such as an emoji.
            while (found && splitsCharacter(matcher.start())) {
                found = matcher.find(matcher.start() + 1);
            }
            return found;
        } catch (StackOverflowError e) {
            throw new RowError("The text is too long for the regular expression '" + pattern
                    + "'; repeat a character class rather than a group");
        }
    }

    int groupCount() {
        return matcher.groupCount();
    }

    /** Null if the group took no part in the match. */
    @Nullable
    Text group(int group) {
        return matcher.start(group) < 0 ? null : part(matcher.start(group), matcher.end(group));
    }

    /** The index of the character after the match. */
    int end() {
        return matcher.end();
    }

    Text beforeMatch(int from) {
        return part(from, matcher.start());
    }

    Text rest(int from) {
        return part(from, characters.length());
    }

    private Text part(int from, int to) {
        return characters.length() == text.size()
                ? text.slice(text.offset() + from, text.offset() + to)
                : Text.of(characters.substring(from, to));
    }

    private boolean splitsCharacter(int index) {
        return index < characters.length() && Character.isLowSurrogate(characters.charAt(index));
    }
}
