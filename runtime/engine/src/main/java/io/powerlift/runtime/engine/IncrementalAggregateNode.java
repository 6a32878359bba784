package io.powerlift.runtime.engine;

import io.powerlift.runtime.cache.CacheWriter;
import io.powerlift.runtime.cache.SavedCaches;
import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.flow.IncrementalOptions;
import io.powerlift.runtime.relational.DeleteRule;
import io.powerlift.runtime.relational.GroupRecords;
import io.powerlift.runtime.relational.IncrementalAggregation;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An Aggregator whose groups are saved for the next run. */
final class IncrementalAggregateNode<I extends KeyedRow, G extends GroupRow<I>> extends Node implements Inlet<I> {
    final Link<G> output;
    private final String name;
    private final IncrementalAggregation<I, G> aggregation;
    private final DeleteRule deletes;
    private final SavedCaches.Cache<G> saved;
    private final RecordSorter sorter;
    private boolean restored;

    IncrementalAggregateNode(
            LoadGroup group,
            String name,
            Link<I> input,
            Layout<G> groups,
            IncrementalOptions options,
            SavedCaches caches) {
        super(group);
        this.name = name;
        output = new Link<>(this, groups);
        aggregation = new IncrementalAggregation<>(input.layout(), groups, options);
        deletes = new DeleteRule(name, groups, group.rowType);
        saved = caches.of(name, groups).orElseThrow();
        sorter = new RecordSorter(group.workspace, false);
        connect(input, this);
    }

    /** The saved groups enter the sort before any row. */
    @Override
    public void prepare() {
        if (restored) {
            return;
        }
        restored = true;
        if (!saved.isUsable()) {
            group.session.notice("The incremental aggregation of " + name + " starts without earlier groups.");
            return;
        }
        RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 256);
        Link<G> groups = new Link<>(this, output.layout());
        groups.feed(Inlet.serial(row -> {
            aggregation.writeSaved(row, writer);
            if (writer.block().size() > Blocks.SIZE) {
                sort(writer);
            }
        }));
        group.drive(name, groups, saved::read);
        sort(writer);
    }

    @Override
    public Sink<I> open(Lane lane) {
        RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 256);
        lane.add(positionLimit -> sort(writer));
        return row -> GroupRecords.write(row, lane.rowType(), deletes, writer);
    }

    private void sort(RecordWriter writer) {
        sorter.add(writer.block());
        writer.block().setSize(0);
    }

    @Override
    void produce() {
        try (CacheWriter<G> next = saved.write()) {
            group.drive(name, output, () -> new Groups(next));
            next.finish();
        }
        sorter.close();
    }

    private final class Groups implements Chunks<G> {
        private final Blocks blocks = sorter.sorted();
        private final Sink<G> everyGroup;
        private boolean ended;

        Groups(Sink<G> everyGroup) {
            this.everyGroup = everyGroup;
        }

        @Override
        public @Nullable Chunk<G> next() {
            if (ended) {
                return null;
            }
            Supplier<Bytes> block = blocks.next();
            ended = block == null;
            List<IncrementalAggregation.Touched<G>> touched =
                    aggregation.complete(block == null ? null : block.get(), everyGroup);
            return (cursor, sink) -> {
                for (IncrementalAggregation.Touched<G> each : touched) {
                    cursor.advance();
                    cursor.setRowType(each.type());
                    sink.accept(each.group());
                }
            };
        }
    }
}
