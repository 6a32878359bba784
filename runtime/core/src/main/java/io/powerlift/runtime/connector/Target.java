package io.powerlift.runtime.connector;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.TargetCounts;

/** An open target. It ends in {@link #flush} and {@link #commit}, or else in {@link #abandon}. */
public interface Target<R extends Row> {
    /** Starts a batch whose rows take their position and row type from the cursor. Any thread may call it. */
    Batch<R> newBatch(Cursor cursor);

    /**
     * Writes the delivered rows that it has held back to make a larger batch, and tells the cursor of those refused.
     * It is called before any later row's error is reported, and at the end of each origin.
     */
    default void settle(Cursor cursor) {}

    /** Writes what is still buffered. Every target of a load order group is flushed before the first is committed. */
    void flush(Cursor cursor);

    /** Makes the load visible. */
    void commit();

    /** Ends a failed load, leaving what was there before intact. */
    void abandon();

    TargetCounts counts();
}
