package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.relational.GroupRecords;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.shuffle.KeySample;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;

/** Encodes the rows that a task sends to one input of an operator, and samples their keys. */
final class Feed implements Sink<Row> {
    /** A shuffle cuts each block into one for every range, so these are larger than the engine's. */
    static final int BLOCK_BYTES = 2 * Blocks.SIZE;

    final KeySample sample = new KeySample();
    private final int channel;
    private final Spool spool;
    private final Bytes block;
    private final Operators.Encoding encoding;

    Feed(Edge edge, Vertex operator, Cursor cursor, SessionContext session, RowType sourceRowType, Spool spool) {
        RecordWriter writer = new RecordWriter(Operators.keyOrder(operator), 1 << 12);
        this.spool = spool;
        channel = edge.id;
        block = writer.block();
        encoding = Operators.encoding(operator, cursor, session, sourceRowType, writer);
    }

    @Override
    public void accept(Row row) {
        int start = block.size();
        int keySize = encoding.write(row);
        if (keySize != GroupRecords.SKIPPED) {
            sample.add(block.array(), start + RecordView.HEADER, keySize, block.size() - start);
            if (block.size() >= BLOCK_BYTES) {
                flush();
            }
        }
    }

    void flush() {
        if (block.size() > 0) {
            spool.add(channel, block.array(), block.size());
            block.setSize(0);
        }
    }
}
