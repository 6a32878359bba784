package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Invocation;
import io.powerlift.analyzer.value.Let;
import io.powerlift.analyzer.value.Raise;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.function.ConversionFunctions;
import io.powerlift.runtime.function.DateFunctions;
import io.powerlift.runtime.function.DecimalFunctions;
import io.powerlift.runtime.function.NumberFunctions;
import io.powerlift.runtime.function.PaddingFunctions;
import io.powerlift.runtime.function.PositionFunctions;
import io.powerlift.runtime.function.ReplaceFunctions;
import io.powerlift.runtime.function.RoundingFunctions;
import io.powerlift.runtime.function.TextFunctions;
import io.powerlift.runtime.operator.Arithmetic;
import io.powerlift.runtime.operator.Casts;
import io.powerlift.runtime.operator.Comparisons;
import io.powerlift.runtime.operator.Concatenation;
import io.powerlift.runtime.operator.Logic;
import io.powerlift.runtime.operator.ValueLists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the {@link Hints} of stages. It passes over conditions, so it takes only what is cheap for any row. */
public final class HintPlanner {
    /** Computing a larger value twice would cost more than its hint saves. */
    private static final int MOST_PARTS = 32;

    /** Their methods take time and memory in line with their arguments' sizes. */
    private static final Set<Class<?>> CHEAP = Set.of(
            Arithmetic.class,
            Casts.class,
            Comparisons.class,
            Concatenation.class,
            Logic.class,
            ValueLists.class,
            ConversionFunctions.class,
            DateFunctions.class,
            DecimalFunctions.class,
            NumberFunctions.class,
            PositionFunctions.class,
            RoundingFunctions.class,
            TextFunctions.class);

    /** So do theirs, if only the first text comes from the row. */
    private static final Set<Class<?>> CHEAP_WITH_CONSTANTS = Set.of(PaddingFunctions.class, ReplaceFunctions.class);

    private final StagePlan stage;
    private final Set<Slot> used;

    /** The slots of each outlet that searches further on depend on. */
    private final Map<Outlet, Set<Slot>> wanted;

    /** The slots that follow from the input row, and how. */
    private final Map<Slot, Value> foreseen = new HashMap<>();

    private final Set<Hints.Search> searches = new LinkedHashSet<>();
    private final List<Hints.Onward> onward = new ArrayList<>();

    private HintPlanner(StagePlan stage, Set<Slot> used, Map<Outlet, Set<Slot>> wanted) {
        this.stage = stage;
        this.used = used;
        this.wanted = wanted;
    }

    public static Map<StagePlan, Hints> of(MappingPlan plan) {
        Map<StagePlan, Hints> found = new HashMap<>();
        Map<Outlet, Set<Slot>> wanted = new HashMap<>();
        List<Operator> operators =
                plan.loadGroups().stream().flatMap(List::stream).toList();
        for (int i = operators.size() - 1; i >= 0; i--) {
            Operator operator = operators.get(i);
            StagePlan stage = operator.stage();
            if (stage == null) {
                continue;
            }
            Hints hints = new HintPlanner(stage, plan.used(), wanted).plan(announcedRows(operator));
            found.put(stage, hints);
            Set<Slot> read = hints.reads().collect(Collectors.toCollection(HashSet::new));
            if (isHashJoin(operator)) {
                Outlet detail = operator.inputs().get(1);
                Hints.slotsIn(detail.row().key().stream()).forEach(read::add);
                wanted.put(detail, read);
            } else if (operator.kind() == Operator.Kind.UNION) {
                operator.inputs().forEach(input -> wanted.put(input, read));
            }
        }
        return found;
    }

    private static boolean isHashJoin(Operator operator) {
        return operator.options() instanceof JoinOptions join && !join.sorted();
    }

    /** A Joiner announces a detail row before it has searched for the master. */
    private static List<RowShape> announcedRows(Operator operator) {
        return isHashJoin(operator) ? operator.rows().subList(1, 2) : operator.rows();
    }

