package io.powerlift.analyzer.plan;

import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import java.util.List;
import java.util.Map;

/**
 * How an Aggregator's groups can be joined in place of their rows.
 *
 * @param key the Joiner's key, computed from the group's
 * @param copies for each slot of the group that comes from the master, the master's slot
 */
public record GroupJoin(RowShape group, RowShape master, List<Value> key, Map<Slot, Slot> copies) {}
