package io.powerlift.analyzer.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One node of the graph that a mapping declares.
 *
 * @param rows what it puts out: a Joiner has the master's row and the detail's, a target none
 * @param options the runtime's record of its properties
 * @param perTransaction whether it starts afresh at each boundary of a Transaction Control
 * @param stage the row-wise logic on its output; a target has none
 */
public record Operator(
        Kind kind,
        String name,
        List<Outlet> inputs,
        List<RowShape> rows,
        @Nullable Record options,
        boolean perTransaction,
        @Nullable StagePlan stage) {
    public enum Kind {
        SOURCE,
        UNION,
        SORT,
        JOIN,
        AGGREGATE,
        AGGREGATE_SORTED,
        AGGREGATE_INCREMENTAL,
        RANK,
        TRANSACTION_CONTROL,
        TARGET
    }
}
