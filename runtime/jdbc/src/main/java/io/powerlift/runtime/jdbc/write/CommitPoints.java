package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Passage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Writes a connection group's rows, and ends its transaction at the end of each interval. */
final class CommitPoints {
    private final Transaction transaction;
    private final CommitOptions options;
    private Passage passage = Passage.UNKNOWN;
    /** The number, in its origin, of the last row of the open source-based interval. */
    private long intervalEnd;

    private long lastErrorRow;

    CommitPoints(Transaction transaction, CommitOptions options) {
        this.transaction = transaction;
        this.options = options;
    }

    void write(List<Change> changes, Cursor cursor) {
        transaction.follow(cursor);
        enter(cursor.passage());
        // A Transaction Control signals the errors behind it, and those before it do not count.
        Deque<Integer> errors = new ArrayDeque<>(transaction.isControlled() ? List.of() : passage.errorPositions());
        for (Change change : changes) {
            noteErrors(errors, change.position);
            reach(change.position);
            change.number = passage.rowsBefore() + change.position;
            transaction.add(change);
            if (change.table.fillsInterval()) {
                transaction.commit();
            }
        }
        noteErrors(errors, Integer.MAX_VALUE);
    }

    /** Commits an interval that the origin completed, although no later row has come to show it. */
    void endOrigin() {
        reach(passage.rowsRead() - passage.rowsBefore() + 1);
    }

    private void enter(Passage next) {
        if (!next.origin().equals(passage.origin())) {
            endOrigin();
            intervalEnd = options.interval();
            lastErrorRow = 0;
        } else if (next.rowsBefore() != passage.rowsBefore()) {
            transaction.endChunk();
        }
        passage = next;
    }

    /** The same errors come again with each target's batch. */
    private void noteErrors(Deque<Integer> positions, int lastPosition) {
        while (!positions.isEmpty() && positions.element() <= lastPosition) {
            int position = positions.remove();
            if (passage.rowsBefore() + position > lastErrorRow) {
                lastErrorRow = passage.rowsBefore() + position;
                reach(position);
                transaction.noteError();
            }
        }
    }

    /** Commits the source-based interval that ends before this position. */
    void reach(long position) {
        if (endsSourceInterval(position)) {
            transaction.commit();
            intervalEnd = ((passage.rowsBefore() + position - 1) / options.interval() + 1) * options.interval();
        }
    }

    private boolean endsSourceInterval(long position) {
        return options.type() == CommitOptions.Type.SOURCE
                && intervalEnd > 0
                && passage.rowsBefore() + position > intervalEnd;
    }
}
