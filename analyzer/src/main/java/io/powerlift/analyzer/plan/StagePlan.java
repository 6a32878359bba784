package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The row-wise transformations between one operator and the next ones. The planner fills it as it goes. */
public final class StagePlan {
    private final Branch root = new Branch(this);
    private final Map<Slot, Value> initialValues = new HashMap<>();
    private final Map<String, Callee> callees = new HashMap<>();
    private final List<SerialLimit> serialLimits = new ArrayList<>();
    private boolean draws;

    public Branch root() {
        return root;
    }

    /** Whether it has state or side effects, so that one instance must see every row in order. */
    public boolean isSerial() {
        return draws || !serialLimits.isEmpty();
    }

    /** Whether it is serial only for its sequences, and their numbers do not change how many it draws. */
    public boolean onlyNumbers() {
        return draws && serialLimits().isEmpty();
    }

    public void noteDraw() {
        draws = true;
    }

    List<SerialLimit> serialLimits() {
        return draws && serialLimits.isEmpty() ? DrawDependence.in(root) : serialLimits;
    }

    public void requireOrder(String instance, String reason) {
        serialLimits.add(new SerialLimit(instance, reason));
    }

    /** What a slot holds before the first row, if it is read before it is set. */
    public Optional<Value> initialValue(Slot slot) {
        return Optional.ofNullable(initialValues.get(slot));
    }

    public void keepBetweenRows(String instance, Slot slot, Value initialValue) {
        initialValues.put(slot, initialValue);
        requireOrder(instance, "reads the previous row's " + slot.name());
    }

    /** The unconnected transformation that an invocation names. */
    public Callee callee(String instance) {
        return Objects.requireNonNull(callees.get(instance));
    }

    public void addCallee(String instance, Callee callee) {
        callees.put(instance, callee);
    }
}
