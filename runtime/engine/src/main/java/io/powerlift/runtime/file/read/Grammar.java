package io.powerlift.runtime.file.read;

import java.io.InputStream;

/** One format's rules for finding records and fields. It is immutable. */
interface Grammar {
    /** The stream as this grammar wants to see it. */
    default InputStream prepare(InputStream in) {
        return in;
    }

    /** The grammar for a file that starts with these bytes. */
    default Grammar adaptedTo(byte[] head) {
        return this;
    }

    /**
     * Records start only at multiples of this many bytes, and {@link #recordEnd} finds the next start from any such
     * multiple. It is 0 if only reading from the top finds them.
     */
    int alignment();

    /** Where the record that starts here ends, with whatever separates it from the next; -1 if that is past the end. */
    int recordEnd(byte[] bytes, int from, int to);

    /** Where the last whole record ends; {@code from} if there is none. */
    default int lastRecordEnd(byte[] bytes, int from, int to) {
        int last = from;
        try {
            for (int end = recordEnd(bytes, from, to); end >= 0; end = recordEnd(bytes, end, to)) {
                last = end;
            }
        } catch (BadData e) {
            // The records before it are read first, and the next call meets it again.
            if (last == from) {
                throw e;
            }
        }
        return last;
    }

    /** The records between two indexes. Only at the end of a file may the last one lack its terminator. */
    Records records(byte[] bytes, int from, int to);
}
