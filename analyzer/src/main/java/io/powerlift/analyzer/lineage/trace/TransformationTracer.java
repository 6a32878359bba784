package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Group;
import io.powerlift.model.Port;
import io.powerlift.model.Port.Role;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Ties a transformation's outputs and rows to its inputs. A port that passes its value on needs nothing here. */
final class TransformationTracer {
    private final RunTrace tracing;
    private final PortGraph web;

    TransformationTracer(RunTrace tracing) {
        this.tracing = tracing;
        this.web = tracing.web;
    }

    void trace(Node node) {
        switch (node.transformation().kind()) {
            case SOURCE_QUALIFIER, XML_SOURCE_QUALIFIER, APPLICATION_QUALIFIER, VSAM_NORMALIZER ->
                new QualifierTracer(tracing, node).trace();
            case LOOKUP -> new LookupTracer(tracing, node).trace();
            case EXPRESSION, AGGREGATOR, RANK -> expressions(node);
            case FILTER -> condition(node, "Filter Condition", Relation.FILTER);
            case UPDATE_STRATEGY -> condition(node, "Update Strategy Expression", Relation.FILTER);
            case TRANSACTION_CONTROL -> condition(node, "Transaction Control Condition", Relation.FILTER);
            case JOINER -> condition(node, "Join Condition", Relation.JOIN);
            case ROUTER -> router(node);
            case SORTER -> sorter(node);
            case UNION -> union(node);
            case NORMALIZER -> normalizer(node);
            case SEQUENCE -> node.ports().forEach(port -> generated(node, port));
            case MAPPLET_INPUT, MAPPLET_OUTPUT -> {}
            case SQL -> new Scripts(tracing).transformation(node);
            case STORED_PROCEDURE,
                    EXTERNAL_PROCEDURE,
                    JAVA,
                    HTTP,
                    XML_PARSER,
                    XML_GENERATOR,
                    CUSTOM,
                    MAPPLET,
                    UNKNOWN -> OpaqueTracer.trace(web, node);
        }
    }

    private void expressions(Node node) {
        for (Port port : node.ports()) {
            Vertex vertex = web.port(node, port);
            if (port.is(Role.RANK_INDEX)) {
                generated(node, port);
                influence(vertex, node, Role.RANK, Relation.SORT);
                influence(vertex, node, Role.GROUP_BY, Relation.GROUP);
            } else if (!port.is(Role.INPUT)) {
                ExpressionTracer.value(tracing, node, vertex, port.expression());
            }
        }
        // Only now is it known which variable ports a procedure fills.
        node.ports().stream()
                .filter(port -> !port.is(Role.INPUT))
                .forEach(port -> noteConstant(web.port(node, port), port.expression()));
        influence(web.rows(node), node, Role.GROUP_BY, Relation.GROUP);
        influence(web.rows(node), node, Role.RANK, Relation.FILTER);
    }

    private static void noteConstant(Vertex port, String expression) {
        if (port.lacksOrigin()) {
            port.note(
                    Note.Kind.CONSTANT,
                    expression.isBlank() ? "NULL, since " + port.id() + " has no expression" : port.shown(expression));
        }
    }

    private void condition(Node node, String property, Relation relation) {
        ExpressionTracer.condition(
                tracing, node, web.rows(node), node.settings().text(property), relation);
    }

    /** The default group depends on every condition. */
    private void router(Node node) {
        List<Group> groups =
                node.transformation().groups().stream().filter(Group::output).toList();
        for (Group group : groups) {
            Vertex rows = web.part(node, group.name().toUpperCase(Locale.ROOT));
            rows.from(web.rows(node), Relation.IDENTITY);
            if (group.isDefault()) {
                groups.stream()
                        .filter(other -> !other.isDefault())
                        .forEach(other ->
                                rows.from(web.part(node, other.name().toUpperCase(Locale.ROOT)), Relation.IDENTITY));
            } else {
                ExpressionTracer.condition(tracing, node, rows, group.condition(), Relation.FILTER);
            }
        }
        node.ports(Role.OUTPUT)
                .forEach(port -> copy(
                        node,
                        port,
                        node.port(port.reference(), Role.INPUT).stream().toList()));
    }

    private void sorter(Node node) {
        influence(web.rows(node), node, Role.SORT_KEY, Relation.SORT);
        if (node.settings().flag("Distinct", false)) {
            influence(web.rows(node), node, Role.INPUT, Relation.GROUP);
        }
    }

    /** Ports correspond by their position in the group. A group without links gives no rows. */
    private void union(Node node) {
        List<List<Port>> groups = node.ports(Role.INPUT).stream()
                .collect(Collectors.groupingBy(Port::group, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(ports -> ports.stream()
                        .anyMatch(port -> tracing.linkInto(node, port).isPresent()))
                .toList();
        List<Port> outputs = node.ports(Role.OUTPUT);
        for (int i = 0; i < outputs.size(); i++) {
            int position = i;
            copy(
                    node,
                    outputs.get(i),
                    groups.stream()
                            .filter(ports -> position < ports.size())
                            .map(ports -> ports.get(position))
                            .toList());
        }
    }

    private void normalizer(Node node) {
        Map<String, List<Port>> occurrences = node.ports(Role.INPUT).stream()
                .collect(Collectors.groupingBy(port -> port.reference().toUpperCase(Locale.ROOT)));
        for (Port port : node.ports(Role.OUTPUT)) {
            if (port.is(Role.GENERATED_KEY) || port.is(Role.GENERATED_COLUMN_ID)) {
                generated(node, port);
            } else if (!port.is(Role.INPUT)) {
                copy(node, port, occurrences.getOrDefault(port.reference().toUpperCase(Locale.ROOT), List.of()));
            }
        }
    }

    private void copy(Node node, Port output, List<Port> inputs) {
        Vertex vertex = web.port(node, output);
        inputs.forEach(input -> vertex.from(web.port(node, input), Relation.IDENTITY));
        if (inputs.isEmpty()) {
            vertex.unresolved("No input of " + node.name() + " corresponds to " + output.name() + ".");
        }
    }

    private void influence(Vertex on, Node node, Role role, Relation relation) {
        node.ports(role).forEach(port -> on.from(web.port(node, port), relation));
    }

    private void generated(Node node, Port port) {
        Vertex vertex = web.port(node, port);
        vertex.note(Note.Kind.GENERATED, vertex.id().toString());
    }
}
