package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies of a chunk's rows that are bound for the serial lane, in the order in which they were sent. */
final class DeferredRows {
    private final List<Deferred<?>> rows = new ArrayList<>();

    <R extends Row> Sink<R> sink(Link<R> link, Cursor cursor) {
        return new Detour<>(link, cursor);
    }

    List<Deferred<?>> rows() {
        return rows;
    }

    static final class Deferred<R extends Row> {
        // Not final, for the same reason as in Text.
        private Detour<R> detour;
        private R row;
        private int position;
        private RowType type;

        private Deferred(Detour<R> detour, R row, int position, RowType type) {
            this.detour = detour;
            this.row = row;
            this.position = position;
            this.type = type;
        }

        R row() {
            return row;
        }

        int position() {
            return position;
        }

        /** Opens no stage, since that may fail, and must do so at its first row. */
        void announce(Lane serial) {
            if (detour.destination != null || serial.hasOpened(detour.link)) {
                detour.destination(serial).expect(row);
            }
        }

        /** Brings the serial lane to this row, and gives the sink that takes it. */
        Sink<R> enter(Lane serial) {
            serial.moveTo(position);
            serial.setRowType(type);
            return detour.destination(serial);
        }
    }

    final class Detour<R extends Row> implements Sink<R> {
        private final Link<R> link;
        private final Cursor cursor;
        private @Nullable Sink<R> destination;

        private Detour(Link<R> link, Cursor cursor) {
            this.link = link;
            this.cursor = cursor;
        }

        @Override
        @SuppressWarnings("unchecked") // A copy has its original's class.
        public void accept(R row) {
            rows.add(new Deferred<>(this, (R) row.copy(), cursor.position(), cursor.rowType()));
        }

        private Sink<R> destination(Lane serial) {
            if (destination == null) {
                destination = new Hop<>(serial.sink(link));
            }
            return destination;
        }
    }
}
