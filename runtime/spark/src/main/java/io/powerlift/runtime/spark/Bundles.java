package io.powerlift.runtime.spark;

import io.powerlift.runtime.spark.wire.SharedRecords;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** Hands blocks from the driver to the executors. Spark holds them as broadcasts, on disk when memory is short. */
final class Bundles {
    private final Cluster cluster;
    private final List<Broadcast<byte[][]>> sent = new ArrayList<>();
    private final List<byte[]> open = new ArrayList<>();
    private long openSize;
    private @Nullable Broadcast<SharedRecords> shared;

    Bundles(Cluster cluster) {
        this.cluster = cluster;
    }

    void add(byte[] block) {
        open.add(block);
        openSize += block.length;
        if (openSize >= cluster.partitionSize / 4) {
            send();
        }
    }

    private List<Broadcast<byte[][]>> finish() {
        if (!open.isEmpty()) {
            send();
        }
        return sent;
    }

    /** Ends the filling. Each executor fetches only the bundles of its own partitions. */
    JavaRDD<byte[]> blocks() {
        List<Broadcast<byte[][]>> bundles = List.copyOf(finish());
        return cluster.spark
                .parallelize(bundles, bundles.size())
                .flatMap(bundle -> List.of(bundle.value()).iterator());
    }

    /** Ends the filling. Every call gives the same broadcast. */
    Broadcast<SharedRecords> share() {
        if (shared == null) {
            shared = cluster.broadcast(new SharedRecords(finish()));
        }
        return shared;
    }

    private void send() {
        sent.add(cluster.broadcast(open.toArray(new byte[0][])));
        open.clear();
        openSize = 0;
    }
}
