package io.powerlift.runtime.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.jdbc.table.TableColumn.Rule;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.row.Column;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Enough rows for PostgreSQL's COPY, whose formats Powerlift writes and reads itself. The driver checks them. */
class BulkValuesTest extends OnDatabase {
    private static final TableColumn ID = column("ID", TableColumn.Type.INTEGER, 10, 0);

    @Test
    void decimalsOfEveryLengthAndScaleKeepTheirValue() {
        Random random = new Random(1);
        for (int scale : List.of(0, 1, 3, 4, 5, 12)) {
            List<String> numbers = IntStream.range(0, 180)
                    .mapToObj(i -> new BigInteger(i / 2, random).multiply(BigInteger.valueOf(i % 2 == 0 ? 1 : -1)))
                    .map(digits -> new BigDecimal(digits, scale).toPlainString())
                    .collect(Collectors.toCollection(ArrayList::new));
            for (int zeros = 0; zeros < 27; zeros++) {
                numbers.add(new BigDecimal(BigInteger.TEN.pow(zeros), scale).toPlainString());
            }
            TableDefinition table = load(
                    "PL_N" + scale,
                    "NUMERIC(28, " + scale + ")",
                    column("V", TableColumn.Type.NUMERIC, 28, scale),
                    numbers);

            assertThat(stored(table))
                    .map(BigDecimal::new)
                    .usingElementComparator(BigDecimal::compareTo)
                    .isEqualTo(numbers.stream().map(BigDecimal::new).toList());
            assertThat(read(table, Column.decimal("V", 28, scale)))
                    .isEqualTo(numbers.stream()
                            .map(BigDecimal::new)
                            .map(String::valueOf)
                            .toList());
            assertThat(read(table, Column.number("V", 28, scale)))
                    .isEqualTo(numbers.stream()
                            .map(Double::valueOf)
                            .map(String::valueOf)
                            .toList());
            assertThat(read(table, Column.string("V", 40))).isEqualTo(numbers);
        }
    }

    @Test
    void numberBeyondItsIntegerColumnIsRejectedAlone() throws IOException {
        List<String> numbers = new ArrayList<>(
                IntStream.range(-30, 30).mapToObj(String::valueOf).toList());
        numbers.addAll(20, List.of("32767", "32768", "-32768", "-32769", "18446744073709551617"));

        TableDefinition table = load("PL_SMALL", "SMALLINT", column("V", TableColumn.Type.NUMERIC, 28, 0), numbers);

        assertThat(rejected())
                .containsExactly("0,D,21,D,32768,D", "0,D,23,D,-32769,D", "0,D,24,D,18446744073709551617,D");
        assertThat(session.errors).allMatch(error -> error.matches("(?i).*(range|overflow).*"));
        numbers.removeAll(List.of("32768", "-32769", "18446744073709551617"));
        assertThat(stored(table)).isEqualTo(numbers);
        assertThat(read(table, Column.integer("V"))).isEqualTo(numbers);
    }

    @Test
    void daysOfAllCenturiesKeepTheirValue() {
        List<String> days = IntStream.range(0, 90)
                .mapToObj(i -> LocalDate.of(1600, 2, 28).plusDays(i * 34_001L).toString())
                .toList();
        List<String> midnights = days.stream().map(day -> day + " 00:00:00").toList();

        TableDefinition table = load("PL_DAYS", "DATE", column("V", TableColumn.Type.TIMESTAMP, 19, 0), midnights);

        assertThat(stored(table)).map(text -> text.substring(0, 10)).isEqualTo(days);
        assertThat(read(table, Column.date("V"))).isEqualTo(midnights);
    }

    @Test
    void databaseConvertsValuesForAColumnOfAnotherType() {
        List<String> numbers = IntStream.range(0, 40).mapToObj(String::valueOf).toList();

        assertThat(stored(load("PL_TEXTS", "INTEGER", column("V", TableColumn.Type.VARCHAR, 5, 0), numbers)))
                .isEqualTo(numbers);
        assertThat(stored(load("PL_DOUBLES", "INTEGER", column("V", TableColumn.Type.DOUBLE, 15, 0), numbers)))
                .isEqualTo(numbers);
    }

    private TableDefinition load(String name, String type, TableColumn defined, List<String> values) {
        create(name, "ID INTEGER, V " + type);
        TableDefinition table = new TableDefinition(name, "", List.of(ID, defined));
        List<Values> rows = IntStream.range(0, values.size())
                .mapToObj(id -> Values.insert(id, values.get(id)))
                .toList();
        session.load(
                table.fields(),
                new GivenRows(rows, 1000, first -> {}),
                target("T", table, TargetOptions.DEFAULT, CommitOptions.DEFAULT));
        return table;
    }

    private List<String> stored(TableDefinition table) {
        return sql("SELECT V FROM " + table.name() + " ORDER BY ID");
    }

    private List<String> read(TableDefinition table, Column port) {
        return session.read(source(table, query("", "")), ID.field(), port).stream()
                .map(row -> row.substring(row.indexOf('|') + 1))
                .toList();
    }

    private static TableColumn column(String name, TableColumn.Type type, int precision, int scale) {
        return new TableColumn(name, type, precision, scale, Rule.NULLABLE);
    }
}
