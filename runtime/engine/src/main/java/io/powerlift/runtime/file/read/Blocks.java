package io.powerlift.runtime.file.read;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into blocks of whole records, each in a fresh array. */
final class Blocks {
    /** The longest record. It keeps a file with no line ends from filling the heap. */
    static final int MAX_RECORD_BYTES = 16 << 20;

    private final InputStream in;
    private final Grammar grammar;
    private final int blockBytes;
    private int rowsToSkip;
    /** What was read but not yet handed out. */
    private Block rest;

    private boolean ended;
    private @Nullable BadData failure;

    /** Bytes between two indexes. */
    record Block(byte[] bytes, int from, int to) {
        int size() {
            return to - from;
        }
    }

    Blocks(InputStream in, Grammar grammar, int rowsToSkip, int blockBytes) {
        this.in = in;
        this.grammar = grammar;
        this.rowsToSkip = rowsToSkip;
        this.blockBytes = blockBytes;
        rest = new Block(new byte[0], 0, 0);
    }

    @Nullable
    Block next() throws IOException {
        while (!ended) {
            if (failure != null) {
                throw failure;
            }
            readMore();
            byte[] bytes = rest.bytes();
            int from = afterSkipped(bytes, rest.to());
            int end = rowsToSkip > 0 ? from : ended ? rest.to() : grammar.lastRecordEnd(bytes, from, rest.to());
            rest = new Block(bytes, end, rest.to());
            if (end > from) {
                return new Block(bytes, from, end);
            }
        }
        return null;
    }

    private int afterSkipped(byte[] bytes, int to) {
        int from = 0;
        while (rowsToSkip > 0) {
            int end = grammar.recordEnd(bytes, from, to);
            if (end < 0) {
                break;
            }
            from = end;
            rowsToSkip--;
        }
        return from;
    }

    private void readMore() throws IOException {
        int size = rest.size();
        if (size >= MAX_RECORD_BYTES) {
            throw new BadData("a row is longer than the limit of " + (MAX_RECORD_BYTES >> 20)
                    + " MB. Check the Row Delimiter and the quotes, and that this is the right file.");
        }
        int capacity = Math.min(Math.max(blockBytes, 2 * size), MAX_RECORD_BYTES);
        // The spare bytes let whole words be read at any place.
        byte[] bytes = new byte[capacity + Marks.STEP];
        System.arraycopy(rest.bytes(), rest.from(), bytes, 0, size);
        try {
            while (size < capacity && !ended) {
                int count = in.read(bytes, size, capacity - size);
                ended = count < 0;
                size += Math.max(count, 0);
            }
        } catch (BadData e) {
            // The records before it are handed out first.
            failure = e;
        }
        rest = new Block(bytes, 0, size);
    }
}
