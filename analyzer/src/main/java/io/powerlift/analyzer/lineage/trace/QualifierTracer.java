package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Column;
import io.powerlift.analyzer.lineage.Dataset;
import io.powerlift.analyzer.lineage.Derivation;
import io.powerlift.analyzer.lineage.Input;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.sql.Queries;
import io.powerlift.analyzer.lineage.sql.Result;
import io.powerlift.analyzer.lineage.sql.Tables;
import io.powerlift.analyzer.lineage.sql.Unreadable;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Field;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.runtime.jdbc.sql.SqlText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ties a qualifier's ports to the columns that it reads: by its links, or by position in its own query. */
final class QualifierTracer {
    private final RunTrace tracing;
    private final PortGraph web;
    private final Node node;
    private final Vertex rows;
    private final Map<Node, Datasets.Found> sources = new LinkedHashMap<>();
    private final Map<Node, List<Map<String, Column>>> columns = new HashMap<>();

    private record Sql(String query, String join, String filter) {}

    QualifierTracer(RunTrace tracing, Node node) {
        this.tracing = tracing;
        this.web = tracing.web;
        this.node = node;
        this.rows = web.rows(node);
        Stream.concat(
                        node.instance().sources().stream()
                                .flatMap(name ->
                                        tracing.graph.neighbour(node, name, QualifierTracer::isSource).stream()),
                        node.upstream().stream().filter(QualifierTracer::isSource))
                .forEach(source -> sources.computeIfAbsent(source, any -> tracing.datasets.source(source, node)));
        sources.forEach((source, found) -> columns.put(
                source,
                found.datasets().stream()
                        .map(dataset -> Datasets.columns(source, dataset))
                        .toList()));
    }

    void trace() {
        if (sources.keySet().stream().anyMatch(Datasets::isFile)) {
            followLinks(Relation.IDENTITY);
            return;
        }
        Datasets.byPartition(node, node.settings()).stream()
                .map(settings -> new Sql(
                        tracing.sql(node, settings, "Sql Query"),
                        tracing.sql(node, settings, "User Defined Join"),
                        tracing.sql(node, settings, "Source Filter")))
                .distinct()
                .forEach(sql -> {
                    if (sql.query().isEmpty()) {
                        defaultQuery(sql);
                    } else {
                        override(sql.query());
                    }
                });
    }

    private void defaultQuery(Sql sql) {
        followLinks(Relation.IDENTITY);
        condition("User Defined Join", sql.join());
        condition("Source Filter", sql.filter());
        if (sql.join().isEmpty()) {
            sources.keySet().forEach(this::joinByKeys);
        }
        if (node.settings().flag("Select Distinct", false)) {
            node.portsLinkedOnward().forEach(port -> rows.from(web.port(node, port), Relation.GROUP));
        }
        String sorted = node.settings().text("Number Of Sorted Ports").strip();
        node.portsLinkedOnward().stream()
                .limit(sorted.matches("\\d{1,9}") ? Integer.parseInt(sorted) : 0)
                .forEach(port -> rows.from(web.port(node, port), Relation.SORT));
    }

    private void followLinks(Relation relation) {
        sources.values().forEach(found -> {
            found.datasets().forEach(dataset -> tracing.reads(node, dataset));
            found.notes().forEach(note -> rows.unresolved(note.text()));
        });
        for (Port port : node.ports()) {
            Vertex vertex = web.port(node, port);
            Optional<Node.End> source = node.source(port);
            if (port.is(Port.Role.GENERATED_KEY) || port.is(Port.Role.GENERATED_COLUMN_ID)) {
                vertex.note(Note.Kind.GENERATED, vertex.id().toString());
            } else if (source.isPresent()) {
                read(vertex, source.get().node(), source.get().port(), relation);
            } else if (relation == Relation.IDENTITY) {
                vertex.unresolved("No source column is linked to " + vertex.id() + ".");
            }
        }
    }

