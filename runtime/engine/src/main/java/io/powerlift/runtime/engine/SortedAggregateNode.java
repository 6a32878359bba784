package io.powerlift.runtime.engine;

import io.powerlift.runtime.relational.DeleteRule;
import io.powerlift.runtime.relational.InputOrder;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.SubtractingGroupRow;
import io.powerlift.runtime.store.KeyDecoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import org.jspecify.annotations.Nullable;

/** An Aggregator on sorted input, which holds one group at a time. */
final class SortedAggregateNode<I extends KeyedRow, G extends GroupRow<I>> extends Node implements Inlet<I> {
    final Link<G> output;

    private final InputOrder order;
    private final DeleteRule deletes;
    private final RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 64);
    private final RecordView key = new RecordView();
    private RecordView openKey = new RecordView();
    private @Nullable G open;
    private long rows;

    SortedAggregateNode(LoadGroup group, String name, Link<I> input, Layout<G> groups) {
        super(group);
        deletes = new DeleteRule(name, groups, group.rowType);
        output = new Link<>(this, groups);
        order = new InputOrder(name);
        connect(input, this);
    }

    @Override
    boolean sendsSerially() {
        return true;
    }

    @Override
    public boolean isSerial() {
        return true;
    }

    @Override
    public Sink<I> open(Lane lane) {
        Sink<G> sink = lane.sink(output);
        return row -> {
            rows++;
            if (deletes.subtracts(lane.rowType())) {
                ((SubtractingGroupRow<I>) groupOf(row, lane, sink)).subtract(row);
            } else if (lane.rowType() != RowType.REJECT) {
                groupOf(row, lane, sink).add(row);
            }
        };
    }

    private G groupOf(I row, Lane lane, Sink<G> sink) {
        writer.block().setSize(0);
        row.writeKey(writer.key());
        writer.value();
        writer.end();
        key.moveTo(writer.block().array(), 0);
        if (open != null) {
            if (key.hasKeyOf(openKey)) {
                return open;
            }
            order.verify(openKey, key, rows, "input");
            send(open, lane, sink);
        }
        openKey = key.copy();
        G next = output.layout().newRow();
        next.readKey(new KeyDecoder(openKey.array(), openKey.keyStart()));
        open = next;
        return next;
    }

    private void send(G row, Lane lane, Sink<G> sink) {
        RowType type = lane.rowType();
        lane.setRowType(group.rowType);
        sink.accept(row);
        lane.setRowType(type);
    }

    @Override
    public void prepare() {
        output.prepare();
    }

    @Override
    public void end(Lane lane) {
        if (open != null) {
            send(open, lane, lane.sink(output));
        }
        output.end(lane);
    }
}
