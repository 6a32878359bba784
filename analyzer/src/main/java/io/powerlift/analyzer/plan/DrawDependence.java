package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds where a stage's sequence numbers could change how many it draws, so that they cannot be counted beforehand. */
final class DrawDependence {
    private final List<SerialLimit> limits = new ArrayList<>();
    private final Set<Slot> fromNumbers = new HashSet<>();
    /** After a Lookup has searched by a number, every slot is taken to come from one. */
    private boolean searchedByNumber;

    private DrawDependence() {}

    /** For a stage that has no other state. */
    static List<SerialLimit> in(Branch root) {
        DrawDependence dependence = new DrawDependence();
        dependence.follow(root, false);
        return dependence.limits;
    }

    /** A place is swayed if a number can decide whether, or how often, a row comes there. */
    private void follow(Branch branch, boolean swayed) {
        Set<Integer> swaying = new HashSet<>();
        for (int i = 0; i < branch.steps().size(); i++) {
            Step step = branch.steps().get(i);
            if (follow(step, swayed || !Collections.disjoint(step.needs(), swaying))) {
                swaying.add(i);
            }
        }
    }

    /** Gives whether the steps that need this one are swayed. */
    private boolean follow(Step step, boolean swayedBefore) {
        boolean swayed = swayedBefore;
        for (Assignment assignment : step.assignments()) {
            checkAbort(step, assignment.reads(), swayed);
            if (readsNumber(assignment.reads())) {
                fromNumbers.add(assignment.slot());
                swayed |= assignment.canDrop();
            }
        }
        Action action = step.action();
        checkAbort(step, action.reads(), swayed);
        boolean decides = readsNumber(action.reads());
        if (action instanceof Action.Draw draw) {
            if (swayed) {
                limits.add(new SerialLimit(step.instance(), "numbers rows that an earlier sequence number can drop"));
            }
            fromNumbers.add(draw.currentValue());
            Stream.ofNullable(draw.nextValue()).forEach(fromNumbers::add);
        } else if (action instanceof Repeat repeat) {
            repeat.picks().stream()
                    .filter(pick -> readsNumber(pick.occurrences()))
                    .forEach(pick -> fromNumbers.add(pick.slot()));
        } else if (action instanceof Action.Find) {
            searchedByNumber |= decides;
        }
        for (Branch branch : action.branches()) {
            follow(branch, swayed || decides);
        }
        return swayed || decides;
    }

    private void checkAbort(Step step, List<Value> values, boolean swayed) {
        if ((swayed || readsNumber(values)) && values.stream().anyMatch(Value::canAbort)) {
            limits.add(new SerialLimit(step.instance(), "has an ABORT that a sequence number can decide"));
        }
    }

    private boolean readsNumber(List<Value> values) {
        return values.stream()
                .flatMap(Value::tree)
                .anyMatch(part -> part instanceof Slot slot && (searchedByNumber || fromNumbers.contains(slot)));
    }
}
