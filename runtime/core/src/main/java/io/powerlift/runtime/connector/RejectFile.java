package io.powerlift.runtime.connector;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.session.SessionContext;
import java.nio.file.Path;
import java.util.List;

/** Where a target's rejected rows go. The date format is the session's. */
public record RejectFile(String directory, String name, String dateFormat) {
    public Path path(SessionContext session) {
        return session.path(directory, name);
    }

    /** An error log takes its place. */
    public boolean isWritten(SessionContext session) {
        return ErrorLog.of(session).isEmpty();
    }

    /** The columns are all of the target's, of which the layout holds the linked ones.  */
    public RejectWriter open(List<Column> columns, Layout<?> layout, SessionContext session) {
        return new RejectWriter(path(session), isWritten(session), columns, layout, DateFormat.of(dateFormat));
    }
}
