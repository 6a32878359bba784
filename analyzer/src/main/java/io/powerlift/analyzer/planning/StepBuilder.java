package io.powerlift.analyzer.planning;

import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.plan.Branch;
import io.powerlift.analyzer.plan.Outlet;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.plan.StagePlan;
import io.powerlift.analyzer.plan.Step;
import io.powerlift.analyzer.plan.Trace;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Parameter;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Collects a step's assignments, and knows the value of each port so far. */
public final class StepBuilder {
    private final NodeContext context;
    private final Node node;
    private final List<Assignment> assignments = new ArrayList<>();
    private final IdentityHashMap<Port, Value> values = new IdentityHashMap<>();
    private Place place;

    StepBuilder(NodeContext context, Place place) {
        this.context = context;
        this.node = context.node();
        this.place = place;
    }

    public Place place() {
        return place;
    }

    /** The value of an input or variable port. */
    public Value value(Port port) {
        return Objects.requireNonNull(values.get(port), port.name());
    }

    public Optional<Value> find(Port port) {
        return Optional.ofNullable(values.get(port));
    }

    public void put(Port port, Value value) {
        values.put(port, value);
    }

    /** Gives an input port what arrives: in the port's type, and with its default in place of NULL. */
    public void receive(Port port, Optional<Value> arriving) {
        Type type = context.type(port);
        Value value =
                arriving.map(from -> Links.convert(context, from, port, type)).orElseGet(() -> Values.nullOf(type));
        // A Filter's default values do nothing.
        Optional<Value> fallback = node.is(Transformation.Kind.FILTER) ? Optional.empty() : context.defaultValue(port);
        put(
                port,
                hold(
                        port.name(),
                        fallback.map(other -> Values.ifNull(value, other)).orElse(value),
                        ""));
    }

    /** The value in a form that is free to read again: itself, or a new slot that it is assigned to. */
    public Value hold(String name, Value value, String text) {
        if (value instanceof Slot || value instanceof Constant || value instanceof Parameter) {
            return value;
        }
        Slot slot = context.slot(name, value.type());
        add(new Assignment(slot, value, text, false, null));
        return slot;
    }

    /** A new column of the row that this step will send. */
    public Slot column(String name, Value value) {
        Slot slot = context.slot(name, value.type());
        add(new Assignment(slot, value));
        return slot;
    }

    public void add(Assignment assignment) {
        assignments.add(assignment);
    }

    /** A new branch of this stage, for an active transformation's output group. */
    public Place branch(String source) {
        return new Place(new Branch(place.branch().stage()), place.source().isEmpty() ? "" : source);
    }

    /** Ends the step by sending a row to an operator. */
    public Outlet send(String name, RowShape row) {
        Outlet outlet = new Outlet(place.branch().stage(), name, row);
        Place after = finish(new Action.Send(outlet));
        if (node.is(Instance.Kind.TARGET) && context.mapping().isTraced()) {
            context.stepAt(after).finish(new Trace.Show(name, row));
        }
        return outlet;
    }

    /** Ends the step, and gives the place after it in the same branch. */
    public Place finish(Action action) {
        Dataflow dataflow = context.mapping().dataflow();
        StagePlan stage = place.branch().stage();
        boolean ordered = action.ordered() || action.reads().stream().anyMatch(StepBuilder::isOrdered);
        action.reads().forEach(dataflow::require);
        for (Assignment assignment : assignments) {
            assignment.reads().forEach(value -> dataflow.define(assignment.slot(), value));
            boolean hasEffect = assignment.reads().stream().anyMatch(StepBuilder::isOrdered);
            if (hasEffect || assignment.canDrop() || assignment.reads().stream().anyMatch(Value::canAbort)) {
                dataflow.require(assignment.slot());
            }
            ordered |= hasEffect;
        }
        if (ordered) {
            stage.requireOrder(node.name(), "has state or side effects");
        }
        if (action instanceof Action.Draw) {
            stage.noteDraw();
        }
        context.callees().forEach(stage::addCallee);
        Step step = new Step(node.name(), typeName(), List.copyOf(assignments), action, place.needs());
        int index = place.branch().steps().size();
        place.branch().add(step);
        return step.canDrop() ? place.needing(Set.of(index)) : place;
    }

    /** Gives every input/output port its input's value, at the place where the rows go on. Variables are kept for tracing. */
    public void passOn(Place after) {
        for (Port port : node.ports()) {
            boolean passes = port.is(Port.Role.INPUT) && port.is(Port.Role.OUTPUT);
            if ((passes || port.is(Port.Role.VARIABLE)) && values.containsKey(port)) {
                context.output(port, value(port), after);
            }
        }
    }

    void follow(Place other) {
        place = place.merge(other);
    }

    private String typeName() {
        return node.settings()
                .text("TEMPLATENAME", node.instance().typeName())
                .replace(" Definition", "")
                .replace("Lookup Procedure", "Lookup");
    }

    private static boolean isOrdered(Value value) {
        return value.tree().anyMatch(Value::ordered);
    }
}
