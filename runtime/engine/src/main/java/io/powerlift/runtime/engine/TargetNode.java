package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.TargetCounts;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A target instance. */
final class TargetNode<R extends Row> extends Node implements Inlet<R> {
    private final String instance;
    private final Link<R> input;
    private @Nullable Target<R> target;
    private boolean committed;

    TargetNode(LoadGroup group, String instance, Link<R> input) {
        super(group);
        this.instance = instance;
        this.input = input;
        connect(input, this);
    }

    void openTarget() {
        target = group.session.binding(instance, TargetBinding.class).open(input.layout(), group.session);
    }

    @Override
    public Sink<R> open(Lane lane) {
        Batch<R> batch = Objects.requireNonNull(target).newBatch(lane);
        lane.add(new Lane.Delivery() {
            @Override
            public void deliver(int positionLimit) {
                batch.deliver(positionLimit);
            }

            @Override
            public void catchUp(Cursor serial) {
                batch.catchUp(serial);
            }
        });
        return ErrorLog.of(group.session).isPresent() ? reportingFlags(batch, lane) : batch;
    }

    /** An error log takes the place of the reject file, and so gets the rows that are flagged for it. */
    private Batch<R> reportingFlags(Batch<R> batch, Lane lane) {
        return new Batch<>() {
            @Override
            public void accept(R row) {
                if (lane.rowType() == RowType.REJECT) {
                    lane.rejections.add(new Lane.Rejection(
                            lane.position(),
                            DroppedRow.Cause.FLAG,
                            instance,
                            "",
                            "The row is flagged for rejection",
                            RowText.of(row, input.layout())));
                }
                batch.accept(row);
            }

            @Override
            public void deliver(int positionLimit) {
                batch.deliver(positionLimit);
            }

            @Override
            public void signal(TransactionEvent event) {
                batch.signal(event);
            }
        };
    }

    @Override
    public void signal(Lane lane, TransactionEvent event) {
        ((Batch<R>) lane.sink(input)).signal(event);
    }

    void settle(Cursor cursor) {
        Objects.requireNonNull(target).settle(cursor);
    }

    void flush() {
        new Committer(group, instance).commitAtEnd(Objects.requireNonNull(target)::flush);
    }

    void commit() {
        Objects.requireNonNull(target).commit();
        committed = true;
    }

    void abandon() {
        if (target != null && !committed) {
            target.abandon();
        }
    }

    void report() {
        group.session.report().targetLoaded(instance, target == null ? new TargetCounts(0, 0, 0, 0) : target.counts());
    }
}
