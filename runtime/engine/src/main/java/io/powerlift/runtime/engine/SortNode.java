package io.powerlift.runtime.engine;

import io.powerlift.runtime.flow.SortOptions;
import io.powerlift.runtime.relational.Grouping;
import io.powerlift.runtime.relational.SortedRows;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.Sorter;
import io.powerlift.runtime.value.Bytes;
import java.util.function.Supplier;

/** A Sorter. */
final class SortNode<R extends KeyedRow> extends Node {
    final Link<R> output;
    private final String name;
    private final Sorter sorter;

    SortNode(LoadGroup group, String name, Link<R> input, SortOptions options) {
        super(group);
        this.name = name;
        output = new Link<>(this, input.layout());
        if (options.distinct()) {
            Grouping grouping = Grouping.distinct(group.workspace);
            group.addChore(grouping::foldReady);
            sorter = grouping;
        } else {
            sorter = new RecordSorter(group.workspace, false);
        }
        connect(
                input,
                new RecordInlet<>(
                        SortedRows.keyOrder(options),
                        (lane, out) -> row -> SortedRows.write(row, lane.rowType(), out),
                        sorter::add));
    }

    @Override
    void produce() {
        group.drive(name, output, this::sortedRows);
        sorter.close();
    }

    private Chunks<R> sortedRows() {
        Blocks blocks = sorter.sorted();
        return () -> {
            Supplier<Bytes> block = blocks.next();
            return block == null ? null : new SortedRows<>(block, output.layout());
        };
    }
}
