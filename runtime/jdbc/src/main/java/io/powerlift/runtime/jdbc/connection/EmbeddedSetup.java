package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.jdbc.connection.DatabaseBinding.Role;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding.TableUse;
import io.powerlift.runtime.jdbc.sql.SqlText;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.session.SessionContext;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives one embedded database the tables that a session needs of it. */
final class EmbeddedSetup {
    private final SessionContext session;
    private final Database database;
    private final TableFiles files;
    private final EmbeddedTables tables;

    EmbeddedSetup(SessionContext session, Database database, TableFiles files) {
        this.session = session;
        this.database = database;
        this.files = files;
        tables = new EmbeddedTables(database);
    }

    /** Gives the advice for a table that is still missing. */
    String provideTables(List<TableUse> uses) {

        Set<String> missing = new LinkedHashSet<>();
        for (TableUse use : uses) {
            TableDefinition table = use.table();
            if (!table.name().isEmpty() && !tables.provide(table, files.of(table), use.role() == Role.TARGET)) {
                missing.add(table.name() + ".csv");
            }
        }
        // Overrides read tables of which the export has no definition.
        for (String name : files.tables()) {
            TableDefinition table = new TableDefinition(name, "", List.of()).expand(session);
            if (usedBySql(table.name())) {
                tables.provide(table, files.of(table), false);
            }
        }
        provideOwners();
        return ". The embedded database takes a missing table from a CSV file with a header line: put "
                + (missing.isEmpty() ? "TABLE.csv" : String.join(", ", missing)) + " in " + files.folder() + ".";
    }

    /** SQL often names the owner that the real login has by default, where definitions and files have none. */
    private void provideOwners() {
        Login login = database.login();
        for (DatabaseBinding binding : ConnectionNames.bindings(session)) {
            List<String> own = binding.isBoundToFile(session)
                    ? List.of()
                    : binding.tables().stream()
                            .filter(use -> ConnectionNames.resolve(use.database(), binding.name(), session)
                                    .equalsIgnoreCase(login.name()))
                            .map(use -> use.table().expand(session).name())
                            .toList();
            if (own.isEmpty()) {
                continue;
            }
            SqlText sql = new SqlText(binding.statements(session).collect(Collectors.joining("\n;")));
            for (String table : Stream.concat(own.stream(), files.tables().stream())
                    .filter(name -> !name.isEmpty())
                    .toList()) {
                for (String owner : sql.qualifiers(table)) {
                    if (tables.alsoUnder(owner, table)) {
                        session.notice("In the embedded database " + login.name() + ", " + owner + "." + table
                                + " is the table " + table + ". For a table of its own, start a new root with " + owner
                                + "." + table + ".csv.");
                    }
                }
            }
        }
    }

    private boolean usedBySql(String table) {
        return ConnectionNames.bindings(session).stream()
                .flatMap(binding -> binding.statements(session))
                .anyMatch(sql -> new SqlText(sql).mentions(table));
    }
}
