package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SessionFailure;

/**
 * Passes rows from one node to the next. All such calls go through here, so the JIT compiler sees many receivers and
 * compiles each once, on its own. Otherwise it would compile the rest of the pipeline again into every node.
 */
record Hop<R extends Row>(Sink<R> next) implements Sink<R> {
    @Override
    public void accept(R row) {
        next.accept(row);
    }

    @Override
    public void expect(R row) {
        try {
            next.expect(row);
        } catch (RowError | SessionFailure ignored) {
            // If the row gets as far as that key, it will fail there again.
        }
    }
}
