package io.powerlift.runtime.engine;

import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.row.Passage;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An operator whose Transformation Scope is Transaction. Each transaction gets a small graph of its own with a fresh
 * operator, which runs to its end inside the commit and sends its rows on the serial lane.
 */
final class PerTransactionNode<I extends Row, O extends Row> extends Node implements Inlet<I> {
    private static final int ROWS_PER_CHUNK = 2048;

    final Link<O> output;
    private final Link<I> input;
    private final Supplier<Graph> graphs;
    private final BiFunction<Flow, Rows<I>, Rows<O>> operator;
    private Transaction open;

    PerTransactionNode(
            LoadGroup group, Link<I> input, Supplier<Graph> graphs, BiFunction<Flow, Rows<I>, Rows<O>> operator) {
        super(group);
        this.input = input;
        this.graphs = graphs;
        this.operator = operator;
        open = new Transaction();
        output = new Link<>(this, open.results.layout());
        connect(input, this);
    }

    @Override
    boolean sendsSerially() {
        return true;
    }

    @Override
    @Nullable
    Node control() {
        return input.producer.control();
    }

    @Override
    public boolean isSerial() {
        return true;
    }

    @Override
    public Sink<I> open(Lane lane) {
        // Opened now, so that what follows is there for the boundaries.
        lane.sink(output);
        return row -> open.add(row, lane.rowType());
    }

    @Override
    public void prepare() {
        output.prepare();
    }

    @Override
    public void beforeBoundary(Lane lane) {
        if (open.finish()) {
            open = new Transaction();
        }
        output.beforeBoundary(lane);
    }

    @Override
    public void signal(Lane lane, TransactionEvent event) {
        output.signal(lane, event);
    }

    @Override
    public void end(Lane lane) {
        open.finish();
        output.end(lane);
    }

    private final class Transaction implements Inlet<O> {
        private final LoadGroup inner;
        private final Link<I> rows;
        private final Link<O> results;
        private Lane chunk = new Lane();

        Transaction() {
            Graph graph = graphs.get();
            inner = graph.group();
            rows = new Link<>(new Node(inner) {}, input.layout());
            results = (Link<O>) operator.apply(graph, rows);
            results.feed(this);
        }

        void add(I row, RowType type) {
            if (chunk.position() == ROWS_PER_CHUNK) {
                endChunk();
                chunk = new Lane();
            }
            chunk.advance();
            chunk.setRowType(type);
            chunk.sink(rows).accept(row);
        }

        private void endChunk() {
            chunk.deliver(Lane.NO_LIMIT, Passage.UNKNOWN);
            inner.doChores();
        }

        /** False if it has had no row, and so can serve the next transaction. */
        boolean finish() {
            if (chunk.position() == 0) {
                return false;
            }
            endChunk();
            rows.end(chunk);
            results.producer.produce();
            return true;
        }

        @Override
        public boolean isSerial() {
            return true;
        }

        @Override
        public Sink<O> open(Lane lane) {
            Lane outer = group.serialLane;
            Sink<O> sink = outer.sink(output);
            return row -> {
                RowType type = outer.rowType();
                outer.setRowType(lane.rowType());
                sink.accept(row);
                outer.setRowType(type);
            };
        }
    }
}
