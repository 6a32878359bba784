package io.powerlift.runtime.flow;

import io.powerlift.runtime.row.ControlledRow;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Row;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Declares a mapping's graph. Names are those of the instances. No result depends on threads, chunks or memory. */
public interface Flow {
    /** The rows of a qualifier, from the session's binding of that name. */
    <R extends Row> Rows<R> source(String qualifier, Layout<R> layout);

    /** A lookup filled from the session's binding of that name. Declared again, it is the same cache. */
    <R extends KeyedRow> LookupTable lookup(String name, Layout<R> layout, LookupOptions options);

    /** A lookup whose cache one serial stage changes. Its condition has only equalities. */
    <R extends KeyedRow> LookupTable dynamicLookup(
            String name, Layout<R> layout, LookupOptions options, DynamicOptions dynamic);

    /** Row-wise logic without state or side effects. Any number of instances may run at once. */
    <I extends Row> Outputs parallel(Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... lookups);

    /** Row-wise logic of which one instance sees every row in order. */
    <I extends Row> Outputs serial(Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... lookups);

    /**
     * A serial stage whose only state is that of sequences, and whose draws can be counted without their values. An
     * engine may count them first, and then give several instances the numbers that one would have had.
     */
    default <I extends Row> Outputs numbering(
            Rows<I> input, Function<StageContext, Stage<I>> stage, LookupTable... lookups) {
        return serial(input, stage, lookups);
    }

    /** Every row of every input. Each input keeps its order. */
    <R extends Row> Rows<R> union(String name, List<Rows<R>> inputs);

    /** A stable sort. */
    <R extends KeyedRow> Rows<R> sort(String name, Rows<R> input, SortOptions options);

    /** An equijoin, in which a key that holds a NULL matches nothing. Both keys have the same types. */
    <M extends KeyedRow, D extends KeyedRow> Rows<Joined<M, D>> join(
            String name, Rows<M> master, Rows<D> detail, JoinOptions options);

    /** One row for each key, ascending with NULL last. A group's rows are folded in their order. */
    <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregate(String name, Rows<I> input, Layout<G> groups);

    /** One row for each key, as the key changes. Unsorted input fails the session. */
    <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregateSorted(String name, Rows<I> input, Layout<G> groups);

    /** Folds the rows into the groups that the session saved before, and gives those that got any: as inserts if they are new, or else as updates. */
    <I extends KeyedRow, G extends GroupRow<I>> Rows<G> aggregateIncremental(
            String name, Rows<I> input, Layout<G> groups, IncrementalOptions options);

    /** The best rows of each key, by key and then by rank. */
    <R extends RankedRow> Rows<R> rank(String name, Rows<R> input, RankOptions options);

    /** Ends transactions where the rows say so. The boundaries pass stages, unions and {@link #perTransaction}. */
    <R extends ControlledRow> Rows<R> transactionControl(String name, Rows<R> input);

    /** Declares a Sorter, Aggregator or Rank afresh for the rows of each transaction, and passes the boundaries on. */
    <I extends Row, O extends Row> Rows<O> perTransaction(
            String name, Rows<I> input, BiFunction<Flow, Rows<I>, Rows<O>> operator);

    /** Sends rows to the session's binding of that name. */
    <R extends Row> void target(String instance, Rows<R> input);

    /** Ends a target load order group: it is committed before what is declared next starts. */
    void nextLoadGroup();

    /** The outputs of a stage. */
    interface Outputs {
        /** The rows that the stage sends to its sink of this name. */
        <R extends Row> Rows<R> to(String name, Layout<R> layout);
    }

    /** A declared lookup, which is filled before the stages that name it start. */
    interface LookupTable {}
}
