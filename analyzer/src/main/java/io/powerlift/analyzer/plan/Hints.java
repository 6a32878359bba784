package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import java.util.List;
import java.util.stream.Stream;

/** The searches that a row will cause, as far as a stage can tell from that row alone. The values read only its slots. */
public record Hints(List<Search> searches, List<Onward> onward) {
    public record Search(LookupPlan lookup, List<Value> key) {}

    /** The columns of an outlet's row that a Joiner will search for, or a stage behind a Joiner or Union. */
    public record Onward(Outlet outlet, List<Assignment> columns) {}

    public boolean isEmpty() {
        return searches.isEmpty() && onward.isEmpty();
    }

    Stream<Slot> reads() {
        return slotsIn(Stream.concat(
                searches.stream().flatMap(search -> search.key().stream()),
                onward.stream().flatMap(row -> row.columns().stream()).map(Assignment::value)));
    }

    static Stream<Slot> slotsIn(Stream<Value> values) {
        return values.flatMap(Value::tree).filter(Slot.class::isInstance).map(Slot.class::cast);
    }
}
