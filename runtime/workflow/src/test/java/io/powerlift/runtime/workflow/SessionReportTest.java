package io.powerlift.runtime.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.workflow.job.Tracing;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SessionReportTest extends OnBench {
    private void load(SessionContext session) {
        session.report().sourceRead("SQ_EMP", 7, 0);
        session.report()
                .dropped(new DroppedRow(
                        DroppedRow.Cause.STAGE,
                        "SQ_EMP",
                        3,
                        "EXP",
                        "NET",
                        "Not a number",
                        RowText.ofLine("=A1,\"x\"")));
        session.report().targetLoaded("T_NEW", new TargetCounts(6, 5, 4, 1));
    }

    @Test
    void theLogEndsWithPowerCentersLoadSummary() {
        bench.run(
                one(bench.session(setup -> setup.table("T_NEW", "T_EMP"), this::load)), "--now", "2024-03-05 10:15:02");
        assertThat(root.resolve("SessLogs/s.log"))
                .content()
                .containsSubsequence(
                        "2024-03-05 10:15:02 : INFO : ",
                        "TT_11132",
                        "WRT_8036 Target: T_EMP (Instance Name: [T_NEW])\n",
                        "WRT_8038 Inserted rows - Requested: 6          Applied: 5          Rejected: 1          Affected: 4         \n",
                        "TM_6018 : The session completed with [1] row transformation errors.",
                        "PETL_24012 : Session run completed successfully.",
                        "Table: [SQ_EMP] (Instance Name: [SQ_EMP])\n\t Output Rows [7], Affected Rows [7], Applied Rows [7], Rejected Rows [0]",
                        "Table: [T_EMP] (Instance Name: [T_NEW])\n\t Output Rows [5], Affected Rows [4], Applied Rows [5], Rejected Rows [1]",
                        "TM_6020 : Session [s] completed at [Tue Mar 05 10:15:02 2024].");
    }

    @Test
    void droppedRowsAreAnnouncedAndKeptUntilACleanRun() {
        Path errors = root.resolve("BadFiles/s.errors.csv");
        assertThat(bench.run(one(bench.session(setup -> setup.tracing(Tracing.TERSE), this::load)))
                        .err())
                .contains("s dropped 1 row", errors.toString());
        assertThat(errors)
                .hasContent("source,row,instance,port,reason,data\nSQ_EMP,3,EXP,NET,Not a number,\"'=A1,\"\"x\"\"\"");
        assertThat(root.resolve("SessLogs/s.log")).content().doesNotContain("TT_11132");
        bench.run(one(bench.succeeds()));
        assertThat(errors).doesNotExist();
    }

    @Test
    void aRefusedRunReplacesAnEarlierSummary() {
        Path summary = temp.resolve("summary.json");
        bench.run(one(bench.session(this::load)), "--summary", summary.toString());
        assertThat(summary)
                .content()
                .containsIgnoringWhitespaces(
                        "{\"status\":\"succeeded\"",
                        "\"rowErrors\":1",
                        "\"instance\":\"SQ_EMP\",\"rows\":7",
                        "\"requested\":6,\"applied\":5,\"affected\":4,\"rejected\":1");
        assertThat(bench.run(one(bench.session(this::load)), "--summary", summary.toString(), "--param-file", "nowhere")
                        .exitCode())
                .isEqualTo(17);
        assertThat(summary).content().containsIgnoringWhitespaces("{\"status\":\"failed\",\"sessions\":[]}");
    }
}
