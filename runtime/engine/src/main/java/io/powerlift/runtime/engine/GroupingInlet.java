package io.powerlift.runtime.engine;

import io.powerlift.runtime.relational.Grouping;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Encodes rows on their lane into a block for each partition of a grouping, and queues those at the commit. */
final class GroupingInlet<R extends Row> implements Inlet<R> {
    /** Writes a row's record and gives the size of its group's key, or else gives {@link #SKIPPED}. */
    interface Encoding<R> {
        int write(R row);
    }

    static final int SKIPPED = -1;

    private final Grouping<?> grouping;
    private final BiFunction<Lane, RecordWriter, Encoding<R>> encodings;
    /** The blocks of lanes that have delivered, so that the hot ones are used again. */
    private final Deque<Bytes[]> spareBlocks = new ConcurrentLinkedDeque<>();

    GroupingInlet(LoadGroup group, Grouping<?> grouping, BiFunction<Lane, RecordWriter, Encoding<R>> encodings) {
        this.grouping = grouping;
        this.encodings = encodings;
        group.addChore(grouping::foldReady);
    }

    @Override
    public Sink<R> open(Lane lane) {
        Partitioner partitioner = new Partitioner(lane);
        lane.add(partitioner);
        return partitioner;
    }

    private final class Partitioner implements Sink<R>, Lane.Delivery {
        private final RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 256);
        private final Encoding<R> encoding;
        private Bytes @Nullable [] blocks;

        Partitioner(Lane lane) {
            encoding = encodings.apply(lane, writer);
        }

        @Override
        public void accept(R row) {
            Bytes record = writer.block();
            record.setSize(0);
            int keySize = encoding.write(row);
            if (keySize == SKIPPED) {
                return;
            }
            if (blocks == null) {
                blocks = borrowBlocks();
            }
            blocks[Grouping.partitionOf(record.array(), RecordView.HEADER, keySize)].add(
                    record.array(), 0, record.size());
        }

        @Override
        public void deliver(int positionLimit) {
            if (blocks == null) {
                return;
            }
            for (int partition = 0; partition < blocks.length; partition++) {
                Bytes block = blocks[partition];
                if (block.size() > 0 && positionLimit == Lane.NO_LIMIT) {
                    grouping.add(partition, block);
                }
                block.setSize(0);
            }
            spareBlocks.push(blocks);
            blocks = null;
        }
    }

    private Bytes[] borrowBlocks() {
        Bytes[] blocks = spareBlocks.poll();
        if (blocks == null) {
            blocks = new Bytes[Grouping.PARTITIONS];
            for (int i = 0; i < blocks.length; i++) {
                blocks[i] = new Bytes(Blocks.SIZE / Grouping.PARTITIONS);
            }
        }
        return blocks;
    }
}
