package io.powerlift.runtime.spark.sequence;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sequences of one attempt at a task, by their keys. */
public final class TaskSequences {
    private final boolean counting;
    private final Map<String, Tally> tallies = new HashMap<>();
    private final Map<String, AllottedSequence> allotted = new HashMap<>();

    public TaskSequences(Numbering numbering, int task) {
        counting = numbering.counting();
        for (Allotment allotment : numbering.allotments(task)) {
            allotted.put(allotment.options().key(), new AllottedSequence(allotment));
        }
    }

    public Sequence get(SequenceOptions options) {
        Sequence sequence = counting
                ? tallies.computeIfAbsent(options.key(), key -> new Tally(options))
                : allotted.get(options.key());
        if (sequence == null) {
            throw AllottedSequence.miscounted(options.key());
        }
        return sequence;
    }

    /** A number that is left over belonged to a later task's row. */
    public void requireUsedUp() {
        allotted.values().forEach(AllottedSequence::requireUsedUp);
    }

    public List<Tally.Demand> demands() {
        return tallies.values().stream().map(Tally::demand).toList();
    }
}
