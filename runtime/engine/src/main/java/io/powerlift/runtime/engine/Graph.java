package io.powerlift.runtime.engine;

import io.powerlift.runtime.cache.SavedCaches;
import io.powerlift.runtime.connector.SessionStep;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.Outputs;
import io.powerlift.runtime.flow.DynamicOptions;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.IncrementalOptions;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.SortOptions;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.relational.DynamicCache;
import io.powerlift.runtime.relational.LookupCache;
import io.powerlift.runtime.row.ControlledRow;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Collects what a mapping declares, as the nodes of its load order groups. */
final class Graph implements RelayFlow {
    private final SessionContext session;
    private final Workspace workspace;
    private final SavedCaches savedCaches;
    private final List<LoadGroup> groups = new ArrayList<>();
    private final Map<String, LookupNode<?>> lookups = new HashMap<>();
    private LoadGroup group;

    Graph(SessionContext session, Workspace workspace, SavedCaches savedCaches) {
        this.savedCaches = savedCaches;
        this.session = session;
        this.workspace = workspace;
        group = new LoadGroup(session, workspace);
        groups.add(group);
    }

    /** The one that is being declared. */
    LoadGroup group() {
        return group;
    }

    void run() {
        runSteps(SessionStep.Phase.SOURCE_PRE_LOAD, SessionStep.Phase.TARGET_PRE_LOAD);
        for (LoadGroup next : groups) {
            next.run();
            for (LookupNode<?> lookup : lookups.values()) {
                lookup.releaseAfter(next);
            }
        }
        runSteps(SessionStep.Phase.SOURCE_POST_LOAD, SessionStep.Phase.TARGET_POST_LOAD);
        savedCaches.commit();
    }

    private void runSteps(SessionStep.Phase... phases) {
        for (SessionStep.Phase phase : phases) {
            List<SessionStep> steps = new ArrayList<>();
            for (Binding binding : session.bindings()) {
                if (binding instanceof SessionStep step && step.phase() == phase) {
                    steps.add(step);
                }
            }
            if (!steps.isEmpty()) {
                steps.sort(Comparator.comparingInt(SessionStep::order));
                steps.forEach(step -> step.run(session));
            }
        }
    }

    @Override
    public <R extends Row> Rows<R> source(String qualifier, Layout<R> layout) {
        SourceNode<R> source = new SourceNode<>(group, qualifier, layout);
        group.add(source);
        return source.output;
    }

    @Override
    public <R extends KeyedRow> LookupTable lookup(String name, Layout<R> layout, LookupOptions options) {
        LookupNode<?> lookup = lookups.get(name);
        if (lookup == null) {
            lookup = new LookupNode<>(name, layout, new LookupCache(name, options, workspace), savedCaches);
            lookups.put(name, lookup);
        }
        lookup.useIn(group);
        return lookup;
    }

    @Override
    public <R extends KeyedRow> LookupTable dynamicLookup(
            String name, Layout<R> layout, LookupOptions options, DynamicOptions dynamic) {
        LookupNode<R> lookup = new LookupNode<>(
                name, layout, new DynamicCache<>(name, layout, options, dynamic, workspace), savedCaches);
        lookups.put(name, lookup);
        return lookup;
    }

    @Override
    public <I extends Row> Outputs parallel(
            Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... used) {
        return stage(input, stage, false, used);
    }

    @Override
    public <I extends Row> Outputs serial(Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... used) {
        return stage(input, stage, true, used);
    }

    private <I extends Row> Outputs stage(
            Rows<I> input, Function<StageContext, Stage<I>> factory, boolean serial, LookupTable[] used) {
        for (LookupTable table : used) {
            LookupNode<?> lookup = (LookupNode<?>) table;
            lookup.useIn(group);
            group.add(lookup);
        }
        return group.add(new StageNode<>(group, link(input), factory, serial, lookups));
    }

    @Override
    public <R extends Row> Rows<R> union(String name, List<Rows<R>> inputs) {
        List<Link<R>> links = new ArrayList<>();
        for (Rows<R> input : inputs) {
            links.add(link(input));
        }
        return group.add(new UnionNode<>(group, links)).output;
    }

    @Override
    public <R extends KeyedRow> Rows<R> sort(String name, Rows<R> input, SortOptions options) {
        return group.add(new SortNode<>(group, name, link(input), options)).output;
    }

    @Override
    public <M extends KeyedRow, D extends KeyedRow> Rows<Joined<M, D>> join(
            String name, Rows<M> master, Rows<D> detail, JoinOptions options) {
        return options.sorted()
                ? group.add(new MergeJoinNode<>(group, name, link(master), link(detail), options)).output
                : group.add(new HashJoinNode<>(group, name, link(master), link(detail), options)).output;
    }

    @Override
    public <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregate(String name, Rows<I> input, Layout<G> layout) {
        return group.add(new AggregateNode<>(group, name, link(input), layout)).output;
    }

    @Override
    public <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregateSorted(
            String name, Rows<I> input, Layout<G> layout) {
        return group.add(new SortedAggregateNode<>(group, name, link(input), layout)).output;
    }

    @Override
    public <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregateIncremental(
            String name, Rows<I> input, Layout<G> layout, IncrementalOptions options) {
        return group.add(new IncrementalAggregateNode<>(group, name, link(input), layout, options, savedCaches)).output;
    }

    @Override
    public <R extends RankedRow> Rows<R> rank(String name, Rows<R> input, RankOptions options) {
        return group.add(new RankNode<>(group, name, link(input), options)).output;
    }

    @Override
    public <R extends ControlledRow> Rows<R> transactionControl(String name, Rows<R> input) {
        return group.add(new ControlNode<>(group, name, link(input))).output;
    }

    @Override
    public <I extends Row, O extends Row> Rows<O> perTransaction(
            String name, Rows<I> input, BiFunction<Flow, Rows<I>, Rows<O>> operator) {
        return group.add(new PerTransactionNode<>(
                        group, link(input), () -> new Graph(session, workspace, savedCaches), operator))
                .output;
    }

    @Override
    public <R extends Row> void target(String instance, Rows<R> input) {
        group.add(new TargetNode<>(group, instance, link(input)));
    }

    @Override
    public void nextLoadGroup() {
        group = new LoadGroup(session, workspace);
        groups.add(group);
    }

    @Override
    public <R extends Row> Rows<R> relay(String name, Rows<R> input, Supplier<Source<R>> output) {
        return group.add(new RelayNode<>(group, name, link(input), output)).output;
    }

    @Override
    public <R extends Row> Rows<R> relayJoin(
            String name, Rows<R> master, Rows<R> detail, BooleanSupplier probes, Supplier<Source<R>> rest) {
        RelayNode<R> node = group.add(new RelayNode<>(group, name, link(master), rest));
        node.addDetail(link(detail), probes);
        return node.output;
    }

    @Override
    public void watch(LookupTable lookup, Consumer<Bytes> receiver) {
        ((LookupNode<?>) lookup).watcher = receiver;
    }

    private static <R extends Row> Link<R> link(Rows<R> rows) {
        return (Link<R>) rows;
    }
}
