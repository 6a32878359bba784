package io.powerlift.runtime.jdbc.write;

import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import org.jspecify.annotations.Nullable;

/** One row on its way into one target. */
final class Change {
    final TargetTable table;
    /** As it came, for the reject file. */
    final Row row;

    final RowType type;
    final int position;
    /** What is done with the row; null if the target turns it away itself. */
    @Nullable
    Operation operation;
    /** Fitted to the columns, in the layout's order. */
    @Nullable
    Object[] values = {};
    /** Holds the values as a line for PostgreSQL's COPY, if that can be used, from the start to the end. */
    byte @Nullable [] lines;

    int lineStart;
    int lineEnd;
    /** Why the row was refused; empty if it was not, or was flagged for rejection. */
    String refusal = "";

    /** Its number in its origin, from its delivery on. */
    long number;

    int affected;

    Change(TargetTable table, Row row, RowType type, int position) {
        this.table = table;
        this.row = row;
        this.type = type;
        this.position = position;
    }

    void refuse(String reason) {
        operation = null;
        refusal = reason;
    }
}
