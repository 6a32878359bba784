package io.powerlift.runtime.function;

import io.powerlift.runtime.format.TextCache;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A compiled regular expression in Perl's syntax. Threads may share it. */
public final class Regex {
    private static final TextCache<Regex> CACHE = new TextCache<>();

    /** A repeated group, or many open repetitions: what lets a search retry without end. */
    private static final Pattern MAY_EXPLODE = Pattern.compile("(?<!\\\\)\\)[*+{]|(?:\\.[*+].*){5}");

    private final String source;
    private final boolean mayExplode;
    private final ThreadLocal<Matcher> matchers;

    private Regex(String source, Pattern pattern) {
        this.source = source;
        mayExplode = MAY_EXPLODE.matcher(source).find();
        matchers = ThreadLocal.withInitial(() -> pattern.matcher(""));
    }

    /** Raises a row error if the source is no regular expression. */
    public static Regex of(String source) {
        try {
            return new Regex(source, Pattern.compile(JavaSyntax.of(source), Pattern.UNIX_LINES));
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

    /** This thread's matcher, which is on the text until the next call. */
    Matcher matcher(String text) {
        return matchers.get().reset(mayExplode ? new MeteredText(text, source) : text);
    }

    @Override
    public String toString() {
        return source;
    }
}
