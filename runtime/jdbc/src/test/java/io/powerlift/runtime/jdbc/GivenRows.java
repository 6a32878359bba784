package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;
import java.util.function.IntConsumer;

/** A source of rows with their row types. The listener hears of each chunk before it is read. */
record GivenRows(String name, List<Values> rows, int chunkSize, IntConsumer listener) implements SourceBinding {
    GivenRows(List<Values> rows, int chunkSize, IntConsumer listener) {
        this("SQ", rows, chunkSize, listener);
    }

    GivenRows(Values... rows) {
        this(List.of(rows), 1000, first -> {});
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        return List.of();
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R extends Row> Source<R> open(Layout<R> layout, SessionContext session) {
        return new Source<>() {
            private int next;

            @Override
            public Chunk<R> next() {
                if (next == rows.size()) {
                    return null;
                }
                listener.accept(next);
                List<Values> chunk = rows.subList(next, Math.min(rows.size(), next + chunkSize));
                next += chunk.size();
                return (cursor, sink) -> chunk.forEach(row -> {
                    cursor.advance();
                    cursor.setRowType(row.type());
                    sink.accept((R) row.in((Layout<Values>) layout));
                });
            }

            @Override
            public void close() {}
        };
    }
}
