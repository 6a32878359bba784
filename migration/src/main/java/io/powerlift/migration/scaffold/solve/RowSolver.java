package io.powerlift.migration.scaffold.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Solves row after row. Each aims at another target first, so that every target gets some. */
public final class RowSolver {
    private final Wishes wishes;
    private final Map<Cell, List<Object>> pins;
    private final List<Cell> cells;
    private final long seed;
    private final List<Wishes.Guard> provable;
    private final Map<Cell, Object> constants = new LinkedHashMap<>();
    private final Set<String> missed = new LinkedHashSet<>();
    private final Map<Cell, Object> carried = new LinkedHashMap<>();
    private int row;

    /**
     * @param pins the values that a cell takes in turn, whatever the wishes
     * @param cells every cell that may be constant
     */
    public RowSolver(Wishes wishes, Map<Cell, List<Object>> pins, List<Cell> cells, long seed) {
        this.wishes = wishes;
        this.pins = pins;
        this.cells = cells;
        this.seed = seed;
        Samples samples = new Samples(seed, 0);
        provable = wishes.guards.stream()
                .filter(guard -> avoid(guard, new Solver(new Knowledge(samples), samples.date(), 0)))
                .toList();
        wishes.goals.forEach(goal -> missed.add(goal.name()));
    }

    public Solution next() {
        Samples samples = new Samples(seed, row);
        Knowledge knowledge = new Knowledge(samples);
        int turn = wishes.carries.isEmpty() ? row : row / 2;
        Solver solver = new Solver(knowledge, samples.date(), turn / Math.max(wishes.goals.size(), 1));
        pins.forEach((cell, values) -> knowledge.add(cell, Facts.exactly(values.get(row % values.size()))));
        constants.forEach((cell, value) -> knowledge.add(cell, Facts.exactly(value)));
        carried.forEach((cell, value) -> knowledge.add(cell, Facts.exactly(value)));
        if (row == 0) {
            wishes.sources.forEach(solver::grant);
        }
        if (row % 2 == 0) {
            wishes.carries.forEach(carry -> safely(carry.changes(), knowledge, solver));
        }
        List<Wishes.Goal> goals = rotated(wishes.goals, turn);
        if (goals.isEmpty() || !safely(goals.get(0).condition(), knowledge, solver)) {
            provable.forEach(guard -> avoid(guard, solver));
        }
        wishes.guards.forEach(guard -> solver.grant(guard.safe()));
        wishes.shapes.forEach(solver::grant);
        rotated(wishes.matches, turn).forEach(solver::grant);
        goals.stream().filter(goal -> solver.grant(goal.condition())).forEach(goal -> missed.remove(goal.name()));
        rotated(wishes.sources, turn).forEach(solver::grant);
        wishes.handovers.forEach(solver::grant);
        carried.clear();
        wishes.carries.forEach(
                carry -> solver.value(carry.after()).ifPresent(value -> carried.put(carry.before(), value)));
        if (row++ == 0) {
            cells.stream().filter(Cell::isConstant).forEach(cell -> constants.put(cell, knowledge.value(cell)));
        }
        return new Solution(knowledge, solver);
    }

    /** The goals that no row so far has met. */
    public List<String> missed() {
        return List.copyOf(missed);
    }

    private boolean safely(Term condition, Knowledge knowledge, Solver solver) {
        return knowledge.attempt(
                () -> solver.grant(condition) && provable.stream().allMatch(guard -> avoid(guard, solver)));
    }

    private static boolean avoid(Wishes.Guard guard, Solver solver) {
        return solver.ensure(guard.safe()) || solver.ensure(new Condition.Not(guard.filters()));
    }

    private static <T> List<T> rotated(List<T> list, int turn) {
        List<T> rotated = new ArrayList<>(list);
        Collections.rotate(rotated, -turn);
        return rotated;
    }
}
