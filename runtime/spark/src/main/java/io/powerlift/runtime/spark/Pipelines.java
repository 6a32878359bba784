package io.powerlift.runtime.spark;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.DivisibleSource;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.file.HadoopSource;
import io.powerlift.runtime.spark.file.HadoopTarget;
import io.powerlift.runtime.spark.file.Split;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.sequence.Numbering;
import io.powerlift.runtime.spark.shuffle.KeySample;
import io.powerlift.runtime.spark.shuffle.RangeShuffle;
import io.powerlift.runtime.spark.task.Origin;
import io.powerlift.runtime.spark.task.ShuffledJoin;
import io.powerlift.runtime.spark.task.TaskPlan;
import io.powerlift.runtime.spark.task.TaskReport;
import io.powerlift.runtime.spark.wire.Entry;
import io.powerlift.runtime.spark.wire.Portable;
import io.powerlift.runtime.spark.wire.RowCodec;
import io.powerlift.runtime.spark.wire.SharedRecords;
import io.powerlift.runtime.spark.wire.Snapshot;
import io.powerlift.runtime.spark.wire.Tape;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** Runs a session's pipelines as Spark jobs, one when the driver's engine opens its origin, and keeps their results. */
final class Pipelines {
    private final Cluster cluster;
    private final SessionContext session;
    private final Placement placement;
    private final TaskPlan.Program program;
    private final Snapshot snapshot;
    private final Broadcast<SerializableConfiguration> hadoop;
    private final Map<Vertex, HadoopTarget> folders;
    private final Map<String, LookupSupply> lookups = new HashMap<>();
    private final Map<Integer, Broadcast<SharedRecords>> masters = new HashMap<>();
    private final Map<Edge, Fed> fed = new HashMap<>();

    /** What the pipelines so far have sent to one input of an operator, in their order. */
    private record Fed(List<JavaRDD<byte[]>> blocks, List<KeySample> samples) {}

    Pipelines(
            Cluster cluster,
            SessionContext session,
            Placement placement,
            TaskPlan.Program program,
            Snapshot snapshot,
            Map<Vertex, HadoopTarget> folders) {
        this.cluster = cluster;
        this.session = session;
        this.placement = placement;
        this.program = program;
        this.snapshot = snapshot;
        this.folders = folders;
        hadoop = cluster.broadcast(new SerializableConfiguration(cluster.hadoop()));
    }

    /** For a lookup that tasks use. */
    LookupSupply supply(Vertex.Table table) {
        return lookups.computeIfAbsent(table.name(), unused -> new LookupSupply(table, cluster, session));
    }

    /** Has tasks read a lookup's files. They keep the records, so the tapes hold only the reader's errors. */
    Source<Entry> fromLookup(Vertex.Table table, FileSource source, HadoopSource<?> files) {
        Source<Entry> errors = fromFiles(table.rows().producer, source, files);
        supply(table).addAll(blocks(table.rows()), fed(table.rows()).samples());
        return errors;
    }

    /** Tasks read files, and tables on request. Any other source is read once, on the driver, and handed to them. */
    Source<Entry> fromSource(Vertex qualifier, SourceBinding binding) {
        if (binding instanceof FileSource file) {
            Optional<HadoopSource<Row>> found =
                    HadoopSource.find(file, qualifier.output().layout(), session, cluster.hadoop());
            if (found.isPresent()) {
                return fromFiles(qualifier, file, found.get());
            }
        }
        List<DivisibleSource.Slice> slices = binding instanceof DivisibleSource table
                ? cluster.readBy(qualifier.name)
                        .map(port -> table.slices(port, cluster.connections, session))
                        .orElse(List.of())
                : List.of();
        return run(
                qualifier,
                slices.isEmpty() ? readOnDriver(qualifier, binding) : readInTasks(qualifier, slices),
                Origin.tapes());
    }

    private Source<Entry> fromFiles(Vertex origin, FileSource source, HadoopSource<?> files) {
        List<Split> splits = files.splits(cluster::partitions);
        int tasks = Math.min(splits.size(), 2 * cluster.partitions(files.size()));
        return run(origin, cluster.spark.parallelize(splits, Math.max(1, tasks)), Origin.files(source));
    }

    /** A job of its own, so that the passes of a pipeline do not repeat the queries. */
    private JavaRDD<byte[]> readInTasks(Vertex qualifier, List<DivisibleSource.Slice> slices) {
        int tasks = Math.min(slices.size(), cluster.connections);
        TaskPlan plan = new TaskPlan(
                program,
                qualifier.id,
                Set.of(),
                Map.of(),
                Set.of(),
                Map.of(),
                Map.of(),
                Numbering.NONE,
                snapshot.take(),
                hadoop);
        JavaRDD<Portable<DivisibleSource.Slice>> input =
                cluster.spark.parallelize(slices.stream().map(Portable::of).toList(), tasks);
        session.log("Tasks read " + qualifier.name + " over " + tasks + " connections.");
        return new Passes<>(cluster, qualifier.name, input, Origin.slices(), List.of(), numbering -> plan)
                .run()
                .tapes();
    }

