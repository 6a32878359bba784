package io.powerlift.runtime.engine;

import io.powerlift.runtime.engine.DeferredRows.Deferred;
import io.powerlift.runtime.engine.Lane.Rejection;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Passage;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.SessionReport;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Commits the chunks of one pipeline, one at a time: runs the serial lane, counts errors and delivers the output. */
final class Committer {
    private final LoadGroup group;
    private final String origin;
    private final Lane serial;
    private final List<Rejection> counted = new ArrayList<>();
    /** The rows of the origin before the current chunk. */
    private long base;

    private long rows;
    private long rejected;
    private int limit = Lane.NO_LIMIT;
    private @Nullable RuntimeException failure;

    Committer(LoadGroup group, String origin) {
        this.group = group;
        this.origin = origin;
        serial = group.serialLane;
    }

    /** The rows read so far, with those that the reader dropped. */
    long rows() {
        return rows;
    }

    long rejected() {
        return rejected;
    }

    /** Commits what the lane holds, up to the first failure in it, and then throws that failure. */
    void commit(Lane lane, @Nullable RuntimeException laneFailure) {
        int position = lane.position();
        if (laneFailure != null) {
            fail(lane.reading ? position + 1 : position, laneFailure);
        }
        lane.reading = false;
        runSerialLane(lane);
        count(lane, Lane.NO_LIMIT);
        rows = base + Math.min(position, limit);
        lane.rejections.clear();
        deliver(lane, false);
    }

    void endChunk() {
        base = rows;
    }

    /** Commits what an action sends or rejects on the serial lane after the last row. */
    void commitAtEnd(Consumer<Lane> action) {
        serial.moveTo(0);
        serial.setRowType(group.rowType);
        serial.passage = passage(List.of(serial));
        try {
            action.accept(serial);
        } catch (RuntimeException e) {
            fail(0, e);
        }
        countAll(serial);
        deliver(new Lane(), true);
    }

    private void runSerialLane(Lane lane) {
        List<Deferred<?>> deferred = Objects.requireNonNull(lane.deferred).rows();
        serial.passage = passage(List.of(lane, serial));
        try {
            for (int i = 0; i < deferred.size(); i++) {
                if (i % Prefetcher.BATCH == 0 && serial.wantsHints) {
                    announce(deferred, i);
                }
                Deferred<?> row = deferred.get(i);
                count(lane, row.position());
                if (row.position() >= limit) {
                    break;
                }
                if (serial.isSwollen() && row.position() != serial.position()) {
                    // The chunk's own earlier rows go first, as they would at its end.
                    serial.moveTo(row.position());
                    catchUp(lane);
                    serial.deliver(Lane.NO_LIMIT, passage(List.of(serial)));
                }
                send(row, lane);
                countAll(serial);
            }
        } catch (RuntimeException e) {
            fail(serial.position(), e);
            countAll(serial);
        }
        deferred.clear();
    }

    private void announce(List<Deferred<?>> deferred, int from) {
        for (int i = from; i < Math.min(from + Prefetcher.BATCH, deferred.size()); i++) {
            deferred.get(i).announce(serial);
        }
    }

    private <R extends Row> void send(Deferred<R> row, Lane lane) {
        Sink<R> sink = row.enter(serial);
        if (serial.watched) {
            catchUp(lane);
        }
        if (row.position() < limit) {
            sink.accept(row.row());
        }
    }

    private void catchUp(Lane lane) {
        serial.passage = passage(List.of(lane, serial));
        lane.catchUp(serial);
        serial.catchUp(serial);
        countAll(serial);
    }

    private void deliver(Lane lane, boolean last) {
        try {
            Passage passage = passage(List.of(lane, serial));
            lane.deliver(limit, passage);
            serial.deliver(limit, passage);
        } catch (RuntimeException e) {
            fail(limit, e);
        }
        countAll(lane);
        countAll(serial);
        if (last
                || failure != null
                || !counted.isEmpty()
                || group.session.options().stopOnErrors() > 0) {
            settleTargets();
        }
        report();
        if (failure != null) {
            throw failure;
        }
    }

    /** Errors are reported in the order of their rows, and an error limit must be met at its own row. */
    private void settleTargets() {
        try {
            group.settleTargets();
        } catch (RuntimeException e) {
            fail(limit, e);
        }
        countAll(serial);
    }

    private Passage passage(List<Cursor> cursors) {
        List<Integer> positions = new ArrayList<>();
        for (Rejection error : counted) {
            if (error.cause() == DroppedRow.Cause.STAGE) {
                positions.add(error.position());
            }
        }
        positions.sort(null);
        return new Passage(origin, base, rows, positions, cursors);
    }

    private void count(Lane lane, int lastPosition) {
        while (!lane.rejections.isEmpty() && lane.rejections.element().position() <= Math.min(lastPosition, limit)) {
            count(lane.rejections.remove());
        }
    }

    private void countAll(Lane lane) {
        while (!lane.rejections.isEmpty()) {
            count(lane.rejections.remove());
        }
    }

    private void count(Rejection error) {
        counted.add(error);
        if (error.cause() == DroppedRow.Cause.FLAG) {
            return;
        }
        rejected += error.cause() == DroppedRow.Cause.READER ? 1 : 0;
        int most = group.session.options().stopOnErrors();
        if (most > 0 && group.countError(error.instance()) == most) {
            fail(
                    error.position(),
                    new SessionFailure(error.instance() + " reached the session's Stop On Errors limit of " + most
                            + " at row " + (base + error.position()) + " of " + origin + ": " + error.reason()));
        }
    }

    private void fail(int position, RuntimeException cause) {
        if (failure == null || position < limit) {
            limit = Math.min(limit, position);
            failure = cause;
        }
    }

    private void report() {
        if (counted.isEmpty()) {
            return;
        }
        counted.sort(Comparator.comparingInt(Rejection::position));
        SessionReport report = group.session.report();
        for (Rejection error : counted) {
            report.dropped(new DroppedRow(
                    error.cause(),
                    origin,
                    base + error.position(),
                    error.instance(),
                    error.port(),
                    error.reason(),
                    error.data()));
        }
        counted.clear();
    }
}
