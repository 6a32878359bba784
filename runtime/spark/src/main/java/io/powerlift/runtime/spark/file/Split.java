package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.StreamListener;
import io.powerlift.runtime.file.read.RecordStarts;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.parquet.ParquetRows;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/** The records of a file that start between two offsets. A file that cannot be cut is one split. */
public record Split(DataFile file, long from, long to) implements Serializable {
    /** Gives each chunk to the receiver. */
    public <R extends Row> void read(
            FileSource source,
            Layout<R> layout,
            SessionContext session,
            Configuration hadoop,
            Consumer<Chunk<R>> receiver)
            throws IOException {
        if (file.parquet()) {
            try (ParquetRows<R> rows = file.openParquet(source, layout, from, to, hadoop)) {
                drain(rows, receiver);
            }
            return;
        }
        StreamReader<R> reader = HadoopSource.reader(source, layout);
        StreamListener listener = new StreamListener(source, file.name(), session);
        if (!reader.readsParts()) {
            try (InputStream in = file.open(from, to, hadoop)) {
                drain(reader.read(in, file.name(), listener), receiver);
            }
            return;
        }
        RecordStarts starts = reader.recordStarts(file.opener(hadoop), listener);
        try (InputStream in = file.open(starts.atOrAfter(from), starts.atOrAfter(to), hadoop)) {
            drain(reader.readPart(starts, in, file.name(), listener), receiver);
        }
    }

    private static <R extends Row> void drain(StreamReader.Chunks<R> chunks, Consumer<Chunk<R>> receiver)
            throws IOException {
        for (Chunk<R> chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
            receiver.accept(chunk);
        }
    }
}
