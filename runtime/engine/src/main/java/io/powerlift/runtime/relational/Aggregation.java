package io.powerlift.runtime.relational;

import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.store.KeyDecoder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * An Aggregator on {@link GroupRecords}. One pass in key order serves the groups that fitted in memory, those that did not,
 * and those that outgrew it.
 */
public final class Aggregation<I extends KeyedRow, G extends GroupRow<I>> {
    private final Layout<I> input;
    private final Layout<G> groups;
    private final Workspace workspace;
    private final List<GroupStates<I, G>> tables = new ArrayList<>();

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

    GroupRecords<I> newRecords() {
        return new GroupRecords<>(input);
    }

    /** The group that a record is the first of, before any row of the sort is folded into it. Any thread may ask. */
    G start(RecordView first, RowDecoder decoder) {
        int table = GroupRecords.table(first, decoder);
        G group = table < 0 ? groups.newRow() : tables.get(table).take((int) decoder.integer());
        group.readKey(new KeyDecoder(first.array(), first.keyStart()));
        return group;
    }

    /** Whether any record may stand for a folded group. */
    boolean hasTables() {
        return !tables.isEmpty();
    }

    /** Brings the folded group that a record may stand for into the processor's cache. The result means nothing. */
    int touch(RecordView record, RowDecoder decoder) {
        int table = GroupRecords.table(record, decoder);
        return table < 0 ? 0 : tables.get(table).touch((int) decoder.integer());
    }

    /** Lets go of the groups, since a heap that they fill has no room even for a message. */
    public void abandon() {
        for (int i = 0; i < tables.size(); i++) {
            tables.get(i).clear();
        }
    }
}
