package io.powerlift.runtime.jdbc.call;

import io.powerlift.runtime.flow.RowService;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.connection.SqlErrors;
import io.powerlift.runtime.jdbc.read.Fetch;
import io.powerlift.runtime.jdbc.read.ResultRows;
import io.powerlift.runtime.jdbc.sql.Sql;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.row.BoxedFields;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SessionFailure;
import java.sql.CallableStatement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Calls one procedure on a connection of its own, and commits each call. */
final class ProcedureCalls implements RowService {
    /** Beside what refuses a target's row: no data found, too many rows, and an exception in an H2 alias. */
    private static final Set<String> ROW_STATES = Set.of("02000", "21000", "90105");

    private final SessionContext session;
    private final String name;
    private final String label;
    private final List<StoredProcedure.Parameter> parameters;
    private final List<Column> results;
    private final long nanosPerUnit;
    private final Database database;
    private final BoxedFields fields = new BoxedFields();
    private @Nullable PreparedStatement prepared;

    ProcedureCalls(StoredProcedure procedure, SessionContext session) {
        this.session = session;
        name = session.expandStrictly(procedure.procedure()).strip();
        label = "stored procedure " + name + " of " + procedure.name();
        parameters = procedure.parameters();
        nanosPerUnit = (long) Math.pow(10, 9 - procedure.subsecondDigits());
        results = parameters.stream()
                .filter(parameter -> parameter.mode() != StoredProcedure.Mode.IN)
                .map(StoredProcedure.Parameter::port)
                .toList();
        database = Databases.of(session).connect(procedure.database(), label);
    }

    @Override
    public boolean call(Row arguments, Row result, Cursor cursor) {
        try {
            @Nullable Object[] values = execute(fields.of(arguments));
            for (int i = 0; i < values.length; i++) {
                if (values[i] instanceof LocalDateTime time) {
                    values[i] = time.minusNanos(time.toLocalTime().toNanoOfDay() % nanosPerUnit);
                }
            }
            ResultRows.fill(result, results, values);
            return true;
        } catch (SQLException e) {
            if (SqlErrors.concernsRow(e, database.vendor()) || ROW_STATES.contains(String.valueOf(e.getSQLState()))) {
                throw new RowError("The stored procedure " + name + " failed: " + database.reason(e));
            }
            throw failure(e);
        }
    }

    /** Gives the values that come out. */
    @Nullable
    Object[] execute(List<@Nullable Object> arguments) throws SQLException {
        if (prepared == null) {
            prepared = prepare();
        }
        return prepared instanceof CallableStatement call && !answersWithRow()
                ? callWithMarkers(call, arguments)
                : query(prepared, arguments);
    }

    SessionFailure failure(SQLException error) {
        return new SessionFailure(
                "Connection " + database.login() + ", " + label + ": " + database.reason(error)
                        + ". No export holds a procedure: check that the database has it, with parameters that match the ports.");
    }

    /** These give what comes out as a row, and take no marker for it. */
    private boolean answersWithRow() {
        return database.vendor() == Vendor.POSTGRESQL || database.vendor() == Vendor.H2;
    }

    private PreparedStatement prepare() throws SQLException {
        if (!answersWithRow()) {
            boolean returns = !parameters.isEmpty() && parameters.get(0).mode() == StoredProcedure.Mode.RETURN;
            return database.prepareCall(sql((returns ? "{? = call " : "{call ") + invocation("?") + "}"));
        } else if (database.vendor() == Vendor.H2) {
            return database.prepare(sql("CALL " + invocation("")));
        }
        return database.prepare(
                sql(isPostgresProcedure() ? "CALL " + invocation("NULL") : "SELECT * FROM " + invocation("")));
    }

    private Sql sql(String text) {
        return new Sql(text, database.vendor(), label);
    }

    /** The name with its arguments, given what stands for an OUT parameter. */
    private String invocation(String out) {
        return parameters.stream()
                .map(parameter ->
                        parameter.mode().goesIn() ? "?" : parameter.mode() == StoredProcedure.Mode.OUT ? out : "")
                .filter(marker -> !marker.isEmpty())
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private boolean isPostgresProcedure() throws SQLException {
        try (PreparedStatement query = database.connection().prepareStatement("""
                SELECT 1 FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace, parse_ident(?) AS parts
                WHERE p.prokind = 'p' AND p.proname = parts[cardinality(parts)]
                AND COALESCE(n.nspname = parts[cardinality(parts) - 1], pg_function_is_visible(p.oid))""")) {
            query.setString(1, name);
            try (ResultSet found = query.executeQuery()) {
                return found.next();
            }
        }
    }

    private @Nullable Object[] query(PreparedStatement statement, List<@Nullable Object> arguments)
            throws SQLException {
        for (int i = 0; i < arguments.size(); i++) {
            Object value =
                    arguments.get(i) == null ? null : Parameters.forDriver(Objects.requireNonNull(arguments.get(i)));
            if (database.vendor() == Vendor.POSTGRESQL && !(value instanceof byte[])) {
                // Without a type, since the server would not find a routine whose parameter is narrower.
                statement.setObject(i + 1, value == null ? null : Fetch.text(value), Types.OTHER);
            } else {
                statement.setObject(i + 1, value);
            }
        }
        @Nullable Object[] values = new Object[results.size()];
        if (statement.execute()) {
            try (ResultSet rows = statement.getResultSet()) {
                new ResultRows(rows, results).next(values, 0);
            }
        }
        return values;
    }

    private @Nullable Object[] callWithMarkers(CallableStatement call, List<@Nullable Object> arguments)
            throws SQLException {
        int argument = 0;
        for (int i = 0; i < parameters.size(); i++) {
            StoredProcedure.Parameter parameter = parameters.get(i);
            if (parameter.mode().goesIn()) {
                Parameters.bind(
                        call, i + 1, arguments.get(argument++), parameter.port().type());
            }
            if (parameter.mode() != StoredProcedure.Mode.IN) {
                register(call, i + 1, parameter.port());
            }
        }
        call.execute();
        @Nullable Object[] values = new Object[results.size()];
        int result = 0;
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).mode() != StoredProcedure.Mode.IN) {
                values[result++] = output(call, i + 1, parameters.get(i).port().type());
            }
        }
        return values;
    }

    private static void register(CallableStatement call, int marker, Column port) throws SQLException {
        int type = Parameters.sqlType(port.type());
        if (port.type() == DataType.DOUBLE) {
            call.registerOutParameter(marker, Types.DOUBLE);
        } else if (type == Types.NUMERIC) {
            call.registerOutParameter(marker, type, port.scale());
        } else {
            call.registerOutParameter(marker, type);
        }
    }

    private static @Nullable Object output(CallableStatement call, int marker, DataType type) throws SQLException {
        Object value = switch (type) {
            case INTEGER, BIGINT -> call.getLong(marker);
            case DOUBLE -> call.getDouble(marker);
            case DECIMAL -> call.getBigDecimal(marker);
            case STRING -> call.getString(marker);
            case DATE -> call.getObject(marker, LocalDateTime.class);
            case BINARY -> call.getBytes(marker);
        };
        return call.wasNull() ? null : value;
    }

    @Override
    public void close() {
        Databases.of(session).release(label);
    }
}