    private JavaRDD<byte[]> readOnDriver(Vertex qualifier, SourceBinding binding) {
        Bundles bundles = new Bundles(cluster);
        Tape tape = new Tape(program.rowType(), bundles::add);
        Sink<Row> rows = tape.sink(qualifier.output(), new RowCodec(qualifier.output()));
        try (Source<Row> source = binding.open(qualifier.output().layout(), session)) {
            for (Chunk<Row> chunk = source.next(); chunk != null; chunk = source.next()) {
                cluster.requireNotStopped();
                tape.run(chunk, rows);
            }
        } catch (SessionFailure failure) {
            tape.fail(failure);
        }
        tape.cut();
        return bundles.blocks();
    }

    Source<Entry> fromOperator(Vertex operator) {
        return run(operator, RangeShuffle.of(blocks(operator.input()), bounds(operator)), Origin.shuffled());
    }

    /** Sends a complete master to every executor, if it is small and no one needs to know which rows matched. */
    boolean broadcastMaster(Vertex joiner) {
        if (joiner.options(JoinOptions.class).type().keepsMaster()
                || KeySample.size(fed(joiner.input()).samples()) > cluster.broadcastSize) {
            return false;
        }
        Bundles bundles = new Bundles(cluster);
        cluster.collect(joiner.name, blocks(joiner.input())).forEach(bundles::add);
        masters.put(joiner.id, bundles.share());
        return true;
    }

    /** What the detail's own pipelines did not join. */
    Source<Entry> fromJoiner(Vertex joiner) {
        if (masters.containsKey(joiner.id)) {
            return new Playback(cluster, joiner.name, cluster.spark.emptyRDD(), List.of());
        }
        JavaRDD<byte[]> detail = blocks(joiner.inputs.get(1));
        ShuffledJoin join = new ShuffledJoin(program, joiner.id, detail.getNumPartitions());
        return run(joiner, join.of(blocks(joiner.input()), detail, bounds(joiner)), Origin.shuffled());
    }

    private <T> Source<Entry> run(Vertex vertex, JavaRDD<T> input, Origin<T> origin) {
        Reach reach = new Reach(vertex, placement, folders, masters);
        Passes<T> passes = passes(vertex, input, origin, reach);
        Results results = reach.numbers ? passes.runNumbered(session) : passes.run();
        session.log("Spark ran the rows of " + vertex.name + " in " + results.reports.size() + " tasks.");
        for (Edge edge : reach.feeds) {
            fed(edge).blocks().add(results.blocks(edge.id));
            fed(edge).samples().addAll(results.samples(edge.id));
        }
        for (TaskReport report : results.reports) {
            report.notices().forEach(session::notice);
            folders.forEach((target, folder) ->
                    Optional.ofNullable(report.parts().get(target.id)).ifPresent(folder::accept));
        }
        return new Playback(cluster, vertex.name, results.pieces(), results.reports);
    }

    private <T> Passes<T> passes(Vertex vertex, JavaRDD<T> input, Origin<T> origin, Reach reach) {
        List<LookupSupply> used = reach.lookups.stream()
                .map(name -> Objects.requireNonNull(lookups.get(name)))
                .toList();
        Snapshot.Taken taken = snapshot.take();
        return new Passes<>(
                cluster, vertex.name, input, origin, used, numbering -> plan(vertex, reach, used, numbering, taken));
    }

    private TaskPlan plan(
            Vertex vertex, Reach reach, List<LookupSupply> used, Numbering numbering, Snapshot.Taken taken) {
        Map<String, Broadcast<SharedRecords>> broadcast = new HashMap<>();
        Set<Integer> joined = new HashSet<>();
        for (LookupSupply lookup : used) {
            if (lookup.isJoined()) {
                joined.add(lookup.edge());
            } else {
                broadcast.put(lookup.name(), lookup.share());
            }
        }
        return new TaskPlan(
                program,
                vertex.id,
                placement.remoteNumbers(),
                broadcast,
                joined,
                reach.probed,
                reach.parts,
                numbering,
                taken,
                hadoop);
    }

    private Fed fed(Edge edge) {
        return fed.computeIfAbsent(edge, unused -> new Fed(new ArrayList<>(), new ArrayList<>()));
    }

    private JavaRDD<byte[]> blocks(Edge edge) {
        return fed(edge).blocks().stream().reduce(JavaRDD::union).orElseThrow();
    }

    private List<byte[]> bounds(Vertex operator) {
        List<KeySample> samples = operator.inputs.stream()
                .flatMap(input -> fed(input).samples().stream())
                .toList();
        return KeySample.bounds(samples, cluster.partitions(KeySample.size(samples)));
    }
}
