package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Passage;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.DroppedRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thread's chain of stage instances, and everything that has come out of them since the last commit. Each chunk has
 * a fresh lane; a load order group has one more, the serial lane, which runs inside commits.
 */
final class Lane extends Cursor {
    /** The limit that discards nothing. */
    static final int NO_LIMIT = Integer.MAX_VALUE;

    private static final int FAN_OUT_LIMIT = 1 << 15;

    /** Output that waits for the commit. */
    interface Delivery {
        void deliver(int positionLimit);

        default void catchUp(Cursor serial) {}
    }

    record Rejection(int position, DroppedRow.Cause cause, String instance, String port, String reason, RowText data) {
        Rejection quoting(RowText row) {
            return new Rejection(position, cause, instance, port, reason, row);
        }
    }

    final Deque<Rejection> rejections = new ArrayDeque<>();
    /** Null on the serial lane, which defers nothing. */
    final @Nullable DeferredRows deferred;

    private final Map<Link<?>, Sink<?>> sinks = new HashMap<>();
    private final List<Delivery> deliveries = new ArrayList<>();
    private int fanOut;

    /** The part of that which the row at one position has caused. */
    private int rowFanOut;

    private int fanningPosition;

    /** Empties the lane in the middle of a row. */
    private final Runnable relief;

    /** Whether the origin's reader is at work, rather than a receiver of its rows. */
    boolean reading;

    /** Whether something on this lane searches faster if it hears of rows before they come. */
    boolean wantsHints;

    /** The origin's rows that are held back for that. They go on before the reader's next error. */
    @Nullable
    Lookahead<?> lookahead;

    boolean watched;
    Passage passage = Passage.UNKNOWN;

    /** A lane that runs inside commits, and so may deliver at any time. */
    Lane() {
        deferred = null;
        relief = () -> deliver(NO_LIMIT, passage);
    }

    /** The lane of a chunk. */
    Lane(Runnable commitEarly) {
        deferred = new DeferredRows();
        relief = commitEarly;
    }

    @SuppressWarnings("unchecked") // Each sink is filed under its own link.
    <R extends Row> Sink<R> sink(Link<R> link) {
        Sink<R> sink = (Sink<R>) sinks.get(link);
        if (sink == null) {
            sink = deferred != null && link.endsInSerialInlet() ? deferred.sink(link, this) : link.open(this);
            sinks.put(link, sink);
        }
        return sink;
    }

    boolean hasOpened(Link<?> link) {
        return sinks.containsKey(link);
    }

    @Override
    public void reject(String instance, String port, String reason, RowText data) {
        if (reading && lookahead != null) {
            lookahead.flush();
        }
        rejections.add(new Rejection(
                position(), reading ? DroppedRow.Cause.READER : DroppedRow.Cause.STAGE, instance, port, reason, data));
    }

    @Override
    public void refuse(int rowPosition, String instance, String reason, RowText data) {
        rejections.add(new Rejection(rowPosition, DroppedRow.Cause.TARGET, instance, "", reason, data));
    }

    @Override
    public boolean isWatched() {
        return watched;
    }

    void add(Delivery delivery) {
        deliveries.add(delivery);
    }

    @Override
    public void countFanOut() {
        fanOut++;
        rowFanOut = fanningPosition == position() ? rowFanOut + 1 : 1;
        fanningPosition = position();
        // Only the row's own count decides, so what a later failure leaves of it does not depend on the chunks.
        if (rowFanOut > FAN_OUT_LIMIT) {
            RowType type = rowType();
            relief.run();
            setRowType(type);
        }
    }

    /** Whether rows have multiplied so much that they must be committed before the chunk ends. */
    boolean isSwollen() {
        return fanOut > FAN_OUT_LIMIT;
    }

    @Override
    public Passage passage() {
        return passage;
    }

    void catchUp(Cursor serial) {
        for (Delivery delivery : deliveries) {
            delivery.catchUp(serial);
        }
    }

    void deliver(int positionLimit, Passage current) {
        passage = current;
        fanOut = 0;
        rowFanOut = 0;
        int position = position();
        for (Delivery delivery : deliveries) {
            delivery.deliver(positionLimit);
        }
        moveTo(position);
    }
}
