package io.powerlift.runtime.jdbc.read;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.sql.Vendor;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes queries whose rows, one query after another, are those of a given query in the order of some keys. */
public final class KeyRanges {
    private final Database database;
    private final String from;
    private final List<String> keys;
    private final String key;

    /**
     * @param query as the database is sent it, without an order
     * @param keyLabels the labels of the columns to order by. The first one, a number or a date, is cut into ranges
     */
    public KeyRanges(Database database, String query, List<String> keyLabels) throws SQLException {
        this.database = database;
        // The query may end in a comment.
        from = " FROM (" + query + "\n) PL_ROWS";
        String quote =
                database.connection().getMetaData().getIdentifierQuoteString().strip();
        keys = keyLabels.stream()
                .map(label -> quote + label.replace(quote, quote + quote) + quote)
                .toList();
        key = keys.get(0);
    }

    /** The outer ranges are open, so every row is in exactly one, whatever has changed since the bounds were found. */
    public List<String> queries(int count, Vendor dialect, boolean translated) throws SQLException {
        List<String> bounds = bounds(count);
        boolean nullsFirst = nullsComeFirst(dialect, translated);
        boolean canChoose = database.vendor() == Vendor.POSTGRESQL || database.vendor() == Vendor.H2;
        String nullOrder = !canChoose ? "" : nullsFirst ? " NULLS FIRST" : " NULLS LAST";
        String order = keys.stream().map(each -> each + nullOrder).collect(Collectors.joining(", ", " ORDER BY ", ""));
        if (bounds.isEmpty()) {
            return List.of("SELECT *" + from + order);
        }
        int withNulls = nullsFirst ? 0 : bounds.size();
        List<String> queries = new ArrayList<>();
        for (int range = 0; range <= bounds.size(); range++) {
            List<String> terms = new ArrayList<>();
            if (range > 0) {
                terms.add(key + " > " + bounds.get(range - 1));
            }
            if (range < bounds.size()) {
                terms.add(key + " <= " + bounds.get(range));
            }
            String nulls = range == withNulls ? " OR " + key + " IS NULL" : "";
            queries.add("SELECT *" + from + " WHERE " + String.join(" AND ", terms) + nulls + order);
        }
        return queries;
    }

    /** Where the query's own ORDER BY would have them. */
    private boolean nullsComeFirst(Vendor dialect, boolean translated) throws SQLException {
        return switch (database.vendor()) {
            case POSTGRESQL -> dialect == Vendor.SQL_SERVER;
            case ORACLE, DB2 -> false;
            case H2 ->
                translated
                        ? dialect == Vendor.SQL_SERVER
                        : database.connection().getMetaData().nullsAreSortedLow();
            default -> true;
        };
    }

    /** Literals at even distances between the least key and the greatest. */
    private List<String> bounds(int count) throws SQLException {
        database.begin();
        try (ResultSet ends = database.query("SELECT MIN(" + key + "), MAX(" + key + ")" + from, 1, 0)) {
            Fetch fetch = Fetch.of(ends.getMetaData(), 1);
            boolean isDate = switch (fetch) {
                case DATE, TIMESTAMP, ZONED_TIMESTAMP -> true;
                case LONG, DOUBLE, DECIMAL -> false;
                default -> throw new SQLException("the column is neither a number nor a date. Choose another port.");
            };
            if (!ends.next() || ends.getObject(1) == null) {
                return List.of();
            }
            BigDecimal least = isDate ? seconds(fetch.get(ends, 1)) : ends.getBigDecimal(1);
            BigDecimal span = (isDate ? seconds(fetch.get(ends, 2)) : ends.getBigDecimal(2)).subtract(least);
            return IntStream.range(1, span.signum() == 0 ? 1 : count)
                    .mapToObj(i -> span.multiply(BigDecimal.valueOf(i))
                            .divide(BigDecimal.valueOf(count), RoundingMode.FLOOR)
                            .add(least))
                    .map(bound -> isDate ? timestamp(bound) : bound.toPlainString())
                    .distinct()
                    .toList();
        }
    }

    /** PostgreSQL's infinite dates count as the ends of the calendar. */
    private static BigDecimal seconds(@Nullable Object date) {
        LocalDateTime time =
                date instanceof LocalDate day ? day.atStartOfDay() : (LocalDateTime) Objects.requireNonNull(date);
        return BigDecimal.valueOf(
                time.withYear(Math.max(1, Math.min(9999, time.getYear()))).toEpochSecond(ZoneOffset.UTC));
    }

    private String timestamp(BigDecimal seconds) {
        String text = "'" + Fetch.text(LocalDateTime.ofEpochSecond(seconds.longValue(), 0, ZoneOffset.UTC)) + "'";
        return database.vendor() == Vendor.SQL_SERVER ? "CAST(" + text + " AS DATETIME2)" : "TIMESTAMP " + text;
    }
}
