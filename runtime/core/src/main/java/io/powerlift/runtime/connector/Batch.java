package io.powerlift.runtime.connector;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.row.TransactionEvent;

/** One chunk's rows for one target, buffered on the chunk's thread until its turn comes. */
public interface Batch<R extends Row> extends Sink<R> {
    /**
     * Hands over the rows at cursor positions below the limit, and empties the batch for further use. Calls come one
     * at a time, in chunk order. Rows that the target refuses go to the batch's cursor, at their own position.
     */
    void deliver(int positionLimit);

    /**
     * Makes the commits that are due before the row at which the serial stages stand, because one of them may look at
     * the target. Later rows stay in the batch.
     */
    default void catchUp(Cursor serial) {}

    /** Follows a Transaction Control. The batch has its turn, so it may deliver the rows that came before. */
    default void signal(TransactionEvent event) {}
}
