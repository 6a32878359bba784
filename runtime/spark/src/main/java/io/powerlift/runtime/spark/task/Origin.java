package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.DivisibleSource;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.file.Split;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.wire.Entry;
import io.powerlift.runtime.spark.wire.Portable;
import io.powerlift.runtime.spark.wire.RowCodec;
import io.powerlift.runtime.store.Workspace;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/** Turns the elements of a partition into the chunks that a pipeline starts with. */
public interface Origin<T> extends Serializable {
    void read(Iterator<T> elements, Site site) throws IOException;

    /** The origin's vertex in a running task, and the receiver of its chunks. */
    record Site(
            Vertex vertex,
            SessionContext session,
            Configuration hadoop,
            Workspace workspace,
            Consumer<Chunk<? extends Row>> chunks) {}

    static Origin<Split> files(FileSource binding) {
        Portable<FileSource> portable = Portable.of(binding);
        return (splits, site) -> {
            FileSource source = portable.get();
            while (splits.hasNext()) {
                Split split = splits.next();
                try {
                    split.read(
                            source,
                            site.vertex().output().layout(),
                            site.session(),
                            site.hadoop(),
                            site.chunks()::accept);
                } catch (IOException e) {
                    throw new IOException(
                            source.subject() + " cannot read " + split.file().name() + " on an executor: "
                                    + FileErrors.reason(e) + ". Every executor must see the same file there.");
                }
            }
        };
    }

    static Origin<Portable<DivisibleSource.Slice>> slices() {
        return (slices, site) -> slices.forEachRemaining(slice -> {
            try (Source<Row> source = slice.get().open(site.vertex().output().layout())) {
                for (Chunk<Row> chunk = source.next(); chunk != null; chunk = source.next()) {
                    site.chunks().accept(chunk);
                }
            }
        });
    }

    /** A source that was read onto a tape. */
    static Origin<byte[]> tapes() {
        return (pieces, site) -> {
            Edge edge = site.vertex().output();
            RowCodec codec = new RowCodec(edge);
            pieces.forEachRemaining(piece -> {
                Row row = edge.layout().newRow();
                Chunk<Row> chunk = (cursor, sink) -> Entry.play(piece).emit(cursor, entry -> {
                    codec.read(row, entry.values());
                    sink.accept(row);
                });
                site.chunks().accept(chunk);
            });
        };
    }

    /** One range of an operator's keys. */
    static Origin<byte[]> shuffled() {
        return Operators::read;
    }
}
