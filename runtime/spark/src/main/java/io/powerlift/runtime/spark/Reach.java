package io.powerlift.runtime.spark;

import io.powerlift.runtime.spark.file.HadoopTarget;
import io.powerlift.runtime.spark.file.Part;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.wire.SharedRecords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.broadcast.Broadcast;

/** What one pipeline uses and feeds. */
final class Reach {
    /** By their names. */
    final Set<String> lookups = new LinkedHashSet<>();

    final Map<Integer, Broadcast<SharedRecords>> probed = new HashMap<>();
    final Map<Integer, Part.Order> parts = new HashMap<>();
    final List<Edge> feeds = new ArrayList<>();
    boolean numbers;

    private final Placement placement;
    private final Map<Vertex, HadoopTarget> folders;
    private final Map<Integer, Broadcast<SharedRecords>> masters;
    private final Set<Edge> seen = new HashSet<>();

    /** The masters are those that are broadcast, by the numbers of their Joiners. */
    Reach(
            Vertex origin,
            Placement placement,
            Map<Vertex, HadoopTarget> folders,
            Map<Integer, Broadcast<SharedRecords>> masters) {
        this.placement = placement;
        this.folders = folders;
        this.masters = masters;
        follow(origin.output());
    }

    private void follow(Edge edge) {
        Vertex vertex = edge.consumer;
        if (vertex == null || !seen.add(edge)) {
            return;
        }
        HadoopTarget folder = folders.get(vertex);
        Broadcast<SharedRecords> master = masters.get(vertex.id);
        if (folder != null && folder.takesParts()) {
            parts.put(vertex.id, folder.order());
        } else if (master != null) {
            probed.put(vertex.id, master);
            follow(vertex.output());
        } else if (placement.isRemote(vertex)) {
            if (vertex.kind == Vertex.Kind.PARALLEL || vertex.kind == Vertex.Kind.UNION) {
                numbers |= vertex.numbers();
                vertex.lookups.forEach(table -> lookups.add(table.name()));
                vertex.outputs.values().forEach(this::follow);
            } else {
                feeds.add(edge);
            }
        }
    }
}
