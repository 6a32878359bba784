package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.powerlift.cli.export.Element;
import io.powerlift.cli.export.Export;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path root;

    @Test
    void theAuditHoldsVerdictsComplexityRisksAndColumns() throws IOException {
        var export = new Export("pay");
        export.source("EMP", "NAME string(10)", "SAL integer")
                .expression("EXP", "var SO_FAR integer = SO_FAR + SAL", "TOTAL integer = ABS(SO_FAR)")
                .filter("FIL", "NOT ISNULL(NAME)")
                .target("PAID", "TOTAL");
        var broken = new Export("broken");
        broken.source("IN", "A integer").filter("FIL", "B > 0").target("OUT");

        JsonNode audit = audit(export, broken);

        JsonNode pay = audit.at("/mappings/0");
        assertThat(pay.path("verdict").asText()).isEqualTo("ready");
        assertThat(pay.at("/complexity/tier").asText()).isEqualTo("simple");
        assertThat(pay.path("functions")).hasToString("{\"ABS\":1,\"ISNULL\":1}");
        assertThat(pay.path("risks")).hasToString("[{\"risk\":\"row-state\",\"places\":[\"EXP\"]}]");
        assertThat(pay.path("serialLimits"))
                .hasToString("[{\"instance\":\"EXP\",\"reason\":\"reads the previous row's SO_FAR\"}]");
        assertThat(page("mappings/tests-m_pay.html")).contains("Limits on scale");
        assertThat(pay.at("/columns/0/influences/0").asText()).endsWith(".NAME");
        assertThat(pay.at("/columns/1/sources/0").asText()).endsWith(".SAL");
        assertThat(audit.at("/mappings/1/verdict").asText()).isEqualTo("invalid");
        assertThat(page("index.html")).contains("1 of 2 mappings is ready to run");
        assertThat(page("mappings/tests-m_broken.html")).contains("EXPR_UNKNOWN_PORT", "<mark>B</mark>");
        assertThat(page("mappings/tests-m_pay.html")).doesNotContain("EXPR_UNKNOWN_PORT");
    }

    @Test
    void aWorkflowMovesAfterTheOneThatWritesItsFile() throws IOException {
        Export reader = copy("reader", "MIDDLE", "END");
        Export writer = copy("writer", "BEGIN", "STAGED");
        writer.session()
                .children("SESSIONEXTENSION")
                .get(1)
                .children("ATTRIBUTE")
                .get(1)
                .set("VALUE", "MIDDLE.csv");

        JsonNode waves = audit(reader, writer).path("waves");

        assertThat(waves.findValuesAsText("name")).containsExactly("wf_writer", "wf_reader");
        assertThat(waves.findValuesAsText("wave")).containsExactly("1", "2");
    }

    @Test
    void duplicatesAndUnusedMappingsAreFound() throws IOException {
        var first = new Export("first");
        first.source("IN", "A integer").expression("EXP", "B integer = A+1").target("OUT");
        var second = new Export("second");
        second.source("IN", "A integer")
                .expression("OTHER", "B integer = A + 1 -- next")
                .target("OUT");
        second.workflow().set("ISENABLED", "NO");
        var third = new Export("third");
        third.source("IN", "A integer").expression("EXP", "B integer = A + 2").target("OUT");
        third.session().set("MAPPINGNAME", "m_gone");

        JsonNode audit = audit(first, second, third);

        assertThat(audit.path("duplicates").findValuesAsText("name")).containsExactly("m_first", "m_second");
        assertThat(audit.at("/duplicates/0/sameTables").asBoolean()).isTrue();
        assertThat(audit.path("mappings").findValuesAsText("usage")).containsExactly("used", "disabled", "no-session");
        assertThat(checklist(audit)).containsExactly("missing-object m_gone");
    }

    @Test
    void theChecklistNamesWhatIsLackingAndWhatChanges() throws IOException {
        Export export = copy("day", "IN", "OUT").set("Parameter Filename", "/etc/day.prm");
        export.transformation("Lookup Procedure", "LKP", "in K integer", "return V integer")
                .set("Connection Information", "$DBConnectionRates")
                .set("Lookup Sql Override", "SELECT V FROM R WHERE D < SYSDATE")
                .set("Lookup policy on multiple match", "Use Any Value");
        export.transformation("Sequence", "SEQ", "out NEXTVAL bigint");
        export.transformation("Stored Procedure", "SP").set("Stored Procedure Name", "PKG.TIDY");
        command(export, "tidy.sh");
        Element info = export.workflow().add("SCHEDULER", "NAME", "Scheduler").add("SCHEDULEINFO");
        info.add("STARTOPTIONS", "STARTDATE", "3/7/2020", "STARTTIME", "06:00");
        Element custom = info.add("SCHEDULEOPTIONS", "SCHEDULETYPE", "CUSTOM").add("CUSTOM");
        custom.add("DAILYFREQUENCY", "RUNONCE", "YES");
        Element repeat = custom.add("REPEAT", "TYPE", "WEEKLY", "INTERVAL", 1);
        repeat.add("FILTER", "DAY", "MONDAY");
        repeat.add("FILTER", "DAY", "FRIDAY");
        Path parameters = TestFiles.write(root.resolve("day.prm"), "[Global]\n$DBConnectionRates=RATES\n");

        Outcome outcome = Outcome.of("report", export.writeTo(root), "--output", site(), "--param-file", parameters);

        assertThat(outcome.exitCode()).isZero();
        assertThat(checklist(json()))
                .containsExactly(
                        "connection RATES",
                        "parameter-file /etc/day.prm",
                        "stored-procedure PKG.TIDY",
                        "script Pre-session command tidy.sh",
                        "saved-value TESTS/m_day/SEQ",
                        "schedule wf_day 0 6 * * 1,5 java -jar jobs.jar --production --folder TESTS --workflow wf_day",
                        "not-reproducible LKP",
                        "not-reproducible LKP");
    }

    @Test
    void aReusableSchedulerIsFollowed() throws IOException {
        Export export = copy("day", "IN", "OUT");
        export.workflow().set("REUSABLE_SCHEDULER", "YES", "SCHEDULERNAME", "twice");
        Element info = export.folder().add("SCHEDULER", "NAME", "twice").add("SCHEDULEINFO");
        info.add("STARTOPTIONS", "STARTDATE", "3/7/2020", "STARTTIME", "18:30");
        info.add("SCHEDULEOPTIONS", "SCHEDULETYPE", "RECURRING").add("RECURRING", "DAYS", 0, "HOURS", 12, "MINUTES", 0);

        assertThat(audit(export).at("/workflows/0/schedule/cron/0").asText()).startsWith("30 6,18 * * * ");
    }

    @Test
    void markupAndFormulasStayTextAndNamesStayInTheFolder() throws IOException {
        String markup = "</script><script>alert(1)</script>";
        var export = new Export("/../../../" + markup);
        export.folder().set("NAME", "=cmd()");
        export.source("IN", "A string(10)")
                .expression("<img src=x onerror=alert(1)>", "B string(99) = '" + markup + "'")
                .target("@SUM(1)");

        audit(export);

        assertThat(root.toFile().list()).containsExactlyInAnyOrder("site", "0.xml");
        assertThat(site().resolve("mappings").toFile().list()).hasSize(1);
        everyText().forEach((name, text) -> {
            if (!name.equals("audit.json")) {
                assertThat(text).as(name).doesNotContain("<script>alert", "<img src=x", "<f>", "<f ");
            }
        });
        assertThat(page("mappings.html")).contains("&lt;script&gt;alert(1)");
        assertThat(everyText().get("xl/sharedStrings.xml")).contains(">=cmd()<", ">@SUM(1)<", "&lt;script&gt;");
    }

    @Test
    void passwordsAreNowhere() throws IOException {
        var export = new Export("secret");
        export.mapping().set("DESCRIPTION", "log in with password=hunter1");
        export.source("IN", "A string(10)")
                .set("Pre SQL", "ALTER USER x IDENTIFIED BY hunter2")
                .expression("EXP", "PASSWORD string(9) = 'hunter3'", "URL string(99) = 'ftp://me:hunter4@host'")
                .target("OUT");
        command(export, "sqlplus scott/hunter5@db @tidy.sql");

        audit(export);

        everyText().forEach((name, text) -> assertThat(text).as(name).doesNotContain("hunter"));
        assertThat(page("checklist.html")).contains("sqlplus scott/***@db");
    }

    @Test
    void aSecondReportReplacesTheFirstAndNothingElse() throws IOException {
        audit(copy("old", "IN", "OUT"));
        Path notes = TestFiles.write(site().resolve("notes.txt"), "mine");

        audit(copy("new", "IN", "OUT"));

        assertThat(site().resolve("mappings").toFile().list()).containsExactly("tests-m_new.html");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void anotherSiteIsNotOverwritten() {
        Path index = TestFiles.write(site().resolve("index.html"), "mine");

        Outcome outcome = Outcome.of("report", copy("a", "IN", "OUT").writeTo(root), "--output", site());

        assertThat(outcome.exitCode()).isEqualTo(4);
        assertThat(outcome.err()).contains("index.html, which is not from an earlier report");
        assertThat(index).hasContent("mine");
    }

    @Test
    void anUnreadableFileIsNamedAndTheRestIsAudited() throws IOException {
        Path cut = TestFiles.write(root.resolve("cut.xml"), "<POWERMART><REPOSITORY NAME=\"R\">");

        Outcome outcome = Outcome.of("report", cut, copy("a", "IN", "OUT").writeTo(root), "--output", site());

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("cut.xml");
        assertThat(page("index.html")).contains("cut.xml", "1 of 1 mapping is ready");
    }

    @Test
    void theChecklistKeepsTheCommandsThatAnInstanceDoesNotOverride() throws IOException {
        Path export = TestFiles.write(root.resolve("tasks.xml"), """
                <POWERMART><REPOSITORY NAME='R'><FOLDER NAME='F'>
                  <TASK NAME='c' TYPE='Command' REUSABLE='YES'>
                    <VALUEPAIR NAME='one' VALUE='fetch.sh' EXECORDER='1'/><VALUEPAIR NAME='two' VALUE='old.sh' EXECORDER='2'/></TASK>
                  <WORKFLOW NAME='wf'>
                    <TASKINSTANCE NAME='Start' TASKNAME='Start' TASKTYPE='Start'/>
                    <TASKINSTANCE NAME='c' TASKNAME='c' TASKTYPE='Command' REUSABLE='YES'><VALUEPAIR NAME='two' VALUE='new.sh'/></TASKINSTANCE>
                    <WORKFLOWLINK FROMTASK='Start' TOTASK='c'/></WORKFLOW>
                </FOLDER></REPOSITORY></POWERMART>""");

        Outcome.of("report", "--output", site(), export);

        assertThat(checklist(json())).containsExactly("script one fetch.sh", "script two new.sh");
    }

    private static Export copy(String name, String source, String target) {
        var export = new Export(name);
        export.source(source, "A integer").target(target);
        return export;
    }

    private static void command(Export export, String command) {
        export.session()
                .add("SESSIONCOMPONENT", "TYPE", "Pre-session command", "REFOBJECTNAME", "pre", "REUSABLE", "NO")
                .add("TASK", "NAME", "pre", "TYPE", "Command", "REUSABLE", "NO")
                .add("VALUEPAIR", "NAME", "one", "VALUE", command, "EXECORDER", 1);
    }

    private JsonNode audit(Export... exports) throws IOException {
        List<Object> words = new ArrayList<>(List.of("report", "--output", site()));
        for (int i = 0; i < exports.length; i++) {
            words.add(TestFiles.write(root.resolve(i + ".xml"), exports[i].toString()));
        }
        Outcome outcome = Outcome.of(words.toArray());
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return json();
    }

    private static List<String> checklist(JsonNode audit) {
        return audit.path("checklist")
                .valueStream()
                .map(item -> Stream.of("topic", "name", "code")
                        .map(key -> item.path(key).asText())
                        .collect(Collectors.joining(" "))
                        .strip())
                .toList();
    }

    /** Every file of the site, with the parts of the workbook in its place. */
    private Map<String, String> everyText() throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (var files = Files.walk(site());
                var workbook = new ZipFile(site().resolve("audit.xlsx").toFile())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.endsWith("audit.xlsx")) {
                    texts.put(site().relativize(file).toString(), Files.readString(file));
                }
            }
            for (var part : Collections.list(workbook.entries())) {
                texts.put(
                        part.getName(),
                        new String(workbook.getInputStream(part).readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return texts;
    }

    private JsonNode json() throws IOException {
        return new JsonMapper().readTree(page("audit.json"));
    }

    private String page(String name) throws IOException {
        return Files.readString(site().resolve(name));
    }

    private Path site() {
        return root.resolve("site");
    }
}
