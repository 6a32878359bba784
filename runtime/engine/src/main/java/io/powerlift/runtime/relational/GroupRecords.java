package io.powerlift.runtime.relational;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.SubtractingGroupRow;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import org.jspecify.annotations.Nullable;

/**
 * The records of an Aggregator. A value is either a row of input, or stands for a group that is
 * already folded. An instance folds for one thread at a time.
 */
public final class GroupRecords<I extends KeyedRow> {
    /** In place of a key's size: the row has no record. */
    public static final int SKIPPED = -1;

    /** What stands before a row. The tables are numbered from the next number on. */
    private static final int ADDED = 0;

    private static final int SUBTRACTED = 1;
    private static final int FIRST_TABLE = 2;

    private final Layout<I> input;
    private RowDecoder decoder = new RowDecoder();
    private I row;
    private byte @Nullable [] block;

    GroupRecords(Layout<I> input) {
        this.input = input;
        row = input.newRow();
    }

    /** Writes a record of one row, and gives the size of its key. A row flagged for reject is {@link #SKIPPED}. */
    public static int write(KeyedRow row, RowType type, DeleteRule deletes, RecordWriter out) {
        if (type == RowType.REJECT) {
            return SKIPPED;
        }
        boolean subtracts = deletes.subtracts(type);
        row.writeKey(out.key());
        int keySize = out.keySize();
        FieldWriter value = out.value();
        value.integer(subtracts ? SUBTRACTED : ADDED);
        row.write(value);
        out.end();
        return keySize;
    }

    /** Follows the key of a folded group. The writer takes what the table needs to find or restore the group. */
    static FieldWriter folded(int table, RecordWriter out) {
        FieldWriter value = out.value();
        value.integer(FIRST_TABLE + table);
        return value;
    }

    /** The table of a folded group, whose other values the decoder gives next. It is negative for the record of a row. */
    static int table(RecordView record, RowDecoder decoder) {
        decoder.moveToValue(record);
        return (int) decoder.integer() - FIRST_TABLE;
    }

    /** Folds a record's row, if it has one, into its group. */
    void fold(RecordView record, GroupRow<I> group) {
        if (block != record.array()) {
            // Storing into an object that has grown old costs G1 a barrier, so each block gets young ones.
            block = record.array();
            decoder = new RowDecoder();
            row = input.newRow();
        }
        decoder.moveToValue(record);
        long kind = decoder.integer();
        if (kind == ADDED) {
            row.read(decoder);
            group.add(row);
        } else if (kind == SUBTRACTED) {
            row.read(decoder);
            ((SubtractingGroupRow<I>) group).subtract(row);
        }
    }
}
