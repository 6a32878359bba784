package io.powerlift.runtime.spark.sequence;

import io.powerlift.runtime.spark.wire.Portable;
import java.io.Serializable;
import java.util.List;

/**
 * What one pass over a pipeline does about sequences.
 *
 * @param counting whether it only counts the draws, and sends no row anywhere
 * @param byTask the numbers to use. The tasks behind one that is bound to fail have none
 */
public record Numbering(boolean counting, List<Portable<List<Allotment>>> byTask) implements Serializable {
    public static final Numbering NONE = new Numbering(false, List.of());
    public static final Numbering COUNTING = new Numbering(true, List.of());

    List<Allotment> allotments(int task) {
        return task < byTask.size() ? byTask.get(task).get() : List.of();
    }
}
