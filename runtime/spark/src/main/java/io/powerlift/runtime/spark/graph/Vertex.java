package io.powerlift.runtime.spark.graph;

import io.powerlift.runtime.flow.DynamicOptions;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A source, stage, operator or target, as the mapping declared it. */
public final class Vertex {
    public enum Kind {
        SOURCE,
        PARALLEL,
        SERIAL,
        UNION,
        SORT,
        JOIN,
        AGGREGATE,
        RANK,
        /** An operator that takes its rows in one ordered stream. */
        ORDERED,
        TARGET,
        /** With its source, it stands beside the mapping's flow. They run only if tasks read the lookup's rows. */
        LOOKUP,
        LOOKUP_SOURCE
    }

    /** Declares the vertex again on another flow, and gives the rows of each of its outputs. */
    public interface Declaration {
        List<Rows<?>> on(Flow flow, List<Rows<Row>> inputs);
    }

    /** A lookup that a stage uses. Only a dynamic one has the last options. */
    public record Table(
            String name,
            Edge rows,
            LookupOptions options,
            @Nullable DynamicOptions dynamic) implements Flow.LookupTable {
        public Flow.LookupTable declareOn(Flow flow) {
            Layout<KeyedRow> layout = rows.layoutAs();
            return dynamic == null
                    ? flow.lookup(name, layout, options)
                    : flow.dynamicLookup(name, layout, options, dynamic);
        }
    }

    public final int id;
    public final int loadGroup;
    public final Kind kind;
    public final String name;

    /** A Joiner's are its master and then its detail. */
    public final List<Edge> inputs = new ArrayList<>();

    public final Map<String, Edge> outputs = new LinkedHashMap<>();
    public final List<Table> lookups = new ArrayList<>();

    /** An operator's options, or a stage's constructor. */
    @Nullable
    Object detail;

    boolean numbers;

    Declaration declaration = (flow, rows) -> List.of();

    Vertex(int id, int loadGroup, Kind kind, String name) {
        this.id = id;
        this.loadGroup = loadGroup;
        this.kind = kind;
        this.name = name;
    }

    /** Whether it is a stage that is parallel once its sequence numbers are drawn. */
    public boolean numbers() {
        return numbers;
    }

    /** Whether it is a stage that one machine runs serially. */
    public boolean hasState() {
        return numbers || kind == Kind.SERIAL;
    }

    public Edge input() {
        return inputs.get(0);
    }

    /** The one output of what is no stage or target. */
    public Edge output() {
        return outputs.values().iterator().next();
    }

    public <T> T options(Class<T> type) {
        return type.cast(Objects.requireNonNull(detail));
    }

    @SuppressWarnings("unchecked") // The mapping declared the stage with its input's rows.
    public Stage<Row> newStage(StageContext context) {
        return ((Function<StageContext, Stage<Row>>) Objects.requireNonNull(detail)).apply(context);
    }

    public List<Rows<?>> declareOn(Flow flow, List<Rows<Row>> rows) {
        return declaration.on(flow, rows);
    }

    public List<Vertex> consumers() {
        return outputs.values().stream()
                .map(edge -> edge.consumer)
                .filter(Objects::nonNull)
                .toList();
    }
}
