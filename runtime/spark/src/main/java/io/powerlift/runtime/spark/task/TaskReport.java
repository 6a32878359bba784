package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.spark.file.Part;
import io.powerlift.runtime.spark.sequence.Tally;
import io.powerlift.runtime.spark.shuffle.KeySample;
import io.powerlift.runtime.spark.wire.Portable;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A task's last result. It travels with the others, so that of a task that ran twice only one attempt counts.
 *
 * @param checksum of all its pieces, the last one too
 * @param asked the joined lookups that lacked an answer. If there are any, only the questions on their channels count
 * @param demands the sequence numbers that it counted
 * @param failed whether its tape ends in a failure
 * @param tapePieces how many pieces of the tape are among the task's results
 * @param lastPiece the piece that follows them
 * @param samples by the number of the edge that feeds an operator
 * @param parts by the number of the target
 */
public record TaskReport(
        int partition,
        long checksum,
        Set<Integer> asked,
        Portable<List<Tally.Demand>> demands,
        boolean failed,
        int tapePieces,
        byte[] lastPiece,
        Map<Integer, KeySample> samples,
        Map<Integer, Part.Written> parts,
        List<String> notices)
        implements Serializable {
    /** The tape's pieces are on the channels from this one down; an operator's records, on that of their edge. */
    public static final int FIRST_TAPE_CHANNEL = -1;
}
