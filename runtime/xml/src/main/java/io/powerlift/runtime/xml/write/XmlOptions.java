package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.value.Text;
import org.jspecify.annotations.Nullable;

/**
 * How rows become a document.
 *
 * @param encoding as the XML declaration names it; empty for text that has no declaration
 * @param lineEnd what follows each element, which is then indented; empty for a document on one line
 */
public record XmlOptions(
        String encoding,
        String lineEnd,
        Times times,
        Blanks elements,
        Blanks attributes,
        Duplicates duplicates,
        boolean orphansFail) {
    public static final XmlOptions PLAIN =
            new XmlOptions("UTF-8", "\n", Times.LOCAL, Blanks.PLAIN, Blanks.PLAIN, Duplicates.ERROR, false);

    public enum Times {
        LOCAL,
        LOCAL_WITH_OFFSET,
        UTC
    }

    /** What becomes of a row whose key came before. */
    public enum Duplicates {
        FIRST_ROW,
        LAST_ROW,
        ERROR
    }

    /** Whether NULL and the empty string are written, as empty content, or left out. */
    public record Blanks(boolean writesNull, boolean writesEmpty) {
        public static final Blanks PLAIN = new Blanks(false, true);

        boolean writes(@Nullable Text text) {
            return text == null ? writesNull : writesEmpty || text.size() > 0;
        }
    }
}
