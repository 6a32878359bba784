package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.relational.JoinProbe;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.shuffle.RangeShuffle;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.spark.wire.Workspaces;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/**
 * A Joiner whose inputs both go to the task of their key. Each record takes its position along, and a second shuffle by
 * those gives the order of one machine: that of the detail, and then the unmatched masters.
 *
 * @param detailPartitions the positions in the partitions from this one on are the master's
 */
public record ShuffledJoin(TaskPlan.Program program, int joiner, int detailPartitions) implements Serializable {
    private static final int PARTITION_SHIFT = 40;

    /** The joined rows, in the form of a Sorter's input and already in their ranges. */
    public JavaRDD<byte[]> of(JavaRDD<byte[]> master, JavaRDD<byte[]> detail, List<byte[]> keyBounds) {
        JavaRDD<byte[]> joined = RangeShuffle.of(
                        positioned(master, detailPartitions).union(positioned(detail, 0)), keyBounds)
                .mapPartitions(this::join);
        int partitions = detailPartitions + master.getNumPartitions();
        List<byte[]> bounds = new ArrayList<>();
        int step = 1 + partitions / RangeShuffle.MOST_RANGES;
        for (long partition = step; partition < partitions; partition += step) {
            Bytes key = new Bytes(16);
            new KeyEncoder(key, KeyOrder.NATURAL).start().integer((partition << PARTITION_SHIFT) - 1);
            bounds.add(key.toArray());
        }
        return RangeShuffle.of(joined, bounds);
    }

    private static JavaRDD<byte[]> positioned(JavaRDD<byte[]> records, int firstPartition) {
        return records.mapPartitionsWithIndex(
                (partition, blocks) -> {
                    long[] position = {(long) (firstPartition + partition) << PARTITION_SHIFT};
                    return Stream.iterate(0, unused -> blocks.hasNext(), unused -> 0)
                            .map(unused -> withPositions(blocks.next(), position))
                            .iterator();
                },
                false);
    }

    /** A record's position is its last eight bytes, behind the row. */
    private static byte[] withPositions(byte[] block, long[] next) {
        RecordWriter out = new RecordWriter(KeyOrder.NATURAL, block.length + block.length / 4);
        RecordView record = new RecordView();
        byte[] position = new byte[Long.BYTES];
        for (int at = 0; at < block.length; at = record.end()) {
            record.moveTo(block, at);
            out.copyKey(block, record.keyStart(), record.keySize());
            out.value();
            out.block().add(block, record.keyEnd(), record.end() - record.keyEnd());
            Words.put(position, 0, next[0]++);
            out.block().add(position, 0, position.length);
            out.end();
        }
        return out.block().toArray();
    }

    private static long position(RecordView record) {
        return Words.get(record.array(), record.end() - Long.BYTES);
    }

    private Iterator<byte[]> join(Iterator<byte[]> blocks) {
        try (Workspace workspace = Workspaces.open();
                RecordStore masters = new RecordStore(workspace)) {
            byte[] firstDetail = null;
            RecordView record = new RecordView();
            while (firstDetail == null && blocks.hasNext()) {
                byte[] block = blocks.next();
                record.moveTo(block, 0);
                if (position(record) >>> PARTITION_SHIFT >= detailPartitions) {
                    masters.add(Spool.block(block));
                } else {
                    firstDetail = block;
                }
            }
            masters.seal();
            try (HashIndex keys = new HashIndex(workspace, masters, HashIndex.Keep.ALL)) {
                Range range = new Range(program.graph().vertices().get(joiner), keys, new Spool(workspace));
                if (firstDetail != null) {
                    range.probe(firstDetail);
                }
                blocks.forEachRemaining(range::probe);
                return range.finish(masters);
            }
        }
    }

    /** Joins one range of keys. */
    private final class Range extends Cursor {
        private final Vertex vertex;
        private final JoinOptions options;
        private final HashIndex keys;
        private final Spool spool;
        private final RecordWriter out = new RecordWriter(KeyOrder.NATURAL, 1 << 12);
        private final RecordView record = new RecordView();
        private final RowDecoder decoder = new RowDecoder();
        private final Joined<KeyedRow, KeyedRow> joined;

        Range(Vertex vertex, HashIndex keys, Spool spool) {
            this.vertex = vertex;
            this.keys = keys;
            this.spool = spool;
            options = vertex.options(JoinOptions.class);
            joined = vertex.output().<Joined<KeyedRow, KeyedRow>>layoutAs().newRow();
        }

        void probe(byte[] details) {
            Sink<KeyedRow> probe = new JoinProbe<>(keys, options, this, program.rowType(), joined, this::send);
            KeyedRow row = vertex.inputs.get(1).<KeyedRow>layoutAs().newRow();
            for (int at = 0; at < details.length; at = record.end()) {
                record.moveTo(details, at);
                decoder.moveToValue(record);
                row.read(decoder);
                probe.accept(row);
            }
        }

        Iterator<byte[]> finish(RecordStore masters) {
            joined.detail.read(NullFields.INSTANCE);
            long first = options.type().keepsMaster() ? masters.first() : RecordStore.END;
            for (long address = first; address != RecordStore.END; address = masters.after(address)) {
                masters.load(address, record);
                if (JoinProbe.isUnmatched(record, keys)) {
                    decoder.moveToValue(record);
                    joined.master.read(decoder);
                    send(joined);
                }
            }
            flush();
            return spool.pieces().map(Spool.Piece::bytes).iterator();
        }

        private void send(Row row) {
            out.key().integer(ShuffledJoin.position(record));
            FieldWriter value = out.value();
            value.integer(program.rowType().ordinal());
            row.write(value);
            out.end();
            if (out.block().size() >= Feed.BLOCK_BYTES) {
                flush();
            }
        }

        private void flush() {
            spool.add(0, out.block().array(), out.block().size());
            out.block().setSize(0);
        }

        @Override
        public void reject(String instance, String port, String reason, RowText data) {
            throw new IllegalStateException("A Joiner drops no rows");
        }
    }
}
