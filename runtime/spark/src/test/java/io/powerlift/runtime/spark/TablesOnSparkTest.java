package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.spark.Comparison.Result;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -Dtables.url=JDBC_URL} runs them on another database than H2, in which they replace ORDERS and NOTES. */
class TablesOnSparkTest {
    @TempDir
    Path scratch;

    private String connections;
    private String copy;

    /** The table's order is that of no column. ID and AMOUNT have one NULL each, and PLACED is unique. */
    @BeforeEach
    void fillTables() throws IOException, SQLException {
        String url = System.getProperty(
                "tables.url", "jdbc:h2:file:" + scratch.resolve("db").toUri().getPath());
        connections = "--connections=" + Files.writeString(scratch.resolve("connections"), "DB.url=" + url);
        copy = "--file=COPIED=" + scratch.resolve("root/TgtFiles/copied.csv");
        try (var connection = DriverManager.getConnection(url);
                var sql = connection.createStatement()) {
            sql.execute("DROP TABLE IF EXISTS ORDERS, NOTES");
            sql.execute("CREATE TABLE ORDERS (ID INT, PLACED TIMESTAMP NULL, AMOUNT NUMERIC(9,2), NOTE VARCHAR(20))");
            sql.execute("CREATE TABLE NOTES (N_ID INT, REMARK VARCHAR(20))");
            sql.execute("INSERT INTO NOTES VALUES (3, 'late'), (3, 'early'), (7, 'say \"hi\", é')");
            sql.execute(IntStream.range(0, 200)
                    .mapToObj(i -> "(" + (i == 5 ? null : i * 37 % 50) + ", TIMESTAMP '"
                            + LocalDate.of(2020, 1, 1).plusDays(i * 71 % 200) + " 10:30:00', "
                            + (i == 9 ? null : BigDecimal.valueOf(i * 53 % 200 - 70, 2)) + ", 'note, " + i + "')")
                    .collect(Collectors.joining(",", "INSERT INTO ORDERS VALUES ", "")));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ID     | Number Of Sorted Ports | 2
            placed | Source Filter          | ID = 3 OR AMOUNT > 0 -- or so
            AMOUNT | Sql Query              | SELECT ID + 1, PLACED, AMOUNT AS PAID, NOTE FROM ORDERS;
            """)
    void tasksReadRangesInTheOrderOfThePort(String port, String property, String value) throws Exception {
        Result expected = (port.equals("ID")
                        ? job(property, value)
                        : job(
                                "Sql Query",
                                port.equals("AMOUNT")
                                        ? value.replace(";", " ORDER BY 3")
                                        : "SELECT * FROM ORDERS WHERE ID = 3 OR AMOUNT > 0 ORDER BY 2"))
                .local(connections, copy);

        Result actual = job(property, value)
                .spark(Map.of("readBy", "SQ_OTHER.X, sq_orders." + port, "connections", "3"), connections, copy);

        assertThat(actual.said()).contains("Tasks read SQ_ORDERS over 3 connections");
        assertThat(actual.outcome())
                .as(actual.said())
                .containsEntry("exit", "0")
                .isEqualTo(expected.outcome());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Number Of Sorted Ports | 2                                    | it is sorted by ID first
            Pre SQL                | DELETE FROM NOTES WHERE N_ID = 0     | its Pre SQL may have prepared
            Source Filter          | 1 = 1 ORDER BY NOTE                  | its query has an ORDER BY
            Sql Query              | SELECT ID, PLACED, ID, NOTE FROM ORDERS | two columns of its query have the same name
            Sql Query              | SELECT ROW_NUMBER() OVER (ORDER BY NOTE), PLACED, AMOUNT, NOTE FROM ORDERS | its query has ROW_NUMBER
            Sql Query              | SELECT * FROM ORDERS OFFSET 5 ROWS   | its query has OFFSET
            """)
    void aQueryThatRangesWouldChangeIsReadWhole(String property, String value, String reason) throws Exception {
        Comparison job = job(property, value);

        Result actual = job.spark(Map.of("readBy", "SQ_ORDERS.PLACED"), connections, copy);

        assertThat(actual.said()).contains("read over one connection, and not by ranges of PLACED: " + reason);
        assertThat(actual.outcome())
                .containsEntry("exit", "0")
                .isEqualTo(job.local(connections, copy).outcome());
    }

    @Test
    void aSettingThatCannotWorkIsNamed() throws Exception {
        Comparison job = new Comparison(scratch, "tables");

        assertThat(job.spark(Map.of("readBy", "SQ_ORDERS.DAY"), connections, copy)
                        .said())
                .contains("linked ports: ID, PLACED, AMOUNT, NOTE");
        assertThat(job.spark(Map.of("readBy", "SQ_ORDERS.NOTE"), connections, copy)
                        .said())
                .contains("neither a number nor a date");
        assertThat(job.spark(Map.of("readBy", "ID"), connections, copy).said()).contains("readBy takes a list such as");
        assertThat(job.spark(Map.of("connections", "0"), connections, copy).said())
                .contains("connections takes a number");
    }

    @Test
    void parquetAndUrisTakeThePlacesOfTables() throws Exception {
        Comparison plain = new Comparison(scratch, "tables");
        Result expected = plain.local(connections, copy);
        Path parquet = scratch.resolve("orders.parquet");
        Path csv = scratch.resolve("orders.csv");
        plain.spark(Map.of(), connections, "--file=COPIED=" + parquet);
        plain.spark(Map.of(), connections, "--file=COPIED=" + csv.toUri());
        String notes = "--file=LKP_NOTE=" + notes();

        assertThat(Roots.contents(csv)).containsValue(expected.outcome().get("TgtFiles/copied.csv"));
        for (String orders : List.of("ORDERS=" + parquet, "SQ_ORDERS=" + csv.toUri())) {
            Result actual = plain.spark(Map.of(), "--file=" + orders, notes, copy);
            assertThat(actual.outcome()).as(actual.said()).isEqualTo(expected.outcome());
        }
        Comparison filtered = job("Source Filter", "ORDERS.AMOUNT > 0.25");
        assertThat(filtered.spark(Map.of(), "--file=ORDERS=" + parquet, notes, copy)
                        .outcome())
                .isEqualTo(filtered.local(connections, copy).outcome());
    }

    private Path notes() throws IOException {
        Path file = scratch.resolve("notes.parquet");
        var schema = MessageTypeParser.parseMessageType(
                "message notes { required binary remark (STRING); required int64 n_id; }");
        try (var out = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .build()) {
            for (String remark : List.of("late", "early", "say \"hi\", é")) {
                out.write(new SimpleGroup(schema)
                        .append("remark", remark)
                        .append("n_id", remark.startsWith("say") ? 7L : 3L));
            }
        }
        return file;
    }

    private Comparison job(String property, String value) throws IOException {
        String attribute = "NAME=\"" + property + "\" VALUE=\"";
        return new Comparison(
                scratch, "tables", attribute + (property.startsWith("Number") ? "0" : ""), attribute + value);
    }
}