    private void joinByKeys(Node child) {
        for (Field field : child.table().fields()) {
            Field.Reference key = field.foreignKey();
            for (Node parent : sources.keySet()) {
                if (key != null
                        && !parent.equals(child)
                        && parent.table().name().equalsIgnoreCase(key.table())) {
                    child.port(field.name(), Port.Role.OUTPUT)
                            .ifPresent(port -> read(rows, child, port, Relation.JOIN));
                    parent.port(key.column(), Port.Role.OUTPUT)
                            .ifPresent(port -> read(rows, parent, port, Relation.JOIN));
                }
            }
        }
    }

    private void condition(String property, String text) {
        if (new SqlText(text).code().isBlank() || sources.isEmpty()) {
            return;
        }
        String from = sources.keySet().stream()
                .map(source -> '"' + source.table().name() + '"')
                .distinct()
                .collect(Collectors.joining(", "));
        try {
            read(
                    rows,
                    Queries.trace("SELECT 1 FROM " + from + " WHERE " + text, this::table)
                            .rows());
        } catch (Unreadable e) {
            rows.unresolved("The " + property + " of " + node.name() + " " + e.getMessage() + ".");
        }
    }

    /** A condition may call a source by the name of its instance, its definition or its table. */
    private Tables.Known table(String name) {
        for (Map.Entry<Node, Datasets.Found> entry : sources.entrySet()) {
            Node source = entry.getKey();
            Dataset dataset = entry.getValue().datasets().get(0);
            if (dataset.isCalled(name) || source.instance().name().equalsIgnoreCase(name)) {
                return new Tables.Known(dataset, source.portNames());
            }
        }
        return tracing.tables(node).find(name);
    }

    private void override(String query) {
        List<Port> ports = node.portsLinkedOnward();
        try {
            Result result = Queries.trace(query, tracing.tables(node));
            read(rows, result.rows());
            for (int i = 0; i < ports.size(); i++) {
                Vertex vertex = web.port(node, ports.get(i));
                Optional<Result.Output> column = result.at(i);
                if (column.isPresent()) {
                    read(vertex, column.get().derivation());
                    vertex.rule(column.get().expression());
                } else {
                    beyond(result, ports.get(i));
                }
            }
        } catch (Unreadable e) {
            String reason = "The Sql Query of " + node.name() + " " + e.getMessage() + ".";
            followLinks(Relation.POSSIBLE);
            rows.unresolved(reason);
            ports.forEach(port -> web.port(node, port).unresolved(reason));
        }
    }

    private void beyond(Result result, Port port) {
        Vertex vertex = web.port(node, port);
        if (result.starTables().isEmpty()) {
            vertex.unresolved("The Sql Query of " + node.name() + " selects "
                    + result.columns().size() + " columns, and so none for " + port.name() + ".");
        } else {
            vertex.unresolved("The Sql Query of " + node.name() + " selects * from "
                    + result.starTables().get(0).name() + ", whose columns the exports do not define.");
            result.named(port.name()).ifPresent(column -> vertex.from(column.derivation(), Relation.POSSIBLE));
        }
    }

    private void read(Vertex vertex, Node source, Port port, Relation relation) {
        vertex.from(web.port(source, port), relation);
        for (Map<String, Column> ofDataset : columns.getOrDefault(source, List.of())) {
            vertex.from(Derivation.of(Objects.requireNonNull(ofDataset.get(port.name()))), relation);
        }
    }

    /** Also ties the vertex to the source instances that show those columns. */
    private void read(Vertex vertex, Derivation derivation) {
        vertex.from(derivation, Relation.IDENTITY);
        for (Input input : derivation.inputs()) {
            Dataset dataset = input.column().dataset();
            sources.forEach((source, found) -> {
                if (dataset.isCalled(source.table().name())
                        || dataset.mayBe(found.datasets().get(0))) {
                    source.port(input.column().name(), Port.Role.OUTPUT)
                            .ifPresent(port -> vertex.from(web.port(source, port), input.relation()));
                }
            });
        }
    }

    private static boolean isSource(Node node) {
        return node.is(Instance.Kind.SOURCE);
    }
}
