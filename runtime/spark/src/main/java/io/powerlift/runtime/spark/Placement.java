package io.powerlift.runtime.spark;

import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.relational.Ranking;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.MappingGraph;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.graph.Vertex.Kind;
import io.powerlift.runtime.spark.sequence.Tally;
import io.powerlift.runtime.spark.task.RemoteContext;
import io.powerlift.runtime.spark.wire.RowCodec;
import io.powerlift.runtime.spark.wire.Sessions;
import io.powerlift.runtime.spark.wire.Snapshot;
import io.powerlift.runtime.spark.wire.Tape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides which vertices run in tasks. What needs all rows in order runs on the driver, as does all that follows it. */
final class Placement {
    private final MappingGraph graph;
    private final SessionContext session;
    private final Set<Vertex> remote = new HashSet<>();

    /** Each stage and Rank is tried with the snapshot's recorder. */
    Placement(MappingGraph graph, SessionContext session, Snapshot snapshot) {
        this.graph = graph;
        this.session = session;
        if (session.options().testLoadRows() == 0) {
            graph.vertices().stream()
                    .filter(vertex -> mayLeave(vertex, snapshot))
                    .forEach(remote::add);
        }
        int before;
        do {
            before = remote.size();
            graph.vertices().stream().filter(this::isHeldBack).forEach(remote::remove);
            graph.vertices().stream()
                    .filter(vertex -> vertex.numbers() && !canCountDraws(vertex))
                    .forEach(remote::remove);
        } while (remote.size() < before);
    }

    boolean isRemote(@Nullable Vertex vertex) {
        return remote.contains(vertex);
    }

    Set<Integer> remoteNumbers() {
        return remote.stream().map(vertex -> vertex.id).collect(Collectors.toSet());
    }

    private boolean mayLeave(Vertex vertex, Snapshot snapshot) {
        return switch (vertex.kind) {
            case SOURCE, UNION, SORT, AGGREGATE, LOOKUP, LOOKUP_SOURCE -> true;
            case RANK -> startsInTask(() -> new Ranking(vertex.options(RankOptions.class), snapshot.recorder()));
            case PARALLEL ->
                startsInTask(() -> vertex.newStage(new RemoteContext(
                        vertex, trialSession(vertex, snapshot), new Tape(RowType.INSERT, piece -> {}))));
            case JOIN -> !interleaves(vertex);
            case SERIAL, ORDERED, TARGET -> false;
        };
    }

    private static SessionContext trialSession(Vertex stage, Snapshot snapshot) {
        return stage.numbers()
                ? Sessions.overriding(
                        snapshot.recorder(), "sequence", (method, options) -> new Tally((SequenceOptions) options[0]))
                : snapshot.recorder();
    }

    private static boolean startsInTask(Supplier<?> start) {
        try {
            return start.get() != null;
        } catch (RuntimeException needsTheDriver) {
            return false;
        }
    }

    private boolean isHeldBack(Vertex vertex) {
        if (vertex.kind == Kind.SOURCE) {
            return vertex.consumers().stream().noneMatch(remote::contains);
        }
        return vertex.inputs.stream().anyMatch(input -> !isRemote(input.producer))
                || vertex.outputs.values().stream()
                        .anyMatch(output -> output.consumer != null
                                && !isRemote(output.consumer)
                                && !new RowCodec(output).carriesAll());
    }

    /**
     * Of the pipeline's other stages with state, one on the driver might draw from the same sequence between two rows, and
     * the numbers of an earlier one might decide which rows come.
     */
    private boolean canCountDraws(Vertex stage) {
        Set<Vertex> way = wayTo(stage, new HashSet<>());
        return graph.vertices().stream()
                .filter(other -> other.hasState() && !other.equals(stage))
                .filter(other -> sharesPipeline(other, way))
                .allMatch(other -> isRemote(other) && !way.contains(other));
    }

    private static boolean sharesPipeline(Vertex stage, Set<Vertex> way) {
        return !Collections.disjoint(way, wayTo(stage, new HashSet<>()));
    }

    /** Adds the vertex, and all that rows pass on their way to it from the origins of their pipelines. */
    private static Set<Vertex> wayTo(Vertex vertex, Set<Vertex> way) {
        if (way.add(vertex)) {
            List<Edge> inputs = switch (vertex.kind) {
                case SORT, AGGREGATE, RANK -> List.of();
                case JOIN -> List.of(vertex.inputs.get(1));
                default -> vertex.inputs;
            };
            inputs.forEach(input -> wayTo(input.producer, way));
        }
        return way;
    }

    /**
     * Whether the order between a Joiner's rows and those that bypass it shows in a result. On one machine they
     * alternate, but a shuffled Joiner's come last.
     */
    private boolean interleaves(Vertex joiner) {
        Set<Vertex> behind = new HashSet<>();
        reach(joiner, null, behind);
        Set<Vertex> beside = new HashSet<>();
        sources(joiner.inputs.get(1).producer, new HashSet<>()).forEach(source -> reach(source, joiner, beside));
        return beside.stream().anyMatch(vertex -> vertex.kind == Kind.UNION && behind.contains(vertex))
                || (beside.stream().anyMatch(this::sharesState)
                        && behind.stream().anyMatch(this::sharesState))
                || changesTurns(joiner, behind, beside.stream().anyMatch(vertex -> vertex.kind == Kind.TARGET));
    }

    /**
     * Whether a shuffle could change which pipeline is first at a sequence or a variable. The detail is then read before
     * the pipelines that the Joiner's consumers need, and if another target has it read early, any may run in between.
     */
    private boolean changesTurns(Vertex joiner, Set<Vertex> behind, boolean isBypassed) {
        Set<Vertex> way = wayTo(joiner, new HashSet<>());
        List<Vertex> others = graph.vertices().stream()
                .filter(stage -> stage.hasState() && stage.loadGroup == joiner.loadGroup && !behind.contains(stage))
                .toList();
        long withDetail =
                others.stream().filter(stage -> sharesPipeline(stage, way)).count();
        return (withDetail > 0 && withDetail < others.size())
                || (isBypassed && !others.isEmpty() && behind.stream().anyMatch(Vertex::hasState));
    }

    private boolean sharesState(Vertex vertex) {
        return vertex.hasState()
                || (vertex.kind == Kind.TARGET
                        && !(session.binding(vertex.name, TargetBinding.class) instanceof FileTarget));
    }

    private static void reach(Vertex from, @Nullable Vertex avoided, Set<Vertex> reached) {
        if (!from.equals(avoided) && reached.add(from)) {
            from.consumers().forEach(next -> reach(next, avoided, reached));
        }
    }

    private static List<Vertex> sources(Vertex vertex, Set<Vertex> seen) {
        if (!seen.add(vertex)) {
            return List.of();
        }
        List<Vertex> sources = new ArrayList<>(vertex.inputs.isEmpty() ? List.of(vertex) : List.of());
        vertex.inputs.forEach(input -> sources.addAll(sources(input.producer, seen)));
        return sources;
    }
}
