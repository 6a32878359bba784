package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.TableInput;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.read.ColumnBinding;
import io.powerlift.runtime.jdbc.sql.Names;
import io.powerlift.runtime.jdbc.sql.Select;
import io.powerlift.runtime.jdbc.sql.Sql;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;
import java.util.Map;

/**
 * The query that fills a relational Lookup's cache.
 *
 * @param table with a column for each lookup port; its name may be empty if there is an override
 * @param selected the ports in use, as the default query lists them
 * @param order the ports to order by, which decide the first and the last of several matches
 */
public record TableLookup(
        String name,
        DatabaseRef database,
        TableDefinition table,
        List<String> selected,
        List<String> order,
        String override,
        String filter)
        implements TableInput, DatabaseBinding {

    @Override
    public List<TableUse> tables() {
        return List.of(new TableUse(database, table, Role.LOOKUP));
    }

    @Override
    public boolean isBoundToFile(SessionContext session) {
        return session.boundFile(name).isPresent();
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        Touches touches = new Touches(session);
        session.boundFile(name).ifPresentOrElse(file -> touches.file(Touch.Kind.READS_FILE, file), () -> {
            touches.table(Touch.Kind.READS_TABLE, database, table);
            touches.sql(override, filter);
        });
        return touches.list();
    }

    @Override
    public String identity(SessionContext session) {
        return Databases.of(session).identity(this);
    }

    @Override
    public List<String> check(SessionContext session) {
        return Preflight.run(this, session, preflight -> {
            Database open = Databases.of(session).connect(database, label());
            preflight.query(open, select(open.names(), session), binding(), selected);
        });
    }

    @Override
    public <R extends Row> Source<R> open(Layout<R> layout, SessionContext session) {
        TableLookup lookup = inRun(session);
        Database open = lookup.connect(label(), session);
        Reading reading = new Reading(session);
        reading.add(open, lookup.select(open.names(), session), binding(), 0);
        return reading.start(name, layout, () -> Databases.of(session).release(label()));
    }

    @Override
    public Map<String, List<Column>> columnsByInstance() {
        return Map.of(name, table.fields());
    }

    /** The holder's own connection to the table, or to the file that takes its place. */
    public Database connect(String holder, SessionContext session) {
        Databases databases = Databases.of(session);
        return session.boundFile(name)
                .map(file -> databases.connectToFiles(Map.of(table.expand(session), file), database.dialect(), holder))
                .orElseGet(() -> databases.connect(database, holder));
    }

    /** As this run reads it: a bound file holds what the override would give. */
    public TableLookup inRun(SessionContext session) {
        return override.isBlank() || !isBoundToFile(session)
                ? this
                : new TableLookup(
                        name, database, new TableDefinition(name, "", table.columns()), selected, order, "", "");
    }

    private Sql select(Names names, SessionContext session) {
        List<String> orderBy = order.stream()
                .map(port -> names.ascending(names.column(port), database.dialect()))
                .toList();
        String query = session.expand(override);
        if (query.isBlank()) {
            TableDefinition from = table.expand(session);
            query = new Select(
                            false,
                            selected.stream().map(names::column).toList(),
                            List.of(names.table(from.owner(), from.name())),
                            List.of(session.expand(filter).strip()),
                            orderBy)
                    .text();
        } else {
            query = Select.override(query, orderBy);
        }
        boolean isOwn = override.isBlank() && filter.isBlank() && !query.contains("@");
        return new Sql(query, isOwn ? Vendor.UNKNOWN : database.dialect(), "query of " + label());
    }

    private ColumnBinding binding() {
        return ColumnBinding.byAlias(List.of(
                selected, table.columns().stream().map(TableColumn::name).toList()));
    }

    private String label() {
        return "lookup " + name;
    }
}
