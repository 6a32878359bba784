package io.powerlift.runtime.file.read;

import io.powerlift.runtime.format.Excerpts;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits lines of UTF-8 at their delimiters. The last byte of the block is a row delimiter. */
final class DelimitedRecords extends Records {
    private final DelimitedGrammar grammar;
    private final byte[] block;
    private final int limit;
    private final Marks marks;
    private final PlainRecords plain;
    private final @Nullable BadData failureAtEnd;

    /** Whether the block's last row delimiter was added, since the file lacks it. */
    boolean endsUnfinished;

    private int position;
    /** The indexes of the current record's bytes that are not data: escapes, and the first of two quotes. */
    private int[] dropped = new int[8];

    private int droppedCount;
    private boolean quoteLeftOpen;
    private boolean textAfterQuote;

    DelimitedRecords(DelimitedGrammar grammar, byte[] block, int from, int limit, @Nullable BadData failureAtEnd) {
        super(block, grammar.fields);
        this.grammar = grammar;
        this.block = block;
        this.limit = limit;
        this.failureAtEnd = failureAtEnd;
        marks = new Marks(block, from, limit, grammar.needles, grammar.fields);
        plain = new PlainRecords(grammar, block, limit, marks);
        position = from;
    }

    @Override
    boolean next() {
        if (position == limit) {
            if (failureAtEnd != null) {
                throw failureAtEnd;
            }
            return false;
        }
        split();
        if (quoteLeftOpen) {
            reportOpenQuote();
        }
        if (grammar.wholeRecords) {
            defect = flaw();
        }
        if (count < ends.length) {
            Arrays.fill(starts, count, starts.length, 0);
            Arrays.fill(ends, count, ends.length, 0);
            if (endsUnfinished && position == limit && failureAtEnd == null) {
                remark = "the last row lacks some fields and its line end. Check that the file was not cut short.";
            }
        }
        if (starts[0] == ends[0] || block[starts[0]] <= ' ') {
            remarkIfBlank();
        }
        if (droppedCount > 0) {
            removeDropped();
        }
        return true;
    }

    @Override
    void addPlain(RecordBatch batch) {
        position = plain.add(batch, position);
    }

    private @Nullable String flaw() {
        if (count != ends.length) {
            return "It has " + count + (count == 1 ? " field" : " fields") + ", not " + ends.length;
        }
        return textAfterQuote ? "Text follows a closing quote" : null;
    }

    /** Passes over a record, unless there is none or its quote is still open at the end of the block. */
    boolean passWhole() {
        if (position == limit) {
            return false;
        }
        split();
        return !quoteLeftOpen;
    }

    int position() {
        return position;
    }

    @Override
    String text(int from, int to) {
        return new String(block, from, grammar.lineEnd(block, from, to) - from, StandardCharsets.UTF_8);
    }

    private void split() {
        int plainDelimiter = grammar.plainDelimiter;
        byte rowDelimiter = grammar.rowDelimiter;
        recordStart = position;
        droppedCount = 0;
        textAfterQuote = false;
        int from = position;
        int field = 0;
        int at;
        while (true) {
            at = marks.next();
            byte mark = block[at];
            if (mark == rowDelimiter) {
                set(field++, from, grammar.lineEnd(block, from, at));
                break;
            } else if (mark == plainDelimiter) {
                set(field++, from, at);
                from = at + 1;
            } else if (mark == grammar.quote && at == from) {
                at = quoted(field++, at + 1);
                if (block[at] == rowDelimiter) {
                    break;
                }
                from = block[at] == plainDelimiter ? at + 1 : marks.skipTo(afterDelimiters(at));
            } else if (delimiterLength(at) > 0) {
                set(field++, from, at);
                from = marks.skipTo(afterDelimiters(at));
            } else {
                marks.skipTo(afterEscapedDelimiter(at));
            }
        }
        count = field;
        recordEnd = at;
        position = at + 1;
    }

