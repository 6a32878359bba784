package io.powerlift.runtime.jdbc.call;

import io.powerlift.runtime.connector.SessionStep;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.sql.SqlText;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A procedure that runs once, before or after the load.
 *
 * @param callText its name and literal arguments, as in {@code tidy("$$Day", 3)}
 * @param ports the parameters that the transformation declares, which may be none
 */
public record LoadProcedure(
        String name,
        DatabaseRef database,
        Phase phase,
        int order,
        String callText,
        List<StoredProcedure.Parameter> ports,
        boolean continueOnError)
        implements SessionStep, CallBinding {
    private static final DateFormat DATE = DateFormat.of("MM/DD/YYYY HH24:MI:SS");

    @Override
    public List<Touch> touches(SessionContext session) {
        return List.of(new Touch(Touch.Kind.RUNS_SQL, "CALL " + session.expand(callText)));
    }

    @Override
    public void run(SessionContext session) {
        // A parameter among the arguments is expanded only once they are apart, so that its commas stay text.
        String text = callText.contains("(") ? callText : session.expandStrictly(callText);
        int open = text.indexOf('(');
        List<String> items = open < 0 ? List.of() : items(text, open);
        List<StoredProcedure.Parameter> parameters = parameters(items.size());
        List<Column> inputs = parameters.stream()
                .filter(each -> each.mode().goesIn())
                .map(StoredProcedure.Parameter::port)
                .toList();
        List<@Nullable Object> arguments = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            arguments.add(argument(items.get(i), inputs.get(i).type(), session));
        }
        try (ProcedureCalls calls = new ProcedureCalls(
                new StoredProcedure(name, database, open < 0 ? text : text.substring(0, open), parameters, 0),
                session)) {
            try {
                calls.execute(arguments);
            } catch (SQLException e) {
                if (!continueOnError) {
                    throw calls.failure(e);
                }
                session.notice(calls.failure(e).getMessage() + " The session is set to continue.");
            }
        }
    }

    private List<String> items(String text, int open) {
        int close = text.lastIndexOf(')');
        if (close < open) {
            throw invalid("lacks its closing bracket");
        }
        return text.substring(open + 1, close).isBlank() ? List.of() : new SqlText(text).items(open + 1, close);
    }

    /** The ports, if they match the arguments. Otherwise each is a string, for the database to convert. */
    private List<StoredProcedure.Parameter> parameters(int count) {
        return ports.stream().filter(port -> port.mode().goesIn()).count() == count
                ? ports
                : Collections.nCopies(
                        count, new StoredProcedure.Parameter(StoredProcedure.Mode.IN, Column.string("", 0)));
    }

    private @Nullable Object argument(String item, DataType type, SessionContext session) {
        if (new SqlText(item).code().contains("(")) {
            throw invalid("has the argument " + item + ", which is no literal");
        } else if (item.equalsIgnoreCase("NULL")) {
            return null;
        }
        String quote = item.length() > 1 && (item.startsWith("\"") || item.startsWith("'")) ? item.substring(0, 1) : "";
        Text value = Text.of(session.expandStrictly(
                quote.isEmpty() ? item : item.substring(1, item.length() - 1).replace(quote + quote, quote)));
        return type == DataType.DATE && DATE.matches(value) ? DATE.parse(value) : value;
    }

    private SessionFailure invalid(String problem) {
        return new SessionFailure("The Call Text of " + name + " " + problem + ". Write it as name(value, \"text\").");
    }
}
