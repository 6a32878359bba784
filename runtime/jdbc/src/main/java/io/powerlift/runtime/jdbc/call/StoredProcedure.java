package io.powerlift.runtime.jdbc.call;

import io.powerlift.runtime.connector.ServiceBinding;
import io.powerlift.runtime.flow.RowService;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;

/**
 * A procedure or function that is called for each row. Its arguments are the parameters that go in, and its results
 * those that come out, both in order.
 *
 * @param procedure its name in the database
 * @param subsecondDigits how much of their fraction of a second the dates that come out keep
 */
public record StoredProcedure(
        String name, DatabaseRef database, String procedure, List<Parameter> parameters, int subsecondDigits)
        implements ServiceBinding, CallBinding {
    public record Parameter(Mode mode, Column port) {}

    public enum Mode {
        IN,
        OUT,
        IN_OUT,
        /** A function's value, which comes first. */
        RETURN;

        boolean goesIn() {
            return this == IN || this == IN_OUT;
        }
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        return List.of(new Touch(Touch.Kind.RUNS_SQL, "CALL " + session.expand(procedure)));
    }

    @Override
    public RowService open(SessionContext session) {
        return new ProcedureCalls(this, session);
    }
}
