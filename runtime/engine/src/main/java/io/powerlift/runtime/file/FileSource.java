package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;

/**
 * A flat file, or several, read by a qualifier or a Lookup.
 *
 * @param instance the source instance, or the Lookup again
 * @param declaredAt the export's file and line, for messages
 * @param locations read one after another; a session has one for each partition
 */
public record FileSource(String name, String instance, String declaredAt, List<Location> locations, FileLayout layout)
        implements StreamSource {
    @Override
    public <R extends Row> Source<R> open(Layout<R> rows, SessionContext session) {
        // The property lets tests put the edge of a chunk anywhere.
        int chunkBytes = Integer.getInteger("powerlift.chunkBytes", StreamReader.CHUNK_BYTES);
        return read(new StreamReader<>(instance, layout, rows, chunkBytes)::read, session);
    }
}
