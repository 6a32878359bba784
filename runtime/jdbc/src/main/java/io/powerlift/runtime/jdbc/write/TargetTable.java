package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.connector.RejectWriter;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.SqlErrors;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.Bytes;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** One target instance during a load: its statements, its counts and its reject file. */
public final class TargetTable {
    /** The reject file marks a rolled-back insert, update and delete with this and the next two numbers. */
    private static final int ROLLED_BACK = 4;

    /** Likewise for a row that stays, although another connection failed to commit its part of the transaction. */
    private static final int COMMITTED = 7;

    private static final int LINE_BLOCK = 1 << 15;

    private final String instance;
    private final Layout<?> layout;
    private final TargetSql sql;
    private final TargetOptions options;
    private final CommitOptions commits;
    private final RejectWriter rejects;
    private final Vendor vendor;
    private final String identity;
    private final List<String> keyColumns;
    private final Operations operations;

    private long requested;
    private long applied;
    private long affected;
    private long rejected;
    private long errors;
    private long openRequested;
    private long openApplied;
    private long openAffected;

    public TargetTable(
            String instance,
            Layout<?> layout,
            TargetSql sql,
            TargetOptions options,
            CommitOptions commits,
            RejectWriter rejects,
            Database database) {
        this.instance = instance;
        this.layout = layout;
        this.sql = sql;
        this.options = options;
        this.commits = commits;
        this.rejects = rejects;
        vendor = database.vendor();
        // Without the owner, which one instance may give and another leave out.
        identity = sql.table().name().toUpperCase(Locale.ROOT);
        keyColumns = sql.key().stream()
                .map(column -> column.name().toUpperCase(Locale.ROOT))
                .toList();
        try {
            operations = new Operations(database, sql, options);
        } catch (SQLException e) {
            throw database.failure(purpose(), e);
        }
    }

    /** Makes changes of this target's rows, for one thread. */
    final class Encoder {
        private final ColumnValues values = new ColumnValues(sql.linked(), sql.dialect(), vendor);
        private Bytes lines = new Bytes(0);

        Change change(Row row, RowType type, int position) {
            Change change = new Change(TargetTable.this, row.copy(), type, position);
            if (type == RowType.REJECT) {
                return change;
            }
            change.operation = operations.of(type);
            change.values = values.of(row);
            if (change.operation == null) {
                change.refuse("The target's options do not allow " + type.name().toLowerCase(Locale.ROOT) + " rows");
            } else if (options.rejectMisfits() && !values.misfit().isEmpty()) {
                change.refuse(values.misfit());
            } else if (change.operation instanceof PostgresCopy copy) {
                addLine(change, copy);
            }
            return change;
        }

        /** Neighbouring rows share a block, which is never used again. */
        private void addLine(Change change, PostgresCopy copy) {
            if (lines.array().length - lines.size() < LINE_BLOCK / 16) {
                lines = new Bytes(LINE_BLOCK);
            }
            change.lineStart = lines.size();
            copy.writeLine(change.values, lines);
            change.lines = lines.array();
            change.lineEnd = lines.size();
        }
    }

    /** Counts a row that is about to be written, and says whether it ends a target-based interval. */
    boolean fillsInterval() {
        return ++openRequested == commits.interval() && commits.type() == CommitOptions.Type.TARGET;
    }

    /** Counts a row that has been written or turned away, and reports a refusal at the row's own position. */
    void settle(Change change, Cursor cursor) {
        requested++;
        if (change.operation != null) {
            openApplied++;
            openAffected += change.affected;
            return;
        }
        rejected++;
        rejects.append(rejects.line(change.type.ordinal(), change.row, options.rejectMisfits()));
        if (!change.refusal.isEmpty()) {
            errors++;
            int position = Math.toIntExact(change.number - cursor.passage().rowsBefore());
            cursor.refuse(position, instance, change.refusal, RowText.of(change.row, layout));
        }
    }

    void rolledBack(Change change) {
        rejected++;
        rejects.append(rejects.line(ROLLED_BACK + change.type.ordinal(), change.row, false));
    }

    void committedAlone(Change change) {
        rejects.append(rejects.line(COMMITTED + change.type.ordinal(), change.row, false));
    }

    /** Rows count as applied only from their commit on. */
    void endTransaction(boolean kept) {
        applied += kept ? openApplied : 0;
        affected += kept ? openAffected : 0;
        openRequested = 0;
        openApplied = 0;
        openAffected = 0;
    }

    /** Fails the session if the table or a linked column is missing, even though no row may come. */
    void requireExists(Database database) {
        try {
            database.describe(sql.probe());
        } catch (SQLException e) {
            // Any other error may only mean that the user may write the table but not read it.
            if (SqlErrors.isMissingObject(e, database.vendor()) && !sql.hasOverride()) {
                throw database.failure(purpose(), e);
            }
        }
    }

    /** Whether a rollback undoes what was written, which MySQL's MyISAM and Aria tables do not. */
    boolean canUndo(Database database) throws SQLException {
        if (database.vendor() != Vendor.MYSQL) {
            return database.connection().getMetaData().supportsSavepoints();
        }
        try (PreparedStatement query = database.connection().prepareStatement("""
                SELECT 1 FROM information_schema.TABLES t JOIN information_schema.ENGINES e ON e.ENGINE = t.ENGINE
                WHERE t.TABLE_SCHEMA = COALESCE(NULLIF(?, ''), DATABASE()) AND t.TABLE_NAME = ? AND e.TRANSACTIONS = 'NO'""")) {
            query.setString(1, sql.table().owner());
            query.setString(2, sql.table().name());
            try (ResultSet found = query.executeQuery()) {
                return !found.next();
            }
        }
    }

    void truncate(Database database) throws SQLException {
        if (options.truncate() == TargetOptions.Truncate.TRUNCATE) {
            try {
                database.execute(sql.truncate());
                return;
            } catch (SQLException e) {
                // A missing privilege or a foreign key may rule out TRUNCATE and still allow DELETE.
            }
        }
        if (options.truncate() != TargetOptions.Truncate.NO) {
            database.execute(sql.deleteAll());
        }
    }

    void close() {
        rejects.close();
    }

    TargetCounts counts() {
        return new TargetCounts(requested, applied, affected, rejected);
    }

    long errors() {
        return errors;
    }

    int rank() {
        return commits.rank();
    }

    String identity() {
        return identity;
    }

    List<String> keyColumns() {
        return keyColumns;
    }

    String purpose() {
        return sql.purpose();
    }
}
