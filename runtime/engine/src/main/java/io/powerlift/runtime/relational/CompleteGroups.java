package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.BlockScan;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.Prefetcher;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An Aggregator's output, in key order. The grouping's owner frees what the chunks point into. */
public final class CompleteGroups<I extends KeyedRow, G extends GroupRow<I>> implements Source<G> {
    private final BlockScan<List<Aggregation<I, G>.Group>> scan;

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    public CompleteGroups(Aggregation<I, G> aggregation, Blocks blocks) {
        scan = new BlockScan<>(blocks, aggregation::complete);
    }

    @Override
    public @Nullable Chunk<G> next() {
        Supplier<List<Aggregation<I, G>.Group>> groups = scan.next();
        return groups == null ? null : (cursor, sink) -> emit(groups.get(), cursor, sink);
    }

    private void emit(List<Aggregation<I, G>.Group> groups, Cursor cursor, Sink<G> sink) {
        for (int from = 0; from < groups.size(); from += Prefetcher.BATCH) {
            int to = Math.min(groups.size(), from + Prefetcher.BATCH);
            touch(groups, from, to);
            send(groups, from, to, cursor, sink);
        }
    }

    private void touch(List<Aggregation<I, G>.Group> groups, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += groups.get(i).touch();
        }
        checksum = sum;
    }

    private void send(List<Aggregation<I, G>.Group> groups, int from, int to, Cursor cursor, Sink<G> sink) {
        for (int i = from; i < to; i++) {
            cursor.advance();
            sink.accept(groups.get(i).row());
        }
    }

    @Override
    public void close() {}
}
