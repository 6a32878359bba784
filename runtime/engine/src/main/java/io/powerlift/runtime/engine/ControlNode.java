package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.ControlledRow;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.SessionFailure;

/** A Transaction Control. Its events take the way of its rows, on the serial lane, and so keep their place among them. */
final class ControlNode<R extends ControlledRow> extends Node implements Inlet<R> {
    private static final int COMMIT_BEFORE = 1;
    private static final int COMMIT_AFTER = 2;
    private static final int ROLLBACK_BEFORE = 3;
    private static final int ROLLBACK_AFTER = 4;

    final Link<R> output;
    private final String name;

    ControlNode(LoadGroup group, String name, Link<R> input) {
        super(group);
        this.name = name;
        output = new Link<>(this, input.layout());
        connect(input, this);
    }

    @Override
    Node control() {
        return this;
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
    public Sink<R> open(Lane lane) {
        Sink<R> sink = lane.sink(output);
        return row -> pass(row, sink, lane);
    }

    private void pass(R row, Sink<R> sink, Lane lane) {
        long control = row.transactionControl();
        if (control < 0 || control > ROLLBACK_AFTER) {
            throw new SessionFailure(
                    "The condition of " + name + " gave " + (Nulls.isNull(control) ? "NULL" : control)
                            + ". It must give TC_CONTINUE_TRANSACTION, TC_COMMIT_BEFORE, TC_COMMIT_AFTER, TC_ROLLBACK_BEFORE or TC_ROLLBACK_AFTER.");
        }
        if (control == COMMIT_BEFORE || control == ROLLBACK_BEFORE) {
            endTransaction(lane, control == COMMIT_BEFORE ? TransactionEvent.COMMIT : TransactionEvent.ROLLBACK);
        }
        int errors = lane.rejections.size();
        sink.accept(row);
        signalErrors(lane, errors);
        if (control == COMMIT_AFTER || control == ROLLBACK_AFTER) {
            endTransaction(lane, control == COMMIT_AFTER ? TransactionEvent.COMMIT : TransactionEvent.ROLLBACK);
        }
    }

    private void endTransaction(Lane lane, TransactionEvent event) {
        int errors = lane.rejections.size();
        output.beforeBoundary(lane);
        signalErrors(lane, errors);
        output.signal(lane, event);
    }

    private void signalErrors(Lane lane, int errorsBefore) {
        if (lane.rejections.size() > errorsBefore
                && lane.rejections.stream()
                        .skip(errorsBefore)
                        .anyMatch(error -> error.cause() != DroppedRow.Cause.FLAG)) {
            output.signal(lane, TransactionEvent.ROW_ERROR);
        }
    }

    @Override
    public void prepare() {
        output.prepare();
    }

    @Override
    public void end(Lane lane) {
        int errors = lane.rejections.size();
        output.end(lane);
        signalErrors(lane, errors);
    }
}
