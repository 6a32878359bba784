package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.runtime.session.SequenceOptions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a step does once its ports have their values. Each kind has a generator of its own. */
public interface Action {
    /** Every value that it reads. */
    default List<Value> reads() {
        return List.of();
    }

    /** Whether it can raise a row error. */
    default boolean canFail() {
        return reads().stream().anyMatch(Value::canFail);
    }

    /** Whether it has state, other than a sequence's, or side effects. */
    default boolean ordered() {
        return false;
    }

    /** The branches that it runs for the current row. Those that outside code runs, at any time, are not among them. */
    default List<Branch> branches() {
        return List.of();
    }

    record None() implements Action {}

    /** A truth value with the author's text. */
    record Condition(String name, String text, Value value) {}

    record Filter(Condition condition, Branch passed) implements Action {
        @Override
        public List<Value> reads() {
            return List.of(condition.value());
        }

        @Override
        public List<Branch> branches() {
            return List.of(passed);
        }
    }

    /** The conditions cannot fail: one that could is computed by an assignment, before the row goes anywhere. */
    record Route(List<Way> groups, Branch otherwise) implements Action {
        @Override
        public List<Value> reads() {
            return groups.stream().map(group -> group.condition().value()).toList();
        }

        @Override
        public List<Branch> branches() {
            return Stream.concat(groups.stream().map(Way::branch), Stream.of(otherwise))
                    .toList();
        }
    }

    record Way(Condition condition, Branch branch) {}

    /** An Update Strategy, whose value cannot fail either. */
    record Flag(Condition rowType, boolean forwardRejected, Branch flagged) implements Action {
        @Override
        public List<Value> reads() {
            return List.of(rowType.value());
        }

        @Override
        public List<Branch> branches() {
            return List.of(flagged);
        }
    }

    /** Sends on the row whose slots the step has assigned. */
    record Send(Outlet outlet) implements Action {}

    /** A connected Lookup. Under the policy ALL it is active, and each match runs the branch. */
    record Find(
            LookupPlan lookup,
            List<Value> key,
            List<Assignment> onMiss,
            @Nullable Branch eachMatch) implements Action {
        @Override
        public List<Value> reads() {
            return Stream.concat(key.stream(), onMiss.stream().map(Assignment::value))
                    .toList();
        }

        @Override
        public boolean canFail() {
            return lookup.canFail() || Action.super.canFail();
        }

        @Override
        public boolean ordered() {
            return !lookup.cached();
        }

        @Override
        public List<Branch> branches() {
            return Stream.ofNullable(eachMatch).toList();
        }
    }

    /** Takes a Sequence Generator's values for one receiver. Without NEXTVAL no number is used up. */
    record Draw(SequenceOptions options, @Nullable Slot nextValue, Slot currentValue) implements Action {}
}
