package io.powerlift.reports.diagram;

import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Edge;
import io.powerlift.analyzer.lineage.MappingLineage;
import io.powerlift.analyzer.lineage.PortId;
import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.PortType;
import io.powerlift.model.SessionSettings;
import io.powerlift.reports.complexity.MappingSurvey;
import io.powerlift.reports.diagram.Diagram.Bearing;
import io.powerlift.reports.diagram.Diagram.Box;
import io.powerlift.reports.diagram.Diagram.Route;
import io.powerlift.reports.diagram.Diagram.Row;
import io.powerlift.reports.diagram.Diagram.Wire;
import io.powerlift.reports.estate.Snippets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a mapping, with its mapplets opened, and lays its lineage over the links. */
public final class MappingDiagram {
    private final List<Node> nodes;
    private final Map<PortId, Integer> numbers = new HashMap<>();
    private final List<Integer> boxOfPort = new ArrayList<>();
    private final Set<Route> routes = new LinkedHashSet<>();
    private final Map<List<Integer>, Wire> wires = new LinkedHashMap<>();
    private int nextNumber;

    private MappingDiagram(MappingGraph graph) {
        Map<Node, Integer> depths = new HashMap<>();
        graph.nodes().forEach(node -> depths.put(node, node.ancestry().size()));
        nodes = graph.nodes().stream()
                .sorted(Comparator.comparing(node -> depths.getOrDefault(node, 0)))
                .toList();
        for (int box = 0; box < nodes.size(); box++) {
            for (Port port : nodes.get(box).ports()) {
                numbers.putIfAbsent(id(nodes.get(box), port.name()), nextNumber++);
                boxOfPort.add(box);
            }
        }
    }

    public static Diagram of(MappingLineage lineage) {
        var diagram = new MappingDiagram(MappingGraph.sketch(lineage.mapping(), SessionSettings.NONE));
        diagram.nodes.forEach(diagram::addLinks);
        lineage.edges().forEach(diagram::addLineage);
        return Diagram.of(
                diagram.nodes.stream().map(MappingDiagram::box).toList(),
                List.copyOf(diagram.routes),
                List.copyOf(diagram.wires.values()));
    }

    /** A link bears on nothing until the lineage says so: a query can bypass it. */
    private void addLinks(Node node) {
        for (Port port : node.ports()) {
            node.source(port).ifPresent(source -> {
                int from = number(id(source.node(), source.port().name()));
                int to = number(id(node, port.name()));
                wires.put(List.of(from, to), new Wire(from, to, true, Bearing.NONE));
                routes.add(new Route(boxOfPort.get(from), boxOfPort.get(to), false, ""));
                if (node.is(Instance.Kind.TARGET)) {
                    add(number(id(node, "")), to, false, Bearing.INFLUENCE);
                }
            });
        }
    }

    private void addLineage(Edge edge) {
        int from = number(edge.from());
        int to = number(edge.to());
        boolean isResultOfCall = Math.max(from, to) < boxOfPort.size()
                && !boxOfPort.get(from).equals(boxOfPort.get(to))
                && !nodes.get(boxOfPort.get(from)).hasLinks()
                && nodes.get(boxOfPort.get(to)).hasLinks();
        if (isResultOfCall) {
            routes.add(new Route(boxOfPort.get(from), boxOfPort.get(to), true, ""));
        }
        boolean direct = edge.relation().isDirect()
                && !edge.from().port().isEmpty()
                && !edge.to().port().isEmpty();
        add(from, to, isResultOfCall, direct ? Bearing.VALUE : Bearing.INFLUENCE);
    }

    private void add(int from, int to, boolean drawn, Bearing bearing) {
        wires.merge(
                List.of(from, to),
                new Wire(from, to, drawn, bearing),
                (known, added) -> new Wire(
                        from, to, known.drawn() || drawn, known.bearing() == Bearing.VALUE ? Bearing.VALUE : bearing));
    }

    private int number(PortId port) {
        return numbers.computeIfAbsent(port, unused -> nextNumber++);
    }

    private static PortId id(Node node, String port) {
        return new PortId(node.name(), node.instance().typeName(), port);
    }

    private static Box box(Node node) {
        String database = node.isTable() ? node.table().databaseType() : "";
        return new Box(
                node.name(),
                MappingSurvey.typeOf(node) + (database.isEmpty() ? "" : ", " + database),
                family(node),
                node.ports().stream()
                        .map(port -> new Row(
                                port.name(),
                                describe(port),
                                ExpressionPasswords.masked(
                                        port.name(), port.expression().strip())))
                        .toList(),
                Snippets.of(node),
                null,
                null);
    }

    private static String describe(Port port) {
        PortType type = port.type();
        String size = switch (type.kind()) {
            case STRING, BINARY -> "(" + type.precision() + ")";
            case DECIMAL -> "(" + type.precision() + "," + type.scale() + ")";
            default -> "";
        };
        return Stream.concat(
                        Stream.of(type.kind() + size),
                        port.roles().stream().sorted().map(Port.Role::name))
                .collect(Collectors.joining(", "))
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ');
    }

    private static String family(Node node) {
        if (node.isTable()) {
            return node.is(Instance.Kind.SOURCE) ? "source" : "target";
        }
        return switch (node.transformation().kind()) {
            case EXPRESSION, JAVA, SEQUENCE -> "compute";
            case LOOKUP, STORED_PROCEDURE, SQL, HTTP -> "lookup";
            case JOINER, UNION, AGGREGATOR, RANK, SORTER, NORMALIZER -> "combine";
            default -> "";
        };
    }
}
