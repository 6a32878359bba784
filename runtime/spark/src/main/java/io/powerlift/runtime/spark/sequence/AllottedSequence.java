package io.powerlift.runtime.spark.sequence;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.value.SessionFailure;
import java.util.Iterator;

/** Gives out an allotment's numbers. */
final class AllottedSequence implements Sequence {
    private final Allotment allotment;
    private final Iterator<Allotment.Run> runs;
    private long next;
    private long left;

    AllottedSequence(Allotment allotment) {
        this.allotment = allotment;
        runs = allotment.runs().iterator();
        startRun();
    }

    static SessionFailure miscounted(String key) {
        return new SessionFailure("The rows that take numbers from the sequence " + key
                + " are not the ones that Spark counted. A source file may have changed. Run the session again.");
    }

    @Override
    public long next() {
        if (left == 0) {
            String refusal = allotment.refusal();
            throw refusal == null ? miscounted(allotment.options().key()) : new SessionFailure(refusal);
        }
        long value = next;
        next = allotment.options().after(value);
        if (--left == 0) {
            startRun();
        }
        return value;
    }

    @Override
    public long peek() {
        return next;
    }

    void requireUsedUp() {
        if (left > 0) {
            throw miscounted(allotment.options().key());
        }
    }

    private void startRun() {
        Allotment.Run run = runs.hasNext() ? runs.next() : new Allotment.Run(allotment.following(), 0);
        next = run.first();
        left = run.count();
    }
}
