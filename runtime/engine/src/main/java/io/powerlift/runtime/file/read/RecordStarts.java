package io.powerlift.runtime.file.read;

import java.io.IOException;
import java.io.InputStream;

/** Finds where records start in a file whose layout allows that without reading it from the top. */
public final class RecordStarts {
    private static final int FIRST_LOOK = 4 << 10;

    final Grammar grammar;
    /** The byte-order mark that precedes the first record. It may be empty. */
    final byte[] mark;

    private final Opener file;

    /** Gives a file's bytes from an offset on, and none from past its end. */
    public interface Opener {
        InputStream at(long offset) throws IOException;
    }

    RecordStarts(Opener file, Grammar grammar, byte[] mark) {
        this.file = file;
        this.grammar = grammar;
        this.mark = mark;
    }

    /** The start of the record that follows so many others. */
    public long afterRecords(int count) throws IOException {
        long start = mark.length;
        for (int i = 0; i < count; i++) {
            start = atOrAfter(start + 1);
        }
        return start;
    }

    /** The first start that is not before the offset, or else the file's end. */
    public long atOrAfter(long offset) throws IOException {
        if (offset <= mark.length) {
            return mark.length;
        }
        long before = offset - 1 - (offset - 1 - mark.length) % grammar.alignment();
        for (int size = FIRST_LOOK; ; size *= 2) {
            try (InputStream in = file.at(before)) {
                byte[] bytes = in.readNBytes(size);
                int end = grammar.recordEnd(bytes, 0, bytes.length);
                // Whoever reads a record that is too long fails before the cut that is made in it.
                if (end >= 0 || bytes.length < size || size >= Blocks.MAX_RECORD_BYTES) {
                    return before + (end >= 0 ? end : bytes.length);
                }
            }
        }
    }
}
