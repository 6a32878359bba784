package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.powerlift.cli.export.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
    private static final Path PAYROLL = Path.of("../samples-xml/payroll");

    @TempDir
    Path folder;

    @Test
    void aKeyTellsChangedFromMissingAndExtraRows() throws IOException {
        Outcome outcome = compare(
                "ID,NAME,PAY\n1,Ann,10\n2,Bo,20\n3,Cy,30\n",
                "PAY,ID,NAME\n40,4,Di\n21,2,Bo\n10,1,Ann\n",
                "--key",
                "id");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.out())
                .contains(
                        "1 identical, 1 changed, 1 missing, 1 extra",
                        "column PAY: 1 changed",
                        "changed row 3: ID='2'",
                        "PAY: expected '20', actual '21'",
                        "missing row 4: ID='3'",
                        "extra row 2: ID='4'");
    }

    @Test
    void duplicatesCountAndIdenticalOnesPairFirst() throws IOException {
        assertThat(compare("a\na\nb\n", "b\nb\na\n").out()).contains("2 identical, 0 changed, 1 missing, 1 extra");
        assertThat(compare("1,a\n1,b\n1,c\n", "1,b\n1,c\n1,d\n", "--key", 1).out())
                .contains("2 identical, 1 changed, 0 missing, 0 extra");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF1,a\n2,b\n", "1,a\r\n2,b\r\n", "1,a\n2,b", "2,\"b\"\r\n\"1\",a\r\n"})
    void howAFileIsSavedIsNoDifference(String actual) throws IOException {
        assertThat(compare("1,a\n2,b\n", actual).exitCode()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,b,surplus", "2", "2,\"b\"x", ""})
    void aRowThatCannotBeReadIsAFinding(String row) throws IOException {
        Outcome outcome = compare("1,a\n", "1,a\n" + row + "\n");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.out()).contains("1 row, and 1 unreadable", "unreadable row 2", "'" + row + "'");
    }

    @Test
    void fixedWidthLinesMustHaveTheirLength() throws IOException {
        Outcome outcome = compare(
                "01Ann\n02Bo \n03Cy \n",
                "01Ann\r\n02Bob\r\n03Cy x",
                "--widths",
                "2,3",
                "--columns",
                "ID,NAME",
                "--key",
                "ID");

        assertThat(outcome.out())
                .contains("1 identical, 1 changed, 1 missing", "expected 'Bo', actual 'Bob'", "It has 6 bytes, not 5");
    }

    @Test
    void toleranceIsExactAndNeedsNoKey() throws IOException {
        String expected = "a,0.30\na,-5\nb,7\n";
        String actual = "b,7.0\na,0.31\na,-5.01\n";

        assertThat(compare(expected, actual).out()).contains("3 missing, 3 extra");
        assertThat(compare(expected, actual, "--tolerance", "0.01").exitCode()).isZero();
        assertThat(compare(expected, actual, "--tolerance", "2=0.009").out())
                .contains("1 within tolerance, 0 changed, 2 missing, 2 extra");
    }

    @Test
    void aColumnOnOneSideDiffersUnlessIgnored() throws IOException {
        assertThat(compare("ID\n1\n", "ID,AT\n1,now\n", "--header").out())
                .contains("different", "Columns only in", "AT.");
        assertThat(compare("ID\n1\n", "ID,AT\n1,now\n", "--ignore", "AT").exitCode())
                .isZero();
    }

    @Test
    void linesThatEndInCrAloneAreNeverTakenForOneHeader() throws IOException {
        Outcome outcome = compare("ID,A\r1,a\r", "ID,A\r1,a\r", "--header");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.out()).contains("CR alone");
    }

    @Test
    void aLineBreakInsideQuotesIsData() throws IOException {
        assertThat(compare("1,\"a\r\nb\"\n", "1,\"a\nb\"\n", "--key", 1).out())
                .contains("1 changed", "expected 'a\\x0D\\x0Ab'");
    }

    @Test
    void aWorkbookIsNamed() throws IOException {
        Outcome outcome = compare("1,a\n", "PK\3\4");

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("actual", "Excel workbook");
    }

    @Test
    void anEmptyFileLacksEveryRow() throws IOException {
        assertThat(compare("1,a\n", "").out()).contains("1 missing");
        assertThat(compare("", "1,a\n").out()).contains("1 extra");
        assertThat(compare("", "").exitCode()).isZero();
    }

    @Test
    void maskedValuesAppearNowhereAndMarkupStaysText() throws IOException {
        Outcome outcome = compare(
                "IBAN,NOTE\nsecret1,a\nsecret2,b\n",
                "IBAN,NOTE\nsecret1,<script>\nsecret3,b\nsecret4,b,c\n",
                "--key",
                "IBAN",
                "--mask",
                "iban",
                "--output",
                folder);

        String page = Files.readString(folder.resolve("sign-off.html"));
        assertThat(page).contains("&lt;script&gt;").doesNotContain("<script>");
        assertThat(List.of(outcome.out(), page, Files.readString(folder.resolve("sign-off.json"))))
                .allSatisfy(text -> assertThat(text).contains("***").doesNotContain("secret"));
        assertThat(compare("IBAN\n1\n", "IBAN\n\"secret\n", "--mask", "IBAN").err())
                .contains("--mask")
                .doesNotContain("secret");
    }

    @Test
    void aMisspeltMaskShowsNothing() throws IOException {
        Outcome outcome = compare("IBAN\nsecret\n", "IBAN\n", "--mask", "IBN");

        assertThat(outcome.exitCode()).isEqualTo(4);
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void countsHoldBeyondMemory() throws IOException {
        List<String> expected = new ArrayList<>();
        List<String> actual = new ArrayList<>();
        for (int id = 0; id < 40_000; id++) {
            String start = id + "," + "x".repeat(id % 300) + ",";
            expected.add(start + "old");
            if (id % 10 != 0) {
                actual.add(start + (id % 2 == 0 ? "old" : "new"));
            }
        }
        Collections.shuffle(actual, new Random(1));

        Outcome outcome = compare(String.join("\n", expected), String.join("\n", actual), "--key", 1, "--memory", "1m");

        assertThat(outcome.out()).contains("16000 identical, 20000 changed, 4000 missing, 0 extra");
    }

    @Test
    void tablesAreComparedByValue() throws IOException {
        Outcome.of("sql", "--root", folder, "--connection", "DWH", """
            CREATE TABLE A (ID INT, PAY NUMERIC(8,2), DUE TIMESTAMP, CODE CHAR(4));
            CREATE TABLE B (ID BIGINT, PAY DOUBLE PRECISION, DUE DATE, CODE VARCHAR(4));
            INSERT INTO A VALUES (1, 1.50, '2024-03-05 00:00:00', 'x'), (2, 100, NULL, NULL);
            INSERT INTO B VALUES (1, 1.5, '2024-03-05', 'x'), (2, 101, NULL, NULL)""");
        Path file = Files.writeString(
                folder.resolve("a.csv"), "id,pay,due,code\n01,1.5,03/05/2024 00:00:00,x\n2,100.0,,\n");

        assertThat(Outcome.of("compare", file, "table:DWH/A", "--root", folder).out())
                .contains("same", "2 identical");
        assertThat(Outcome.of("compare", "table:DWH/A", "table:DWH/PUBLIC.B", "--root", folder, "--key", "ID")
                        .out())
                .contains("1 identical, 1 changed", "PAY: expected '100', actual '101'");
        assertThat(Outcome.of("compare", file, "table:DWH/NONE", "--root", folder)
                        .exitCode())
                .isEqualTo(3);
    }

    @Test
    void aWorkflowGetsOneReportOfAllItsTargets() throws IOException {
        Path actual = Files.createDirectories(folder.resolve("TgtFiles"));
        Files.copy(PAYROLL.resolve("expected/dept_totals.csv"), actual.resolve("dept_totals.csv"));
        Files.writeString(
                actual.resolve("senior_pay.csv"),
                Files.readString(PAYROLL.resolve("expected/senior_pay.csv")).replace("Okonkwo", "Okonkwa"));

        Outcome outcome = compareRuns(PAYROLL.resolve("expected"), "--key", "EMPNO", "--mask", "FULL_NAME");

        assertThat(outcome.exitCode()).isEqualTo(1);
        JsonNode report =
                new JsonMapper().readTree(folder.resolve("report/sign-off.json").toFile());
        assertThat(report.findValuesAsText("verdict")).containsExactlyInAnyOrder("same", "different", "not-compared");
        assertThat(folder.resolve("report/sign-off.html"))
                .content()
                .contains("2 of 3", "staff_pay.csv does not exist", "1001")
                .doesNotContain("Okonk");
        assertThat(compareRuns(folder).out()).contains("proves nothing", "0 of 3");
    }

    @Test
    void aTargetGivesTheLayoutOfTwoFiles() throws IOException {
        Export export = new Export("trial");
        export.source("IN", "ID integer", "CODE string(2)").target("OUT");

        Outcome outcome =
                compare("1,abc\n", "1,abd\n", "--export", export.writeTo(folder), "--target", "OUT", "--key", "ID");

        assertThat(outcome.out()).contains("CODE: expected 'abc', actual 'abd'");
    }

    private Outcome compareRuns(Path expected, Object... options) {
        return run(
                options,
                expected,
                folder,
                "--export",
                PAYROLL.resolve("payroll.xml"),
                "--workflow",
                "wf_payroll",
                "--output",
                folder.resolve("report"));
    }

    private Outcome compare(String expected, String actual, Object... options) throws IOException {
        return run(
                options,
                Files.writeString(folder.resolve("expected"), expected),
                Files.writeString(folder.resolve("actual"), actual));
    }

    private static Outcome run(Object[] options, Object... words) {
        return Outcome.of(Stream.of(new Object[] {"compare"}, words, options)
                .flatMap(Stream::of)
                .toArray());
    }
}