    /** Reads a field from after its opening quote, and gives the index of the delimiter that ends it. */
    private int quoted(int field, int from) {
        int at = marks.next();
        while (true) {
            byte mark = block[at];
            if (mark == grammar.quote) {
                if (block[at + 1] != mark) {
                    break;
                }
                drop(at, 1);
                marks.skipTo(at + 2);
                at = marks.next();
            } else if (mark == grammar.rowDelimiter && (!grammar.quotesSpanLines || at == limit - 1)) {
                quoteLeftOpen = true;
                set(field, from, grammar.lineEnd(block, from, at));
                return at;
            } else if (isEscape(at) && block[at + grammar.escape.length] == grammar.quote) {
                dropEscape(at);
                marks.skipTo(at + grammar.escape.length + 1);
                at = marks.next();
            } else {
                at = marks.next();
            }
        }
        set(field, from, at);
        int afterQuote = at + 1;
        // Text between the closing quote and the delimiter is discarded.
        do {
            at = marks.next();
        } while (block[at] != grammar.plainDelimiter && block[at] != grammar.rowDelimiter && delimiterLength(at) == 0);
        textAfterQuote |= at > afterQuote
                && (block[at] != grammar.rowDelimiter || grammar.lineEnd(block, afterQuote, at) > afterQuote);
        return at;
    }

    /** With one field, an empty line is the only way to write NULL. */
    private void remarkIfBlank() {
        for (int field = 0; field < ends.length; field++) {
            for (int at = starts[field]; at < ends[field]; at++) {
                if (block[at] != ' ' && block[at] != '\t') {
                    return;
                }
            }
        }
        if (ends.length > 1 && remark == null) {
            remark = BLANK_LINE;
        }
    }

    private void set(int field, int from, int to) {
        if (field < ends.length) {
            starts[field] = from;
            ends[field] = to;
        }
    }

    private int delimiterLength(int at) {
        for (byte[] delimiter : grammar.delimiters) {
            if (matches(delimiter, at)) {
                return delimiter.length;
            }
        }
        return 0;
    }

    private int afterDelimiters(int at) {
        int end = at + delimiterLength(at);
        while (grammar.mergeDelimiters && delimiterLength(end) > 0) {
            end += delimiterLength(end);
        }
        return end;
    }

    private int afterEscapedDelimiter(int at) {
        int protectedLength = isEscape(at) ? delimiterLength(at + grammar.escape.length) : 0;
        if (protectedLength == 0) {
            return at + 1;
        }
        dropEscape(at);
        return at + grammar.escape.length + protectedLength;
    }

    private boolean isEscape(int at) {
        return grammar.escape.length > 0 && matches(grammar.escape, at);
    }

    private boolean matches(byte[] wanted, int at) {
        // No wanted text holds the row delimiter, so a match fails before it could pass the limit.
        for (int i = 0; i < wanted.length; i++) {
            if (block[at + i] != wanted[i]) {
                return false;
            }
        }
        return true;
    }

    private void dropEscape(int at) {
        if (!grammar.keepEscape) {
            drop(at, grammar.escape.length);
        }
    }

    private void drop(int at, int length) {
        if (droppedCount + length > dropped.length) {
            dropped = Arrays.copyOf(dropped, 2 * dropped.length);
        }
        for (int i = 0; i < length; i++) {
            dropped[droppedCount++] = at + i;
        }
    }

    /** Closes the gaps in a copy of the block, since messages quote the original. */
    private void removeDropped() {
        if (bytes == block) {
            bytes = block.clone();
        }
        int next = 0;
        for (int field = 0; field < ends.length; field++) {
            int from = starts[field];
            int end = from;
            while (from < ends[field]) {
                int to = next < droppedCount && dropped[next] < ends[field] ? dropped[next++] : ends[field];
                System.arraycopy(block, from, bytes, end, to - from);
                end += to - from;
                from = to + 1;
            }
            ends[field] = end;
        }
    }

    private void reportOpenQuote() {
        if (grammar.quotesSpanLines) {
            throw new BadData("a quote is never closed, in the row that starts " + Excerpts.quote(text())
                    + ". Close it, or double it if it is data.");
        }
        quoteLeftOpen = false;
        remark = "a line ends inside quotes, which ends the row. If values may hold line breaks, set the custom"
                + " property MatchQuotesPastEndOfLine=Yes.";
    }
}
