package io.powerlift.analyzer.medium.table;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Excerpt;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.analyzer.medium.Medium.QualifierPort;
import io.powerlift.analyzer.medium.Medium.SourceRequest;
import io.powerlift.model.Field;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.runtime.jdbc.SourceQuery;
import io.powerlift.runtime.jdbc.SourceTables;
import io.powerlift.runtime.jdbc.TableSource;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.sql.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Binds one relational qualifier, and checks what can be checked of its SQL without a database. */
final class QualifierBinder {
    private final Endpoint qualifier;
    private final List<Endpoint> sources;
    private final List<QualifierPort> linked;
    private final Connections connections;

    QualifierBinder(SourceRequest request, Connections connections) {
        qualifier = request.qualifier();
        sources = request.sources();
        linked = request.ports().stream().filter(QualifierPort::linked).toList();
        this.connections = connections;
    }

    TableSource bind(LoadSql loadSql) {
        if (sources.isEmpty()) {
            throw new Problem(Code.SQL_INVALID, "The qualifier has no source. Attach one in the Designer.");
        }
        List<SourceQuery> queries = queries();
        queries.forEach(this::check);
        SourceTables from = new SourceTables(
                sources.stream().map(QualifierBinder::instance).toList(),
                linked.stream()
                        .map(port -> new SourceTables.Port(port.port().name(), port.source(), port.column()))
                        .toList(),
                keys());
        return new TableSource(qualifier.name(), from, queries, loadSql);
    }

    /** Partitions that say nothing of their own share the rows of one query. */
    private List<SourceQuery> queries() {
        return qualifier.partitionsIn(qualifier.settings()).stream()
                .map(this::query)
                .distinct()
                .toList();
    }

    private SourceQuery query(String partition) {
        Settings settings = qualifier.settings().forPartition(partition);
        String sortedPorts = settings.text("Number Of Sorted Ports", "0").strip();
        if (!sortedPorts.matches("\\d{1,9}")) {
            throw new Problem(Code.SQL_INVALID, "Number Of Sorted Ports must be a number, not '" + sortedPorts + "'.");
        }
        return new SourceQuery(
                connections.ofQualifier(qualifier, partition, definition(sources.get(0))),
                settings.text("Sql Query").strip(),
                settings.text("User Defined Join").strip(),
                settings.text("Source Filter").strip(),
                Integer.parseInt(sortedPorts),
                settings.flag("Select Distinct", false));
    }

    private void check(SourceQuery query) {
        if (!query.override().isEmpty()) {
            new SqlText(query.override()).selectList().ifPresent(columns -> checkColumnCount(columns.size()));
            if (!query.join().isEmpty() || !query.filter().isEmpty()) {
                qualifier
                        .reporter()
                        .report(
                                Code.SQL_PROPERTY_IGNORED,
                                "The Sql Query takes the place of the join and the source filter, which have no effect.");
            }
            return;
        }
        for (String condition : List.of(query.join(), query.filter())) {
            if (new SqlText(condition).code().strip().matches("(?is)WHERE\\b.*")) {
                throw new Problem(
                        Code.SQL_INVALID,
                        "A join or source filter must not start with WHERE. Remove the word.",
                        new Excerpt(condition, 0, "WHERE".length()));
            }
        }
        if (sources.size() > 1 && query.join().isEmpty() && query.filter().isEmpty() && keys().isEmpty()) {
            qualifier
                    .reporter()
                    .report(
                            Code.SQL_CARTESIAN_PRODUCT,
                            "No key relationship or User Defined Join links the sources, so each row is paired with every other.");
        }
    }

    private void checkColumnCount(int columns) {
        String counts = "The Sql Query selects " + columns + " columns, but " + linked.size() + " ports are linked. ";
        if (columns < linked.size()) {
            qualifier
                    .reporter()
                    .report(
                            Code.SQL_TOO_FEW_COLUMNS,
                            counts + "Select a column for each, in this order: "
                                    + linked.stream()
                                            .map(port -> port.port().name())
                                            .collect(Collectors.joining(", ")) + ".");
        } else if (columns > linked.size()) {
            qualifier
                    .reporter()
                    .report(
                            Code.SQL_EXTRA_COLUMNS,
                            counts + "Columns fill ports by position, and the last ones are ignored.");
        }
    }

    private List<SourceTables.Key> keys() {
        List<SourceTables.Key> keys = new ArrayList<>();
        for (Endpoint child : sources) {
            for (Field field : definition(child).fields()) {
                Field.Reference key = field.foreignKey();
                if (key != null) {
                    sources.stream()
                            .filter(parent -> !parent.name().equals(child.name())
                                    && definition(parent).name().equalsIgnoreCase(key.table()))
                            .filter(parent -> keys.stream()
                                    .noneMatch(other -> other.source().equals(child.name())
                                            && other.otherSource().equals(parent.name())
                                            && other.otherColumn().equals(field.name())))
                            .findFirst()
                            .ifPresent(parent -> keys.add(
                                    new SourceTables.Key(parent.name(), key.column(), child.name(), field.name())));
                }
            }
        }
        return List.copyOf(keys);
    }

    /** As in PowerCenter, the owner comes from the session, and never from the definition. */
    private static SourceTables.Instance instance(Endpoint source) {
        Table table = definition(source);
        String name = source.settings().text("Source Table Name", table.name());
        return new SourceTables.Instance(
                source.name(), Definitions.of(table, name, source.settings().text("Owner Name")));
    }

    private static Table definition(Endpoint source) {
        return source.table().orElseThrow();
    }
}
