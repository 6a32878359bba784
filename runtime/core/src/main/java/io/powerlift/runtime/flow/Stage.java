package io.powerlift.runtime.flow;

import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.RowError;
import org.jspecify.annotations.Nullable;

/** A run of row-wise transformations, fused into one class. */
public abstract class Stage<I extends Row> implements Sink<I> {
    protected final StageContext context;
    protected final SessionContext session;
    protected final Cursor cursor;

    protected Stage(StageContext context) {
        this.context = context;
        this.session = context.session();
        this.cursor = context.cursor();
    }

    /** Runs after the last row of a serial stage, and may still send rows. */
    public void finish() {}

    /** Records that a port failed. Returns false, for "the row does not go on". {@link #finish} has no row. */
    protected final boolean reject(String instance, String port, RowError error, @Nullable I row) {
        cursor.reject(
                instance,
                port,
                String.valueOf(error.getMessage()),
                row == null ? RowText.NONE : RowText.of(row, context.input()));
        return false;
    }
}
