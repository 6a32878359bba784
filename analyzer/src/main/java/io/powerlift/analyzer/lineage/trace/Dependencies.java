package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Group;
import io.powerlift.model.Instance;
import io.powerlift.model.Link;
import io.powerlift.model.Mapping;
import io.powerlift.model.Origin;
import io.powerlift.model.Port;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Transformation;
import io.powerlift.model.Variable;
import io.powerlift.runtime.jdbc.sql.SqlText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Ties the objects of the model to the ports and rows that they define, to tell what a change affects. */
final class Dependencies {
    private Dependencies() {}

    static void record(RunTrace tracing, Run run) {
        Map<String, Instance> mapplets = new HashMap<>();
        run.mapping().definition().instances().stream()
                .filter(instance -> instance.kind() == Instance.Kind.MAPPLET)
                .forEach(instance -> mapplets.put(instance.name() + ".", instance));
        for (Node node : tracing.graph.nodes()) {
            List<Object> wholes = new ArrayList<>(
                    List.of(run.mapping().definition(), node.container().definition(), node.instance()));
            Optional.ofNullable(mapplets.get(node.container().instancePrefix())).ifPresent(wholes::add);
            for (SessionSettings layer : run.layers()) {
                wholes.add(layer);
                run.mapping().catalog().config(layer.configName()).ifPresent(wholes::add);
                layer.override(node.name(), node.instance().typeName()).ifPresent(wholes::add);
                layer.extension(node.name(), node.instance().typeName()).ifPresent(wholes::add);
            }
            if (node.endpoint().table().isPresent()) {
                wholes.add(node.table());
            } else {
                wholes.add(node.transformation());
                wholes.addAll(node.transformation().fields());
            }
            wholes.addAll(pastedVariables(node));
            record(tracing, node, wholes);
        }
        recordMappletLinks(tracing, run.mapping().definition());
    }

    /** Those that its SQL, file names and other properties name. */
    private static List<Variable> pastedVariables(Node node) {
        List<SqlText> texts = Datasets.settings(node).entries().stream()
                .map(Settings.Entry::value)
                .filter(value -> value.contains("$$"))
                .map(SqlText::new)
                .toList();
        return node.container().definition().variables().stream()
                .filter(variable -> texts.stream().anyMatch(text -> text.mentions(variable.name())))
                .toList();
    }

    private static void record(RunTrace tracing, Node node, List<Object> wholes) {
        PortGraph web = tracing.web;
        // A Lookup or Expression passes rows on whatever it computes.
        boolean passive = node.is(Transformation.Kind.LOOKUP)
                || node.is(Transformation.Kind.EXPRESSION)
                || node.is(Transformation.Kind.SEQUENCE)
                || node.is(Transformation.Kind.STORED_PROCEDURE);
        if (!passive) {
            wholes.forEach(whole -> web.dependsOn(web.rows(node), whole));
        }
        for (Port port : node.ports()) {
            Vertex vertex = web.port(node, port);
            web.dependsOn(vertex, port);
            tracing.linkInto(node, port).ifPresent(link -> web.dependsOn(vertex, link));
            if (!passive || !port.is(Port.Role.INPUT)) {
                wholes.forEach(whole -> web.dependsOn(vertex, whole));
            }
        }
        node.endpoint().table().stream()
                .flatMap(table -> Datasets.flattened(table.fields()))
                .forEach(field -> node.port(field.name(), Port.Role.OUTPUT)
                        .ifPresent(port -> web.dependsOn(web.port(node, port), field)));
        if (node.is(Transformation.Kind.ROUTER)) {
            for (Group group : node.transformation().groups()) {
                web.dependsOn(web.part(node, group.name().toUpperCase(Locale.ROOT)), group);
            }
        }
    }

    /** Such a link ends at the mapplet's outer face, and the graph has it end at the Input behind that. */
    private static void recordMappletLinks(RunTrace tracing, Mapping mapping) {
        Map<Origin, List<Link>> links = mapping.links().stream().collect(Collectors.groupingBy(Link::origin));
        for (Node node : tracing.graph.nodes()) {
            for (Port port : node.is(Transformation.Kind.MAPPLET_INPUT) ? node.ports() : List.<Port>of()) {
                node.source(port)
                        .ifPresent(end -> links.getOrDefault(end.link(), List.of()).stream()
                                .filter(link -> link.from()
                                                .port()
                                                .equalsIgnoreCase(end.port().name())
                                        || link.from().typeName().equalsIgnoreCase("Mapplet"))
                                .forEach(link -> tracing.web.dependsOn(tracing.web.port(node, port), link)));
            }
        }
    }
}
