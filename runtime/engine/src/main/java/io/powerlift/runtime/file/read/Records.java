package io.powerlift.runtime.file.read;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Steps through the records of a block, and shows each one's fields as UTF-8. An empty field is NULL. */
abstract class Records {
    static final String BLANK_LINE =
            "a line with no values gives a row of NULLs, as in PowerCenter. Remove it if it is no row.";

    /** Holds the fields of the current record and all before it, which never change. */
    byte[] bytes;

    final int[] starts;
    final int[] ends;
    /** The bounds of the current record in its block. */
    int recordStart;

    int recordEnd;

    /** How many fields the current record has, which may be more or fewer than declared. */
    int count;
    /** Why the current record cannot be read, if it cannot. */
    @Nullable
    String defect;
    /** What the user should hear about this block, if anything. */
    @Nullable
    String remark;

    Records(byte[] bytes, int fields) {
        this.bytes = bytes;
        starts = new int[fields];
        ends = new int[fields];
    }

    /** Moves to the next record, if there is one. Throws {@link BadData} where the file cannot be read on. */
    abstract boolean next();

    /** Takes a short cut for the records that follow, as long as they fit the batch and nothing is special about them. */
    void addPlain(RecordBatch batch) {}

    /** A record with these bounds, for a message. */
    abstract String text(int from, int to);

    final String text() {
        return text(recordStart, recordEnd);
    }

    final String field(int index) {
        return new String(bytes, starts[index], ends[index] - starts[index], StandardCharsets.UTF_8);
    }
}
