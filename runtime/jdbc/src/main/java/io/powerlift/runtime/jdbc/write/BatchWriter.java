package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.SqlErrors;
import io.powerlift.runtime.jdbc.sql.Vendor;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows in batches, with the outcome of writing them one by one. A batch that the database refuses is undone to a
 * savepoint and tried again in smaller pieces, down to the single row at fault; the pieces grow again as they succeed.
 */
final class BatchWriter {
    static final int MAX_PIECE = 1 << 14;
    private static final int SHRINK = 4;
    private static final Set<Vendor> RELEASES_SAVEPOINTS =
            Set.of(Vendor.POSTGRESQL, Vendor.MYSQL, Vendor.H2, Vendor.DB2);

    private final Database database;
    private final Connection connection;
    private int maxPiece = MAX_PIECE;
    private int piece = MAX_PIECE;

    BatchWriter(Database database) {
        this.database = database;
        connection = database.connection();
    }

    /** For tables that cannot undo a batch. */
    void writeRowByRow() {
        maxPiece = 1;
        piece = 1;
    }

    /**
     * Writes as many of the first rows as it can in one go, and gives their number. A refused row holds the reason.
     *
     * @param startsTransaction whether no row has been written since the last commit or rollback
     */
    int writeSome(List<Change> changes, boolean startsTransaction) {
        boolean nothingToKeep =
                startsTransaction && database.login().transactionSql().isBlank();
        while (true) {
            List<Change> some = changes.subList(0, Math.min(piece, changes.size()));
            if (attempt(some, nothingToKeep)) {
                piece = some.get(0).refusal.isEmpty() ? Math.min(maxPiece, piece * 2) : piece;
                return some.size();
            }
            piece = Math.max(1, some.size() / SHRINK);
        }
    }

    private boolean attempt(List<Change> changes, boolean nothingToKeep) {
        TargetTable table = changes.get(0).table;
        try {
            // A single statement undoes itself, except on PostgreSQL, where any error spoils the transaction.
            boolean mustUndo = changes.size() > 1 || database.vendor() == Vendor.POSTGRESQL;
            Savepoint savepoint = mustUndo && !nothingToKeep ? connection.setSavepoint() : null;
            boolean settled = true;
            try {
                for (Grouping.Group group : Grouping.of(changes)) {
                    table = group.changes().get(0).table;
                    group.operation().apply(group.changes());
                }
            } catch (SQLException e) {
                requireRowError(e);
                if (mustUndo) {
                    undo(savepoint, e);
                }
                settled = changes.size() == 1;
                if (settled) {
                    changes.get(0).refuse(database.reason(e));
                }
            }
            if (savepoint != null && RELEASES_SAVEPOINTS.contains(database.vendor())) {
                connection.releaseSavepoint(savepoint);
            }
            return settled;
        } catch (SQLException e) {
            throw database.failure(table.purpose(), e);
        }
    }

    /** Throws the error again if the load cannot go on after it. */
    private void requireRowError(SQLException error) throws SQLException {
        if (error instanceof PreparedOperation.CountsUnknown) {
            writeRowByRow();
        } else if (!SqlErrors.concernsRow(error, database.vendor())) {
            throw error;
        }
    }

    /** Without a savepoint, the whole transaction is undone. */
    private void undo(@Nullable Savepoint savepoint, SQLException error) throws SQLException {
        try {
            if (savepoint == null) {
                connection.rollback();
            } else {
                connection.rollback(savepoint);
            }
        } catch (SQLException e) {
            // The first error ended the whole transaction, and is the one to tell.
            throw error;
        }
    }
}
