package io.powerlift.runtime.function;

import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.value.SessionFailure;

/** The subject of a regular expression, which ends a search that reads it over and over. */
final class MeteredText implements CharSequence {
    private static final long BASE_READS = 100_000_000;

    private final String text;
    private final String pattern;
    private long readsLeft;

    MeteredText(String text, String pattern) {
        this.text = text;
        this.pattern = pattern;
        readsLeft = BASE_READS + (long) text.length() * text.length();
    }

    @Override
    public char charAt(int index) {
        if (--readsLeft < 0) {
            // As a row error, it would take as long again on each such row.
            throw new SessionFailure(
                    "The regular expression '" + pattern + "' tries too many ways to match " + Excerpts.quote(text)
                            + ". Rewrite it so that a repeated group cannot match the same text in several ways.");
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
