package io.powerlift.runtime.spark.graph;

import io.powerlift.runtime.flow.DynamicOptions;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.IncrementalOptions;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.SortOptions;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.ControlledRow;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.spark.graph.Vertex.Kind;
import io.powerlift.runtime.spark.graph.Vertex.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Records what a mapping declares. The same mapping gives the same numbers in every process. */
public final class MappingGraph implements Flow {
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Map<String, Edge> lookupRows = new HashMap<>();
    private int loadGroup;

    private MappingGraph() {}

    public static MappingGraph of(Mapping mapping) {
        MappingGraph graph = new MappingGraph();
        mapping.define(graph);
        return graph;
    }

    /** Each comes after those that feed it. */
    public List<Vertex> vertices() {
        return vertices;
    }

    public List<Edge> edges() {
        return edges;
    }

    @Override
    public <R extends Row> Rows<R> source(String qualifier, Layout<R> layout) {
        return operator(add(Kind.SOURCE, qualifier, List.of()), layout, (flow, in) -> flow.source(qualifier, layout));
    }

    @Override
    public <R extends KeyedRow> LookupTable lookup(String name, Layout<R> layout, LookupOptions options) {
        return new Table(name, lookupRows(name, layout, options), options, null);
    }

    @Override
    public <R extends KeyedRow> LookupTable dynamicLookup(
            String name, Layout<R> layout, LookupOptions options, DynamicOptions dynamic) {
        return new Table(name, lookupRows(name, layout, options), options, dynamic);
    }

    /** Each load order group that uses a lookup declares it. */
    private Edge lookupRows(String name, Layout<? extends KeyedRow> layout, LookupOptions options) {
        return lookupRows.computeIfAbsent(name, unused -> {
            Rows<?> rows = output(add(Kind.LOOKUP_SOURCE, name, List.of()), name, layout);
            add(Kind.LOOKUP, name, List.of(rows)).detail = options;
            return (Edge) rows;
        });
    }

    @Override
    public <I extends Row> Flow.Outputs parallel(
            Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... lookups) {
        return stage(Kind.PARALLEL, false, input, stage, lookups);
    }

    @Override
    public <I extends Row> Flow.Outputs serial(
            Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... lookups) {
        return stage(Kind.SERIAL, false, input, stage, lookups);
    }

    @Override
    public <I extends Row> Flow.Outputs numbering(
            Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... lookups) {
        return stage(Kind.PARALLEL, true, input, stage, lookups);
    }

    private <I extends Row> Flow.Outputs stage(
            Kind kind, boolean numbers, Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable[] lookups) {
        Vertex vertex = add(kind, ((Edge) input).producer.name, List.of(input));
        vertex.detail = stage;
        vertex.numbers = numbers;
        Stream.of(lookups).map(Table.class::cast).forEach(vertex.lookups::add);
        vertex.declaration = (flow, in) -> {
            LookupTable[] tables =
                    vertex.lookups.stream().map(table -> table.declareOn(flow)).toArray(LookupTable[]::new);
            Flow.Outputs outputs = vertex.hasState()
                    ? flow.serial(typed(in.get(0)), stage, tables)
                    : flow.parallel(typed(in.get(0)), stage, tables);
            List<Rows<?>> rows = new ArrayList<>();
            vertex.outputs.forEach((name, edge) -> rows.add(outputs.to(name, edge.layout())));
            return rows;
        };
        return new Flow.Outputs() {
            @Override
            public <R extends Row> Rows<R> to(String name, Layout<R> layout) {
                return output(vertex, name, layout);
            }
        };
    }

    @Override
    public <R extends Row> Rows<R> union(String name, List<Rows<R>> inputs) {
        return operator(add(Kind.UNION, name, inputs), inputs.get(0).layout(), (flow, in) -> flow.union(name, in));
    }

    @Override
    public <R extends KeyedRow> Rows<R> sort(String name, Rows<R> input, SortOptions options) {
        Vertex vertex = add(Kind.SORT, name, List.of(input));
        vertex.detail = options;
        return operator(vertex, input.layout(), (flow, in) -> flow.<R>sort(name, typed(in.get(0)), options));
    }

