package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.store.BlockScan;
import io.powerlift.runtime.store.Blocks;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An Aggregator's output, in key order. The grouping's owner frees what the chunks point into. */
public final class CompleteGroups<I extends KeyedRow, G extends GroupRow<I>> implements Source<G> {
    private final BlockScan<List<Aggregation.Complete<G>>> scan;

    public CompleteGroups(Aggregation<I, G> aggregation, Blocks blocks) {
        scan = new BlockScan<>(blocks, aggregation::complete);
    }

    @Override
    public @Nullable Chunk<G> next() {
        Supplier<List<Aggregation.Complete<G>>> groups = scan.next();
        return groups == null
                ? null
                : (cursor, sink) -> {
                    for (Aggregation.Complete<G> group : groups.get()) {
                        cursor.advance();
                        sink.accept(group.row());
                    }
                };
    }

    @Override
    public void close() {}
}
