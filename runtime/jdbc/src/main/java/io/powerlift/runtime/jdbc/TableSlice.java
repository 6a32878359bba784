package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.DivisibleSource;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.Login;
import io.powerlift.runtime.jdbc.read.ColumnBinding;
import io.powerlift.runtime.jdbc.read.Query;
import io.powerlift.runtime.jdbc.read.QuerySource;
import io.powerlift.runtime.jdbc.sql.Sql;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.SessionFailure;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;

/**
 * One range of a qualifier's rows, read over a connection of its own.
 *
 * @param login with parameters expanded
 * @param query as the database is sent it
 * @param zone that of the session's process, in which instants become dates
 */
public record TableSlice(String qualifier, Login login, String query, List<String> ports, ZoneId zone)
        implements DivisibleSource.Slice {
    @Override
    public <R extends Row> Source<R> open(Layout<R> layout) {
        if (!ZoneId.systemDefault().getRules().equals(zone.getRules())) {
            throw new SessionFailure("The qualifier " + qualifier + " would be read in the time zone "
                    + ZoneId.systemDefault() + ", but the session runs in " + zone + ". Add -Duser.timezone=" + zone
                    + " to spark.executor.extraJavaOptions.");
        }
        Database database = connect(login, qualifier);
        Query reading = new Query(
                database,
                new Sql(query, Vendor.UNKNOWN, "query of qualifier " + qualifier),
                ColumnBinding.byPosition(ports),
                0,
                true);
        return new QuerySource<>(qualifier, layout, List.of(reading), database::close);
    }

    /** Read-only, since a slice may be read twice. */
    static Database connect(Login login, String qualifier) {
        Database database = new Database(login, "qualifier " + qualifier, Database.Surroundings.NONE);
        try {
            database.connection().setReadOnly(true);
            return database;
        } catch (SQLException e) {
            database.close();
            throw database.failure("qualifier " + qualifier, e);
        }
    }
}