    @Override
    public <M extends KeyedRow, D extends KeyedRow> Rows<Joined<M, D>> join(
            String name, Rows<M> master, Rows<D> detail, JoinOptions options) {
        Vertex vertex = add(options.sorted() ? Kind.ORDERED : Kind.JOIN, name, List.of(master, detail));
        vertex.detail = options;
        return operator(
                vertex,
                Joined.layout(master.layout(), detail.layout()),
                (flow, in) -> flow.<M, D>join(name, typed(in.get(0)), typed(in.get(1)), options));
    }

    @Override
    public <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregate(String name, Rows<I> input, Layout<G> groups) {
        return operator(
                add(Kind.AGGREGATE, name, List.of(input)),
                groups,
                (flow, in) -> flow.<I, G>aggregate(name, typed(in.get(0)), groups));
    }

    @Override
    public <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregateSorted(
            String name, Rows<I> input, Layout<G> groups) {
        return operator(
                add(Kind.ORDERED, name, List.of(input)),
                groups,
                (flow, in) -> flow.<I, G>aggregateSorted(name, typed(in.get(0)), groups));
    }

    @Override
    public <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregateIncremental(
            String name, Rows<I> input, Layout<G> groups, IncrementalOptions options) {
        return operator(
                add(Kind.ORDERED, name, List.of(input)),
                groups,
                (flow, in) -> flow.<I, G>aggregateIncremental(name, typed(in.get(0)), groups, options));
    }

    @Override
    public <R extends RankedRow> Rows<R> rank(String name, Rows<R> input, RankOptions options) {
        Vertex vertex = add(Kind.RANK, name, List.of(input));
        vertex.detail = options;
        return operator(vertex, input.layout(), (flow, in) -> flow.<R>rank(name, typed(in.get(0)), options));
    }

    @Override
    public <R extends ControlledRow> Rows<R> transactionControl(String name, Rows<R> input) {
        return operator(
                add(Kind.ORDERED, name, List.of(input)),
                input.layout(),
                (flow, in) -> flow.<R>transactionControl(name, typed(in.get(0))));
    }

    @Override
    public <I extends Row, O extends Row> Rows<O> perTransaction(
            String name, Rows<I> input, BiFunction<Flow, Rows<I>, Rows<O>> declaration) {
        MappingGraph alone = new MappingGraph();
        return operator(
                add(Kind.ORDERED, name, List.of(input)),
                declaration.apply(alone, alone.source(name, input.layout())).layout(),
                (flow, in) -> flow.perTransaction(name, typed(in.get(0)), declaration));
    }

    @Override
    public <R extends Row> void target(String instance, Rows<R> input) {
        add(Kind.TARGET, instance, List.of(input)).declaration = (flow, in) -> {
            flow.target(instance, in.get(0));
            return List.of();
        };
    }

    @Override
    public void nextLoadGroup() {
        loadGroup++;
    }

    private Vertex add(Kind kind, String name, List<? extends Rows<?>> inputs) {
        Vertex vertex = new Vertex(vertices.size(), loadGroup, kind, name);
        for (Rows<?> input : inputs) {
            ((Edge) input).consumer = vertex;
            vertex.inputs.add((Edge) input);
        }
        vertices.add(vertex);
        return vertex;
    }

    private <R extends Row> Rows<R> operator(
            Vertex vertex, Layout<R> layout, BiFunction<Flow, List<Rows<Row>>, Rows<?>> declaration) {
        vertex.declaration = (flow, in) -> List.of(declaration.apply(flow, in));
        return output(vertex, vertex.name, layout);
    }

    private <R extends Row> Rows<R> output(Vertex producer, String name, Layout<R> layout) {
        Edge edge = new Edge(edges.size(), producer, layout);
        edges.add(edge);
        producer.outputs.put(name, edge);
        return typed(edge);
    }

    /** Rows under the type that the mapping gave them. */
    @SuppressWarnings("unchecked")
    public static <R extends Row> Rows<R> typed(Rows<?> rows) {
        return (Rows<R>) rows;
    }
}
