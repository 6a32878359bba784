package io.powerlift.runtime.spark.sequence;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that the driver has drawn from a sequence for one task.
 *
 * @param runs several only if another session has drawn in between
 * @param following what the sequence would have given next
 * @param refusal why it gave fewer numbers than were wanted
 */
public record Allotment(
        SequenceOptions options,
        List<Run> runs,
        long following,
        @Nullable String refusal) {
    /** Numbers of which each comes {@linkplain SequenceOptions#after after} the last. */
    public record Run(long first, long count) {}

    /** Draws one by one, as a stage would, so that the sequence keeps its rules and its saved state to itself. */
    public static Allotment draw(Sequence sequence, SequenceOptions options, long wanted) {
        List<Run> runs = new ArrayList<>();
        String refusal = null;
        long first = 0;
        long count = 0;
        try {
            for (long drawn = 0, expected = 0; drawn < wanted; drawn++, count++) {
                long value = sequence.next();
                if (count > 0 && value != expected) {
                    runs.add(new Run(first, count));
                    count = 0;
                }
                first = count == 0 ? value : first;
                expected = options.after(value);
            }
        } catch (SessionFailure failure) {
            refusal = failure.getMessage();
        }
        if (count > 0) {
            runs.add(new Run(first, count));
        }
        return new Allotment(options, runs, sequence.peek(), refusal);
    }
}
