package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.relational.MasterSearch;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.JoinedGroup;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Sends a Joiner's detail rows to the Aggregator behind it with a master of NULLs, and then joins each {@link JoinedGroup}.
 * That takes a master whose keys are unique. Rows that have no master make groups that have none, which are dropped.
 */
final class LateJoin<M extends KeyedRow, D extends KeyedRow> {
    private static final int ROWS_PER_SAMPLE = 256;
    private static final int SAMPLES = Integer.SIZE;

    /** With more misses than this among the samples, searching for every row costs less than folding those. */
    private static final int TOLERATED_MISSES = SAMPLES / 8;

    private final HashIndex index;
    private final JoinOptions options;
    private final Layout<Joined<M, D>> layout;
    private final RowType rowType;

    /** A bit for each of the latest samples. Lanes race for it, which is harmless: it only decides where rows are dropped. */
    private int misses;

    LateJoin(HashIndex index, JoinOptions options, Layout<Joined<M, D>> layout, RowType rowType) {
        this.index = index;
        this.options = options;
        this.layout = layout;
        this.rowType = rowType;
    }

    Sink<D> open(Lane lane, Sink<Joined<M, D>> sink) {
        lane.wantsHints |= missesOften() && index.isLarge();
        return new Detail(lane, sink);
    }

    private boolean missesOften() {
        return Integer.bitCount(misses) > TOLERATED_MISSES;
    }

    /** The groups that the Joiner would have let come about, with their masters' values. */
    <G extends Row> Chunks<G> joined(Source<G> groups) {
        return () -> {
            Chunk<G> chunk = groups.next();
            return chunk == null ? null : (cursor, sink) -> chunk.emit(cursor, joining(cursor, sink));
        };
    }

    @SuppressWarnings("unchecked") // The group names the master's class.
    private <G extends Row> Sink<G> joining(Cursor cursor, Sink<G> sink) {
        MasterSearch search = new MasterSearch(index, options);
        M master = layout.newRow().master;
        return row -> {
            JoinedGroup<M> group = (JoinedGroup<M>) row;
            group.writeJoinKey(search.key());
            if (search.find() != HashIndex.NONE) {
                search.read(master);
                group.join(master);
            } else if (!options.type().keepsDetail()) {
                cursor.moveTo(cursor.position() - 1);
                return;
            }
            sink.accept(row);
        };
    }

    private final class Detail implements Sink<D> {
        private final Lane lane;
        private final Sink<Joined<M, D>> sink;
        private final MasterSearch search = new MasterSearch(index, options);
        private final Joined<M, D> joined = layout.newRow();
        private int untilSample;
        private boolean searchesAll;

        Detail(Lane lane, Sink<Joined<M, D>> sink) {
            this.lane = lane;
            this.sink = sink;
            joined.master.read(NullFields.INSTANCE);
        }

        @Override
        public void expect(D row) {
            if (searchesAll) {
                row.writeKey(search.key());
                search.expect();
            }
        }

        @Override
        public void accept(D row) {
            if (--untilSample < 0) {
                sample(row);
            }
            if (!searchesAll || isKept(row)) {
                send(row);
            }
        }

        private void sample(D row) {
            untilSample = ROWS_PER_SAMPLE;
            misses = misses << 1 | (isKept(row) ? 0 : 1);
            searchesAll = missesOften();
        }

        private boolean isKept(D row) {
            return options.type().keepsDetail() || hasMaster(row);
        }

        private boolean hasMaster(D row) {
            row.writeKey(search.key());
            return search.find() != HashIndex.NONE;
        }

        /** A failure or an error counts only for a row that the Joiner keeps. */
        private void send(D row) {
            int errors = lane.rejections.size();
            RowType before = lane.rowType();
            lane.setRowType(rowType);
            joined.detail = row;
            try {
                sink.accept(joined);
            } catch (SessionFailure e) {
                if (isKept(row)) {
                    restateErrors(row, errors);
                    throw e;
                }
            }
            lane.setRowType(before);
            if (lane.rejections.size() > errors) {
                restateErrors(row, errors);
            }
        }

        /** Makes the errors after so many quote the row with its master. */
        private void restateErrors(D row, int earlier) {
            Deque<Lane.Rejection> errors = new ArrayDeque<>();
            while (lane.rejections.size() > earlier) {
                errors.push(lane.rejections.removeLast());
            }
            Joined<M, D> whole = new Joined<>(layout.newRow().master, row);
            if (hasMaster(row)) {
                search.read(whole.master);
                errors.forEach(error -> lane.rejections.add(error.quoting(RowText.of(whole, layout))));
            } else if (options.type().keepsDetail()) {
                lane.rejections.addAll(errors);
            }
        }
    }
}
