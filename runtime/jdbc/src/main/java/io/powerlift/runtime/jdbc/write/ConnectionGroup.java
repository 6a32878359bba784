package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.SqlErrors;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.session.SessionContext;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** The targets of a load order group that share a connection. It puts their rows in one order. */
public final class ConnectionGroup {
    /** For one row of the origin, parent tables come first. */
    private static final Comparator<Change> IN_ROW_ORDER =
            Comparator.<Change>comparingInt(change -> change.position).thenComparingInt(change -> change.table.rank());

    private final Transaction transaction;
    private final SessionContext session;
    private final Map<Cursor, Deque<Change>> rowsByChunk = new WeakHashMap<>();
    private final Map<TargetTable, SQLException> blockedTruncations = new LinkedHashMap<>();
    private final CommitPoints commitPoints;
    private int targets;
    private boolean hasChildTables;

    ConnectionGroup(Database database, CommitOptions commits, SessionContext session) {
        this.session = session;
        transaction = new Transaction(database, commits, session);
        commitPoints = new CommitPoints(transaction, commits);
    }

    public Database database() {
        return transaction.database();
    }

    public Transaction transaction() {
        return transaction;
    }

    /** Takes in a target, and empties its table if its options say so. */
    void add(TargetTable table) {
        table.requireExists(database());
        transaction.join(table);
        targets++;
        hasChildTables |= table.rank() > 0;

        if (session.options().testLoadRows() == 0) {
            // Rows of a child table block the emptying of its parent until the child's own turn has come.
            List<TargetTable> waiting = new ArrayList<>(blockedTruncations.keySet());
            waiting.add(table);
            Collections.reverse(waiting);
            waiting.forEach(this::truncate);
        }
    }

    private void truncate(TargetTable table) {
        try {
            table.truncate(database());
            blockedTruncations.remove(table);
        } catch (SQLException e) {
            if (!SqlErrors.concernsRow(e, database().vendor())) {
                throw database().failure("emptying " + table.purpose(), e);
            }
            blockedTruncations.put(table, e);
        }
    }

    void flush() {
        requireTruncated();
        commitPoints.endOrigin();
    }

    private void requireTruncated() {
        for (Map.Entry<TargetTable, SQLException> blocked : blockedTruncations.entrySet()) {
            throw database().failure("emptying " + blocked.getKey().purpose(), blocked.getValue());
        }
    }

    /** One list for all targets, so that two instances of a table get their rows in the order in which they were sent. */
    synchronized Deque<Change> rowsOf(Cursor cursor) {
        return rowsByChunk.computeIfAbsent(cursor, key -> new ArrayDeque<>());
    }

    /** Takes a chunk's rows below the limit, for all targets at once. The other targets' calls then find none. */
    void deliver(int positionLimit, Cursor cursor) {
        commitPoints.write(take(positionLimit, cursor), cursor);
        cursor.passage().cursors().forEach(other -> rowsOf(other).clear());
    }

    /**
     * Takes the rows that come before the serial stages' next step, and makes the commits that they bring about. Those
     * of the current source row wait if a parent table may yet get a row that must precede them.
     */
    void catchUp(Cursor serial) {
        Change last = rowsOf(serial).peekLast();
        boolean begun = last != null && last.position == serial.position() && !hasChildTables;
        commitPoints.write(take(serial.position() + (begun ? 1 : 0), serial), serial);
        commitPoints.reach(serial.position());
    }

    private List<Change> take(int positionLimit, Cursor cursor) {
        requireTruncated();
        List<Change> changes = new ArrayList<>();
        for (Cursor each : cursor.passage().cursors()) {
            Deque<Change> rows = rowsOf(each);
            while (!rows.isEmpty() && rows.element().position < positionLimit) {
                changes.add(rows.remove());
            }
        }
        if (targets > 1) {
            changes.sort(IN_ROW_ORDER);
        }
        return changes;
    }
}
