package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.value.SessionFailure;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses what a target does with each type of row. */
final class Operations {
    private static final int[] ANY_ROW = {};

    private final Database database;
    private final TargetSql sql;
    private final Map<RowType, Operation> byRowType = new EnumMap<>(RowType.class);

    Operations(Database database, TargetSql sql, TargetOptions options) throws SQLException {
        this.database = database;
        this.sql = sql;
        int[] key = places(sql.key());
        Operation insert = prepared(sql.insert(), key, true);
        if (database.vendor() == Vendor.POSTGRESQL) {
            insert = PostgresCopy.insteadOf(insert, database, sql);
        }
        Operation update = sql.update()
                .map(statement -> prepared(statement, sql.hasOverride() ? ANY_ROW : key, false))
                .orElseGet(() -> keyless("update"));
        if (insert instanceof PostgresCopy && !sql.hasOverride() && key.length > 0) {
            update = new PostgresUpdate(database, sql, update);
        }
        if (options.insert()) {
            byRowType.put(RowType.INSERT, insert);
        }
        Operation forUpdates = switch (options.update()) {
            case AS_UPDATE -> update;
            case AS_INSERT -> options.insert() ? insert : null;
            case ELSE_INSERT -> options.insert() ? new UpdateElseInsert(update, insert) : update;
            case REJECT -> null;
        };
        if (forUpdates != null) {
            byRowType.put(RowType.UPDATE, forUpdates);
        }
        if (options.delete()) {
            byRowType.put(
                    RowType.DELETE,
                    sql.delete()
                            .map(statement -> prepared(statement, key, false))
                            .orElseGet(() -> keyless("delete")));
        }
    }

    /** Null if the target's options turn such rows away. */
    @Nullable
    Operation of(RowType type) {
        return byRowType.get(type);
    }

    private Operation prepared(TargetSql.Marked statement, int[] key, boolean inserts) {
        return new PreparedOperation(
                database, statement.sql(), sql.linked(), places(statement.markers()), key, inserts);
    }

    private int[] places(List<TableColumn> columns) {
        return columns.stream().mapToInt(sql.linked()::indexOf).toArray();
    }

    /** It fails only when such a row comes, since most targets without a key see nothing but inserts. */
    private Operation keyless(String verb) {
        return new Operation() {
            @Override
            public void apply(List<Change> changes) {
                throw new SessionFailure("The " + sql.purpose() + " cannot " + verb + " a row: "
                        + (sql.table().key().isEmpty()
                                ? "its definition has no primary key."
                                : "not all of its primary key is linked."));
            }

            @Override
            public int[] key() {
                return ANY_ROW;
            }
        };
    }
}
