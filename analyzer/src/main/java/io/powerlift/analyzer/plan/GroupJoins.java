package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.Invocation;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.operator.Picks;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Finds the Aggregators that need nothing of the Joiner before them until their groups are complete. */
public final class GroupJoins {
    private final RowShape master;
    private final RowShape detail;
    private final Set<Slot> used;
    private final Set<Slot> fromMaster;

    /** For each slot that merely copies another, the first in the line. */
    private final Map<Slot, Slot> originals = new HashMap<>();

    private GroupJoins(Operator joiner, Set<Slot> used) {
        this.used = used;
        master = joiner.rows().get(0);
        detail = joiner.rows().get(1);
        fromMaster = new HashSet<>(master.columns());
    }

    public static List<GroupJoin> in(MappingPlan plan) {
        List<GroupJoin> found = new ArrayList<>();
        Map<StagePlan, Operator> joiners = new HashMap<>();
        for (Operator operator :
                plan.loadGroups().stream().flatMap(List::stream).toList()) {
            if (operator.options() instanceof JoinOptions options
                    && !options.sorted()
                    && !options.type().keepsMaster()) {
                joiners.put(Objects.requireNonNull(operator.stage()), operator);
            } else if (operator.kind() == Operator.Kind.AGGREGATE && !operator.perTransaction()) {
                Optional.ofNullable(joiners.get(operator.inputs().get(0).stage()))
                        .flatMap(joiner -> new GroupJoins(joiner, plan.used()).of(operator))
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    private Optional<GroupJoin> of(Operator aggregator) {
        StagePlan stage = aggregator.inputs().get(0).stage();
        RowShape group = aggregator.rows().get(0);
        Map<Slot, Slot> copies = new LinkedHashMap<>();
        Map<Slot, Slot> keys = new HashMap<>();
        if (stage.isSerial()
                || !leadsOnlyOn(stage.root())
                || !takeKeys(group.key(), keys, copies)
                || !takeStates(((RowShape.Grouped) group.kind()).folds(), copies)) {
            return Optional.empty();
        }
        List<Value> key = detail.key().stream()
                .map(value -> value.rewrite(part -> Optional.ofNullable(keys.get(part))))
                .toList();
        return Optional.of(new GroupJoin(group, master, key, copies));
    }

    /** Whether a row either fails, is filtered out or is sent once, and its detail alone decides which. */
    private boolean leadsOnlyOn(Branch branch) {
        List<Step> steps = branch.steps();
        if (steps.isEmpty()) {
            return false;
        }
        Step last = steps.get(steps.size() - 1);
        if (!steps.stream().limit(steps.size() - 1L).allMatch(step -> step.action() instanceof Action.None)
                || !steps.stream().flatMap(step -> step.assignments().stream()).allMatch(this::take)) {
            return false;
        }
        return last.action() instanceof Action.Filter filter
                ? !callsOut(filter.reads()) && !readsMaster(filter.reads()) && leadsOnlyOn(filter.passed())
                : last.action() instanceof Action.Send;
    }

    /** False if the master could make it fail. */
    private boolean take(Assignment assignment) {
        if (assignment.value() instanceof Slot slot) {
            originals.put(assignment.slot(), original(slot));
        }
        boolean readsMaster = readsMaster(assignment.reads());
        if (readsMaster) {
            fromMaster.add(assignment.slot());
        }
        boolean fails = assignment.canDrop() || assignment.reads().stream().anyMatch(Value::canAbort);
        return !callsOut(assignment.reads()) && !(readsMaster && fails);
    }

    private static boolean callsOut(List<Value> values) {
        return values.stream().flatMap(Value::tree).anyMatch(Invocation.class::isInstance);
    }

    /** The Joiner's key must come before all that the master gives, which then cannot change the order of the groups. */
    private boolean takeKeys(List<Value> groupKey, Map<Slot, Slot> keys, Map<Slot, Slot> copies) {
        for (Value value : groupKey) {
            Slot slot = (Slot) value;
            if (!fromMaster.contains(slot)) {
                keys.putIfAbsent(original(slot), slot);
            } else if (!holdsJoinKey(keys) || changesInKey(slot) || !takeCopy(slot, slot, copies)) {
                return false;
            }
        }
        return holdsJoinKey(keys);
    }

    private boolean holdsJoinKey(Map<Slot, Slot> keys) {
        return detail.key().stream()
                .flatMap(Value::tree)
                .allMatch(part -> !(part instanceof Slot) || keys.containsKey(part));
    }

    /** A key drops trailing zeros, and the sign of zero. */
    private static boolean changesInKey(Slot slot) {
        return slot.type().kind() == DataType.DECIMAL || slot.type().kind() == DataType.DOUBLE;
    }

    /** Whichever of a group's rows a state picks from, the master is the same. */
    private boolean takeStates(Map<Slot, Fold> folds, Map<Slot, Slot> copies) {
        for (Map.Entry<Slot, Fold> state : folds.entrySet()) {
            Fold fold = state.getValue();
            if (used.contains(state.getKey())
                    && readsMaster(fold.operands())
                    && !(fold.step().getDeclaringClass() == Picks.class
                            && takeCopy(state.getKey(), fold.operands().get(0), copies))) {
                return false;
            }
        }
        return true;
    }

    private boolean takeCopy(Slot ofGroup, Value value, Map<Slot, Slot> copies) {
        if (value instanceof Slot slot && master.columns().contains(original(slot))) {
            copies.put(ofGroup, original(slot));
            return true;
        }
        return false;
    }

    private Slot original(Slot slot) {
        return originals.getOrDefault(slot, slot);
    }

    private boolean readsMaster(List<Value> values) {
        return values.stream().flatMap(Value::tree).anyMatch(fromMaster::contains);
    }
}
