package io.powerlift.analyzer.graph;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.model.Catalog;
import io.powerlift.model.FileFormat;
import io.powerlift.model.Instance;
import io.powerlift.model.Link;
import io.powerlift.model.Mapping;
import io.powerlift.model.Origin;
import io.powerlift.model.Port;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.model.Transformation;
import io.powerlift.runtime.value.Spelling;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the nodes of one mapping, or of one use of a mapplet, and links them. */
final class GraphBuilder {
    private final Container container;
    private final SessionSettings session;
    private final Reporter reporter;
    private final List<Node> allNodes;
    private final boolean standIns;
    private final Map<String, Node> nodes = new HashMap<>();
    private final Map<String, GraphBuilder> mapplets = new HashMap<>();
    private final Set<String> declared = new HashSet<>();

    GraphBuilder(
            Container container, SessionSettings session, Reporter reporter, List<Node> allNodes, boolean standIns) {
        this.standIns = standIns;
        this.container = container;
        this.session = session;
        this.reporter = reporter;
        this.allNodes = allNodes;
    }

    void build() {
        for (Instance instance : container.definition().instances()) {
            reporter.in(instance).check(() -> add(instance));
            String key = key(instance.name(), instance.typeName());
            if (standIns && !nodes.containsKey(key) && !mapplets.containsKey(key)) {
                addStandIn(instance).markStandIn();
            }
        }
        for (Link link : container.definition().links()) {
            reporter.in(link.to().instance(), link.origin())
                    .in(link.to().port(), link.origin())
                    .check(() -> add(link));
        }
    }

    private void add(Instance instance) {
        String key = key(instance.name(), instance.typeName());
        if (!declared.add(key)) {
            throw new Problem(Code.DUPLICATE_NAME, "Two instances are named " + instance.name() + ". Rename one.");
        }
        Catalog catalog = container.catalog();
        switch (instance.kind()) {
            case SOURCE -> addTable(instance, catalog.source(instance.database(), instance.definition()));
            case TARGET -> addTable(instance, catalog.target(instance.definition()));
            case TRANSFORMATION -> addTransformation(instance);
            case MAPPLET -> mapplets.put(key, expand(instance));
        }
    }

    private void addTable(Instance instance, Optional<Table> found) {
        Table table = found.orElseThrow(() -> missing(instance));
        addNode(
                instance,
                null,
                pathOf(container.catalog(), table.name()),
                endpoint(instance, Optional.of(table), table.format(), table.settings(), instance.origin()));
    }

    private void addTransformation(Instance instance) {
        Optional<Transformation> own = container.definition().transformations().stream()
                .filter(candidate -> !instance.reusable()
                        && candidate.name().equalsIgnoreCase(instance.definition())
                        && candidate.typeName().equalsIgnoreCase(instance.typeName()))
                .findFirst();
        Catalog.Found<Transformation> found = own.map(local -> new Catalog.Found<>(local, container.catalog()))
                .or(() -> container.catalog().transformation(instance.definition()))
                .orElseThrow(() -> missing(instance));
        Transformation definition = found.definition();
        Endpoint endpoint =
                endpoint(instance, Optional.empty(), definition.format(), definition.settings(), definition.origin());
        Set<String> names = new HashSet<>();
        for (Port port : definition.ports()) {
            if (!names.add(key(port.name(), port.group() + port.is(Port.Role.INPUT)))) {
                endpoint.reporter()
                        .in(port)
                        .report(Code.DUPLICATE_NAME, "Two ports are named " + port.name() + ". Rename one.");
            }
        }
        String path = own.isPresent() ? container.definition().name() + "/" + instance.name() : definition.name();
        addNode(instance, definition, pathOf(found.catalog(), path), endpoint);
    }

    private Node addStandIn(Instance instance) {
        boolean isTable = instance.kind() == Instance.Kind.SOURCE || instance.kind() == Instance.Kind.TARGET;
        Mapping mapping = container.definition();
        Optional<Table> table = isTable ? Optional.of(MissingDefinitions.table(instance, mapping)) : Optional.empty();
        return addNode(
                instance,
                isTable ? null : MissingDefinitions.transformation(instance, mapping),
                pathOf(container.catalog(), instance.definition()),
                endpoint(instance, table, null, Settings.NONE, instance.origin()));
    }

    private Node addNode(Instance instance, @Nullable Transformation definition, String path, Endpoint endpoint) {
        Node node = new Node(instance, container, definition, path, endpoint);
        if (!container.instancePrefix().isEmpty()) {
            requireFitForMapplet(node);
        }
        nodes.put(key(instance.name(), instance.typeName()), node);
        allNodes.add(node);
        return node;
    }

    private static void requireFitForMapplet(Node node) {
        boolean loadProcedure = node.is(Transformation.Kind.STORED_PROCEDURE)
                && !node.settings().text("Stored Procedure Type", "Normal").equalsIgnoreCase("Normal");
        if (loadProcedure
                || node.is(Instance.Kind.TARGET)
                || node.is(Transformation.Kind.NORMALIZER)
                || node.is(Transformation.Kind.VSAM_NORMALIZER)
                || node.is(Transformation.Kind.XML_SOURCE_QUALIFIER)) {
            node.reporter()
                    .report(
                            Code.MAPPLET_CONTENT,
                            "A mapplet cannot hold this " + node.instance().typeName() + ". Move "
                                    + node.instance().name() + " to the mapping.");
        }
    }

