package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.value.Bytes;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/** Inserts with PostgreSQL's COPY. Each row's line is made beforehand, on its chunk's thread. */
final class PostgresCopy implements Operation {
    /** For fewer rows, COPY's extra round trip costs more than it saves. */
    private static final int MIN_ROWS = 16;

    private static final int PACKET_BYTES = 32 * 1024;

    /**
     * Each column's name and type, unless COPY would act unlike INSERT: it passes over rules and row security, and
     * overwrites the identity columns that INSERT protects.
     */
    private static final String COLUMNS = """
            SELECT attname, atttypid::regtype::text FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
            WHERE c.oid = to_regclass(?) AND relkind IN ('r', 'p') AND NOT relhasrules AND NOT relrowsecurity
            AND attidentity <> 'a'""";

    private final Database database;
    private final String command;
    private final CopyFormat format;
    private final Operation insert;
    private final Bytes packet = new Bytes(2 * PACKET_BYTES);

    private PostgresCopy(Database database, TargetSql sql, CopyFormat format, Operation insert) {
        this.database = database;
        this.format = format;
        this.insert = insert;
        command = "COPY " + sql.tableName() + " (" + String.join(", ", sql.columnNames()) + ") FROM STDIN"
                + format.option();
    }

    /** The INSERT itself, unless COPY does the same to this table. */
    static Operation insteadOf(Operation insert, Database database, TargetSql sql) throws SQLException {
        if (!database.connection().isWrapperFor(PGConnection.class)) {
            return insert;
        }
        Map<String, String> typesByName = new HashMap<>();
        try (PreparedStatement query = database.connection().prepareStatement(COLUMNS)) {
            query.setString(1, sql.tableName());
            try (ResultSet found = query.executeQuery()) {
                while (found.next()) {
                    typesByName.put(found.getString(1), found.getString(2));
                }
            }
        }
        List<String> types = new ArrayList<>();
        for (TableColumn column : sql.linked()) {
            String type = typesByName.get(database.names().stored(column.name()));
            if (type == null || !TextCopyFormat.suits(column, type)) {
                return insert;
            }
            types.add(type);
        }
        return new PostgresCopy(
                database,
                sql,
                BinaryCopyFormat.of(sql.linked(), types).orElseGet(() -> new TextCopyFormat(types)),
                insert);
    }

    @Override
    public int[] key() {
        return insert.key();
    }

    @Override
    public void apply(List<Change> changes) throws SQLException {
        if (changes.size() < MIN_ROWS) {
            insert.apply(changes);
            return;
        }
        CopyIn copy =
                database.connection().unwrap(PGConnection.class).getCopyAPI().copyIn(command);
        packet.setSize(0);
        format.writeHeader(packet);
        for (Change change : changes) {
            if (change.lines == null) {
                writeLine(change.values, packet);
            } else {
                packet.add(change.lines, change.lineStart, change.lineEnd - change.lineStart);
            }
            change.affected = 1;
            if (packet.size() >= PACKET_BYTES) {
                copy.writeToCopy(packet.array(), 0, packet.size());
                packet.setSize(0);
            }
        }
        format.writeTrailer(packet);
        copy.writeToCopy(packet.array(), 0, packet.size());
        if (copy.endCopy() != changes.size()) {
            // A trigger passed over some rows, and COPY does not say which.
            throw new PreparedOperation.CountsUnknown();
        }
    }

    void writeLine(@Nullable Object[] values, Bytes line) {
        format.writeLine(values, line);
    }
}
