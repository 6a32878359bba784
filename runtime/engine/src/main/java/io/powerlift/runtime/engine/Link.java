package io.powerlift.runtime.engine;

import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;
import org.jspecify.annotations.Nullable;

/** The rows between two nodes. Those that nothing receives are dropped. */
final class Link<R extends Row> implements Rows<R> {
    final Node producer;
    private final Layout<R> layout;
    private @Nullable Inlet<R> inlet;

    Link(Node producer, Layout<R> layout) {
        this.producer = producer;
        this.layout = layout;
    }

    @Override
    public Layout<R> layout() {
        return layout;
    }

    void feed(Inlet<R> receiver) {
        if (inlet != null) {
            throw new IllegalStateException("The same rows feed two consumers");
        }
        inlet = receiver;
    }

    boolean endsInSerialInlet() {
        return inlet != null && inlet.isSerial();
    }

    Sink<R> open(Lane lane) {
        return inlet == null ? row -> {} : inlet.open(lane);
    }

    void prepare() {
        if (inlet != null) {
            inlet.prepare();
        }
    }

    void beforeBoundary(Lane lane) {
        if (inlet != null) {
            inlet.beforeBoundary(lane);
        }
    }

    void signal(Lane lane, TransactionEvent event) {
        if (inlet != null) {
            inlet.signal(lane, event);
        }
    }

    void end(Lane lane) {
        if (inlet != null) {
            inlet.end(lane);
        }
    }
}
