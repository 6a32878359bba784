package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.TableInput;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.wire.Sessions;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;

/** A qualifier or lookup whose tables are bound to Parquet, URIs or folders. Its query runs on CSV copies of them. */
public final class TableFromFiles implements SourceBinding {
    private final TableInput input;
    private final List<FileSource> tables;
    private final Configuration hadoop;

    private TableFromFiles(TableInput input, List<FileSource> tables, Configuration hadoop) {
        this.input = input;
        this.tables = tables;
        this.hadoop = hadoop;
    }

    /** What reads the input in this run. Parquet that needs no query is read as a flat file source's would be. */
    public static SourceBinding of(TableInput input, Layout<?> layout, SessionContext session, Configuration hadoop) {
        Map<String, List<Column>> columns = input.columnsByInstance();
        List<FileSource> tables = columns.entrySet().stream()
                .map(table ->
                        file(columns.size() == 1 ? input.name() : table.getKey(), table.getKey(), table.getValue()))
                .filter(table -> HadoopSource.needsHadoop(table, session))
                .toList();
        if (tables.isEmpty()) {
            return input;
        }
        return input.takesRowsAsTheyAre(session) && HadoopSource.isParquet(tables.get(0), session)
                ? file(input.name(), tables.get(0).instance(), layout.columns())
                : new TableFromFiles(input, tables, hadoop);
    }

    private static FileSource file(String name, String instance, List<Column> columns) {
        return new FileSource(
                name,
                instance,
                "bound by --file",
                List.of(),
                new FileLayout(Delimited.COMMA_QUOTED, "UTF-8", 1, List.of(), Notation.DEFAULT, Map.of(), columns));
    }

    @Override
    public String name() {
        return input.name();
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        return input.touches(session);
    }

    /** The input loads its files as it opens, so the copies need not last. */
    @Override
    public <R extends Row> Source<R> open(Layout<R> layout, SessionContext session) {
        Map<String, Path> copies = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        try {
            for (FileSource table : tables) {
                Path copy = Files.createTempFile(session.path("$PMTempDir", ""), "table", ".csv");
                copies.put(table.instance(), copy);
                copy(table, copy, session);
            }
            return input.open(
                    layout,
                    Sessions.overriding(
                            session,
                            "boundFile",
                            (method, instance) -> Optional.ofNullable(copies.get((String) instance[0]))
                                    .or(() -> session.boundFile((String) instance[0]))));
        } catch (IOException e) {
            throw new SessionFailure(
                    "The file of " + name() + " cannot be copied to the driver: " + FileErrors.reason(e), e);
        } finally {
            copies.values().forEach(copy -> FileUtil.fullyDelete(copy.toFile()));
        }
    }

    private void copy(FileSource table, Path copy, SessionContext session) throws IOException {
        List<Column> columns = table.layout().fields();
        try (HadoopSource<CsvRow> files = HadoopSource.find(
                        table, new Layout<>(() -> new CsvRow(columns), columns), session, hadoop)
                .orElseThrow()) {
            if (!HadoopSource.isParquet(table, session)) {
                files.copyTo(copy);
                return;
            }
            try (Writer out = Files.newBufferedWriter(copy)) {
                out.write(CsvRow.header(columns));
                for (Chunk<CsvRow> chunk = files.next(); chunk != null; chunk = files.next()) {
                    StringBuilder lines = new StringBuilder();
                    chunk.emit(new Strict(), row -> lines.append(row.line));
                    out.append(lines);
                }
            }
        }
    }

    /** As in a CSV file, a value that its column cannot hold fails the session. */
    private static final class Strict extends Cursor {
        @Override
        public void reject(String instance, String port, String reason, RowText data) {
            throw new SessionFailure(
                    "Cannot fill the column " + port + " of " + instance + " from its Parquet file: " + reason);
        }
    }
}
