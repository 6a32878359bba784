package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import java.util.List;

/**
 * Runs a branch once for each occurrence, numbered from 1.
 *
 * @param picks the columns that change from one occurrence to the next
 */
public record Repeat(Slot occurrence, Value count, List<Pick> picks, Branch each) implements Action {
    /** A slot that takes the value of the current occurrence, and NULL past the last. */
    public record Pick(Slot slot, List<Value> occurrences) {}

    @Override
    public List<Value> reads() {
        return List.of(count, occurrence);
    }

    @Override
    public List<Branch> branches() {
        return List.of(each);
    }
}
