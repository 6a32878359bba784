package io.powerlift.runtime.workflow.session;

import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.parameter.Place;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** Makes entries of a session's row errors for its error log, which is closed with the session. */
final class LoggedErrors {
    private static final int READER = 1;
    private static final int WRITER = 2;
    private static final int TRANSFORMATION = 3;
    private static final int WRITER_CODE = 8229;

    private final ErrorLog.Options options;
    private final ErrorLog.Writer writer;
    private final Host host;
    private final int rowType;
    private final Set<String> sources = new HashSet<>();

    private List<Object> lastRow = List.of();
    private int sequence;

    LoggedErrors(ErrorLog log, Run run, Place place, SessionSetup setup, SessionContext session) {
        options = log.options();
        host = run.host();
        rowType = setup.options().sourceRowType().ordinal();
        for (Binding binding : setup.bindings()) {
            if (binding instanceof SourceBinding) {
                sources.add(binding.name());
            }
        }
        ErrorLog.Header header = new ErrorLog.Header(
                host.serviceName(),
                place.folder(),
                place.workflow().isEmpty() ? ErrorLog.ABSENT : place.workflow(),
                place.tasks(),
                setup.mappingName(),
                run.id(),
                place.tasks().size() > 1 ? run.id() : 0,
                // An export holds no IDs. This one is the same in every run, as PowerCenter's is.
                place.key("").hashCode() & Integer.MAX_VALUE,
                time(session.startTime()));
        writer = session.resource(ErrorLog.Writer.class, () -> log.open(header, session));
    }

    void add(DroppedRow row, boolean atTarget) {
        List<Object> thisRow = List.of(row.origin(), row.row(), row.instance());
        sequence = thisRow.equals(lastRow) ? sequence + 1 : 1;
        lastRow = thisRow;
        int type = atTarget ? WRITER : row.cause() == DroppedRow.Cause.READER ? READER : TRANSFORMATION;
        int code = row.cause() == DroppedRow.Cause.FLAG ? 0 : atTarget ? WRITER_CODE : Recorder.ROW_ERROR_CODE;
        String message = (row.port().isEmpty() ? "" : "Port [" + row.port() + "]: ") + row.reason();
        ErrorLog.LoggedRow source = options.logsSourceRows() && sources.contains(row.origin())
                ? logged(row.origin(), row.row(), type == READER ? row.data() : RowText.NONE)
                : ErrorLog.LoggedRow.UNKNOWN;
        ErrorLog.LoggedRow failed = logged(row.instance(), row.row(), options.logsRows() ? row.data() : RowText.NONE);
        writer.add(new ErrorLog.Entry(
                failed, source, sequence, time(host.now()), code, host.console().hide(message), type));
    }

    /** An instance in a mapplet has the mapplet's name before its own. */
    private ErrorLog.LoggedRow logged(String instance, long row, RowText data) {
        int dot = instance.lastIndexOf('.');
        StringJoiner ports = new StringJoiner(", ").setEmptyValue(ErrorLog.ABSENT);
        data.columns().forEach(column -> ports.add(column.name() + ":" + typeName(column)));
        return new ErrorLog.LoggedRow(
                dot < 0 ? ErrorLog.ABSENT : instance.substring(0, dot),
                instance.substring(dot + 1),
                row,
                rowType,
                ports.toString(),
                host.console().hide(values(data)));
    }

    private String values(RowText data) {
        StringJoiner values = new StringJoiner(options.delimiter()).setEmptyValue(ErrorLog.ABSENT);
        for (int i = 0; i < data.values().size(); i++) {
            String value = data.values().get(i);
            boolean binary = i < data.columns().size() && data.columns().get(i).type() == DataType.BINARY;
            values.add(value == null ? "N:" : binary ? "B:" : "D:" + value);
        }
        return values.toString();
    }

    private static String typeName(Column column) {
        return column.type() == DataType.DATE
                ? "date/time"
                : column.type().name().toLowerCase(Locale.ROOT);
    }

    private static ErrorLog.Time time(DateTime local) {
        return new ErrorLog.Time(
                local, local.toLocalDateTime().atZone(ZoneId.systemDefault()).toEpochSecond());
    }
}
