package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.spark.file.Part;
import io.powerlift.runtime.spark.graph.MappingGraph;
import io.powerlift.runtime.spark.sequence.Numbering;
import io.powerlift.runtime.spark.wire.SharedRecords;
import io.powerlift.runtime.spark.wire.Snapshot;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * What every task of one pipeline is told. Vertices go by their numbers.
 *
 * @param remote the vertices that run in tasks
 * @param lookups those that are broadcast
 * @param joined the others, by the numbers of their edges
 * @param masters those of the Joiners that the pipeline probes; the others' details are shuffled
 * @param parts the targets that tasks write
 */
public record TaskPlan(
        Program program,
        int origin,
        Set<Integer> remote,
        Map<String, Broadcast<SharedRecords>> lookups,
        Set<Integer> joined,
        Map<Integer, Broadcast<SharedRecords>> masters,
        Map<Integer, Part.Order> parts,
        Numbering numbering,
        Snapshot.Taken session,
        Broadcast<SerializableConfiguration> hadoop)
        implements Serializable {

    /** A mapping by its class, since nothing generated is serializable, and the type that its rows start with. */
    public record Program(Class<? extends Mapping> mapping, RowType rowType) implements Serializable {
        public MappingGraph graph() {
            try {
                return MappingGraph.of(mapping.getConstructor().newInstance());
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(
                        mapping.getName() + " needs a public constructor without parameters", e);
            }
        }
    }
}
