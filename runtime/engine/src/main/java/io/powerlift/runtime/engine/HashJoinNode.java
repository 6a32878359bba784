package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.relational.JoinProbe;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.JoinedGroup;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A Joiner on unsorted input. The detail's own pipeline probes the master, unless the master waits for that very
 * pipeline; then the detail is spooled, and probes later.
 */
final class HashJoinNode<M extends KeyedRow, D extends KeyedRow> extends Node {
    final Link<Joined<M, D>> output;
    private final String name;
    private final JoinOptions options;
    private final KeyOrder order;
    private final Link<M> master;
    private final Link<D> detail;
    private final RecordStore masterRows;
    private final RecordStore spool;
    private @Nullable HashIndex index;
    private boolean spooling;
    private boolean mayJoinLate;
    private @Nullable LateJoin<M, D> late;

    HashJoinNode(LoadGroup group, String name, Link<M> master, Link<D> detail, JoinOptions options) {
        super(group);
        this.name = name;
        this.master = master;
        this.detail = detail;
        this.options = options;
        order = JoinProbe.keyOrder(options);
        output = new Link<>(this, Joined.layout(master.layout(), detail.layout()));
        masterRows = new RecordStore(group.workspace);
        spool = new RecordStore(group.workspace);
        connect(master, RecordInlet.plain(order, masterRows::add));
        connect(detail, new DetailInlet());
    }

    @Override
    boolean sendsSerially() {
        return detail.producer.sendsSerially();
    }

    /** For the Aggregator of {@link JoinedGroup}s that takes all the output. It must call the two methods below. */
    void allowLateJoin() {
        mayJoinLate = !options.type().keepsMaster();
    }

    <G extends Row> Source<G> joined(Source<G> groups) {
        return late == null ? groups : late.joined(groups);
    }

    void endLateJoin() {
        if (late != null) {
            dropMaster();
        }
    }

    private void dropMaster() {
        index().close();
        masterRows.close();
    }

    private HashIndex index() {
        if (index == null) {
            masterRows.seal();
            index = new HashIndex(group.workspace, masterRows, HashIndex.Keep.ALL);
            if (mayJoinLate && index.isUnique()) {
                late = new LateJoin<>(index, options, output.layout(), group.rowType);
            }
        }
        return index;
    }

    @Override
    void produce() {
        HashIndex keys = index();
        Committer committer = new Committer(group, name);
        if (spooling) {
            spool.seal();
            replay(spool, detail.layout(), record -> true, this::probe, committer);
        }
        if (options.type().keepsMaster()) {
            replay(
                    masterRows,
                    master.layout(),
                    record -> JoinProbe.isUnmatched(record, keys),
                    this::withoutDetail,
                    committer);
        }
        group.scheduler.prepare(output);
        committer.commitAtEnd(output::end);
        spool.close();
        if (late == null) {
            dropMaster();
        }
    }

    private Sink<D> probe(Lane lane) {
        Sink<Joined<M, D>> sink = new Hop<>(lane.sink(output));
        HashIndex keys = index();
        if (late != null) {
            return late.open(lane, sink);
        }
        lane.wantsHints |= keys.isLarge();
        return new JoinProbe<>(
                keys, options, lane, group.rowType, output.layout().newRow(), sink);
    }

    private Sink<M> withoutDetail(Lane lane) {
        Sink<Joined<M, D>> sink = lane.sink(output);
        Joined<M, D> joined = output.layout().newRow();
        joined.detail.read(NullFields.INSTANCE);
        return row -> {
            joined.master = row;
            sink.accept(joined);
        };
    }

    private <R extends Row> void replay(
            RecordStore store, Layout<R> layout, Predicate<RecordView> wanted, Inlet<R> inlet, Committer committer) {
        Link<R> rows = new Link<>(this, layout);
        rows.feed(inlet);
        group.scheduler.prepare(output);
        group.pump(name, rows, () -> new StoredRows<>(store, layout, wanted), committer, group.session.threads());
    }

    private final class DetailInlet implements Inlet<D> {
        private final Inlet<D> spooler = RecordInlet.plain(order, spool::add);

        @Override
        public void prepare() {
            spooling = spooling || (index == null && !group.scheduler.tryComplete(master));
            if (!spooling) {
                index();
                output.prepare();
            }
        }

        @Override
        public Sink<D> open(Lane lane) {
            return spooling ? spooler.open(lane) : probe(lane);
        }
    }
}
