package io.powerlift.runtime.connector;

import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.DateTime;
import java.util.List;
import java.util.Optional;

/** PowerCenter's row error log, which takes the place of a session's reject files. */
public interface ErrorLog extends Binding {
    /** Stands for a name or data that an entry does not have. */
    String ABSENT = "n/a";

    static Optional<ErrorLog> of(SessionContext session) {
        for (Binding binding : session.bindings()) {
            if (binding instanceof ErrorLog log) {
                return Optional.of(log);
            }
        }
        return Optional.empty();
    }

    @Override
    default String name() {
        return "row error log";
    }

    Options options();

    Writer open(Header header, SessionContext session);

    /** The delimiter stands between the values of a row. */
    record Options(boolean logsRows, boolean logsSourceRows, String delimiter) {}

    /** Calls come one at a time. */
    interface Writer extends AutoCloseable {
        void add(Entry entry);

        @Override
        void close();
    }

    /** One run of a session. Its path holds the worklets that lead to it, and then its own name. */
    record Header(
            String repository,
            String folder,
            String workflow,
            List<String> path,
            String mapping,
            long workflowRun,
            long workletRun,
            int sessionId,
            Time start) {}

    /** The wall-clock time, and the same in seconds since 1970. */
    record Time(DateTime local, long utc) {}

    /**
     * @param sequence counts the errors of one row in one instance, from 1
     * @param type 1 for a reader's error, 2 for a writer's and 3 for a transformation's
     */
    record Entry(LoggedRow failed, LoggedRow source, int sequence, Time time, int code, String message, int type) {}

    /**
     * A row of an instance.
     *
     * @param id its number in the nearest origin, or -1
     * @param rowType the type that the session's rows start with, from 0 for an insert; or -1
     * @param ports the name and type of each value in the data
     */
    record LoggedRow(String mapplet, String instance, long id, int rowType, String ports, String data) {
        public static final LoggedRow UNKNOWN = new LoggedRow(ABSENT, ABSENT, -1, -1, ABSENT, ABSENT);
    }
}
