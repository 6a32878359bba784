package io.powerlift.runtime.file.read;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The fields of some consecutive records, so that each column can be read in a loop of its own. */
final class RecordBatch {
    private static final int MAX_RECORDS = 128;

    /** Keeps a batch of wide records in the processor's cache. */
    private static final int MAX_FIELDS = 1 << 13;

    /** The fields of one record. */
    final int width;

    /** For each record in turn, the bounds of each field. */
    final int[] starts;

    final int[] ends;
    int size;

    private final Records records;
    private final int[] recordStarts;
    private final int[] recordEnds;

    /** Why the last record cannot be read, if it cannot. Such a record ends its batch. */
    private @Nullable String defect;

    private @Nullable BadData failure;
    private boolean ended;

    RecordBatch(Records records) {
        this(records, Math.max(1, Math.min(MAX_RECORDS, MAX_FIELDS / Math.max(records.ends.length, 1))));
    }

    RecordBatch(Records records, int capacity) {
        this.records = records;
        width = records.ends.length;

        starts = new int[capacity * width];
        ends = new int[capacity * width];
        recordStarts = new int[capacity];
        recordEnds = new int[capacity];
    }

    int capacity() {
        return recordStarts.length;
    }

    /** Takes the next records, if there are any. Throws {@link BadData} once those before it have been given. */
    boolean next() {
        size = 0;
        defect = null;
        try {
            while (size < capacity() && defect == null && !ended) {
                ended = !records.next();
                if (!ended) {
                    takeRecord();
                }
            }
        } catch (BadData e) {
            failure = e;
            ended = true;
        }
        if (size == 0 && failure != null) {
            throw failure;
        }
        return size > 0;
    }

    private void takeRecord() {

        System.arraycopy(records.starts, 0, starts, size * width, width);
        System.arraycopy(records.ends, 0, ends, size * width, width);
        add(records.recordStart, records.recordEnd);
        defect = records.defect;
        if (defect == null) {
            records.addPlain(this);
        } else {
            // Its bounds may point anywhere, and columns are read for all records alike.
            Arrays.fill(starts, (size - 1) * width, size * width, 0);
            Arrays.fill(ends, (size - 1) * width, size * width, 0);
        }
    }

    /** Adds a record whose fields' bounds are in place. */
    void add(int start, int end) {
        recordStarts[size] = start;
        recordEnds[size++] = end;
    }

    /** What holds the fields. */
    byte[] bytes() {
        return records.bytes;
    }

    /** Why a record cannot be read, if it cannot. */
    @Nullable
    String defect(int record) {
        return record == size - 1 ? defect : null;
    }

    /** A record, for a message. */
    String text(int record) {
        return records.text(recordStarts[record], recordEnds[record]);
    }
}
