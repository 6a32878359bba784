package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.Sorter;
import io.powerlift.runtime.store.Turns;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Folds records on many threads. Groups are spread over partitions by their hash; each partition queues its records in
 * order and is folded by one thread at a time, many records at once, so that its groups stay in the cache.
 *
 * <p>Where few records share a key, that only adds to the sort. So they go straight to the sorter at first, and are taken
 * back if folding turns out to pay before the sorter spills.
 */
public final class Grouping implements Sorter {
    private static final int LONGEST_QUEUE = 16;
    private static final int PARTITION_BITS = 5;
    static final int PARTITIONS = 1 << PARTITION_BITS;

    private final RecordSorter sorter;
    private final Supplier<Reducer> reducers;
    private final boolean distinct;
    private final Workspace workspace;
    private final Reducer measurer;

    /** Batches that were folded, and are filled again: the collector would have to copy fresh ones. */
    private final Queue<Bytes> spareBatches = new ConcurrentLinkedQueue<>();

    private final KeySurvey survey = new KeySurvey();

    /** There are none until records are folded. */
    private volatile List<Partition> partitions = List.of();

    public Grouping(Supplier<Reducer> reducers, Workspace workspace) {
        this(reducers, workspace, false);
    }

    /** For a Sorter that gives only the first record of each key. */
    public static Grouping distinct(Workspace workspace) {
        return new Grouping(FirstRecords::new, workspace, true);
    }

    private Grouping(Supplier<Reducer> reducers, Workspace workspace, boolean distinct) {
        sorter = new RecordSorter(workspace, distinct);
        this.workspace = workspace;
        this.reducers = reducers;
        this.distinct = distinct;
        measurer = reducers.get();
    }

    private int batchSize() {
        return (int) Long.highestOneBit(Math.min(2 * Blocks.SIZE, workspace.share() / PARTITIONS));
    }

    /** Calls come one at a time, in the order of the rows. */
    @Override
    public void add(Bytes block) {
        if (!partitions.isEmpty()) {
            queue(block);
            return;
        }
        sorter.add(block);
        if (!sorter.hasSpilled()) {
            survey(block);
            if (survey.favoursFolding() || !(sorter.hasRoom() || survey.opposesFolding())) {
                startFolding();
            }
        }
    }

    private void survey(Bytes block) {
        RecordView record = new RecordView();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            survey.add(Words.hash(record.array(), record.keyStart(), measurer.groupKeySize(record)));
        }
    }

    private void startFolding() {
        List<Partition> all = new ArrayList<>();
        for (int i = 0; i < PARTITIONS; i++) {
            all.add(new Partition(new GroupTable(reducers.get(), workspace, sorter)));
        }
        partitions = all;
        Queue<Bytes> earlier = sorter.takeBack();
        while (!earlier.isEmpty()) {
            queue(earlier.remove());
            foldReady();
        }
    }

    /** Copies each record to the end of its partition's queue. */
    private void queue(Bytes block) {
        List<Partition> targets = partitions;
        int batchSize = batchSize();
        RecordView record = new RecordView();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            int keySize = measurer.groupKeySize(record);
            long hash = Words.hash(record.array(), record.keyStart(), keySize);
            Partition target = targets.get((int) (hash >>> (Long.SIZE - PARTITION_BITS)));
            if (target.filling.size() + GroupEntries.sizeFor(record) > batchSize) {
                target.queueBatch();
            }
            GroupEntries.add(target.filling, record, keySize, (int) hash);
        }
    }

    /** Folds the partitions that have enough queued. Any thread may call it. */
    public void foldReady() {
        for (Partition partition : partitions) {
            int queued = partition.queued.get();
            // Waiting for a partition that has fallen far behind keeps its queue bounded.
            if (queued > LONGEST_QUEUE || (queued > 0 && !partition.lock.isLocked())) {
                partition.fold();
            }
        }
    }

    /** Ends the input. Gives the records of finished groups, and those that found no room, in key order. */
    @Override
    public Blocks sorted() {
        Queue<Partition> unfinished = new ArrayDeque<>(partitions);
        Turns.<Partition>run(workspace.threads(), unfinished::poll, () -> (partition, awaitTurn) -> {
            partition.queueBatch();
            partition.fold();
            partition.filling = new Bytes(0);
            partition.table.finish();
            if (distinct) {
                // The sorter has the whole records.
                partition.table.release();
            }
        });
        spareBatches.clear();
        return sorter.sorted();
    }

    @Override
    public void close() {
        sorter.close();
        for (Partition partition : partitions) {
            partition.table.release();
        }
    }

    private final class Partition {
        private final GroupTable table;
        private final Queue<Bytes> queue = new ConcurrentLinkedQueue<>();
        private final AtomicInteger queued = new AtomicInteger();
        private final ReentrantLock lock = new ReentrantLock();
        private Bytes filling = new Bytes(batchSize() / 64);

        Partition(GroupTable table) {
            this.table = table;
        }

        void queueBatch() {
            queue.add(filling);
            queued.incrementAndGet();
            Bytes spare = spareBatches.poll();
            filling = spare == null ? new Bytes(filling.size() > batchSize() / 2 ? batchSize() : 0) : spare;
        }

        void fold() {
            lock.lock();
            try {
                for (Bytes block = queue.poll(); block != null; block = queue.poll()) {
                    queued.decrementAndGet();
                    table.add(block);
                    // One that a long record has stretched would stay that large.
                    if (block.size() <= batchSize()) {
                        block.setSize(0);
                        spareBatches.add(block);
                    }
                }
            } finally {
                lock.unlock();
            }
        }
    }
}
