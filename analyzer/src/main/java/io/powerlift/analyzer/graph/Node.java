package io.powerlift.analyzer.graph;

import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.model.Field;
import io.powerlift.model.Instance;
import io.powerlift.model.Origin;
import io.powerlift.model.Port;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.model.Transformation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instance with its definition and links. The columns of a source or target appear as ports. */
public final class Node {
    private final Instance instance;
    private final Container container;
    private final @Nullable Transformation transformation;
    private final String definitionPath;
    private final Endpoint endpoint;
    private final List<Port> ports;
    private final Map<String, List<Port>> portsByName = new HashMap<>();
    private final IdentityHashMap<Port, End> sources = new IdentityHashMap<>();
    private final IdentityHashMap<Port, List<End>> consumers = new IdentityHashMap<>();
    private final Set<Node> upstream = new LinkedHashSet<>();
    private boolean live;
    private boolean standIn;

    /** One end of a link. */
    public record End(Node node, Port port, Origin link) {}

    Node(
            Instance instance,
            Container container,
            @Nullable Transformation transformation,
            String definitionPath,
            Endpoint endpoint) {
        this.definitionPath = definitionPath;
        this.instance = instance;
        this.container = container;
        this.transformation = transformation;
        this.endpoint = endpoint;
        this.ports = transformation != null
                ? transformation.ports()
                : columnPorts(table().fields()).toList();
        ports.forEach(port -> portsByName
                .computeIfAbsent(key(port.name()), name -> new ArrayList<>(1))
                .add(port));
    }

    public String name() {
        return endpoint.name();
    }

    public Instance instance() {
        return instance;
    }

    public Container container() {
        return container;
    }

    /** Names the definition in the whole repository: the instances of a reusable one share it. */
    public String definitionPath() {
        return definitionPath;
    }

    public Endpoint endpoint() {
        return endpoint;
    }

    public Settings settings() {
        return endpoint.settings();
    }

    public Reporter reporter() {
        return endpoint.reporter();
    }

    public boolean is(Instance.Kind kind) {
        return instance.kind() == kind;
    }

    public boolean is(Transformation.Kind kind) {
        return transformation != null && transformation.kind() == kind;
    }

    /** Whether it is a source or a target. */
    public boolean isTable() {
        return is(Instance.Kind.SOURCE) || is(Instance.Kind.TARGET);
    }

    public boolean isQualifier() {
        return is(Transformation.Kind.SOURCE_QUALIFIER)
                || is(Transformation.Kind.APPLICATION_QUALIFIER)
                || is(Transformation.Kind.XML_SOURCE_QUALIFIER)
                || is(Transformation.Kind.VSAM_NORMALIZER);
    }

    /** Whether its Is Active property is on, as one that runs other code may have it. */
    public boolean isDeclaredActive() {
        return settings().flag("Is Active", false);
    }

    /** Whether it draws transaction boundaries of its own. */
    public boolean generatesTransactions() {
        return is(Transformation.Kind.TRANSACTION_CONTROL)
                || (is(Transformation.Kind.JAVA)
                        && isDeclaredActive()
                        && settings().flag("Generate Transaction", false));
    }

    /** Whether it is a Java transformation that is told of each boundary. */
    public boolean receivesTransactions() {
        return is(Transformation.Kind.JAVA) && isDeclaredActive() && hasTransactionScope();
    }

    /** Whether it is a Sorter, Aggregator or Rank that takes the transactions of a generator one at a time. */
    public boolean worksByTransaction() {
        return (is(Transformation.Kind.SORTER) || is(Transformation.Kind.AGGREGATOR) || is(Transformation.Kind.RANK))
                && hasTransactionScope()
                && ancestry().stream().anyMatch(Node::generatesTransactions);
    }

    private boolean hasTransactionScope() {
        return settings().text("Transformation Scope").equalsIgnoreCase("Transaction");
    }

    /** The definition of a node that is neither source nor target. */
    public Transformation transformation() {
        return Objects.requireNonNull(transformation);
    }

    /** The definition of a source or target. */
    public Table table() {
        return endpoint.table().orElseThrow();
    }

    public List<Port> ports() {
        return ports;
    }

    public List<Port> ports(Port.Role role) {
        return ports.stream().filter(port -> port.is(role)).toList();
    }

    public List<Port> portsLinkedOnward() {
        return ports.stream().filter(this::isLinkedOnward).toList();
    }

    public List<String> portNames() {
        return ports.stream().map(Port::name).toList();
    }

    /** The port of this name; where several share it, the one with the role. */
    public Optional<Port> port(String name, Port.Role preferred) {
        List<Port> named = portsByName.getOrDefault(key(name), List.of());
        return named.stream()
                .filter(port -> port.is(preferred))
                .findFirst()
                .or(() -> named.stream().findFirst());
    }

    /** The port that has both this name and the role. */
    public Optional<Port> portInRole(String name, Port.Role role) {
        return port(name, role).filter(port -> port.is(role));
    }

    /** What feeds an input port. */
    public Optional<End> source(Port input) {
        return Optional.ofNullable(sources.get(input));
    }

    /** What an output port feeds, of the nodes that run. */
    public List<End> consumers(Port output) {
        return consumers.getOrDefault(output, List.of()).stream()
                .filter(end -> end.node().live)
                .toList();
    }

    public boolean isLinkedOnward(Port output) {
        return !consumers(output).isEmpty();
    }

    public boolean hasLinks() {
        return !sources.isEmpty() || !consumers.isEmpty();
    }

    /** The nodes that feed this one directly. */
    public Set<Node> upstream() {
        return Collections.unmodifiableSet(upstream);
    }

    /** This node, and every node that feeds it directly or not. */
    public Set<Node> ancestry() {
        Set<Node> found = new LinkedHashSet<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Node node = pending.remove();
            if (found.add(node)) {
                pending.addAll(node.upstream);
            }
        }
        return found;
    }

    /** Whether it is a linked target, or leads to one. */
    public boolean isLive() {
        return live;
    }

    /** Whether its definition is missing, and only its links tell of its ports. */
    public boolean isStandIn() {
        return standIn;
    }

    void markStandIn() {
        standIn = true;
    }

    void markLive() {
        live = true;
    }

    void link(Port output, Node consumer, Port input, Origin origin) {
        consumers.computeIfAbsent(output, port -> new ArrayList<>(1)).add(new End(consumer, input, origin));
        consumer.sources.put(input, new End(this, output, origin));
        consumer.upstream.add(this);
    }

    private Stream<Port> columnPorts(List<Field> fields) {
        Set<Port.Role> roles = Set.of(is(Instance.Kind.SOURCE) ? Port.Role.OUTPUT : Port.Role.INPUT);
        return fields.stream()
                .flatMap(field -> Stream.concat(
                        Stream.of(new Port(
                                field.name(),
                                field.type(),
                                roles,
                                "",
                                "",
                                field.group(),
                                "",
                                field.settings(),
                                field.origin())),
                        columnPorts(field.children())));
    }

    static String key(String name) {
        return name.toUpperCase(Locale.ROOT);
    }
}