    private Endpoint endpoint(
            Instance instance, Optional<Table> table, @Nullable FileFormat format, Settings defined, Origin origin) {
        String name = container.instancePrefix() + instance.name();
        Optional<SessionSettings.InstanceOverride> override = session.override(name, instance.typeName());
        return new Endpoint(
                name,
                table,
                override.map(SessionSettings.InstanceOverride::format).or(() -> Optional.ofNullable(format)),
                container.qualified(defined.overriddenBy(instance.settings())
                        .overriddenBy(override.map(SessionSettings.InstanceOverride::settings)
                                .orElse(Settings.NONE))),
                session.extension(name, instance.typeName()).map(container::qualified),
                override.map(SessionSettings.InstanceOverride::partitions).orElse(List.of()),
                reporter.in(instance.name(), origin));
    }

    private GraphBuilder expand(Instance instance) {
        if (!container.instancePrefix().isEmpty()) {
            throw new Problem(
                    Code.MAPPLET_CONTENT,
                    "A mapplet cannot hold another mapplet. Move " + instance.name() + " to the mapping.");
        }
        Catalog.Found<Mapping> mapplet =
                container.catalog().mapplet(instance.definition()).orElseThrow(() -> missing(instance));
        Container inner = new Container(
                mapplet.definition(),
                mapplet.catalog(),
                instance.name() + ".",
                mapplet.definition().name() + ".");
        GraphBuilder builder = new GraphBuilder(inner, session, reporter.in(instance), allNodes, standIns);
        builder.build();
        return builder;
    }

    private static String pathOf(Catalog catalog, String name) {
        return catalog.folderName() + "/" + name;
    }

    private static Problem missing(Instance instance) {
        return new Problem(
                Code.DEFINITION_MISSING,
                "The " + instance.typeName() + " " + instance.definition()
                        + " is in none of the given exports. Export it too, and give that file as well.");
    }

    private void add(Link link) {
        Optional<Node.End> from = find(link.from(), Port.Role.OUTPUT, link.origin());
        Optional<Node.End> to = find(link.to(), Port.Role.INPUT, link.origin());
        if (from.isEmpty() || to.isEmpty()) {
            return;
        }
        Node consumer = to.get().node();
        Optional<Node.End> earlier = consumer.source(to.get().port());
        if (earlier.isPresent()) {
            throw new Problem(
                    Code.LINK_DUPLICATE,
                    "This port is already fed by " + earlier.get().node().name() + "."
                            + earlier.get().port().name() + ". Remove one of the links.");
        }
        from.get().node().link(from.get().port(), consumer, to.get().port(), link.origin());
    }

    /** Empty if the instance's definition is missing, which has been reported. */
    private Optional<Node.End> find(Link.End end, Port.Role role, Origin origin) {
        String key = key(end.instance(), end.typeName());
        if (!declared.contains(key)) {
            List<String> names = container.definition().instances().stream()
                    .map(Instance::name)
                    .toList();
            throw new Problem(
                    Code.LINK_UNKNOWN_INSTANCE,
                    "A link names the " + end.typeName() + " " + end.instance() + ", and there is none."
                            + Spelling.didYouMean(end.instance(), names));
        }
        GraphBuilder mapplet = mapplets.get(key);
        if (mapplet != null) {
            return mapplet.findFromOutside(end, role, origin);
        }
        return Optional.ofNullable(nodes.get(key)).map(node -> {
            Port port = node.port(end.port(), role).orElseThrow(() -> unknownPort(end, node.portNames()));
            return new Node.End(node, requireRole(end, port, role), origin);
        });
    }

    /** Follows a port of the mapplet's outer face to the Input or Output that it stands for. */
    private Optional<Node.End> findFromOutside(Link.End end, Port.Role role, Origin origin) {
        List<Port> face = container.definition().transformations().stream()
                .filter(transformation -> transformation.kind() == Transformation.Kind.MAPPLET)
                .flatMap(transformation -> transformation.ports().stream())
                .toList();
        Port outer = face.stream()
                .filter(port -> port.name().equalsIgnoreCase(end.port()))
                .max(Comparator.comparing(port -> port.is(role)))
                .orElseThrow(
                        () -> unknownPort(end, face.stream().map(Port::name).toList()));
        requireRole(end, outer, role);
        Transformation.Kind kind =
                role == Port.Role.INPUT ? Transformation.Kind.MAPPLET_INPUT : Transformation.Kind.MAPPLET_OUTPUT;
        return Optional.of(nodes.values().stream()
                .filter(node -> node.is(kind) && node.instance().name().equalsIgnoreCase(outer.group()))
                .flatMap(node ->
                        node.port(outer.reference(), role).map(port -> new Node.End(node, port, origin)).stream())
                .findFirst()
                .orElseThrow(() -> unknownPort(new Link.End(outer.group(), "", outer.reference()), List.of())));
    }

    private static Port requireRole(Link.End end, Port port, Port.Role role) {
        if (!port.is(role)) {
            throw new Problem(
                    Code.LINK_DIRECTION,
                    end.instance() + "." + port.name() + " is not an "
                            + role.name().toLowerCase(Locale.ROOT)
                            + " port. A link runs from an output port to an input port.");
        }
        return port;
    }

    private static Problem unknownPort(Link.End end, List<String> names) {
        return new Problem(
                Code.LINK_UNKNOWN_PORT,
                end.instance() + " has no port named " + end.port() + "." + Spelling.didYouMean(end.port(), names));
    }

    private static String key(String name, String typeName) {
        return Node.key(typeName + "/" + name);
    }
}
