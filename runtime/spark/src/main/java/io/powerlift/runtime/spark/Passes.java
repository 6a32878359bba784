package io.powerlift.runtime.spark;

import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.sequence.Allotment;
import io.powerlift.runtime.spark.sequence.Numbering;
import io.powerlift.runtime.spark.task.Origin;
import io.powerlift.runtime.spark.task.TaskPlan;
import io.powerlift.runtime.spark.task.TaskReport;
import io.powerlift.runtime.spark.task.TaskRun;
import io.powerlift.runtime.spark.wire.Portable;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import scala.jdk.javaapi.CollectionConverters;

/** Runs one pipeline as often as its joined lookups and its sequences need. Only the last pass gives rows. */
final class Passes<T> {
    /** A lookup whose key comes from a joined one takes one more pass. Past so many, a broadcast is cheaper. */
    private static final int MOST_PASSES = 8;

    private final Cluster cluster;
    private final String name;
    private final JavaRDD<T> input;
    private final Origin<T> origin;
    private final List<LookupSupply> lookups;
    private final Function<Numbering, TaskPlan> plans;
    private JavaRDD<Piece> answers;

    Passes(
            Cluster cluster,
            String name,
            JavaRDD<T> input,
            Origin<T> origin,
            List<LookupSupply> lookups,
            Function<Numbering, TaskPlan> plans) {
        this.cluster = cluster;
        this.name = name;
        this.input = input;
        this.origin = origin;
        this.lookups = lookups;
        this.plans = plans;
        answers = cluster.spark.parallelize(List.of(), input.getNumPartitions());
    }

    Results run() {
        return runUntilAnswered(Numbering.NONE);
    }

    /** Counts the draws first. The numbers are then part of the plan, so a task that is repeated has the same ones. */
    Results runNumbered(SessionContext session) {
        List<Portable<List<Allotment>>> byTask = new ArrayList<>();
        for (TaskReport report : runUntilAnswered(Numbering.COUNTING).reports) {
            cluster.requireNotStopped();
            List<Allotment> allotments = report.demands().get().stream()
                    .map(demand -> Allotment.draw(session.sequence(demand.options()), demand.options(), demand.count()))
                    .toList();
            byTask.add(Portable.of(allotments));
            if (report.failed() || allotments.stream().anyMatch(allotment -> allotment.refusal() != null)) {
                break;
            }
        }
        session.log("Spark counted the sequence numbers that the rows of " + name + " need.");
        return runUntilAnswered(new Numbering(false, byTask));
    }

    /** Runs again, with the answers of the joined lookups, until no task has a question left. */
    private Results runUntilAnswered(Numbering numbering) {
        for (int pass = 1; ; pass++) {
            TaskPlan plan = plans.apply(numbering);
            Results results = new Results(cluster, name, TaskRun.over(input, answers, origin, plan));
            List<LookupSupply> asked = lookups.stream()
                    .filter(lookup -> results.reports.stream()
                            .anyMatch(report -> report.asked().contains(lookup.edge())))
                    .toList();
            if (asked.isEmpty()) {
                return results;
            }
            for (LookupSupply lookup : asked) {
                int edge = lookup.edge();
                if (pass < MOST_PASSES) {
                    answers = answers.zipPartitions(
                            lookup.answer(results.blocks(edge), input.getNumPartitions(), plan.program()),
                            Passes::concat);
                } else {
                    lookup.giveUpJoining(
                            "after " + pass + " passes over the rows of " + name + ", they still bring new keys");
                    answers = answers.filter(piece -> piece.channel() != edge);
                }
            }
        }
    }

    private static Iterator<Piece> concat(Iterator<Piece> first, Iterator<Piece> second) {
        return CollectionConverters.asJava(
                CollectionConverters.asScala(first).concat(() -> CollectionConverters.asScala(second)));
    }
}
