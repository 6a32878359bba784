package io.powerlift.runtime.spark.lookup;

import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * A task's side of its joined lookups. From the first key that has no answer, the task only gathers questions: its rows
 * go on as if they had missed, to find what other keys they lead to, but they reach no exit.
 */
public final class Inquiry {
    private final Map<Integer, AnsweredLookup> lookups = new HashMap<>();
    private final Set<Integer> asked = new TreeSet<>();

    /** The lookups, and the channels of the answers, go by the numbers of their edges. */
    public Inquiry(Set<Integer> joined, Iterator<Piece> answers, int task, Workspace workspace) {
        joined.forEach(edge -> lookups.put(edge, new AnsweredLookup(task, workspace)));
        answers.forEachRemaining(piece -> lookup(piece.channel()).add(piece.bytes()));
    }

    public <R extends Row> Lookup<R> newView(Vertex.Table table) {
        Integer edge = table.rows().id;
        return lookup(edge).newView(table.options(), () -> asked.add(edge));
    }

    /** Guards the start of a pipeline: an ABORT may be the result of a miss that was only assumed. */
    public Sink<Row> entrance(Sink<Row> stages) {
        if (lookups.isEmpty()) {
            return stages;
        }
        return row -> {
            try {
                stages.accept(row);
            } catch (SessionFailure failure) {
                if (asked.isEmpty()) {
                    throw failure;
                }
            }
        };
    }

    public Sink<Row> exit(Sink<Row> receiver) {
        if (lookups.isEmpty()) {
            return receiver;
        }
        return row -> {
            if (asked.isEmpty()) {
                receiver.accept(row);
            }
        };
    }

    /** Puts the questions on the channels of their lookups, and gives those. If there are any, the task must run again. */
    public Set<Integer> finish(Spool spool) {
        for (int edge : asked) {
            Blocks questions = lookup(edge).questions();
            for (Supplier<Bytes> next = questions.next(); next != null; next = questions.next()) {
                Bytes block = next.get();
                spool.add(edge, block.array(), block.size());
            }
        }
        return asked;
    }

    private AnsweredLookup lookup(int edge) {
        return Objects.requireNonNull(lookups.get(edge));
    }
}
