package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.relational.Aggregation;
import io.powerlift.runtime.relational.CompleteGroups;
import io.powerlift.runtime.relational.DeleteRule;
import io.powerlift.runtime.relational.GroupRecords;
import io.powerlift.runtime.relational.Grouping;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.JoinedGroup;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.SessionFailure;
import org.jspecify.annotations.Nullable;

/** An Aggregator on unsorted input. */
final class AggregateNode<I extends KeyedRow, G extends GroupRow<I>> extends Node {
    final Link<G> output;
    private final String name;
    private final Aggregation<I, G> aggregation;
    private final Grouping grouping;
    private final DeleteRule deletes;

    /** The Joiner that may join the groups in place of their rows. */
    private final @Nullable HashJoinNode<?, ?> joiner;

    AggregateNode(LoadGroup group, String name, Link<I> input, Layout<G> groups) {
        super(group);
        this.name = name;
        deletes = new DeleteRule(name, groups, group.rowType);
        output = new Link<>(this, groups);
        aggregation = new Aggregation<>(input.layout(), groups, group.workspace);
        grouping = new Grouping(aggregation::newReducer, group.workspace);
        group.addChore(grouping::foldReady);
        connect(input, new RecordInlet<>(KeyOrder.NATURAL, this::encoding, grouping::add));
        // A MEDIAN could fill the heap with the rows of a key that has no master.
        joiner = groups.newRow() instanceof JoinedGroup && !aggregation.collects() ? joinerBefore(input) : null;
        if (joiner != null) {
            joiner.allowLateJoin();
        }
    }

    private static @Nullable HashJoinNode<?, ?> joinerBefore(Link<?> input) {
        return input.producer instanceof StageNode<?> stage
                        && stage.inputs.get(0).producer instanceof HashJoinNode<?, ?> node
                ? node
                : null;
    }

    private Sink<I> encoding(Lane lane, RecordWriter out) {
        return row -> GroupRecords.write(row, lane.rowType(), deletes, out);
    }

    @Override
    void produce() {
        try {
            group.drive(name, output, this::groups);
        } catch (OutOfMemoryError e) {
            aggregation.abandon();
            if (!aggregation.collects()) {
                throw e;
            }
            throw new SessionFailure(
                    name + " ran out of memory. MEDIAN and PERCENTILE need all the values of one group in the heap."
                            + " Give Java a larger heap with -Xmx, or make the groups smaller.",
                    e);
        }
        grouping.close();
        if (joiner != null) {
            joiner.endLateJoin();
        }
    }

    private Source<G> groups() {
        Source<G> groups = new CompleteGroups<>(aggregation, grouping.sorted());
        return joiner == null ? groups : joiner.joined(groups);
    }
}
