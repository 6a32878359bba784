package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.medium.Medium;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.MappingContext;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A Source Qualifier: the start of a pipeline. */
final class QualifierPlanner implements NodePlanner {
    static void checkSource(NodeContext context) {
        Node source = context.node();
        source.ports().stream()
                .flatMap(port -> source.consumers(port).stream())
                .filter(end -> !end.node().isQualifier())
                .findFirst()
                .ifPresent(end -> source.reporter()
                        .in(end.port().name(), end.link())
                        .report(
                                Code.SOURCE_UNQUALIFIED,
                                source.name() + " is linked straight to "
                                        + end.node().name() + ". Read it through a Source Qualifier."));
    }

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        List<Node> sources = sources(context.mapping(), node);
        Medium medium = context.mapping().medium(sources.get(0).endpoint());
        List<Port> linked = node.portsLinkedOnward();
        List<Slot> columns = new ArrayList<>();
        IdentityHashMap<Port, Value> slots = new IdentityHashMap<>();
        for (Port port : medium.readsPorts() ? linked : sources.get(0).ports()) {
            columns.add(context.slot(port));
            slots.put(port, columns.get(columns.size() - 1));
        }
        RowShape row = RowShape.plain(node.name(), "A row that " + node.name() + " reads.", columns);
        StepBuilder step =
                context.stepAt(context.operator(Operator.Kind.SOURCE, node.name(), List.of(), List.of(row), null));
        for (Port port : linked) {
            step.receive(
                    port,
                    (medium.readsPorts() ? Optional.of(port) : node.source(port).map(Node.End::port)).map(slots::get));
        }
        Place after = step.finish(new Action.None());
        linked.forEach(port -> context.output(port, step.value(port), after));
        context.mapping().bind(node, () -> medium.source(request(node, sources, node::isLinkedOnward)));
    }

    static List<Node> sources(MappingContext mapping, Node node) {
        Set<Node> sources = new LinkedHashSet<>();
        for (String name : node.instance().sources()) {
            mapping.graph()
                    .neighbour(node, name, other -> other.is(Instance.Kind.SOURCE))
                    .ifPresent(sources::add);
        }
        sources.addAll(node.upstream());
        if (sources.isEmpty() || !sources.stream().allMatch(source -> source.is(Instance.Kind.SOURCE))) {
            throw new Problem(
                    Code.QUALIFIER_SOURCES,
                    "A qualifier takes its input from source definitions, and from nothing else. Link one to it.");
        }
        if (sources.size() > 1
                && !sources.stream()
                        .allMatch(source -> mapping.medium(source.endpoint()).readsPorts())) {
            throw new Problem(
                    Code.QUALIFIER_SOURCES,
                    "A qualifier cannot join a file with another source. Use a qualifier for each, and a Joiner.");
        }
        return List.copyOf(sources);
    }

    static Medium.SourceRequest request(Node node, List<Node> sources, Predicate<Port> linked) {
        List<Medium.QualifierPort> ports = node.ports().stream()
                .map(port -> new Medium.QualifierPort(
                        port,
                        node.source(port).map(end -> end.node().name()).orElse(""),
                        node.source(port).map(end -> end.port().name()).orElse(""),
                        linked.test(port)))
                .toList();
        return new Medium.SourceRequest(
                node.endpoint(), sources.stream().map(Node::endpoint).toList(), ports);
    }
}
