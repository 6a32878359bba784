package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDateTime;
import org.h2.tools.SimpleResultSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

public class StoredProcedureTest extends OnDatabase {
    private static final String H2_ROUTINES = """
            CREATE ALIAS PL_TWICE FOR 'io.powerlift.cli.transformation.StoredProcedureTest.twice';
            CREATE ALIAS PL_LABEL FOR 'io.powerlift.cli.transformation.StoredProcedureTest.label';
            CREATE ALIAS PL_NOTE FOR 'io.powerlift.cli.transformation.StoredProcedureTest.note'""";
    private static final String POSTGRESQL_ROUTINES = """
            CREATE OR REPLACE FUNCTION PL_TWICE(n integer) RETURNS integer LANGUAGE plpgsql AS $$
            BEGIN IF n < 0 THEN RAISE 'negative'; END IF; RETURN 2 * n; END $$;
            CREATE OR REPLACE PROCEDURE PL_LABEL(n smallint, OUT label varchar, INOUT due timestamp) LANGUAGE plpgsql AS $$
            BEGIN label := 'no. ' || n; due := due + n * INTERVAL '1 day'; END $$;
            CREATE OR REPLACE PROCEDURE PL_NOTE(note varchar) LANGUAGE sql AS $$
            INSERT INTO PL_ITEM SELECT COUNT(*) + 1, note FROM PL_ITEM $$""";
    private static final String MARIADB_ROUTINES = """
            CREATE OR REPLACE FUNCTION PL_TWICE(n INTEGER) RETURNS INTEGER DETERMINISTIC
            BEGIN IF n < 0 THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'negative'\\; END IF\\; RETURN 2 * n\\; END;
            CREATE OR REPLACE PROCEDURE PL_LABEL(n SMALLINT, OUT label VARCHAR(20), INOUT due DATETIME)
            SET label = CONCAT('no. ', n), due = due + INTERVAL n DAY;
            CREATE OR REPLACE PROCEDURE PL_NOTE(note VARCHAR(10)) INSERT INTO PL_ITEM SELECT COUNT(*) + 1, note FROM PL_ITEM""";

    public static Integer twice(Integer n) {
        if (n != null && n < 0) {
            throw new IllegalArgumentException("negative");
        }
        return n == null ? null : 2 * n;
    }

    public static ResultSet label(Integer n, LocalDateTime due) {
        var result = new SimpleResultSet();
        result.addColumn("LABEL", Types.VARCHAR, 20, 0);
        result.addColumn("DUE", Types.TIMESTAMP, 29, 9);
        if (n != null) {
            result.addRow("no. " + n, due.plusDays(n));
        }
        return result;
    }

    public static void note(Connection connection, String note) throws SQLException {
        try (var insert = connection.prepareStatement("INSERT INTO PL_ITEM SELECT COUNT(*) + 1, ? FROM PL_ITEM")) {
            insert.setString(1, note);
            insert.execute();
        }
    }

    @BeforeEach
    void createRoutines() throws IOException {
        assumeTrue(
                isOn("h2") || isOn("postgresql") || isOn("mariadb"), "The routines are not written for this database");
        items();
        sql(isOn("h2") ? H2_ROUTINES : isOn("postgresql") ? POSTGRESQL_ROUTINES : MARIADB_ROUTINES);
    }

    private Node twiceFunction() {
        Node function =
                export.transformation("Stored Procedure", "PL_TWICE", "out RETURN_VALUE integer", "in N integer");
        function.port("RETURN_VALUE").set("PORTTYPE", "RETURN/OUTPUT");
        return function;
    }

    private Node labelProcedure() {
        return export.transformation(
                "Stored Procedure", "PL_LABEL", "in N integer", "out LABEL string(20)", "DUE date");
    }

    private Node loadProcedure(String name, String type, int order, String callText) {
        return export.transformation("Stored Procedure", name)
                .set("Stored Procedure Type", type)
                .set("Execution Order", "" + order)
                .set("Call Text", callText);
    }

