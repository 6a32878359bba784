package io.powerlift.analyzer.medium.table;

import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.model.SessionSettings.Connection;
import io.powerlift.model.Table;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.sql.Vendor;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the connection of each instance, as far as the export tells it. The rest is resolved when the session runs. */
final class Connections {
    private static final String DEFAULT_SOURCE = "Source";
    private static final String DEFAULT_TARGET = "Target";

    private final SessionView session;
    /** The kind of database behind each connection that a qualifier reads. */
    private final Map<String, Vendor> sourceDialects = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Connections(SessionView session) {
        this.session = session;
    }

    DatabaseRef ofQualifier(Endpoint qualifier, String partition, Table source) {
        String name = substitute(named(qualifier, partition).orElse(DatabaseRef.SOURCE));
        DatabaseRef database = reference(
                named(qualifier, partition).isEmpty() && name.equals(DatabaseRef.SOURCE) ? DEFAULT_SOURCE : name,
                qualifier,
                Vendor.named(source.databaseType()));
        sourceDialects.put(database.connection(), database.dialect());
        return database;
    }

    DatabaseRef ofTarget(Endpoint target) {
        String name = substitute(named(target, "").orElse(DatabaseRef.TARGET));
        Vendor defined =
                target.table().map(table -> Vendor.named(table.databaseType())).orElse(Vendor.UNKNOWN);
        return reference(
                named(target, "").isEmpty() && name.equals(DatabaseRef.TARGET) ? DEFAULT_TARGET : name,
                target,
                defined);
    }

    DatabaseRef ofTransformation(Endpoint transformation, String fallback) {
        String declared = DatabaseRef.bareName(transformation.settings().text("Connection Information", fallback));
        String name = substitute(named(transformation, "").orElse(declared));
        boolean ofSources = name.equalsIgnoreCase(DatabaseRef.SOURCE);
        if (session.settings().extensions().isEmpty() && DatabaseRef.isVariable(name)) {
            name = ofSources ? DEFAULT_SOURCE : DEFAULT_TARGET;
        }
        return reference(name, transformation, likelyDialect(name, ofSources));
    }

    /** A transformation has no definition to tell its database, so it takes that of the tables beside it. */
    private Vendor likelyDialect(String connection, boolean ofSources) {
        List<DatabaseRef> targets =
                session.targets().stream().map(this::ofTarget).toList();
        List<DatabaseRef> sources = sourceDialects.entrySet().stream()
                .map(entry -> new DatabaseRef(entry.getKey(), entry.getValue()))
                .toList();
        return Stream.of(ofSources ? sources : targets, ofSources ? targets : sources)
                .flatMap(List::stream)
                .filter(database -> database.dialect() != Vendor.UNKNOWN)
                .min(Comparator.comparing(database -> !database.connection().equalsIgnoreCase(connection)))
                .map(DatabaseRef::dialect)
                .orElse(Vendor.UNKNOWN);
    }

    /** The connection's own type wins, since a session may send an Oracle definition to any database. */
    private static DatabaseRef reference(String name, Endpoint endpoint, Vendor otherwise) {
        Vendor dialect = all(endpoint)
                .map(connection -> Vendor.named(connection.databaseType()))
                .filter(vendor -> vendor != Vendor.UNKNOWN && vendor != Vendor.ODBC)
                .findFirst()
                .orElse(otherwise);
        return new DatabaseRef(name, dialect);
    }

    /** The partition's own connection, or else the first. */
    private static Optional<String> named(Endpoint endpoint, String partition) {
        return all(endpoint)
                .filter(connection -> !connection.name().isBlank())
                .min(Comparator.comparing(connection -> !connection.partition().equals(partition)))
                .map(connection -> DatabaseRef.bareName(connection.name()));
    }

    private static Stream<Connection> all(Endpoint endpoint) {
        return endpoint.extension().stream().flatMap(extension -> extension.connections().stream());
    }

    /** Replaces {@code $Source} and {@code $Target} with the session's values for them, if it has any. */
    private String substitute(String name) {
        return DatabaseRef.bareName(session.properties().text(name + " connection value", name));
    }
}
