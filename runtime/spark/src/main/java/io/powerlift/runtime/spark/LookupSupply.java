package io.powerlift.runtime.spark;

import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.lookup.LookupRange;
import io.powerlift.runtime.spark.shuffle.KeySample;
import io.powerlift.runtime.spark.shuffle.RangeShuffle;
import io.powerlift.runtime.spark.task.TaskPlan;
import io.powerlift.runtime.spark.wire.SharedRecords;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The records of one cached lookup, and the way in which tasks get at them: by a broadcast, or by a join. */
final class LookupSupply {
    private final Vertex.Table table;
    private final Cluster cluster;
    private final SessionContext session;
    private final Bundles bundles;
    private final List<KeySample> samples = new ArrayList<>(List.of(new KeySample()));
    /** Null if the records are in the bundles. */
    private @Nullable JavaRDD<byte[]> onExecutors;

    private @Nullable Ranges ranges;
    private boolean isBroadcast;

    private record Ranges(List<byte[]> bounds, JavaRDD<byte[]> records) {}

    LookupSupply(Vertex.Table table, Cluster cluster, SessionContext session) {
        this.table = table;
        this.cluster = cluster;
        this.session = session;
        bundles = new Bundles(cluster);
    }

    String name() {
        return table.name();
    }

    /** The number by which tasks know it, and the channel of its questions and answers. */
    int edge() {
        return table.rows().id;
    }

    /** Takes a block that the driver has read. */
    void add(Bytes block) {
        RecordView record = new RecordView();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            int keySize = LookupRange.equalitiesSize(table.options(), block.array(), record.keyStart());
            samples.get(0).add(block.array(), record.keyStart(), keySize, record.size());
        }
        bundles.add(block.toArray());
    }

    /** Takes all the records, which tasks have read. */
    void addAll(JavaRDD<byte[]> blocks, List<KeySample> theirSamples) {
        onExecutors = blocks;
        samples.addAll(theirSamples);
    }

    /** Whether so many bytes of this lookup would be joined. Only an equality tells which task has a key's matches. */
    boolean wouldJoin(long bytes) {
        return bytes > cluster.broadcastSize && table.options().terms().contains(LookupOptions.Comparison.EQUAL);
    }

    /** Settles the way, once the records are complete. */
    boolean isJoined() {
        long size = KeySample.size(samples);
        if (!isBroadcast && !wouldJoin(size)) {
            if (size > cluster.broadcastSize) {
                giveUpJoining("its condition has no equality");
            }
            isBroadcast = true;
        }
        return !isBroadcast;
    }

    void giveUpJoining(String reason) {
        session.notice(
                "The lookup " + table.name() + " is larger than spark.powerlift.broadcastSize, but cannot be joined: "
                        + reason + ". It is sent whole to every executor.");
        isBroadcast = true;
    }

    Broadcast<SharedRecords> share() {
        if (onExecutors != null) {
            cluster.fetchEach(table.name(), onExecutors, bundles::add);
            onExecutors = null;
        }
        return bundles.share();
    }

    /** The answers to the questions of so many tasks, in a partition for each. */
    JavaRDD<Piece> answer(JavaRDD<byte[]> questions, int tasks, TaskPlan.Program program) {
        if (ranges == null) {
            List<byte[]> bounds = KeySample.bounds(samples, cluster.partitions(KeySample.size(samples)));
            ranges = new Ranges(bounds, RangeShuffle.of(onExecutors == null ? bundles.blocks() : onExecutors, bounds));
            session.log("The lookup " + table.name() + " is joined in " + (bounds.size() + 1) + " tasks.");
        }
        int edge = edge();
        return ranges.records()
                .zipPartitions(
                        RangeShuffle.of(questions, ranges.bounds()),
                        (records, asked) ->
                                LookupRange.answer(program.graph().edges().get(edge), records, asked))
                .mapToPair(piece -> new Tuple2<>(piece.channel(), piece.bytes()))
                .partitionBy(new HashPartitioner(tasks))
                .values()
                .map(block -> new Piece(edge, block));
    }
}
