package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Dataset;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.sql.Queries;
import io.powerlift.analyzer.lineage.sql.Result;
import io.powerlift.analyzer.lineage.sql.Statements;
import io.powerlift.analyzer.lineage.sql.Unreadable;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Port;
import io.powerlift.model.Port.Role;
import io.powerlift.model.Transformation;
import io.powerlift.runtime.jdbc.sql.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The SQL that a mapping runs beside its sources, lookups and targets. */
final class Scripts {
    private static final Pattern PORT_MARK = Pattern.compile("([?~])(\\w+)\\1");
    private static final String PASSED_ON = "_output";

    private final RunTrace tracing;
    private final PortGraph web;

    Scripts(RunTrace tracing) {
        this.tracing = tracing;
        this.web = tracing.web;
    }

    /** Notes the tables that an instance's pre- and post-SQL changes and reads. */
    void trace(Node node) {
        for (String property : List.of("Pre SQL", "Post SQL")) {
            statements(node, property, tracing.sql(node, node.settings(), property));
        }
        if (node.is(Transformation.Kind.STORED_PROCEDURE)) {
            tracing.note("The procedure that " + node.name() + " calls may read or change any table.");
        } else if (node.is(Transformation.Kind.SQL)) {
            statements(node, "query", query(node));
            if (isScript(node)) {
                tracing.note("The scripts that " + node.name() + " runs may read or change any table.");
            }
        }
    }

    /** An SQL transformation, whose result columns take the query's by position. */
    void transformation(Node node) {
        Vertex query = web.part(node, "query");
        PORT_MARK
                .matcher(node.settings().text("SQL_Query"))
                .results()
                .flatMap(mark -> node.port(mark.group(2), Role.INPUT).stream())
                .forEach(port -> query.from(web.port(node, port), Relation.LOOKUP));
        List<Vertex> results = new ArrayList<>();
        for (Port port : node.ports(Role.OUTPUT)) {
            Vertex vertex = web.port(node, port);
            Optional<Port> passed = port.name().endsWith(PASSED_ON)
                    ? node.port(port.name().substring(0, port.name().length() - PASSED_ON.length()), Role.INPUT)
                    : Optional.empty();
            if (!port.settings().text("SQLT_PORT_NATIVE_TYPE").isEmpty()) {
                vertex.from(query, Relation.LOOKUP);
                results.add(vertex);
            } else if (passed.isPresent()) {
                vertex.from(web.port(node, passed.get()), Relation.IDENTITY);
            } else if (!port.is(Role.INPUT)) {
                vertex.note(Note.Kind.GENERATED, vertex.id().toString());
            }
        }
        if (!results.isEmpty()) {
            web.rows(node).from(query, Relation.JOIN);
            select(node, query, results);
        }
    }

    private void select(Node node, Vertex query, List<Vertex> results) {
        try {
            Result result = Queries.trace(query(node), tracing.tables(node));
            query.from(result.rows(), Relation.LOOKUP);
            for (int i = 0; i < results.size(); i++) {
                Vertex vertex = results.get(i);
                result.at(i)
                        .ifPresentOrElse(
                                column -> {
                                    vertex.from(column.derivation(), Relation.IDENTITY);
                                    vertex.rule(column.expression());
                                },
                                () -> vertex.unresolved("The query of " + node.name() + " has no known column for "
                                        + vertex.id().port() + "."));
            }
        } catch (Unreadable e) {
            query.unresolved("The query of " + node.name() + " " + e.getMessage() + ".");
        }
    }

    private void statements(Node node, String property, String script) {
        for (String statement : new SqlText(script).statements()) {
            try {
                Statements.effect(statement).ifPresent(effect -> {
                    String connection = tracing.datasets.connection(node);
                    tracing.writes(Dataset.table(connection, effect.written()));
                    effect.read().forEach(table -> tracing.reads(node, Dataset.table(connection, table)));
                    if (effect.setsValues()) {
                        tracing.note("The " + property + " of " + node.name() + " changes " + effect.written()
                                + ". Its columns are not followed.");
                    }
                });
            } catch (Unreadable e) {
                tracing.note("The " + property + " of " + node.name() + " " + e.getMessage() + ".");
            }
        }
    }

    /** A bound port stands for a value. A pasted one can be any part of the query, as a parameter can. */
    private String query(Node node) {
        return new SqlText(tracing.sql(node, node.settings(), "SQL_Query"))
                .replaceInCode(PORT_MARK, mark -> mark.group(1).equals("?") ? "?" : "$" + mark.group(2));
    }

    private static boolean isScript(Node node) {
        return node.settings().text("SQL_Mode").equals("1");
    }
}
