package io.powerlift.runtime.spark.sequence;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;

/** Stands in for a sequence while a task's draws are counted. Its value means nothing. */
public final class Tally implements Sequence {
    private final SequenceOptions options;
    private long count;

    /** How many numbers a task needs. */
    public record Demand(SequenceOptions options, long count) {}

    public Tally(SequenceOptions options) {
        this.options = options;
    }

    @Override
    public long next() {
        count++;
        return peek();
    }

    @Override
    public long peek() {
        return options.currentValue();
    }

    Demand demand() {
        return new Demand(options, count);
    }
}
