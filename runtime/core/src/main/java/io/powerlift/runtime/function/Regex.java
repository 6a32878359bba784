package io.powerlift.runtime.function;

import io.powerlift.runtime.format.TextCache;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A compiled regular expression in Perl's syntax. It is immutable. */
public final class Regex {
    private static final TextCache<Regex> CACHE = new TextCache<>();

    /** An escape, a quoted run, or a character class with its opening and its members as groups. */
    private static final Pattern PARTS = Pattern.compile(
            "\\\\Q.*?\\\\E|\\\\.|(\\[\\^?+\\]?+)((?:\\[:\\w+:\\]|\\\\.|[^\\]])*+)\\]|\\(\\?P<", Pattern.DOTALL);

    private static final Pattern MEMBERS = Pattern.compile("\\\\.|\\[:(\\w+):\\]|[\\[&]", Pattern.DOTALL);

    /** A repeated group, or many open repetitions: what lets a search retry without end. */
    private static final Pattern MAY_EXPLODE = Pattern.compile("(?<!\\\\)\\)[*+{]|(?:\\.[*+].*){5}");

    private final String source;
    private final boolean mayExplode;
    private final Pattern pattern;

    private Regex(String source, Pattern pattern) {
        this.source = source;
        this.pattern = pattern;
        mayExplode = MAY_EXPLODE.matcher(source).find();
    }

    /** Raises a row error if the source is no regular expression. */
    public static Regex of(String source) {
        try {
            return new Regex(source, Pattern.compile(toJava(source), Pattern.UNIX_LINES));
        } catch (PatternSyntaxException e) {
            throw new RowError("'" + source + "' is not a regular expression: " + e.getDescription());
        }
    }

    /** Cheap enough to call for each row. NULL gives null. */
    public static @Nullable Regex of(@Nullable Text source) {
        if (source == null) {
            return null;
        }
        Regex regex = CACHE.get(source);
        if (regex == null) {
            regex = of(source.toString());
            CACHE.put(source, regex);
        }
        return regex;
    }

    Matcher matcher(String text) {
        return pattern.matcher(mayExplode ? new MeteredText(text, source) : text);
    }

    /** Matches the whole text, or finds the next match in it. */
    boolean search(Matcher matcher, boolean whole) {
        try {
            return whole ? matcher.matches() : matcher.find();
        } catch (StackOverflowError e) {
            throw new RowError("The text is too long for the regular expression '" + source
                    + "'; repeat a character class rather than a group");
        }
    }

    /** Java would silently give [:alpha:], [ and && another meaning inside a class, and names groups without P. */
    private static String toJava(String source) {
        return PARTS.matcher(source)
                .replaceAll(part -> Matcher.quoteReplacement(
                        part.group(1) != null
                                ? part.group(1) + membersToJava(part.group(2)) + "]"
                                : part.group().equals("(?P<") ? "(?<" : part.group()));
    }

    private static String membersToJava(String members) {
        return MEMBERS.matcher(members)
                .replaceAll(member -> Matcher.quoteReplacement(
                        member.group(1) != null
                                ? namedClass(member.group(1))
                                : member.group().length() == 1 ? "\\" + member.group() : member.group()));
    }

    private static String namedClass(String name) {
        return switch (name) {
            case "word" -> "\\w";
            case "xdigit" -> "\\p{XDigit}";
            case "ascii" -> "\\p{ASCII}";
            default -> "\\p{" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "}";
        };
    }

    @Override
    public String toString() {
        return source;
    }
}
