package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.relational.JoinProbe;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.lookup.Inquiry;
import io.powerlift.runtime.spark.wire.SharedRecords;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.broadcast.Broadcast;

/** The stages, unions and probes that one chunk passes in a task. As in the local engine, each chunk has its own. */
final class TaskLane {
    private final TaskPlan plan;
    private final SessionContext session;
    private final Cursor cursor;
    private final Inquiry inquiry;
    private final Function<Edge, Sink<Row>> exits;
    private final Map<Edge, Sink<Row>> sinks = new HashMap<>();

    TaskLane(TaskPlan plan, SessionContext session, Cursor cursor, Inquiry inquiry, Function<Edge, Sink<Row>> exits) {
        this.inquiry = inquiry;
        this.plan = plan;
        this.session = session;
        this.cursor = cursor;
        this.exits = exits;
    }

    @SuppressWarnings("unchecked") // The mapping sends each edge the rows of its layout.
    <R extends Row> Sink<R> sink(Edge edge) {
        Sink<Row> sink = sinks.get(edge);
        if (sink == null) {
            sink = (Sink<Row>) open(edge);
            sinks.put(edge, sink);
        }
        return (Sink<R>) sink;
    }

    private Sink<?> open(Edge edge) {
        Vertex consumer = edge.consumer;
        if (consumer == null || (plan.numbering().counting() && edge.producer.numbers())) {
            return row -> {};
        } else if (!plan.remote().contains(consumer.id)) {
            return exits.apply(edge);
        } else if (consumer.kind == Vertex.Kind.PARALLEL) {
            return consumer.newStage(new Context(consumer));
        } else if (consumer.kind == Vertex.Kind.UNION) {
            return sink(consumer.output());
        }
        Broadcast<SharedRecords> master = plan.masters().get(consumer.id);
        if (master == null) {
            return exits.apply(edge);
        }
        return new JoinProbe<>(
                master.value().asMaster(),
                consumer.options(JoinOptions.class),
                cursor,
                plan.program().rowType(),
                consumer.output().<Joined<KeyedRow, KeyedRow>>layoutAs().newRow(),
                sink(consumer.output()));
    }

    private final class Context extends RemoteContext {
        private final Vertex stage;

        Context(Vertex stage) {
            super(stage, TaskLane.this.session, TaskLane.this.cursor);
            this.stage = stage;
        }

        @Override
        public <R extends Row> Sink<R> sink(String name, Layout<R> layout) {
            Edge output = stage.outputs.get(name);
            return output == null ? row -> {} : TaskLane.this.sink(output);
        }

        @Override
        public <R extends Row> Lookup<R> lookup(String name, Layout<R> layout) {
            Broadcast<SharedRecords> records = plan.lookups().get(name);
            return records == null
                    ? inquiry.newView(table(name))
                    : records.value().asLookup(table(name)).newView(() -> {});
        }
    }
}