    @Test
    void functionThatRaisesAnErrorDropsOnlyThatRow() throws IOException {
        export.rows("IN", "4", "-1", "5")
                .source("IN", "N integer")
                .feed(twiceFunction())
                .target("OUT");

        run();

        assertThat(written()).containsExactly("8", "10");
        assertThat(rowErrors()).contains("PL_TWICE", "negative");
    }

    @Test
    void connectedProcedureFillsItsOutAndInOutPorts() throws IOException {
        export.rows("IN", "2,2020-02-28", ",")
                .source("IN", "N integer", "DUE date")
                .feed(labelProcedure())
                .target("OUT");

        run();

        assertThat(written()).containsExactly("no. 2,2020-03-01", ",");
    }

    @Test
    void datesThatComeOutAreCutToTheSubsecondPrecision() throws IOException {
        assumeTrue(!isOn("mariadb"), "Its routine takes whole seconds");
        export.rows("IN", "1,2020-02-28")
                .source("IN", "N integer", "DAY date")
                .expression("BEFORE", "DUE date = ADD_TO_DATE(DAY, 'US', 987654)")
                .feed(labelProcedure().set("Subsecond Precision", "3"))
                .expression("AFTER", "FRACTION string(6) = TO_CHAR(DUE, 'US')")
                .target("OUT", "FRACTION");

        run();

        assertThat(written()).containsExactly("987000");
    }

    @Test
    void expressionGetsProcResultAndOutputVariables() throws IOException {
        twiceFunction();
        labelProcedure();
        export.rows("IN", "2,2020-02-28")
                .source("IN", "N integer", "DAY date")
                .expression(
                        "EXP",
                        "var V_DUE date = DAY",
                        "var V_TEXT string(5) = ''",
                        "var V_FIRST string(20) = :SP.PL_LABEL(N, PROC_RESULT, V_DUE)",
                        "var V_SECOND date = :SP.PL_LABEL(:SP.PL_TWICE(N, PROC_RESULT) * 3, V_TEXT, V_DUE)",
                        "FIRST string(20) = V_FIRST",
                        "CUT string(20) = V_TEXT",
                        "DUE date = V_DUE")
                .target("OUT", "FIRST", "CUT", "DUE");

        run();

        assertThat(written()).containsExactly("no. 2,no. 1,2020-03-13");
    }

    @Test
    void loadProceduresRunAroundTheLoadInExecutionOrder() {
        export.parameter("$$Note string(10)", "it's, ok");
        loadProcedure("A", "Target Post Load", 1, "PL_NOTE(last)");
        loadProcedure("B", "Source Pre Load", 2, "PL_NOTE(\"$$Note\")");
        loadProcedure("C", "Source Pre Load", 1, "PL_NOTE('first')");
        toTable(export.rows("IN", "9,row")
                .source("IN", "ID integer", "NAME string(10)")
                .target("OUT"));

        run();

        assertThat(storedItems()).containsExactly("1,first", "2,\"it's, ok\"", "4,last", "9,row");
    }

    @Test
    void missingProcedureFailsTheSessionByName() {
        export.rows("IN", "4")
                .source("IN", "N integer")
                .feed(twiceFunction().set("Stored Procedure Name", "PL_ABSENT"))
                .target("OUT");

        var outcome = attempt();

        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.err()).contains("stored procedure PL_ABSENT of PL_TWICE");
    }

    @Test
    void failedLoadProcedureStopsTheSessionUnlessItIsSetToContinue() throws IOException {
        loadProcedure("A", "Target Pre Load", 1, "PL_ABSENT()");
        export.rows("IN", "4").source("IN", "N integer").target("OUT");
        assertThat(attempt().err()).contains("stored procedure PL_ABSENT of A");
        assertThat(root.resolve("TgtFiles/OUT.out")).doesNotExist();

        export.session()
                .add("CONFIGREFERENCE", "REFOBJECTNAME", "", "TYPE", "Session config")
                .add("ATTRIBUTE", "NAME", "On Stored Procedure error", "VALUE", "Continue");
        run();

        assertThat(written()).containsExactly("4");
    }
}
