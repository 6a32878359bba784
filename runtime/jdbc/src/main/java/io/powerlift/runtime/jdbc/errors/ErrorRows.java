package io.powerlift.runtime.jdbc.errors;

import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.SqlErrors;
import io.powerlift.runtime.jdbc.sql.Sql;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Inserts a session's errors into the tables. It commits on a connection of its own, so they outlast a rollback. */
final class ErrorRows implements ErrorLog.Writer {
    private static final String PURPOSE = "row error log";
    private static final String GROUP = "Input";
    private static final int ENTRIES_PER_COMMIT = 1000;

    private final Database database;
    private final ErrorLog.Header header;
    private final Map<ErrorTable, PreparedStatement> inserts = new EnumMap<>(ErrorTable.class);
    private final Set<List<String>> described = new HashSet<>();
    private int waiting;

    ErrorRows(Database database, Map<ErrorTable, String> names, ErrorLog.Header header) {
        this.database = database;
        this.header = header;
        try {
            for (Map.Entry<ErrorTable, String> table : names.entrySet()) {
                provide(table.getKey(), table.getValue());
                inserts.put(table.getKey(), database.prepare(sql(table.getKey().insert(table.getValue()))));
            }
        } catch (SQLException e) {
            throw database.failure(PURPOSE, e);
        }
    }

    /** Sessions that run side by side may miss the same table. */
    private void provide(ErrorTable table, String name) throws SQLException {
        synchronized (ErrorRows.class) {
            try {
                database.execute(sql(table.probe(name)));
            } catch (SQLException e) {
                if (!SqlErrors.isMissingObject(e, database.vendor())) {
                    throw e;
                }
                database.execute(sql(table.create(name, database.vendor())));
            }
        }
    }

    @Override
    public void add(ErrorLog.Entry entry) {
        ErrorLog.LoggedRow row = entry.failed();
        ErrorLog.LoggedRow source = entry.source();
        try {
            describe(row, source);
            insert(
                    ErrorTable.PMERR_MSG,
                    row.mapplet(),
                    row.instance(),
                    GROUP,
                    1,
                    row.id(),
                    entry.sequence(),
                    entry.time().local(),
                    entry.time().utc(),
                    entry.code(),
                    Lines.of(entry.message()),
                    entry.type());
            insert(
                    ErrorTable.PMERR_DATA,
                    row.mapplet(),
                    row.instance(),
                    GROUP,
                    1,
                    row.id(),
                    Lines.of(row.data()),
                    source.id(),
                    source.rowType(),
                    Lines.of(source.data()));
            if (++waiting == ENTRIES_PER_COMMIT) {
                commit();
            }
        } catch (SQLException e) {
            throw database.failure(PURPOSE, e);
        }
    }

    /** Adds the session and the instance, each with its first error. */
    private void describe(ErrorLog.LoggedRow row, ErrorLog.LoggedRow source) throws SQLException {
        if (described.isEmpty()) {
            insert(
                    ErrorTable.PMERR_SESS,
                    header.start().local(),
                    header.start().utc(),
                    header.repository(),
                    header.folder(),
                    header.workflow(),
                    new Lines(header.path()),
                    header.mapping());
        }
        if (described.add(List.of(row.mapplet(), row.instance()))) {
            insert(
                    ErrorTable.PMERR_TRANS,
                    row.mapplet(),
                    row.instance(),
                    GROUP,
                    Lines.of(row.ports()),
                    source.mapplet(),
                    source.instance(),
                    Lines.of(source.ports()));
        }
    }

    /** Adds as many rows as the longest of the values has lines. */
    private void insert(ErrorTable table, Object... own) throws SQLException {
        PreparedStatement insert = Objects.requireNonNull(inserts.get(table));
        List<Object> values = new ArrayList<>(
                List.of(header.repository(), header.workflowRun(), header.workletRun(), header.sessionId()));
        values.addAll(List.of(own));
        int count = 1;
        for (int line = 0; line < count; line++) {
            for (int i = 0; i < values.size(); i++) {
                if (values.get(i) instanceof Lines lines) {
                    count = Math.max(count, lines.all().size());
                    insert.setString(
                            i + 1, line < lines.all().size() ? lines.all().get(line) : ErrorLog.ABSENT);
                } else if (values.get(i) instanceof DateTime time) {
                    insert.setObject(i + 1, time.toLocalDateTime().truncatedTo(ChronoUnit.SECONDS));
                } else {
                    insert.setObject(i + 1, values.get(i));
                }
            }
            insert.setInt(values.size() + 1, line + 1);
            insert.addBatch();
        }
    }

    private void commit() throws SQLException {
        waiting = 0;
        database.begin();
        for (PreparedStatement insert : inserts.values()) {
            insert.executeBatch();
        }
        database.connection().commit();
    }

    @Override
    public void close() {
        try {
            if (waiting > 0) {
                commit();
            }
        } catch (SQLException e) {
            throw database.failure(PURPOSE, e);
        }
    }

    private static Sql sql(String text) {
        return new Sql(text, Vendor.UNKNOWN, PURPOSE);
    }

    /** A value that may take several rows. */
    private record Lines(List<String> all) {
        /** Cut between characters. A NUL, which may be the very error, is one that PostgreSQL would refuse. */
        static Lines of(String text) {
            Text bytes = Text.of(text.replace('\0', '\uFFFD'));
            List<String> all = new ArrayList<>();
            for (int start = 0, end; start < bytes.size(); start = end) {
                end = Math.min(bytes.size(), start + ErrorTable.TEXT_BYTES);
                while (end < bytes.size() && (bytes.array()[end] & 0xC0) == 0x80) {
                    end--;
                }
                all.add(Text.wrap(bytes.array(), start, end - start).toString());
            }
            return new Lines(all);
        }
    }
}
