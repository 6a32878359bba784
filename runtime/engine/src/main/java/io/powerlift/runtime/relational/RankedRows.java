package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.BlockScan;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.RowDecoder;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Rank's output, in key order. The grouping's owner frees what the chunks point into. */
public final class RankedRows<R extends RankedRow> implements Source<R> {
    private final BlockScan<List<Ranking.Ranked>> scan;
    private final Layout<R> layout;

    public RankedRows(Ranking ranking, Blocks blocks, Layout<R> layout) {
        scan = new BlockScan<>(blocks, block -> block == null ? List.of() : ranking.rank(block));
        this.layout = layout;
    }

    @Override
    public @Nullable Chunk<R> next() {
        Supplier<List<Ranking.Ranked>> rows = scan.next();
        return rows == null ? null : (cursor, sink) -> emit(rows.get(), cursor, sink);
    }

    private void emit(List<Ranking.Ranked> rows, Cursor cursor, Sink<R> sink) {
        R row = layout.newRow();
        RowDecoder decoder = new RowDecoder();
        for (Ranking.Ranked ranked : rows) {
            cursor.advance();
            cursor.setRowType(ranked.read(row, decoder));
            sink.accept(row);
        }
    }

    @Override
    public void close() {}
}
