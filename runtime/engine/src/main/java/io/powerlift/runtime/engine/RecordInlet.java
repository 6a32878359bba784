package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import java.util.function.Consumer;

/** Encodes rows on their lane, and hands each chunk's block to a store at the commit. */
final class RecordInlet<R extends Row> implements Inlet<R> {
    private final KeyOrder order;
    private final Encoding<R> encoding;
    private final Consumer<Bytes> store;

    /** Lanes race for it, which is harmless: it only sizes buffers. */
    private int lastSize;

    /** Gives what writes the records of one lane's rows. */
    interface Encoding<R extends Row> {
        Sink<R> open(Lane lane, RecordWriter out);
    }

    /** The store must copy what it keeps. */
    RecordInlet(KeyOrder order, Encoding<R> encoding, Consumer<Bytes> store) {
        this.order = order;
        this.encoding = encoding;
        this.store = store;
    }

    /** For records of just a row and its key. */
    static <R extends KeyedRow> RecordInlet<R> plain(KeyOrder order, Consumer<Bytes> store) {
        return new RecordInlet<>(order, (lane, out) -> out::add, store);
    }

    @Override
    public Sink<R> open(Lane lane) {
        RecordWriter out = new RecordWriter(order, lastSize + lastSize / 16 + 256);
        lane.add(positionLimit -> deliver(out.block(), positionLimit));
        return encoding.open(lane, out);
    }

    private void deliver(Bytes block, int positionLimit) {
        // A limit means that the session is failing, so nothing will read the store.
        if (positionLimit == Lane.NO_LIMIT && block.size() > 0) {
            lastSize = block.size();
            store.accept(block);
        }
        block.setSize(0);
    }
}
