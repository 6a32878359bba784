package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.DivisibleSource;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.TableInput;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.read.ColumnBinding;
import io.powerlift.runtime.jdbc.sql.Sql;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A relational qualifier. It reads the query of each partition in turn. */
public record TableSource(String name, SourceTables from, List<SourceQuery> queries, LoadSql sql)
        implements DivisibleSource, TableInput, DatabaseBinding {

    @Override
    public List<TableUse> tables() {
        return queries.stream()
                .map(SourceQuery::database)
                .distinct()
                .flatMap(database ->
                        from.sources().stream().map(source -> new TableUse(database, source.table(), Role.SOURCE)))
                .toList();
    }

    @Override
    public boolean isBoundToFile(SessionContext session) {
        return !boundFiles(session).isEmpty();
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        Touches touches = new Touches(session);
        boundFiles(session).values().forEach(file -> touches.file(Touch.Kind.READS_FILE, file));
        if (!isBoundToFile(session)) {
            tables().forEach(use -> touches.table(Touch.Kind.READS_TABLE, use.database(), use.table()));
            touches.sql(sql.pre());
            queries.forEach(query -> touches.sql(query.override(), query.join(), query.filter()));
            touches.sql(sql.post());
        }
        return touches.list();
    }

    @Override
    public String identity(SessionContext session) {
        return Databases.of(session).identity(this);
    }

    @Override
    public List<String> check(SessionContext session) {
        return Preflight.run(this, session, preflight -> {
            SourceQuery first = queries.get(0);
            preflight.statements(
                    connect(first, session), sql.all(first.database().dialect(), label(), session));
            for (SourceQuery query : queries) {
                Database database = connect(query, session);
                preflight.query(
                        database,
                        select(query, database, session),
                        ColumnBinding.byPosition(from.portNames()),
                        from.portNames());
            }
        });
    }

    @Override
    public void beforeLoad(SessionContext session) {
        // A connection that cannot be had fails the session here, before any target is emptied.
        if (!isBoundToFile(session)) {
            SourceQuery first = queries.get(0);
            sql.run(sql.before(first.database().dialect(), label(), session), connect(first, session), session);
        }
    }

    @Override
    public <R extends Row> Source<R> open(Layout<R> layout, SessionContext session) {
        Reading reading = new Reading(session);
        for (SourceQuery query : queries) {
            Database database = connect(query, session);
            reading.add(
                    database,
                    select(query, database, session),
                    ColumnBinding.byPosition(from.portNames()),
                    session.options().testLoadRows());
        }
        return reading.start(name, layout, () -> {});
    }

    @Override
    public void afterLoad(SessionContext session) {
        if (!isBoundToFile(session)) {
            SourceQuery first = queries.get(0);
            sql.run(sql.after(first.database().dialect(), label(), session), connect(first, session), session);
        }
        Databases.of(session).release(label());
    }

    @Override
    public List<Slice> slices(String port, int count, SessionContext session) {
        return new TableSlicer(this, port, session).slices(count);
    }

    @Override
    public Map<String, List<Column>> columnsByInstance() {
        Map<String, List<Column>> columns = new LinkedHashMap<>();
        from.sources()
                .forEach(source -> columns.put(source.name(), source.table().fields()));
        return columns;
    }

    @Override
    public boolean takesRowsAsTheyAre(SessionContext session) {
        SourceQuery query = queries.get(0);
        return queries.size() == 1
                && from.sources().size() == 1
                && from.ports().stream().allMatch(port -> port.name().equalsIgnoreCase(port.column()))
                && session.expand(query.override() + " " + query.join() + " " + query.filter())
                        .isBlank()
                && query.sortedPorts() == 0
                && !query.distinct();
    }

    Sql select(SourceQuery query, Database database, SessionContext session) {
        String text = from.sql(query, database.names(), session);
        boolean isOwn = query.override().isBlank()
                && query.join().isBlank()
                && query.filter().isBlank()
                && !text.contains("@");
        return new Sql(text, isOwn ? Vendor.UNKNOWN : query.database().dialect(), "query of " + label());
    }

    /** Pre SQL, the query and Post SQL share a connection, and so its settings and temporary tables. */
    Database connect(SourceQuery query, SessionContext session) {
        Map<String, Path> files = boundFiles(session);
        if (files.isEmpty()) {
            return Databases.of(session).connect(query.database(), label());
        }
        Map<TableDefinition, Path> tables = new LinkedHashMap<>();
        for (SourceTables.Instance source : from.sources()) {
            Path file = files.get(source.name());
            if (file == null) {
                throw new SessionFailure(
                        "The " + label() + " joins several sources, so --file must bind each of them. Add --file "
                                + source.name() + "=PATH.");
            }
            tables.put(source.table().expand(session), file);
        }
        return Databases.of(session).connectToFiles(tables, query.database().dialect(), label());
    }

    /** By source instance. The qualifier's name stands for its only source. */
    private Map<String, Path> boundFiles(SessionContext session) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (SourceTables.Instance source : from.sources()) {
            session.boundFile(source.name())
                    .or(() -> from.sources().size() == 1 ? session.boundFile(name) : Optional.empty())
                    .ifPresent(file -> files.put(source.name(), file));
        }
        return files;
    }

    private String label() {
        return "qualifier " + name;
    }
}
