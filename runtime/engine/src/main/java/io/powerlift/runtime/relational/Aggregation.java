package io.powerlift.runtime.relational;

import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.store.KeyDecoder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Aggregator on {@link GroupRecords}. One pass in key order serves the groups that fitted in memory, those that did not,
 * and those that outgrew it.
 */
public final class Aggregation<I extends KeyedRow, G extends GroupRow<I>> {
    private final Layout<I> input;
    private final Layout<G> groups;
    private final Workspace workspace;
    private final List<GroupStates<I, G>> tables = new ArrayList<>();
    private final RecordView openKey = new RecordView();
    private @Nullable Group open;

    public Aggregation(Layout<I> input, Layout<G> groups, Workspace workspace) {
        this.input = input;
        this.groups = groups;
        this.workspace = workspace;
    }

    /** Whether a group holds its values, so that one alone may fill the heap. */
    public boolean collects() {
        return groups.newRow().bytesPerRow() > 0;
    }

    public Reducer newReducer() {
        GroupStates<I, G> table = new GroupStates<>(tables.size(), input, groups, workspace);
        tables.add(table);
        return table;
    }

    /** Takes the next block in key order, or null at the end, and gives the groups that are thereby complete. */
    List<Group> complete(@Nullable Bytes block) {
        List<Group> complete = new ArrayList<>();
        if (block == null) {
            closeGroup(complete);
            return complete;
        }
        GroupRecords<I> records = new GroupRecords<>(input);
        RecordView record = new RecordView();
        RowDecoder decoder = new RowDecoder();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            take(record, decoder, records, complete);
        }
        return complete;
    }

    private void take(RecordView record, RowDecoder decoder, GroupRecords<I> records, List<Group> complete) {
        int table = GroupRecords.table(record, decoder);
        if (table >= 0 || open == null || record.compareKey(openKey) != 0) {
            closeGroup(complete);
            open = new Group(table, table < 0 ? 0 : (int) decoder.integer(), record);
            openKey.moveTo(record.array(), record.start());
        }
        if (table < 0) {
            records.fold(record, open.state());
        }
    }

    private void closeGroup(List<Group> complete) {
        if (open != null) {
            complete.add(open);
            open = null;
        }
    }

    /** Lets go of the groups, since a heap that they fill has no room even for a message. */
    public void abandon() {
        open = null;
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).clear();
        }
    }

    /** A group whose state and key are fetched when they are needed, which is mostly outside the pass, on any thread. */
    final class Group {
        // Not final, for the same reason as in Text.
        private int table;
        private int number;
        private byte[] key;
        private int keyStart;
        private @Nullable G state;

        private Group(int table, int number, RecordView record) {
            this.table = table;
            this.number = number;
            key = record.array();
            keyStart = record.keyStart();
        }

        private G state() {
            if (state == null) {
                state = table < 0 ? groups.newRow() : tables.get(table).take(number);
            }
            return state;
        }

        /** Brings the state into the processor's cache. The result means nothing. */
        int touch() {
            return table < 0 ? 0 : tables.get(table).touch(number);
        }

        G row() {
            G row = state();
            row.readKey(new KeyDecoder(key, keyStart));
            return row;
        }
    }
}
