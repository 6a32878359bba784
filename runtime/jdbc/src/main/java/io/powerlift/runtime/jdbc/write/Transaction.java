package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The work of all targets that share a connection, from one commit or rollback to the next. Calls come one at a time.
 * In a test load a commit commits nothing, and all is rolled back at the end.
 */
public final class Transaction {
    /** A waiting row keeps its whole chunk in memory. */
    private static final int MAX_WAITING_CHUNKS = 4;

    private final Database database;
    private final CommitOptions options;
    private final BatchWriter writer;
    private final SessionContext session;
    private final List<TargetTable> tables = new ArrayList<>();
    /** What the reject files get if this is rolled back. */
    private final List<Change> written = new ArrayList<>();

    /** Rows that are not written yet. Each batch costs some round trips, so they are gathered across chunks. */
    private final List<Change> waiting = new ArrayList<>();

    private int waitingChunks;
    private int maxWaiting = BatchWriter.MAX_PIECE;

    /** Takes the errors of the waiting rows. */
    private @Nullable Cursor cursor;

    private boolean begun;
    private boolean hadError;
    private @Nullable TargetTable atErrorLimit;

    Transaction(Database database, CommitOptions options, SessionContext session) {
        this.options = options;
        this.database = database;
        this.session = session;
        writer = new BatchWriter(database);
    }

    void join(TargetTable table) {
        try {
            if (!table.canUndo(database)) {
                writer.writeRowByRow();
                // Others see its rows at once, so when they are written must not depend on chunks.
                maxWaiting = 1;
            }
        } catch (SQLException e) {
            throw database.failure(table.purpose(), e);
        }
        tables.add(table);
    }

    void follow(Cursor current) {
        cursor = current;
    }

    void add(Change change) {
        waiting.add(change);
        if (waiting.size() == maxWaiting) {
            write();
        }
    }

    void endChunk() {
        if (!waiting.isEmpty() && ++waitingChunks > MAX_WAITING_CHUNKS) {
            write();
        }
    }

    void settle(Cursor current) {
        follow(current);
        write();
    }

    /** Writes the waiting rows in order. Nothing more is written or committed once a target reaches the error limit. */
    void write() {
        try {
            int done = 0;
            while (done < waiting.size() && atErrorLimit == null) {
                boolean isFirst = !begun;
                begin();
                int end = done + writer.writeSome(waiting.subList(done, waiting.size()), isFirst);
                for (; done < end && atErrorLimit == null; done++) {
                    count(waiting.get(done));
                }
            }
        } finally {
            waiting.clear();
            waitingChunks = 0;
        }
    }

    private void count(Change change) {
        TargetTable table = change.table;
        table.settle(change, Objects.requireNonNull(cursor));
        if (change.operation != null) {
            if (options.mayRollBack()) {
                written.add(change);
            }
        } else if (!change.refusal.isEmpty()) {
            hadError = true;
            if (table.errors() == session.options().stopOnErrors()) {
                atErrorLimit = table;
            }
        }
    }

    /** Notes that a row of this transaction was dropped before it reached a target. */
    void noteError() {
        hadError = true;
    }

    /** The Transaction Control that ends it, or the empty string. */
    String control() {
        return options.control();
    }

    boolean isControlled() {
        return !control().isEmpty();
    }

    /** Commits; or rolls back, if a row failed and the session is set to roll back on errors. */
    public void commit() {
        write();
        if (atErrorLimit != null) {
            return;
        }
        if (mustRollBack()) {
            rollBack();
            return;
        }
        if (begun && !isTestLoad()) {
            try {
                database.connection().commit();
            } catch (SQLException e) {
                throw database.failure("committing " + purposes(), e);
            }
            begun = false;
        }
        end(true);
    }

    /**
     * Commits the connections of one Transaction Control in turn. If one fails, the reject files tell which rows stay
     * and which do not.
     */
    static void commitTogether(List<Transaction> transactions) {
        transactions.forEach(Transaction::write);
        List<Change> committed = new ArrayList<>();
        for (Transaction transaction : transactions) {
            List<Change> rows = transaction.mustRollBack() || transaction.atErrorLimit != null
                    ? List.of()
                    : List.copyOf(transaction.written);
            try {
                transaction.commit();
            } catch (SessionFailure e) {
                committed.forEach(change -> change.table.committedAlone(change));
                transactions.forEach(Transaction::rejectWritten);
                throw e;
            }
            committed.addAll(rows);
        }
    }

    private boolean mustRollBack() {
        return hadError && options.rollBackOnError();
    }

    private void rejectWritten() {
        written.forEach(change -> change.table.rolledBack(change));
    }

    /** Undoes the rows, and writes them to their reject files. */
    public void rollBack() {
        write();
        undo();
        rejectWritten();
        end(false);
    }

    /** Ends the load order group's last transaction: on one connection, or on all of one Transaction Control. */
    static void finish(List<Transaction> transactions) {
        for (Transaction transaction : transactions) {
            if (transaction.atErrorLimit != null) {
                throw new SessionFailure(
                        "The " + transaction.atErrorLimit.purpose() + " reached the session's limit of errors.");
            }
        }
        Transaction first = transactions.get(0);
        if (!first.options.commitAtEnd()) {
            transactions.forEach(Transaction::rollBack);
        } else if (first.isControlled()) {
            commitTogether(transactions);
        } else {
            first.commit();
        }
        transactions.forEach(Transaction::undo);
    }

    /** After a failure. The rows that it undoes count as neither applied nor rejected. */
    void abandon() {
        waiting.clear();
        try {
            undo();
        } catch (SessionFailure e) {
            // A database that has lost the connection rolls back by itself.
            session.log(String.valueOf(e.getMessage()));
        }
        end(false);
    }

    boolean holdsLocks() {
        return begun;
    }

    Database database() {
        return database;
    }

    private void begin() {
        if (!begun) {
            try {
                database.begin();
            } catch (SQLException e) {
                throw database.failure("starting a transaction for " + purposes(), e);
            }
            begun = true;
        }
    }

    private void undo() {
        if (begun) {
            begun = false;
            try {
                database.connection().rollback();
            } catch (SQLException e) {
                throw database.failure("rolling back " + purposes(), e);
            }
        }
    }

    private void end(boolean kept) {
        tables.forEach(table -> table.endTransaction(kept));
        written.clear();
        hadError = false;
    }

    private boolean isTestLoad() {
        return session.options().testLoadRows() > 0;
    }

    private String purposes() {
        return tables.stream().map(TargetTable::purpose).collect(Collectors.joining(" and "));
    }
}
