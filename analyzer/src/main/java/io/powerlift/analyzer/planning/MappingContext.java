package io.powerlift.analyzer.planning;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.expression.Conversions;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.analyzer.medium.Medium;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.analyzer.plan.JavaCode;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Instance;
import io.powerlift.model.Transformation;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.usercode.ClassPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The planning of one mapping for one session: walks the graph, and collects what the nodes' planners add. */
public final class MappingContext {
    private final MappingGraph graph;
    private final SessionView session;
    private final Function<String, Optional<String>> expressionVariables;
    private final Function<Node, NodePlanner> planners;
    private final Function<Endpoint, Medium> media;
    private final boolean traced;
    private final Conversions conversions;
    private final Dataflow dataflow = new Dataflow();
    private final Map<Node, NodeContext> planned = new HashMap<>();
    private final Map<List<Object>, NodeContext> plannedInPlace = new HashMap<>();
    private final List<List<Operator>> loadGroups = new ArrayList<>();
    private final Set<SequenceOptions> sequences = new LinkedHashSet<>();
    private final Set<JavaCode> javaCode = new LinkedHashSet<>();
    private final ClassPath classPath;
    private final List<Binding> bindings = new ArrayList<>();
    private final Map<Node, List<Supplier<Binding>>> calleeBindings = new LinkedHashMap<>();
    private final Set<Node> usedWithoutLinks = new HashSet<>();

    public MappingContext(
            MappingGraph graph,
            SessionView session,
            Function<String, Optional<String>> expressionVariables,
            Function<Node, NodePlanner> planners,
            Function<Endpoint, Medium> media,
            boolean traced,
            ClassPath classPath) {
        this.traced = traced;
        this.classPath = classPath;
        this.graph = graph;
        this.session = session;
        this.expressionVariables = expressionVariables;
        this.planners = planners;
        this.media = media;
        this.conversions = new Conversions(session.dialect());
    }

    public MappingPlan plan(String folder, String name) {
        graph.nodes().stream()
                .filter(node -> node.is(Instance.Kind.SOURCE))
                .forEach(source -> planned.put(source, plan(source, null)));
        for (List<Node> group : graph.loadGroups()) {
            loadGroups.add(new ArrayList<>());
            for (Node node : group) {
                if (!isRowless(node)) {
                    planned.put(node, plan(node, null));
                }
            }
        }
        for (Node node : graph.nodes()) {
            if (!node.isLive() && node.is(Transformation.Kind.STORED_PROCEDURE)) {
                node.reporter().check(() -> planners.apply(node).planAlone(new NodeContext(this, node, null)));
            }
        }
        Dataflow.Usage usage = dataflow.usage();
        calleeBindings.forEach((node, needed) -> {
            if (usage.callees().contains(node.name())) {
                needed.forEach(binding -> bind(node, binding));
            }
        });
        reportUnused(usage);
        return new MappingPlan(folder, name, loadGroups, usage.slots(), List.copyOf(sequences), List.copyOf(javaCode));
    }

    private void reportUnused(Dataflow.Usage usage) {
        for (Node node : graph.nodes()) {
            if (!node.isLive()
                    && !usage.callees().contains(node.name())
                    && !isJoinedOnly(node)
                    && !usedWithoutLinks.contains(node)) {
                node.reporter()
                        .report(
                                Code.UNUSED_INSTANCE,
                                node.name()
                                        + " leads to no target and nothing calls it, so it does not run. Link it or remove it.");
                UnusedExpressions.check(new NodeContext(this, node, null));
            }
        }
    }

    /** Complete once the mapping is planned. */
    public List<Binding> bindings() {
        return List.copyOf(bindings);
    }

    public MappingGraph graph() {
        return graph;
    }

    public SessionView session() {
        return session;
    }

    public Conversions conversions() {
        return conversions;
    }

    public Dataflow dataflow() {
        return dataflow;
    }

    public Medium medium(Endpoint endpoint) {
        return media.apply(endpoint);
    }

    /** A binding that cannot be made is reported at the node, and planning goes on. */
    public void bind(Node node, Supplier<Binding> binding) {
        node.reporter().attempt(binding).ifPresent(bindings::add);
    }

    /** The same for an unconnected transformation, which is bound only if a call to it runs. */
    public void bindIfCalled(Node node, Supplier<Binding> binding) {
        bindIfCalled(node, List.of(binding));
    }

    /** The same for one that needs several. */
    public void bindIfCalled(Node node, List<Supplier<Binding>> needed) {
        calleeBindings.putIfAbsent(node, needed);
    }

    /** Notes that a node has its use, although it leads to no target. */
    public void markUsed(Node node) {
        usedWithoutLinks.add(node);
    }

    public void declare(SequenceOptions sequence) {
        sequences.add(sequence);
    }

    boolean isTraced() {
        return traced;
    }

    public void declare(JavaCode code) {
        javaCode.add(code);
    }

    public ClassPath classPath() {
        return classPath;
    }

    void add(Operator operator) {
        loadGroups.get(loadGroups.size() - 1).add(operator);
    }

    Optional<String> expressionVariable(String name) {
        return expressionVariables.apply(name);
    }

    Value call(Node callee, NodeContext caller, List<Optional<Value>> arguments) {
        NodeContext context = planned.computeIfAbsent(callee, node -> new NodeContext(this, node, null));
        return planners.apply(callee).call(context, caller, arguments);
    }

    /** Whether no source's rows reach the node, as with a Sequence Generator. It then runs where its consumer does. */
    boolean isRowless(Node node) {
        return !planned.containsKey(node)
                && !node.isQualifier()
                && !node.is(Instance.Kind.TARGET)
                && node.upstream().stream().allMatch(this::isRowless);
    }

    NodeContext planned(Node node) {
        return Objects.requireNonNull(planned.get(node));
    }

    /** A Sequence Generator gives each consumer or Union group its own numbers; any other rowless node runs once for a row. */
    NodeContext plannedAt(Node rowless, Place place, Node consumer, String group) {
        List<Object> key = rowless.is(Transformation.Kind.SEQUENCE)
                ? List.of(rowless, place.branch(), consumer, group)
                : List.of(rowless, place.branch());
        NodeContext context = plannedInPlace.get(key);
        if (context == null) {
            // What several share must run even for a row that an error keeps from the first of them.
            boolean shared = !rowless.is(Transformation.Kind.SEQUENCE) && feedsSeveral(rowless);
            context = plan(
                    rowless,
                    new NodeContext.Host(shared ? new Place(place.branch(), place.source()) : place, consumer));
            plannedInPlace.put(key, context);
        }
        return context;
    }

    private static boolean feedsSeveral(Node node) {
        return node.ports().stream()
                        .flatMap(port -> node.consumers(port).stream())
                        .map(end -> List.of(end.node(), end.port().group()))
                        .distinct()
                        .count()
                > 1;
    }

    private NodeContext plan(Node node, NodeContext.@Nullable Host host) {
        NodeContext context = new NodeContext(this, node, host);
        node.reporter().check(() -> planners.apply(node).plan(context));
        if (traced) {
            TraceSteps.showOutputs(context);
        }
        return context;
    }

    /** A source may serve only its qualifier's join. */
    private boolean isJoinedOnly(Node node) {
        return node.is(Instance.Kind.SOURCE)
                && graph.nodes().stream()
                        .anyMatch(other -> other.isLive()
                                && other.instance()
                                        .sources()
                                        .contains(node.instance().name()));
    }
}
