package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A row error log in a file, which each run replaces: a header about the run, the columns' names, and a line for each error. */
public record ErrorLogFile(String directory, String file, Options options) implements ErrorLog {
    private static final String RULE = "*".repeat(70);
    private static final String SEPARATOR = "||";
    private static final DateFormat TIME = DateFormat.of("MM/DD/YYYY HH24:MI:SS");
    private static final List<String> COLUMNS = List.of(
            "Transformation",
            "Transformation Mapplet Name",
            "Transformation Group",
            "Partition Index",
            "Transformation Row ID",
            "Error Sequence",
            "Error Timestamp",
            "Error UTC Time",
            "Error Code",
            "Error Message",
            "Error Type",
            "Transformation Data",
            "Source Mapplet Name",
            "Source Name",
            "Source Row ID",
            "Source Row Type",
            "Source Data");

    @Override
    public List<Touch> touches(SessionContext session) {
        return List.of(
                new Touch(Touch.Kind.WRITES_FILE, session.path(directory, file).toString()));
    }

    @Override
    public Writer open(Header header, SessionContext session) {
        Lines lines = new Lines(session.claim(session.path(directory, file)));
        List.of(
                        RULE,
                        "Repository GID: " + header.repository(),
                        "Repository: " + header.repository(),
                        "Folder: " + header.folder(),
                        "Workflow: " + header.workflow(),
                        "Session: " + String.join(".", header.path()),
                        "Mapping: " + header.mapping(),
                        "Workflow Run ID: " + header.workflowRun(),
                        "Worklet Run ID: " + header.workletRun(),
                        "Session Instance ID: " + header.sessionId(),
                        "Session Start Time: " + TIME.format(header.start().local()),
                        "Session Start Time (UTC): " + header.start().utc(),
                        RULE,
                        String.join(SEPARATOR, COLUMNS))
                .forEach(lines::write);
        return lines;
    }

    private static final class Lines implements Writer {
        private final Path path;
        private final BufferedWriter out;

        Lines(Path path) {
            this.path = path;
            try {
                out = Files.newBufferedWriter(path);
            } catch (IOException e) {
                throw failure(e);
            }
        }

        @Override
        public void add(ErrorLog.Entry entry) {
            LoggedRow failed = entry.failed();
            LoggedRow source = entry.source();
            write(Stream.of(
                            failed.instance(),
                            failed.mapplet(),
                            "Input",
                            1,
                            failed.id(),
                            entry.sequence(),
                            TIME.format(entry.time().local()),
                            entry.time().utc(),
                            entry.code(),
                            entry.message(),
                            entry.type(),
                            failed.data(),
                            source.mapplet(),
                            source.instance(),
                            source.id(),
                            source.rowType(),
                            source.data())
                    .map(String::valueOf)
                    .collect(Collectors.joining(SEPARATOR)));
        }

        /** An entry stays on one line, whatever its values hold. */
        private void write(String line) {
            try {
                out.write(line.replace("\r", "\\r").replace("\n", "\\n"));
                out.newLine();
            } catch (IOException e) {
                throw failure(e);
            }
        }

        @Override
        public void close() {
            try {
                out.close();
            } catch (IOException e) {
                throw failure(e);
            }
        }

        private SessionFailure failure(IOException cause) {
            return new SessionFailure(
                    "Cannot write the row error log " + path + ": " + FileErrors.reason(cause), cause);
        }
    }
}
