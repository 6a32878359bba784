package io.powerlift.runtime.spark.wire;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.RowEncoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import java.util.List;
import java.util.function.Consumer;

/**
 * A cursor that writes down what happens at it: rows that leave the process, row errors and a failure, each at its
 * position. Playing the pieces in order, as {@link Entry} does, has the effect that the run itself would have had.
 */
public final class Tape extends Cursor {
    private static final int MAX_POSITION = 1 << 30;

    private final Bytes bytes = new Bytes(1 << 12);
    private final RowEncoder out = new RowEncoder(bytes);
    private final Consumer<byte[]> pieces;
    private final RowType startType;
    private int lastPosition;

    /** Whether the origin's reader is at work, rather than a receiver of its rows. */
    private boolean reading = true;

    /** Each row of the origin starts with the given type. */
    public Tape(RowType startType, Consumer<byte[]> pieces) {
        this.startType = startType;
        this.pieces = pieces;
    }

    /** Takes a chunk of the origin through the sink. */
    public <R extends Row> void run(Chunk<R> chunk, Sink<? super R> sink) {
        setRowType(startType);
        chunk.emit(this, row -> {
            reading = false;
            sink.accept(row);
            reading = true;
            setRowType(startType);
            cutIfFull();
        });
        cutIfFull();
    }

    public Sink<Row> sink(Edge edge, RowCodec codec) {
        return row -> {
            int start = start();
            codec.write(row, out);
            end(start, Entry.Kind.ROW, edge.id);
        };
    }

    @Override
    public void reject(String instance, String port, String reason, RowText data) {
        int start = start();
        for (String text : List.of(instance, port, reason)) {
            out.string(Text.of(text));
        }
        data.write(out);
        end(start, reading ? Entry.Kind.READER_ERROR : Entry.Kind.ERROR, 0);
    }

    public void fail(SessionFailure failure) {
        int start = start();
        out.string(Text.of(String.valueOf(failure.getMessage())));
        end(start, reading ? Entry.Kind.READER_FAILURE : Entry.Kind.FAILURE, 0);
    }

    /** Ends a piece. The last one must be cut too. */
    public void cut() {
        end(start(), Entry.Kind.END, 0);
        pieces.accept(bytes.toArray());
        bytes.setSize(0);
        lastPosition = 0;
        moveTo(0);
    }

    private void cutIfFull() {
        if (bytes.size() >= Blocks.SIZE || position() >= MAX_POSITION) {
            cut();
        }
    }

    private int start() {
        int start = bytes.size();
        bytes.reserve(Long.BYTES);
        bytes.setSize(start + Long.BYTES);
        out.integer(position() - lastPosition);
        lastPosition = position();
        return start;
    }

    private void end(int start, Entry.Kind kind, int edge) {
        Words.put(bytes.array(), start, Entry.header(bytes.size() - start, edge, rowType(), kind));
    }
}
