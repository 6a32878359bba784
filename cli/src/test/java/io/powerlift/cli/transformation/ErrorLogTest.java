package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Outcome;
import io.powerlift.cli.export.Element;
import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ErrorLogTest extends OnDatabase {
    private Element config;

    /** Row 2 fails in the reader, 3 in an Expression and 4 in the database. Row 5 is flagged. */
    @BeforeEach
    void defineMapping() {
        items("4, 'old'");
        config = export.session().add("CONFIGREFERENCE", "REFOBJECTNAME", "default_session_config");
        export.set("Treat source rows as", "Data driven");
        Node rows = export.rows("IN", "1,one", "x,two", "3,", "4,four", "5,five", "6,six")
                .source("IN", "ID integer", "NAME string(10)")
                .filter("FIL", "IIF(ISNULL(NAME), ERROR(RPAD('no name', $$LONG, 'é')), TRUE)")
                .then("Update Strategy", "UPD")
                .set("Update Strategy Expression", "IIF(ID = 5, DD_REJECT, DD_INSERT)");
        export.parameter("$$LONG integer", "7");
        toTable(rows.target("OUT"));
    }

    @AfterEach
    void dropErrorTables() {
        Stream.of("SESS", "TRANS", "MSG", "DATA").forEach(table -> sql("DROP TABLE IF EXISTS PL_PMERR_" + table));
    }

    @Test
    void fileHasALineForEachErrorAndTakesThePlaceOfTheRejectFile() throws IOException {
        configure("Error Log Type", "Flat File");

        run();
        run();

        assertThat(storedItems()).containsExactly("1,one", "4,old", "6,six");
        assertThat(root.resolve("BadFiles/out.bad")).doesNotExist();
        List<String> lines = Files.readAllLines(root.resolve("BadFiles/PMError.log"));
        assertThat(lines).containsOnlyOnce("Session: s_test", "Mapping: m_test", "Workflow Run ID: 2");
        assertThat(logged(
                        lines,
                        "Transformation",
                        "Transformation Row ID",
                        "Error Type",
                        "Transformation Data",
                        "Source Row ID"))
                .containsExactly(
                        "OUT 1 2 D:1|D:one -1",
                        "IN 2 1 D:x,two -1",
                        "FIL 3 3 D:3|N: -1",
                        "OUT 4 2 D:4|D:four -1",
                        "OUT 5 2 D:5|D:five -1",
                        "OUT 6 2 D:6|D:six -1");
    }

    @Test
    void optionsNameTheFileAndChooseItsData() throws IOException {
        configure(
                "Error Log Type",
                "Flat File",
                "Error Log File Name",
                "mine.log",
                "Log Row Data",
                "NO",
                "Log Source Row Data",
                "YES");

        run();

        assertThat(logged(
                        Files.readAllLines(root.resolve("BadFiles/mine.log")),
                        "Transformation Data",
                        "Source Name",
                        "Source Row ID",
                        "Source Data"))
                .startsWith("n/a SQ_IN 2 D:x,two", "n/a SQ_IN 3 n/a");
        assertThat(Outcome.of("validate", export.writeTo(root)).out()).contains("ERROR_LOG_PARTIAL");
    }

    @Test
    void tablesAreCreatedOnceAndJoinOnTheirKeys() {
        toTables("Data Column Delimiter", ";");

        run();

        assertThat(sql("""
                SELECT m.TRANS_NAME, m.TRANS_ROW_ID, m.ERROR_TYPE, d.TRANS_ROW_DATA, t.TRANS_ATTR, s.TASK_INST_PATH
                FROM PL_PMERR_MSG m JOIN PL_PMERR_SESS s USING (WORKFLOW_RUN_ID, SESS_INST_ID)
                JOIN PL_PMERR_DATA d ON d.TRANS_NAME = m.TRANS_NAME AND d.TRANS_ROW_ID = m.TRANS_ROW_ID
                JOIN PL_PMERR_TRANS t ON t.TRANS_NAME = m.TRANS_NAME ORDER BY 2"""))
                .containsExactly(
                        "IN,2,1,\"D:x,two\",n/a,s_test",
                        "FIL,3,3,D:3;N:,\"ID:integer, NAME:string\",s_test",
                        "OUT,4,2,D:4;D:four,\"ID:integer, NAME:string\",s_test",
                        "OUT,5,2,D:5;D:five,\"ID:integer, NAME:string\",s_test");

        run();

        assertThat(sql("SELECT WORKFLOW_RUN_ID, COUNT(*) FROM PL_PMERR_MSG GROUP BY WORKFLOW_RUN_ID ORDER BY 1"))
                .containsExactly("1,4", "2,6");
    }

    @Test
    void errorThatStopsTheSessionIsKeptAndALongMessageGoesOnInFurtherRows() {
        toTables("Stop on errors", "1");
        export.rows("IN", "1,one", "3,");

        assertThat(attempt("--param", "$$LONG=1507").exitCode()).isEqualTo(3);

        List<String> parts = sql("SELECT ERROR_MSG FROM PL_PMERR_MSG ORDER BY LINE_NO");
        assertThat(parts).hasSize(2);
        assertThat(String.join("", parts)).endsWith("no name" + "é".repeat(1500));
        assertThat(storedItems()).containsExactly("4,old");
    }

    @Test
    void tablesAreCreatedInTheEmbeddedDatabaseToo() {
        toTables("Log Row Data", "NO");

        assertThat(export.run(root).exitCode()).isZero();

        assertThat(Outcome.of(
                                "sql",
                                "--root",
                                root,
                                "--connection",
                                "TEST",
                                "SELECT TRANS_ROW_ID, TRANS_ROW_DATA FROM PL_PMERR_DATA ORDER BY 1")
                        .out()
                        .lines()
                        .skip(1))
                .containsExactly("2,n/a", "3,n/a", "5,n/a");
    }

    @Test
    void shadowRunLogsToItsOwnSchema() {
        toTables("Log Row Data", "YES");
        try {
            run("--shadow", "powerlift_shadow");
            run("--shadow", "powerlift_shadow");

            assertThat(sql("SELECT COUNT(*) FROM powerlift_shadow.PL_PMERR_MSG"))
                    .containsExactly("10");
            run();
            assertThat(sql("SELECT COUNT(*) FROM PL_PMERR_MSG")).containsExactly("4");
        } finally {
            Stream.of("PL_PMERR_SESS", "PL_PMERR_TRANS", "PL_PMERR_MSG", "PL_PMERR_DATA", "PL_ITEM", "POWERLIFT_COPIES")
                    .forEach(table -> sql("DROP TABLE IF EXISTS powerlift_shadow." + table));
            sql("DROP SCHEMA IF EXISTS powerlift_shadow");
        }
    }

    @Test
    void tablesNeedAConnection() {
        configure("Error Log Type", "Relational Database");

        assertThat(attempt().err()).contains("Error Log DB Connection is empty");
    }

    private void toTables(String property, String value) {
        configure(
                "Error Log Type",
                "Relational Database",
                "Error Log DB Connection",
                "Relational:TEST",
                "Error Log Table Name Prefix",
                "PL_",
                property,
                value);
    }

    private void configure(String... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            config.add("ATTRIBUTE", "NAME", pairs[i], "VALUE", pairs[i + 1]);
        }
    }

    /** Some columns of each entry, with blanks between them. */
    private static List<String> logged(List<String> lines, String... columns) {
        List<List<String>> rows = lines.stream()
                .filter(line -> line.contains("||"))
                .map(line -> List.of(line.split("\\|\\|")))
                .toList();
        return rows.stream()
                .skip(1)
                .map(row -> Stream.of(columns)
                        .map(column -> row.get(rows.get(0).indexOf(column)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
