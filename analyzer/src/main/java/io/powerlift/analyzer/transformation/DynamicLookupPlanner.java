package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.plan.Maintain;
import io.powerlift.analyzer.planning.Expressions;
import io.powerlift.analyzer.planning.Links;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.IsNull;
import io.powerlift.analyzer.value.Junction;
import io.powerlift.analyzer.value.Not;
import io.powerlift.analyzer.value.Same;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.flow.DynamicOptions;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** One Lookup with a dynamic cache. */
final class DynamicLookupPlanner {
    private static final String UPDATE_CONDITION = "Update Dynamic Cache Condition";

    private final NodeContext context;
    private final Node node;
    private final LookupCache cache;
    private final StepBuilder step;
    private final Expressions expressions;
    private final IdentityHashMap<Port, Value> associated = new IdentityHashMap<>();
    private final List<Assignment> afterFind = new ArrayList<>();
    private final List<Maintain.Id> ids = new ArrayList<>();
    private final List<Assignment> onInsert = new ArrayList<>();
    private final List<Assignment> onUpdate = new ArrayList<>();
    private final List<Value> differences = new ArrayList<>();

    DynamicLookupPlanner(NodeContext context, LookupCache cache) {
        this.context = context;
        this.cache = cache;
        node = context.node();
        step = context.receive();
        expressions = new Expressions(context, step);
        node.ports(Port.Role.LOOKUP).forEach(port -> step.put(port, cache.slot(port)));
    }

    void plan() {
        Value allowed = expressions
                .condition(UPDATE_CONDITION, node.settings().text(UPDATE_CONDITION), node.reporter())
                .value();
        List<Port> cached = cachedPorts(allowed);
        cached.forEach(this::planChanges);
        IdentityHashMap<Port, Slot> outputs = new IdentityHashMap<>();
        List<Assignment> onMiss = new ArrayList<>();
        for (Port port : cached.stream().filter(node::isLinkedOnward).toList()) {
            Slot output = output(port);
            outputs.put(port, output);
            context.defaultValue(port).ifPresent(value -> onMiss.add(new Assignment(output, value)));
        }
        DynamicOptions options = new DynamicOptions(
                node.settings().flag("Insert Else Update", false),
                node.settings().flag("Update Else Insert", false),
                synchronizes(),
                ids.stream().map(Maintain.Id::port).toList());
        Slot newLookupRow = context.slot("NewLookupRow", Type.of(DataType.INTEGER));
        Place after = step.finish(new Maintain(
                cache.plan().withDynamic(options),
                cache.search(step::value),
                afterFind,
                ids,
                onInsert,
                changes(allowed),
                onUpdate,
                onMiss,
                newLookupRow));
        step.passOn(after);
        outputs.forEach((port, slot) -> context.output(port, slot, after));
        node.ports(Port.Role.NEW_LOOKUP_ROW).forEach(port -> context.output(port, newLookupRow, after));
        cache.bindings(cached, synchronizes())
                .forEach(binding -> context.mapping().bind(node, binding));
    }

    private boolean synchronizes() {
        return node.settings().flag("Synchronize Dynamic Cache", false);
    }

    /** Those in use, and those that their expressions read. A table or a shared cache must get all that have a value. */
    private List<Port> cachedPorts(Value updateCondition) {
        List<Port> ports = node.ports(Port.Role.LOOKUP);
        Set<Value> needed = new HashSet<>(updateCondition.tree().toList());
        for (Port port : ports) {
            boolean isComplete = synchronizes() && !association(port).isEmpty();
            if (node.isLinkedOnward(port) || cache.inputOf(port).isPresent() || isComplete || cache.isShared(port)) {
                needed.add(cache.slot(port));
            }
        }
        for (int known = -1; known < associated.size(); ) {
            known = associated.size();
            for (Port port : ports) {
                if (needed.contains(cache.slot(port)) && !associated.containsKey(port)) {
                    associated.put(port, associate(port));
                    needed.addAll(associated.get(port).tree().toList());
                }
            }
        }
        return ports.stream().filter(associated::containsKey).toList();
    }

    private static String association(Port port) {
        return (port.reference().isBlank() ? port.expression() : port.reference()).strip();
    }

    private static boolean isSequence(Port port) {
        return association(port).equalsIgnoreCase("Sequence-Id");
    }

    /** What the row brings for a lookup port. */
    private Value associate(Port port) {
        String text = association(port);
        Optional<Port> input = cache.inputOf(port).or(() -> node.portInRole(text, Port.Role.INPUT));
        if (input.isPresent()) {
            return Links.convert(context, step.value(input.get()), port, context.type(port));
        }
        if (text.isEmpty() && !node.isLinkedOnward(port)) {
            return cache.slot(port);
        }
        if (text.isEmpty() || (isSequence(port) && !context.type(port).kind().isNumber())) {
            node.reporter()
                    .in(port)
                    .report(
                            Code.PROPERTY_INVALID,
                            "Associate this port of a dynamic cache with an input port, an expression or, if it is a number, Sequence-ID.");
            return Values.nullOf(context.type(port));
        }
        if (isSequence(port)) {
            Slot id = context.slot("next_" + port.name(), Type.of(DataType.BIGINT));
            ids.add(new Maintain.Id(cache.slot(port).name(), id));
            return context.conversions().onLink(id, context.type(port));
        }
        Port computed =
                new Port(port.name(), port.type(), port.roles(), text, "", "", "", port.settings(), port.origin());
        return context.conversions().onLink(expressions.bind(computed), context.type(port));
    }

    private void planChanges(Port port) {
        Slot cached = cache.slot(port);
        Value value = Objects.requireNonNull(associated.get(port));
        context.mapping().dataflow().require(cached);
        if (cache.inputOf(port).isPresent() || isSequence(port)) {
            onInsert.add(new Assignment(cached, value));
            return;
        }
        if (value.equals(cached)) {
            return;
        }
        // A value that reads the cached row is computed before that row changes.
        if (!(value instanceof Slot) || cache.plan().row().columns().contains(value)) {
            Slot held = context.slot("new_" + port.name(), value.type());
            afterFind.add(new Assignment(held, value));
            value = held;
        }
        boolean ignoresNull = port.is(Port.Role.IGNORE_NULL_INPUTS);
        onInsert.add(new Assignment(cached, value));
        onUpdate.add(new Assignment(cached, ignoresNull ? Values.ifNull(value, cached) : value));
        if (node.isLinkedOnward(port) && !port.is(Port.Role.IGNORE_IN_COMPARISON)) {
            Value differs = new Not(new Same(cached, value));
            differences.add(ignoresNull ? new Junction(true, List.of(new Not(new IsNull(value)), differs)) : differs);
        }
    }

    private Slot output(Port port) {
        if (isSequence(port) || !node.settings().flag("Output Old Value On Update", false)) {
            return cache.slot(port);
        }
        Slot old = context.slot("old_" + port.name(), context.type(port));
        afterFind.add(new Assignment(old, cache.slot(port)));
        return old;
    }

    private Value changes(Value allowed) {
        if (differences.isEmpty()) {
            return Values.integer(0);
        }
        Value differs = differences.size() == 1 ? differences.get(0) : new Junction(false, differences);
        return allowed.equals(Values.integer(1)) ? differs : new Junction(true, List.of(differs, allowed));
    }
}
