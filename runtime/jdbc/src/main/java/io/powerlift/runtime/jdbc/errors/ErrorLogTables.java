package io.powerlift.runtime.jdbc.errors;

import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.jdbc.Touches;
import io.powerlift.runtime.jdbc.call.CallBinding;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.session.SessionContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A row error log in four tables, which are created if they are missing and otherwise added to. */
public record ErrorLogTables(DatabaseRef database, String prefix, Options options) implements ErrorLog, CallBinding {
    @Override
    public List<Touch> touches(SessionContext session) {
        Touches touches = new Touches(session);
        for (ErrorTable table : ErrorTable.values()) {
            touches.table(Touch.Kind.WRITES_TABLE, database, definition(table, session));
        }
        return touches.list();
    }

    @Override
    public Writer open(Header header, SessionContext session) {
        Database open = Databases.of(session).connect(database, name());
        Map<ErrorTable, String> names = new EnumMap<>(ErrorTable.class);
        for (ErrorTable table : ErrorTable.values()) {
            TableDefinition definition = definition(table, session);
            names.put(table, open.names().table(definition.owner(), definition.name()));
        }
        return new ErrorRows(open, names, header);
    }

    private TableDefinition definition(ErrorTable table, SessionContext session) {
        return new TableDefinition(session.expandStrictly(prefix).strip() + table, "", List.of()).expand(session);
    }
}
