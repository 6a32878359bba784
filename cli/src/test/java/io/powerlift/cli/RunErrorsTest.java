package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunErrorsTest {
    @TempDir
    Path root;

    private String payroll;

    @BeforeEach
    void copySample() throws IOException {
        TestFiles.copy(TestFiles.PAYROLL.resolve("root/SrcFiles"), root.resolve("SrcFiles"));
        TestFiles.copy(TestFiles.PAYROLL.resolve("root/LkpFiles"), root.resolve("LkpFiles"));
        payroll = Files.readString(TestFiles.PAYROLL.resolve("payroll.xml"));
    }

    @Test
    void aMissingExportIsNamed() {
        assertThat(failure(root.resolve("absent.xml"), 3))
                .containsOnlyOnce("absent.xml")
                .hasLineCount(1);
    }

    @Test
    void aTruncatedExportGivesTheLineWhereItEnds() {
        String cut = payroll.substring(0, payroll.indexOf("<CONNECTOR") + 20);

        assertThat(failure(export(cut), 3))
                .contains("export.xml:" + cut.lines().count() + ":")
                .hasLineCount(1);
    }

    @Test
    void anotherKindOfFileIsNotAnExport() {
        for (String text : List.of("<project/>", "a,b\n1,2\n", "")) {
            assertThat(failure(export(text), 3)).contains("export.xml").hasLineCount(1);
        }
    }

    @Test
    void anUnknownPortIsShownInItsExpression() {
        long line = payroll.substring(0, payroll.indexOf("SAL * 12")).lines().count();

        assertThat(failure(export(payroll.replace("SAL * 12", "12 * SALL")), 3))
                .containsOnlyOnce("export.xml:" + line + ": error EXPR_UNKNOWN_PORT")
                .contains("m_payroll > EXP_PAY > v_ANNUAL\n  12 * SALL\n       ^^^^\n", "Did you mean SAL?");
    }

    @Test
    void aMissingSourceFileIsNamedWithItsSessionAndInstance() throws IOException {
        Files.delete(root.resolve("SrcFiles/emp.csv"));

        assertThat(failure(export(payroll), 3))
                .contains(root.resolve("SrcFiles/emp.csv").toString(), "s_payroll", "EMP");
        assertThat(root.resolve("TgtFiles/staff_pay.csv")).doesNotExist();
    }

    @Test
    void aLinkedPortThatGetsNoValueIsNamed(@TempDir Path folder) {
        var filtered = new Export("pay");
        filtered.source("EMP", "SAL integer")
                .then("Filter", "FIL", "out EXTRA integer")
                .target("PAID", "EXTRA");

        Outcome outcome = filtered.run(folder);

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("m_pay > FIL > EXTRA", "gives it no value");
    }

    @Test
    void aFileNameThatIsOnlyASlashIsNoFault(@TempDir Path folder) {
        var slashed = new Export("pay").rows("EMP", "5").set("Parameter Filename", "\\");
        slashed.source("EMP", "SAL integer").target("PAID");

        assertThat(slashed.run(folder).err()).contains("parameter file").doesNotContain("fault in Powerlift");
    }

    @Test
    void anUnknownWorkflowExitsWithTwo() {
        Outcome outcome = Outcome.of("run", export(payroll), "--root", root, "--workflow", "wf_payrol");

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("Did you mean wf_payroll?");
    }

    @Test
    void anEmptyPathIsNotTakenForTheCurrentFolder() {
        for (String option : List.of("--root=", "--file=EMP=")) {
            Outcome outcome = Outcome.of("run", export(payroll), option);

            assertThat(outcome.exitCode()).isEqualTo(4);
            assertThat(outcome.err()).contains("has an empty path");
        }
    }

    private Path export(String text) {
        return TestFiles.write(root.resolve("export.xml"), text);
    }

    private String failure(Path export, int exitCode) {
        Outcome outcome = Outcome.of("run", export, "--root", root);
        assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(exitCode);
        assertThat(outcome.err()).doesNotContain("Exception", "\tat ");
        return outcome.err();
    }
}
