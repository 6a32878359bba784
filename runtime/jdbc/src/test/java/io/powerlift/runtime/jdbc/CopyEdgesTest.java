package io.powerlift.runtime.jdbc;

import static io.powerlift.runtime.jdbc.table.TableColumn.Type.BIGINT;
import static io.powerlift.runtime.jdbc.table.TableColumn.Type.DOUBLE;
import static io.powerlift.runtime.jdbc.table.TableColumn.Type.INTEGER;
import static io.powerlift.runtime.jdbc.table.TableColumn.Type.NUMERIC;
import static io.powerlift.runtime.jdbc.table.TableColumn.Type.SMALLINT;
import static io.powerlift.runtime.jdbc.table.TableColumn.Type.TIMESTAMP;
import static io.powerlift.runtime.jdbc.table.TableColumn.Type.VARCHAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.row.RowType;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** However a value reaches PostgreSQL, it ends up as what the server makes of a literal. */
class CopyEdgesTest extends OnDatabase {
    private static final int MANY = 20;

    private enum Way {
        INSERT,
        BINARY_COPY,
        TEXT_COPY,
        JOINED_UPDATE
    }

    private int tables;

    @BeforeEach
    void requirePostgresql() {
        assumeTrue(database.vendor() == Vendor.POSTGRESQL, "Only PostgreSQL has COPY");
    }

    @Test
    void decimalsOfNegativeScale() {
        assertKept(
                column(NUMERIC, 28, -2),
                "NUMERIC",
                "0",
                "100",
                "-9900",
                "120000",
                "1e16",
                "1234567890123456789012345600");
        assertKept(column(NUMERIC, 28, -5), "NUMERIC", "100000", "-1e27");
    }

    @Test
    void decimalsAtTheEdgesOfTheirGroups() {
        assertKept(
                column(NUMERIC, 28, 9),
                "NUMERIC(28, 9)",
                "0",
                "1e-9",
                "-0.0001",
                "9999.9999",
                "10000",
                "1e16",
                "-9999999999999999999.999999999");
        assertKept(column(NUMERIC, 28, 28), "NUMERIC(28, 28)", "0", "1e-28", "-0.9999999999999999999999999999");
        assertKept(column(NUMERIC, 28, 4), "NUMERIC(9, 2)", "0.005", "-0.005", "0.0049", "9999.995");
    }

    @Test
    void wholeNumbersAtTheirLimits() {
        assertKept(column(SMALLINT, 5, 0), "SMALLINT", "-32768", "32767");
        assertKept(column(INTEGER, 10, 0), "INTEGER", "-2147483648", "2147483647");
        for (String type : List.of("BIGINT", "NUMERIC")) {
            assertKept(column(BIGINT, 19, 0), type, "-9223372036854775808", "9223372036854775807");
            assertKept(column(NUMERIC, 19, 0), type, "-9223372036854775808", "9223372036854775807");
        }
    }

    @Test
    void doubles() {
        assertKept(
                column(DOUBLE, 15, 0),
                "FLOAT8",
                "0.1",
                "4.9e-324",
                "-1.7976931348623157e308",
                "1e15",
                "9007199254740993");
    }

    @Test
    void doubleGivesANumericColumnFifteenDigits() {
        assertStored(column(DOUBLE, 15, 0), "NUMERIC", "0.30000000000000004", "0.3");
        assertStored(column(DOUBLE, 15, 0), "NUMERIC", "1000000000000005", "1000000000000000");
        assertStored(column(DOUBLE, 15, 0), "NUMERIC(9, 2)", "1.0049999999999997", "1.005");
    }

    @Test
    void textColumnTakesTheServersSpellingOfADoubleOrATime() {
        assertStored(column(DOUBLE, 15, 0), "TEXT", "1e20", "1e+20");
        assertKept(column(TIMESTAMP, 29, 9), "TEXT", "2020-01-01 00:00:00.5");
    }

    @Test
    void timesAroundBothEpochsAndAtTheCalendarsEnds() {
        assertKept(
                column(TIMESTAMP, 29, 9),
                "TIMESTAMP",
                "0001-01-01 00:00:00",
                "1969-12-31 23:59:59.999999",
                "1999-12-31 23:59:59.999999",
                "2000-01-01 00:00:00.0000004",
                "2000-01-01 00:00:59.9999996",
                "9999-12-31 23:59:59.999999");
    }

    @Test
    void halfAMicrosecondRoundsUp() {
        assertStored(
                column(TIMESTAMP, 29, 9), "TIMESTAMP", "2020-01-01 00:00:00.0000005", "2020-01-01 00:00:00.000001");
        assertStored(
                column(TIMESTAMP, 29, 9), "TIMESTAMP", "1990-01-01 00:00:00.0000025", "1990-01-01 00:00:00.000003");
    }

    @Test
    void endOfADayStaysInIt() {
        assertKept(column(TIMESTAMP, 29, 9), "DATE", "2020-01-01 23:59:59.999999999");
        assertStored(
                column(TIMESTAMP, 29, 9), "TIMESTAMP", "9999-12-31 23:59:59.999999999", "9999-12-31 23:59:59.999999");
    }

    @Test
    void texts() {
        assertKept(column(VARCHAR, 9, 0), "TEXT", "", " ", "\\N", "\\.", "\t\r\n", "é€😀");
    }

    private void assertKept(TableColumn defined, String type, String... values) {
        for (String value : values) {
            assertStored(defined, type, value, value);
        }
    }

    private void assertStored(TableColumn defined, String type, String value, String literal) {
        String name = "PL_EDGE" + tables++;
        create(name, "ID INTEGER, V " + type + ", ODD INTEGER");
        Map<Way, List<String>> stored = new EnumMap<>(Way.class);
        for (Way way : Way.values()) {
            sql(way == Way.JOINED_UPDATE ? "UPDATE " + name + " SET V = NULL" : "DELETE FROM " + name);
            load(name, defined, value, way);
            stored.put(way, sql("SELECT DISTINCT V FROM " + name));
        }
        List<String> expected = sql("SELECT CAST('" + literal + "' AS " + type + ")");
        assertThat(stored.entrySet())
                .as("%s as %s", value, type)
                .allMatch(way -> way.getValue().equals(expected), expected.toString());
    }

    private void load(String name, TableColumn defined, String value, Way way) {
        // A string for an integer column rules out the binary format.
        TableColumn.Type odd = way == Way.TEXT_COPY ? VARCHAR : INTEGER;
        TableDefinition table = new TableDefinition(
                name,
                "",
                List.of(
                        new TableColumn("ID", INTEGER, 10, 0, TableColumn.Rule.KEY),
                        defined,
                        new TableColumn("ODD", odd, 10, 0, TableColumn.Rule.NULLABLE)));
        RowType rowType = way == Way.JOINED_UPDATE ? RowType.UPDATE : RowType.INSERT;
        List<Values> rows = IntStream.range(0, way == Way.INSERT ? 1 : MANY)
                .mapToObj(id -> Values.row(rowType, id, value, 0))
                .toList();
        session.load(
                table.fields(),
                new GivenRows(rows, MANY, first -> {}),
                target("T", table, TargetOptions.DEFAULT, CommitOptions.DEFAULT));
    }

    private static TableColumn column(TableColumn.Type type, int precision, int scale) {
        return new TableColumn("V", type, precision, scale, TableColumn.Rule.NULLABLE);
    }
}
