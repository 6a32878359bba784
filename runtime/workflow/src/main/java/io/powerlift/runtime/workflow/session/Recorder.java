package io.powerlift.runtime.workflow.session;

import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.SessionReport;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.Log;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.job.Tracing;
import org.jspecify.annotations.Nullable;

/** Takes an engine's report into the counts, the error file, the log and the progress bar. */
final class Recorder implements SessionReport {
    /** The error file has them all; a log with millions would only fill the disk. */
    private static final int MAX_LOGGED_ERRORS = 1000;

    static final int ROW_ERROR_CODE = 11132;

    private final SessionCounts counts;
    private final ErrorFile errors;
    private final Log log;
    private final SessionSetup setup;
    private final Console console;
    private @Nullable LoggedErrors logged;

    Recorder(SessionCounts counts, ErrorFile errors, Log log, SessionSetup setup, Console console) {
        this.counts = counts;
        this.errors = errors;
        this.log = log;
        this.setup = setup;
        this.console = console;
    }

    synchronized void alsoTo(LoggedErrors errorLog) {
        logged = errorLog;
    }

    @Override
    public synchronized void sourceRead(String qualifier, long rows, long rejected) {
        counts.addSource(qualifier, rows, rejected);
    }

    @Override
    public synchronized void targetLoaded(String instance, TargetCounts loaded) {
        counts.targets().put(instance, loaded);
    }

    @Override
    public synchronized void dropped(DroppedRow row) {
        if (row.cause() != DroppedRow.Cause.FLAG) {
            rowError(row);
        }
        if (logged != null) {
            logged.add(row, isTarget(row.instance()));
        }
    }

    private void rowError(DroppedRow row) {
        counts.addRowError(errors.file(), isTarget(row.instance()));
        counts.result().error(ROW_ERROR_CODE, row.reason());
        errors.add(
                row.origin(),
                Long.toString(row.row()),
                row.instance(),
                row.port(),
                console.hide(row.reason()),
                console.hide(row.data().toString()));
        if (setup.tracing() != Tracing.TERSE && counts.droppedRows() <= MAX_LOGGED_ERRORS) {
            log.error("TT_11132 : Transformation [" + row.instance() + "] dropped row [" + row.row() + "] of ["
                    + row.origin() + "]"
                    + (row.port().isEmpty() ? "" : " at port [" + row.port() + "]") + ": " + row.reason()
                    + (counts.droppedRows() == MAX_LOGGED_ERRORS
                            ? "\nFurther errors are only in " + errors.file()
                            : ""));
        }
    }

    private boolean isTarget(String instance) {
        for (Binding binding : setup.bindings()) {
            if (binding instanceof TargetBinding && binding.name().equals(instance)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void progress(String origin, long done, long total) {
        console.progress(counts.place().name() + " " + origin, done, total);
    }
}
