package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.relational.MergeJoin;
import io.powerlift.runtime.relational.MergeJoin.Pair;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Joiner on sorted input. */
final class MergeJoinNode<M extends KeyedRow, D extends KeyedRow> extends Node {
    final Link<Joined<M, D>> output;
    private final String name;
    private final MergeJoin join;

    MergeJoinNode(LoadGroup group, String name, Link<M> master, Link<D> detail, JoinOptions options) {
        super(group);
        this.name = name;
        output = new Link<>(this, Joined.layout(master.layout(), detail.layout()));
        join = new MergeJoin(name, options.type(), group.workspace);
        KeyOrder order = KeyOrder.ascending(false, options.caseSensitive());
        connect(master, RecordInlet.plain(order, join::addMaster));
        connect(detail, RecordInlet.plain(order, join::addDetail));
    }

    @Override
    void produce() {
        join.seal();
        Chunks<Joined<M, D>> chunks = this::nextChunk;
        group.drive(name, output, () -> chunks);
        join.close();
    }

    private @Nullable Chunk<Joined<M, D>> nextChunk() {
        List<Pair> pairs = new ArrayList<>();
        int size = 0;
        Pair pair;
        while (size < Blocks.SIZE && (pair = join.next()) != null) {
            pairs.add(pair);
            size += size(pair.master()) + size(pair.detail());
        }
        return pairs.isEmpty() ? null : (cursor, sink) -> emit(pairs, cursor, sink);
    }

    private static int size(@Nullable RecordView record) {
        return record == null ? 0 : record.size();
    }

    private void emit(List<Pair> pairs, Cursor cursor, Sink<Joined<M, D>> sink) {
        Joined<M, D> row = output.layout().newRow();
        RowDecoder decoder = new RowDecoder();
        for (Pair pair : pairs) {
            read(pair.master(), row.master, decoder);
            read(pair.detail(), row.detail, decoder);
            cursor.advance();
            sink.accept(row);
        }
    }

    private static void read(@Nullable RecordView record, Row row, RowDecoder decoder) {
        if (record == null) {
            row.read(NullFields.INSTANCE);
        } else {
            decoder.moveToValue(record);
            row.read(decoder);
        }
    }
}
