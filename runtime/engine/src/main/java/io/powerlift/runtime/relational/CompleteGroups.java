package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.value.Bytes;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An Aggregator's output, in key order. The grouping's owner frees what the chunks point into. */
public final class CompleteGroups<I extends KeyedRow, G extends GroupRow<I>> implements Source<G> {
    private final Aggregation<I, G> aggregation;
    private final Blocks blocks;
    private boolean ended;

    public CompleteGroups(Aggregation<I, G> aggregation, Blocks blocks) {
        this.aggregation = aggregation;
        this.blocks = blocks;
    }

    @Override
    public @Nullable Chunk<G> next() {
        if (ended) {
            return null;
        }
        Supplier<Bytes> block = blocks.next();
        ended = block == null;
        List<Aggregation.Complete<G>> groups = aggregation.complete(block == null ? null : block.get());
        return (cursor, sink) -> {
            for (Aggregation.Complete<G> group : groups) {
                cursor.advance();
                sink.accept(group.row());
            }
        };
    }

    @Override
    public void close() {}
}
