package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Column;
import io.powerlift.analyzer.lineage.Dataset;
import io.powerlift.analyzer.lineage.Derivation;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.sql.Queries;
import io.powerlift.analyzer.lineage.sql.Result;
import io.powerlift.analyzer.lineage.sql.Tables;
import io.powerlift.analyzer.lineage.sql.Unreadable;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.analyzer.transformation.PipelineSource;
import io.powerlift.model.Port;
import io.powerlift.model.Port.Role;
import io.powerlift.runtime.jdbc.sql.SqlText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Ties a Lookup's ports to the columns that it reads, by name, and to what selects the row. */
final class LookupTracer {
    private final RunTrace tracing;
    private final PortGraph web;
    private final Node node;
    private final List<Port> ports;
    /** All that decides which row is found. */
    private final Vertex match;

    LookupTracer(RunTrace tracing, Node node) {
        this.tracing = tracing;
        this.web = tracing.web;
        this.node = node;
        this.ports = node.ports(Role.LOOKUP);
        this.match = web.part(node, "match");
    }

    void trace() {
        String override = Datasets.isFile(node) ? "" : tracing.sql(node, node.settings(), "Lookup Sql Override");
        if (PipelineSource.feeds(node)) {
            pipeline();
        } else if (override.isEmpty()) {
            table();
        } else {
            override(override);
        }
        ExpressionTracer.condition(tracing, node, match, node.settings().text("Lookup condition"), Relation.LOOKUP);
        ports.stream()
                .filter(port -> port.is(Role.OUTPUT) || port.is(Role.RETURN))
                .forEach(port -> web.port(node, port).from(match, Relation.LOOKUP));
        if (node.settings().text("Lookup policy on multiple match").equalsIgnoreCase("Use All Values")) {
            web.rows(node).from(match, Relation.JOIN);
        }
        if (node.settings().flag("Dynamic Lookup Cache", false)) {
            dynamic();
        }
    }

    private void table() {
        Datasets.Found found = tracing.datasets.lookup(node);
        found.notes().forEach(note -> match.unresolved(note.text()));
        for (Dataset dataset : found.datasets()) {
            tracing.reads(node, dataset);
            Map<String, Column> columns = Datasets.columns(node, dataset);
            ports.forEach(port -> web.port(node, port)
                    .from(Derivation.of(Objects.requireNonNull(columns.get(port.name()))), Relation.IDENTITY));
        }
        String filter = Datasets.isFile(node) ? "" : tracing.sql(node, node.settings(), "Lookup Source Filter");
        if (!new SqlText(filter).code().isBlank()) {
            Dataset table = found.datasets().get(0);
            Tables others = tracing.tables(node);
            Tables tables = name -> table.isCalled(name) ? new Tables.Known(table, List.of()) : others.find(name);
            try {
                match.from(
                        Queries.trace("SELECT 1 FROM \"" + table.bareName() + "\" WHERE " + filter, tables)
                                .rows(),
                        Relation.LOOKUP);
            } catch (Unreadable e) {
                match.unresolved("The Lookup Source Filter of " + node.name() + " " + e.getMessage() + ".");
            }
        }
    }

    /** Ports go by alias. Where the override has none for a port, and a column for each port in use, by position. */
    private void override(String sql) {
        try {
            Result result = Queries.trace(sql, tracing.tables(node));
            match.from(result.rows(), Relation.LOOKUP);
            for (int i = 0; i < ports.size(); i++) {
                Vertex vertex = web.port(node, ports.get(i));
                Optional<Result.Output> column = result.named(ports.get(i).name());
                if (column.isPresent()) {
                    vertex.from(column.get().derivation(), Relation.IDENTITY);
                    vertex.rule(column.get().expression());
                } else {
                    vertex.unresolved("The Lookup Sql Override of " + node.name() + " selects no column named "
                            + ports.get(i).name() + ".");
                    result.at(i)
                            .filter(any -> result.columns().size() == ports.size())
                            .ifPresent(guess -> vertex.from(guess.derivation(), Relation.POSSIBLE));
                }
            }
        } catch (Unreadable e) {
            ports.forEach(port -> web.port(node, port)
                    .unresolved("The Lookup Sql Override of " + node.name() + " " + e.getMessage() + "."));
            if (!node.settings().text("Lookup table name").isBlank()) {
                Dataset table = tracing.datasets.lookup(node).datasets().get(0);
                tracing.reads(node, table);
                ports.forEach(port ->
                        web.port(node, port).from(Derivation.of(new Column(table, port.name())), Relation.POSSIBLE));
            }
        }
    }

    private void pipeline() {
        String name = node.settings().text("Lookup table name").strip();
        Optional<Node> qualifier = tracing.graph.neighbour(node, name, Node::isQualifier);
        qualifier.ifPresent(found -> {
            tracing.calls(found);
            match.from(web.rows(found), Relation.LOOKUP);
        });
        for (Port port : ports) {
            Vertex vertex = web.port(node, port);
            qualifier
                    .flatMap(found -> found.port(port.name(), Role.OUTPUT).map(column -> web.port(found, column)))
                    .ifPresentOrElse(
                            column -> vertex.from(column, Relation.IDENTITY),
                            () -> vertex.unresolved("No qualifier " + name + " has a port for " + vertex.id() + "."));
        }
    }

    /** A row that is new or changed takes its values from the associated ports. */
    private void dynamic() {
        List<Vertex> flags = node.ports(Role.NEW_LOOKUP_ROW).stream()
                .map(port -> web.port(node, port))
                .toList();
        for (Vertex flag : flags) {
            flag.note(Note.Kind.GENERATED, flag.id().toString());
            flag.from(match, Relation.LOOKUP);
            ExpressionTracer.condition(
                    tracing, node, flag, node.settings().text("Update Dynamic Cache Condition"), Relation.LOOKUP);
        }
        for (Port port : ports) {
            Vertex vertex = web.port(node, port);
            if (port.reference().equalsIgnoreCase("Sequence-Id")) {
                vertex.note(Note.Kind.GENERATED, vertex.id().toString());
            } else {
                ExpressionTracer.condition(tracing, node, vertex, port.reference(), Relation.IDENTITY);
                if (!port.is(Role.IGNORE_IN_COMPARISON)) {
                    flags.forEach(flag -> flag.from(vertex, Relation.LOOKUP));
                }
            }
        }
    }
}
