package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.Sink;
import org.jspecify.annotations.Nullable;

/** The first rows of a source, for a test load. Each chunk must be emitted before the next is asked for. */
final class FirstRows<R extends Row> implements Source<R> {
    private final Source<R> source;
    private int left;

    FirstRows(Source<R> source, int count) {
        this.source = source;
        left = count;
    }

    @Override
    public @Nullable Chunk<R> next() {
        Chunk<R> chunk = left > 0 ? source.next() : null;
        return chunk == null ? null : (cursor, sink) -> emit(chunk, cursor, sink);
    }

    private void emit(Chunk<R> chunk, Cursor cursor, Sink<R> sink) {
        Cursor reader = new Cursor() {
            @Override
            public void reject(String instance, String port, String reason, RowText data) {
                if (position() <= left) {
                    cursor.moveTo(position());
                    cursor.reject(instance, port, reason, data);
                }
            }
        };
        chunk.emit(reader, row -> {
            if (reader.position() <= left) {
                cursor.moveTo(reader.position());
                sink.accept(row);
            }
        });
        left -= cursor.position();
    }

    @Override
    public void close() {
        source.close();
    }
}
