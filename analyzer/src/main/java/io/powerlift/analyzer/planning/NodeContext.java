package io.powerlift.analyzer.planning;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.expression.Conversions;
import io.powerlift.analyzer.expression.ExpressionBinder;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Callee;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.Outlet;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.plan.StagePlan;
import io.powerlift.analyzer.plan.Trace;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The planning of one node. */
public final class NodeContext {
    private static final Pattern NO_INPUT_DEFAULT = Pattern.compile("(?i)\\s*NULL\\s*");
    private static final Pattern NO_OUTPUT_DEFAULT =
            Pattern.compile("(?i)\\s*ERROR\\s*\\(\\s*'transformation error'\\s*\\)\\s*");

    private final MappingContext mapping;
    private final Node node;
    private final @Nullable Host host;
    private final IdentityHashMap<Port, Output> outputs = new IdentityHashMap<>();
    private final Map<Node, IdentityHashMap<Port, Output>> outputsByConsumer = new HashMap<>();
    private final Map<Class<?>, Object> remembered = new HashMap<>();
    private final Map<String, Callee> callees = new HashMap<>();

    /** Where a node that no rows reach runs, and for whom. */
    public record Host(Place place, Node consumer) {}

    NodeContext(MappingContext mapping, Node node, @Nullable Host host) {
        this.mapping = mapping;
        this.node = node;
        this.host = host;
    }

    public MappingContext mapping() {
        return mapping;
    }

    public Node node() {
        return node;
    }

    public Optional<Host> host() {
        return Optional.ofNullable(host);
    }

    public Conversions conversions() {
        return mapping.conversions();
    }

    public Type type(Port port) {
        return Type.of(port.type(), mapping.session().dialect().highPrecision());
    }

    public Slot slot(Port port) {
        return slot(port.name(), type(port));
    }

    public Slot slot(String name, Type type) {
        return new Slot(node.name(), name, type);
    }

    /** A port's default value in the port's type, unless it has none of its own. */
    public Optional<Value> defaultValue(Port port) {
        String text = port.defaultValue();
        if (text.isBlank()
                || (port.is(Port.Role.INPUT) ? NO_INPUT_DEFAULT : NO_OUTPUT_DEFAULT)
                        .matcher(text)
                        .matches()) {
            return Optional.empty();
        }
        return node.reporter()
                .in(port)
                .attempt(() -> conversions().onLink(binder(null).bind(text), type(port)));
    }

    /** Binds with the ports that the step knows, or with none. */
    ExpressionBinder binder(@Nullable StepBuilder step) {
        return binder(step, Map.of());
    }

    /** The same with some more names, given in upper case. */
    public ExpressionBinder binder(@Nullable StepBuilder step, Map<String, Value> names) {
        return new ExpressionBinder(mapping.session().dialect(), new PortScope(this, step, names));
    }

    /** Starts the step that receives the node's input ports. */
    public StepBuilder receive() {
        return receive(node.ports(Port.Role.INPUT));
    }

    /** Starts the step that receives one input group. */
    public StepBuilder receive(List<Port> ports) {
        StepBuilder step = new StepBuilder(this, arrival(ports));
        ports.forEach(port -> step.receive(port, incoming(port, step).map(output -> output.value())));
        return step;
    }

    /** Starts a step that has no input ports. */
    public StepBuilder stepAt(Place place) {
        return new StepBuilder(this, place);
    }

    /** Where the links into the ports come from, which must be one stream of rows. */
    public Place arrival(List<Port> ports) {
        return ports.stream()
                .flatMap(port -> node
                        .source(port)
                        .filter(end -> !mapping.isRowless(end.node()))
                        .map(end -> delivered(end, port).place())
                        .stream())
                .reduce(Place::merge)
                .or(() -> host().map(Host::place))
                .orElseThrow(() -> new Problem(
                        Code.INPUT_UNLINKED,
                        "No rows reach this input. Link one of its ports to a source's pipeline."));
    }

    /** What the link into a port delivers to the step. */
    public Optional<Output> incoming(Port port, StepBuilder step) {
        return node.source(port).map(end -> {
            if (!mapping.isRowless(end.node())) {
                return delivered(end, port);
            }
            String group = node.is(Transformation.Kind.UNION) ? port.group() : "";
            Output output =
                    mapping.plannedAt(end.node(), step.place(), node, group).output(end.port());
            step.follow(output.place());
            return output;
        });
    }

    /** Declares an operator, and gives the place where its rows come out. */
    public Place operator(
            Operator.Kind kind, String name, List<Outlet> inputs, List<RowShape> rows, @Nullable Record options) {
        StagePlan stage = new StagePlan();
        rows.forEach(row -> row.key().forEach(mapping.dataflow()::require));
        mapping.add(new Operator(kind, name, inputs, rows, options, node.worksByTransaction(), stage));
        Place start = new Place(stage.root(), node.name());
        return mapping.isTraced() ? stepAt(start).finish(new Trace.NextRow()) : start;
    }

    /** Declares that the rows go to the session's binding of this node. */
    public void target(Outlet input) {
        input.row().columns().forEach(mapping.dataflow()::require);
        mapping.add(new Operator(Operator.Kind.TARGET, node.name(), List.of(input), List.of(), null, false, null));
    }

    public void output(Port port, Value value, Place place) {
        output(port, new Output(value, value, place));
    }

    public void output(Port port, Output output) {
        outputs.put(port, output);
    }

    /** Gives one link a value of its own, for a port whose links lead to different flows of rows. */
    public void outputTo(Node.End consumer, Value value, Place place) {
        outputsByConsumer
                .computeIfAbsent(consumer.node(), key -> new IdentityHashMap<>())
                .put(consumer.port(), new Output(value, value, place));
    }

    /** Notes that this node's expressions call an unconnected transformation. */
    public void calls(String instance, Callee callee) {
        callees.put(instance, callee);
    }

    /** Something that is planned once for this node, however often it is called. */
    public <T> T once(Class<T> kind, Supplier<T> planner) {
        return kind.cast(remembered.computeIfAbsent(kind, key -> planner.get()));
    }

    Map<String, Callee> callees() {
        return callees;
    }

    private Output delivered(Node.End from, Port input) {
        NodeContext producer = mapping.planned(from.node());
        return Optional.ofNullable(producer.outputsByConsumer.get(node))
                .map(links -> links.get(input))
                .orElseGet(() -> producer.output(from.port()));
    }

    Optional<Output> plannedOutput(Port port) {
        return Optional.ofNullable(outputs.get(port));
    }

    private Output output(Port port) {
        if (!outputs.containsKey(port) && !node.reporter().hasErrors()) {
            node.reporter()
                    .in(port)
                    .report(
                            Code.PROPERTY_INVALID,
                            "The port is linked onward, but " + node.name()
                                    + " gives it no value. Check the port's type and the properties, or remove the link.");
        }
        return outputs.computeIfAbsent(port, unplanned -> new Output(slot(port), slot(port), Place.nowhere()));
    }
}
