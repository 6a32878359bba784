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
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.value.Bytes;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An Aggregator's output, from its records in key order. The groups at the edges of a block are folded in turn, and the
 * others on any thread. The grouping's owner frees what the chunks point into.
 */
public final class CompleteGroups<I extends KeyedRow, G extends GroupRow<I>> implements Source<G> {
    private final Aggregation<I, G> aggregation;
    private final BlockScan<Chunk<G>> scan;

    /** The last group so far, which may go on in the next block. */
    private @Nullable G open;

    private final RecordView openKey = new RecordView();

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    public CompleteGroups(Aggregation<I, G> aggregation, Blocks blocks) {
        this.aggregation = aggregation;
        scan = new BlockScan<>(blocks, this::complete);
    }

    @Override
    public @Nullable Chunk<G> next() {
        Supplier<Chunk<G>> groups = scan.next();
        return groups == null ? null : (cursor, sink) -> groups.get().emit(cursor, sink);
    }

    /** Takes the next block, or null at the end, and gives the groups that are thereby complete. */
    private Chunk<G> complete(@Nullable Bytes block) {
        G closed = open;
        if (block == null) {
            return (cursor, sink) -> send(closed, cursor, sink);
        }
        BlockRecords records = new BlockRecords(block);
        int first = closed == null ? 0 : records.foldRun(closed, openKey, 0);
        if (first == records.count) {
            return (cursor, sink) -> {};
        }
        int last = records.lastRun();
        open = aggregation.start(records.at(last, openKey), records.decoder);
        records.foldRun(open, openKey, last);
        return (cursor, sink) -> {
            send(closed, cursor, sink);
            records.emit(first, last, cursor, sink);
        };
    }

    private void send(@Nullable G group, Cursor cursor, Sink<G> sink) {
        if (group != null) {
            cursor.advance();
            sink.accept(group);
        }
    }

    @Override
    public void close() {}

    /** The records of one block, by their number. Those of one key make a run. */
    private final class BlockRecords {
        private final byte[] array;
        private final GroupRecords<I> folder = aggregation.newRecords();
        private final RecordView record = new RecordView();
        private final RowDecoder decoder = new RowDecoder();
        private int[] starts = new int[Prefetcher.BATCH];
        private int count;

        BlockRecords(Bytes block) {
            array = block.array();
            for (int at = 0; at < block.size(); at += RecordView.size(array, at)) {
                starts = count < starts.length ? starts : Arrays.copyOf(starts, 4 * count);
                starts[count++] = at;
            }
        }

        RecordView at(int number, RecordView view) {
            view.moveTo(array, starts[number]);
            return view;
        }

        int lastRun() {
            RecordView key = at(count - 1, new RecordView());
            int first = count - 1;
            while (first > 0 && at(first - 1, record).hasKeyOf(key)) {
                first--;
            }
            return first;
        }

        /** Folds the records from this one on that have the key, and gives the next. */
        int foldRun(G group, RecordView key, int from) {
            int next = from;
            for (; next < count && at(next, record).hasKeyOf(key); next++) {
                folder.fold(record, group);
            }
            return next;
        }

        void emit(int from, int to, Cursor cursor, Sink<G> sink) {
            for (int next = from; next < to; ) {
                int end = Math.min(to, next + Prefetcher.BATCH);
                if (aggregation.hasTables()) {
                    touch(next, end);
                }
                next = emitRuns(next, end, cursor, sink);
            }
        }

        private void touch(int from, int to) {
            int sum = 0;
            for (int i = from; i < to; i++) {
                sum += aggregation.touch(at(i, record), decoder);
            }
            checksum = sum;
        }

        /** Sends the groups whose runs start in this range, and gives the record after them. */
        private int emitRuns(int from, int to, Cursor cursor, Sink<G> sink) {
            RecordView key = new RecordView();
            int next = from;
            while (next < to) {
                G group = aggregation.start(at(next, key), decoder);
                folder.fold(key, group);
                next = foldRun(group, key, next + 1);
                send(group, cursor, sink);
            }
            return next;
        }
    }
}
