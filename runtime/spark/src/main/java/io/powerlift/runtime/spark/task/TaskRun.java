package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.format.CurrentYear;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.file.Part;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.lookup.Inquiry;
import io.powerlift.runtime.spark.sequence.TaskSequences;
import io.powerlift.runtime.spark.shuffle.KeySample;
import io.powerlift.runtime.spark.wire.Portable;
import io.powerlift.runtime.spark.wire.RowCodec;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.spark.wire.Tape;
import io.powerlift.runtime.spark.wire.Workspaces;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** One attempt at one partition of a pipeline. It changes nothing that anyone sees, so Spark may repeat it. */
public final class TaskRun implements AutoCloseable {
    private final TaskPlan plan;
    private final Workspace workspace = Workspaces.open();
    private final Spool spool = new Spool(workspace);
    private final Set<String> notices = new LinkedHashSet<>();
    private final SessionContext session;
    private final Tape tape;
    private final int partition;
    private final Inquiry inquiry;
    private final TaskSequences sequences;
    private final Map<Integer, Feed> feeds = new HashMap<>();
    private final Map<Integer, Part> parts = new HashMap<>();
    private final Map<Edge, Sink<Row>> exits = new HashMap<>();
    private byte @Nullable [] lastPiece;
    private int tapePieces;

    private TaskRun(TaskPlan plan, int partition, Iterator<Spool.Piece> answers) {
        this.partition = partition;
        inquiry = new Inquiry(plan.joined(), answers, partition, workspace);
        this.plan = plan;
        sequences = new TaskSequences(plan.numbering(), partition);
        session = plan.session().open(notices::add, sequences::get);
        tape = new Tape(plan.program().rowType(), this::addToTape);
    }

    /**
     * Each partition gives its {@link Spool.Piece}s, and then a {@link TaskReport}.
     *
     * @param answers what each partition has from the joined lookups
     */
    public static <T> JavaRDD<Serializable> over(
            JavaRDD<T> input, JavaRDD<Spool.Piece> answers, Origin<T> origin, TaskPlan plan) {
        // A Spark task that reads a union has another number than the partition that it works out.
        JavaRDD<Tuple2<Integer, Iterator<T>>> numbered = input.mapPartitionsWithIndex(
                (partition, elements) ->
                        List.of(new Tuple2<>(partition, elements)).iterator(),
                false);
        return numbered.zipPartitions(answers, (partitions, known) -> {
            Tuple2<Integer, Iterator<T>> partition = partitions.next();
            try (TaskRun task = new TaskRun(plan, partition._1(), known)) {
                return task.run(origin, partition._2());
            }
        });
    }

    private <T> Iterator<Serializable> run(Origin<T> origin, Iterator<T> elements) throws IOException {
        CurrentYear.set(session.now().year());
        Vertex vertex = plan.program().graph().vertices().get(plan.origin());
        TaskContext context = TaskContext.get();
        boolean failed = false;
        try {
            origin.read(elements, new Origin.Site(vertex, session, hadoop(), workspace, chunk -> {
                context.killTaskIfInterrupted();
                tape.run(
                        chunk,
                        inquiry.entrance(new TaskLane(plan, session, tape, inquiry, edge -> inquiry.exit(exit(edge)))
                                .sink(vertex.output())));
            }));
            sequences.requireUsedUp();
        } catch (SessionFailure failure) {
            // Another attempt would fail alike. The driver raises it when it comes to this row.
            tape.fail(failure);
            failed = true;
        }
        tape.cut();
        TaskReport report = finish(failed);
        return Stream.<Serializable>concat(spool.pieces(), Stream.of(report)).iterator();
    }

    private TaskReport finish(boolean failed) {
        Map<Integer, KeySample> samples = new HashMap<>();
        feeds.forEach((edge, feed) -> {
            feed.flush();
            samples.put(edge, feed.sample);
        });
        Map<Integer, Part.Written> written = new HashMap<>();
        parts.forEach((target, part) -> part.finish().ifPresent(file -> written.put(target, file)));
        Set<Integer> asked = inquiry.finish(spool);
        byte[] last = Objects.requireNonNull(lastPiece);
        return new TaskReport(
                partition,
                spool.checksumWith(last),
                asked,
                Portable.of(sequences.demands()),
                failed,
                tapePieces,
                last,
                samples,
                written,
                List.copyOf(notices));
    }

    private void addToTape(byte[] piece) {
        if (lastPiece != null) {
            spool.add(TaskReport.FIRST_TAPE_CHANNEL - tapePieces++, lastPiece, lastPiece.length);
        }
        lastPiece = piece;
    }

    /** Where an edge's rows leave the task: for an operator, a part file or the driver. */
    private Sink<Row> exit(Edge edge) {
        if (plan.numbering().counting()) {
            return row -> {};
        }
        return exits.computeIfAbsent(edge, unused -> {
            Vertex consumer = Objects.requireNonNull(edge.consumer);
            if (plan.remote().contains(consumer.id)) {
                Feed feed =
                        new Feed(edge, consumer, tape, session, plan.program().rowType(), spool);
                feeds.put(edge.id, feed);
                return feed;
            }
            Sink<Row> toDriver = tape.sink(edge, new RowCodec(edge));
            Part.Order order = plan.parts().get(consumer.id);
            if (order == null) {
                return toDriver;
            }
            Part part = new Part(order, edge.layout(), TaskContext.get().taskAttemptId(), hadoop());
            parts.put(consumer.id, part);
            return part.sink(tape, toDriver);
        });
    }

    private Configuration hadoop() {
        return plan.hadoop().value().value();
    }

    @Override
    public void close() throws IOException {
        try (workspace) {
            for (Part part : parts.values()) {
                part.close();
            }
        }
    }
}
