package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A binding that works on a database. */
public interface DatabaseBinding extends Binding {
    /** The tables that it uses, with parameters still unexpanded. */
    List<TableUse> tables();

    /** Whether the command line put a file in the place of its tables. */
    boolean isBoundToFile(SessionContext session);

    @Override
    default Optional<String> refusal(SessionContext session) {
        if (session.runOption("shadow").isEmpty()) {
            return Optional.empty();
        }
        Vendor dialect =
                tables().isEmpty() ? Vendor.UNKNOWN : tables().get(0).database().dialect();
        return statements(session)
                .flatMap(sql -> Shadow.refusal(sql, dialect).stream())
                .findFirst()
                .map(reason -> name() + ": " + reason);
    }

    /** The SQL that it would run, with parameters expanded. */
    default Stream<String> statements(SessionContext session) {
        return touches(session).stream()
                .filter(touch -> touch.kind() == Touch.Kind.RUNS_SQL)
                .map(Touch::what);
    }

    record TableUse(DatabaseRef database, TableDefinition table, Role role) {}

    /** In the order of how much each kind of definition knows about a table. */
    enum Role {
        TARGET,
        SOURCE,
        LOOKUP
    }
}
