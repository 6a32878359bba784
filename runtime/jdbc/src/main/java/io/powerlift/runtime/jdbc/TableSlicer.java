package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.connector.DivisibleSource;
import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.Databases;
import io.powerlift.runtime.jdbc.connection.Login;
import io.powerlift.runtime.jdbc.read.ColumnBinding;
import io.powerlift.runtime.jdbc.read.KeyRanges;
import io.powerlift.runtime.jdbc.sql.Sql;
import io.powerlift.runtime.jdbc.sql.SqlText;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a qualifier's queries into slices by the values of one port, where that gives the same rows. */
final class TableSlicer {
    /** With these, each run of a query may give other rows. */
    private static final Pattern UNREPEATABLE =
            Pattern.compile("(?i)\\b(ROWNUM|ROW_NUMBER|LIMIT|OFFSET|TOP|FETCH|DISTINCT\\s+ON|SAMPLE|TABLESAMPLE"
                    + "|RAND|RANDOM|DBMS_RANDOM|NEWID|NEXTVAL|NEXT\\s+VALUE)\\b");

    private final TableSource source;
    private final SessionContext session;
    private final String port;
    private final int place;

    TableSlicer(TableSource source, String port, SessionContext session) {
        this.source = source;
        this.session = session;
        this.port = port;
        List<String> ports = source.from().portNames();
        place = IntStream.range(0, ports.size())
                .filter(i -> ports.get(i).equalsIgnoreCase(port))
                .findFirst()
                .orElseThrow(() -> new SessionFailure("The qualifier " + source.name() + " cannot be read by " + port
                        + ". Choose one of its linked ports: " + String.join(", ", ports) + "."));
    }

    List<DivisibleSource.Slice> slices(int count) {
        Optional<String> obstacle = obstacle();
        if (obstacle.isPresent()) {
            session.notice("The qualifier " + source.name() + " is read over one connection, and not by ranges of "
                    + port + ": " + obstacle.get() + ".");
            return List.of();
        }
        int each = Math.max(1, count / source.queries().size());
        return source.queries().stream()
                .flatMap(query -> slices(query, each).stream())
                .toList();
    }

    private Optional<String> obstacle() {
        if (source.isBoundToFile(session) || Databases.of(session).areEmbedded()) {
            return Optional.of("its tables are in an embedded database");
        } else if (!session.expand(source.sql().pre()).isBlank()) {
            return Optional.of("its Pre SQL may have prepared that connection");
        }
        return source.queries().stream()
                .flatMap(query -> obstacle(query).stream())
                .findFirst();
    }

    private Optional<String> obstacle(SourceQuery query) {
        Database database = source.connect(query, session);
        Sql sql = unsorted(query, database);
        SqlText text = new SqlText(sql.text());
        Matcher unrepeatable = UNREPEATABLE.matcher(text.code());
        if (Databases.of(session).readsTarget(database.login(), sql.text())) {
            return Optional.of("the session writes a table that it reads");
        } else if (text.find("ORDER BY", 0) >= 0) {
            return Optional.of("its query has an ORDER BY");
        } else if (sortedPorts(query) > 0 && place > 0) {
            return Optional.of("it is sorted by " + source.from().portNames().get(0) + " first");
        } else if (unrepeatable.find()) {
            return Optional.of("its query has " + unrepeatable.group() + ", so each range might see other rows");
        }
        List<String> labels = labels(sql, database);
        return labels.stream()
                                .map(label -> label.toUpperCase(Locale.ROOT))
                                .distinct()
                                .count()
                        < labels.size()
                ? Optional.of("two columns of its query have the same name")
                : Optional.empty();
    }

    private List<DivisibleSource.Slice> slices(SourceQuery query, int count) {
        Database database = source.connect(query, session);
        Sql sql = unsorted(query, database);
        Login login = expanded(database.login());
        List<String> labels = labels(sql, database);
        List<String> ports = source.from().portNames();
        // This fails a query that lacks columns.
        ColumnBinding.byPosition(ports).places(ports, labels, sql.purpose());
        try (Database reader = TableSlice.connect(login, source.name())) {
            List<String> keys = sortedPorts(query) == 0
                    ? List.of(labels.get(place))
                    : labels.subList(0, Math.min(ports.size(), sortedPorts(query)));
            List<DivisibleSource.Slice> slices = new ArrayList<>();
            for (String text : new KeyRanges(reader, database.outgoing(sql), keys)
                    .queries(count, query.database().dialect(), sql.needsTranslationFor(database.vendor()))) {
                session.log("Connection " + login + ", a range of the " + sql.purpose() + ": " + text);
                slices.add(new TableSlice(source.name(), login, text, ports, ZoneId.systemDefault()));
            }
            return slices;
        } catch (SQLException e) {
            throw database.failure("ranges of " + port + " in the " + sql.purpose(), e);
        }
    }

    private int sortedPorts(SourceQuery query) {
        return session.expand(query.override()).isBlank() ? query.sortedPorts() : 0;
    }

    private Sql unsorted(SourceQuery query, Database database) {
        return source.select(
                new SourceQuery(query.database(), query.override(), query.join(), query.filter(), 0, query.distinct()),
                database,
                session);
    }

    private static List<String> labels(Sql sql, Database database) {
        try {
            return database.describe(sql);
        } catch (SQLException e) {
            throw database.failure(sql.purpose(), e);
        }
    }

    private Login expanded(Login login) {
        return new Login(
                login.name(),
                login.url(),
                login.user(),
                login.password(),
                session.expand(login.environmentSql()),
                session.expand(login.transactionSql()),
                login.drivers());
    }
}