    private Hints plan(List<RowShape> input) {
        input.forEach(row -> row.columns().forEach(slot -> foreseen.put(slot, slot)));
        follow(stage.root());
        return new Hints(List.copyOf(searches), List.copyOf(onward));
    }

    private void follow(Branch branch) {
        for (Step step : branch.steps()) {
            List<Assignment> known = new ArrayList<>();
            for (Assignment assignment : step.assignments()) {
                follow(assignment).ifPresent(value -> known.add(new Assignment(assignment.slot(), value)));
            }
            step.action().reads().forEach(this::noteCalls);
            if (step.action() instanceof Action.Find find) {
                noteSearch(find.lookup(), find.key());
            } else if (step.action() instanceof Maintain maintain) {
                noteSearch(maintain.lookup(), maintain.key());
            } else if (step.action() instanceof Action.Send send) {
                noteOnward(send.outlet(), known);
            }
            step.action().branches().forEach(this::follow);
        }
    }

    private Optional<Value> follow(Assignment assignment) {
        if (!used.contains(assignment.slot())) {
            return Optional.empty();
        }
        noteCalls(assignment.value());
        Optional<Value> value = foresee(assignment.value());
        foreseen.compute(assignment.slot(), (slot, before) -> value.orElse(null));
        return value;
    }

    private void noteCalls(Value value) {
        value.tree().forEach(part -> {
            if (part instanceof Invocation call && stage.callee(call.callee()) instanceof Callee.LookupCall called) {
                noteSearch(called.lookup(), call.operands());
            }
        });
    }

    private void noteSearch(LookupPlan lookup, List<Value> key) {
        boolean isHashed = lookup.cached()
                && lookup.options().onMultipleMatch() != LookupOptions.Policy.ALL
                && lookup.options().terms().stream().allMatch(LookupOptions.Comparison.EQUAL::equals);
        List<Value> known =
                key.stream().flatMap(value -> foresee(value).stream()).toList();
        if (isHashed && known.size() == key.size()) {
            searches.add(new Hints.Search(lookup, known));
        }
    }

    private void noteOnward(Outlet outlet, List<Assignment> known) {
        Set<Slot> slots = wanted.getOrDefault(outlet, Set.of());
        List<Assignment> columns =
                known.stream().filter(column -> slots.contains(column.slot())).toList();
        if (!columns.isEmpty()) {
            onward.add(new Hints.Onward(outlet, columns));
        }
    }

    /** The value in terms of the input row, if it needs nothing else and has no effect. */
    private Optional<Value> foresee(Value value) {
        if (!isSmall(value) || !value.tree().allMatch(this::isForeseeable) || hasFreeAlias(value)) {
            return Optional.empty();
        }
        return Optional.of(value.rewrite(part -> Optional.ofNullable(part instanceof Slot ? foreseen.get(part) : null)))
                .filter(HintPlanner::isSmall);
    }

    private boolean isForeseeable(Value part) {
        if (part instanceof Slot) {
            return foreseen.containsKey(part);
        }
        return !(part.ordered() || part instanceof Invocation || part instanceof Raise)
                && (!(part instanceof Call call) || isCheap(call));
    }

    private static boolean isCheap(Call call) {
        Class<?> owner = call.method().getDeclaringClass();
        return CHEAP.contains(owner)
                || (CHEAP_WITH_CONSTANTS.contains(owner)
                        && call.operands().stream()
                                .dropWhile(operand -> operand instanceof Constant
                                        && operand.type().kind().isNumber())
                                .skip(1)
                                .allMatch(Constant.class::isInstance));
    }

    /** A call in the body of a {@link Let} may have its aliases for arguments. */
    private static boolean hasFreeAlias(Value value) {
        List<Let.Alias> bound = value.tree()
                .flatMap(part -> part instanceof Let let ? let.aliases().stream() : Stream.empty())
                .toList();
        return value.tree().anyMatch(part -> part instanceof Let.Alias && !bound.contains(part));
    }

    private static boolean isSmall(Value value) {
        return value.tree().count() <= MOST_PARTS;
    }
}
