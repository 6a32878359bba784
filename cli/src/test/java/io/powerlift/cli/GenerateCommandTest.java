package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import io.powerlift.codegen.project.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    private static final String SOURCES = "jobs/src/main/java/etl";

    @TempDir
    Path scratch;

    @Test
    void theSampleGivesItsGoldenJava() throws IOException {
        Path golden = TestFiles.PAYROLL.resolve("generated");
        assertThat(Outcome.of("generate", TestFiles.PAYROLL.resolve("payroll.xml"), "--output", project())
                        .exitCode())
                .isZero();
        if (System.getProperty("golden.update") != null) {
            for (Path file : TestFiles.under(Files.createDirectories(golden))) {
                Files.delete(file);
            }
            TestFiles.copy(project().resolve(SOURCES), golden);
        }

        assertThat(contents(project().resolve(SOURCES)))
                .as("Run with -Dgolden.update, and review the change")
                .isEqualTo(contents(golden));
    }

    @Test
    void carriesOnlyTheRuntimeThatTheJobsNeed() {
        generate(export("one", "N > 1"));

        assertThat(project().resolve("runtime").toFile().list()).containsOnly("core", "engine", "workflow", "LICENSE");
        assertThat(project().resolve("runtime/core/pom.xml")).content().contains("<version>" + Version.current());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            KEY + 1                    | N > 1   | ""
            KEY + 1                    | NEW > 1 | SEQ numbers rows that an earlier sequence number can drop
            N / KEY                    | N > 1   | SEQ numbers rows that an earlier sequence number can drop
            IIF(KEY = 3, ABORT(''), N) | N > 1   | EXP has an ABORT that a sequence number can decide
            """)
    void aSequenceLimitsScaleOnlyIfItsNumbersCanChangeHowManyAreDrawn(String formula, String filter, String limit) {
        Export export = new Export("keys");
        Node sequence = export.transformation("Sequence", "SEQ", "out NEXTVAL bigint");
        Node keyed = export.source("IN", "N integer").expression("EXP", "KEY bigint", "NEW double = " + formula);
        sequence.link("NEXTVAL", keyed, "KEY");
        sequence.feed(keyed.filter("FIL", filter).expression("EXP_AGAIN", "NEXTVAL bigint"))
                .target("OUT");

        Outcome outcome = Outcome.of("generate", export.writeTo(scratch), "--output", project(), "--target", "spark");

        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.err().contains("Limit on scale")).as(outcome.err()).isEqualTo(!limit.isEmpty());
        assertThat(outcome.err()).contains(limit);
    }

    @Test
    void aProjectForSparkStaysOneAndItsSerialLogicIsNamed() {
        Path previousRow = Path.of("src/test/resources/cases/expression-previous-row/export.xml");
        Outcome outcome = Outcome.of("generate", previousRow, "--output", project(), "--target", "spark");
        assertThat(outcome.err()).containsPattern("Limit on scale: .* reads the previous row's");

        assertThat(generate(export("one", "N > 1")).err()).doesNotContain("Limit on scale");
        assertThat(project().resolve(SOURCES + "/Main.java")).content().contains("new SparkEngine()", "wf_one");
        assertThat(project().resolve("runtime/spark/pom.xml")).content().contains("<scope>provided</scope>");
        assertThat(project().resolve("jvm.options")).doesNotExist();
    }

    @Test
    void addsJobsToAnExistingProjectAndRepeatsItselfExactly() throws IOException {
        generate(export("one", "N > 1"));
        assertThat(generate(export("two", "N > 2")).exitCode()).isZero();
        Map<Path, String> both = contents(project());

        assertThat(project().resolve(SOURCES + "/Main.java")).content().contains("wf_one", "wf_two");
        assertThat(generate(export("one", "N > 1")).exitCode()).isZero();
        assertThat(contents(project())).isEqualTo(both);
    }

    @Test
    void keepsAnEditedFileUnlessToldToOverwrite() throws IOException {
        generate(export("one", "N > 1"));
        Path mapping = fileWith("N > 1");
        Files.writeString(mapping, Files.readString(mapping) + "// mine\n");
        assertThat(generate(export("one", "N > 1")).exitCode()).isZero();

        Outcome changed = generate(export("one", "N > 2"));

        assertThat(changed.exitCode()).isEqualTo(1);
        assertThat(changed.err()).contains(mapping.toString());
        assertThat(mapping).content().contains("// mine");
        assertThat(Path.of(mapping + ".new")).content().contains("N > 2");

        assertThat(generate(export("one", "N > 2"), "--overwrite").exitCode()).isZero();
        assertThat(mapping).content().contains("N > 2").doesNotContain("// mine");
    }

    @Test
    void noFileIsNamedLikeAWindowsDevice() throws IOException {
        var export = new Export("one");
        export.source("IN", "N integer").target("OUT");
        export.folder().set("NAME", "AUX");
        export.workflow().set("NAME", "con");

        Outcome.of("generate", export.writeTo(scratch), "--output", project());

        assertThat(project().resolve(SOURCES + "/auxjobs/conjobs/ConJob.java")).exists();
    }

    @Test
    void otherLineEndsAreNoEdit() throws IOException {
        generate(export("one", "N > 1"));
        Path mapping = fileWith("N > 1");
        for (Path file : List.of(mapping, project().resolve("powerlift.manifest"))) {
            Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        }

        assertThat(generate(export("one", "N > 2")).exitCode()).isZero();
        assertThat(mapping).content().contains("N > 2");
    }

    @Test
    void refusesToChangeAClassUnderAJobThatIsNotGeneratedAgain() throws IOException {
        generate(export("one", "N > 1"));
        Map<Path, String> before = contents(project());

        Outcome outcome = generate(export("one", "N > 2"), "--mapping", "m_one");

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("wf_one", "--overwrite");
        assertThat(contents(project())).isEqualTo(before);
    }

    @Test
    void listsWhatCannotBeGeneratedAndWritesTheRest() throws IOException {
        Outcome outcome =
                generate(export("good", "N > 1"), export("bad", "M > 1").writeTo(scratch.resolve("bad")));

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).contains("EXPR_UNKNOWN_PORT", "Not generated: workflow wf_bad");
        assertThat(fileWith("N > 1")).exists();
    }

    @Test
    void namesInAnExportStayInsideTheProject() throws IOException {
        Export export = export("/../../../../../../../../out*/", "N > 1");
        export.folder().set("NAME", "../../../../../../up");

        assertThat(generate(export).exitCode()).isZero();
        assertThat(scratch.toFile().list()).containsOnly("export.xml", "project");
        assertThat(fileWith("N > 1")).exists();
    }

    private static Export export(String name, String condition) {
        var export = new Export(name);
        export.source("NUMBERS", "N integer").filter("FIL", condition).target("KEPT");
        return export;
    }

    private Outcome generate(Export export, Object... options) {
        Stream<Object> words = Stream.of("generate", export.writeTo(scratch), "--output", project());
        return Outcome.of(Stream.concat(words, Stream.of(options)).toArray());
    }

    private Path project() {
        return scratch.resolve("project");
    }

    private Path fileWith(String text) throws IOException {
        return contents(project().resolve(SOURCES)).entrySet().stream()
                .filter(file -> file.getValue().contains(text))
                .map(file -> project().resolve(SOURCES).resolve(file.getKey()))
                .findFirst()
                .orElseThrow();
    }

    private static Map<Path, String> contents(Path folder) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        for (Path file : TestFiles.under(folder)) {
            contents.put(folder.relativize(file), Files.readString(file).replace("\r\n", "\n"));
        }
        return contents;
    }

    @Test
    void aParameterReplacesThePasswordOfAReaderCommand() throws IOException {
        var export = new Export("fetch");
        export.source("IN", "N integer").target("OUT");
        var reader = export.session().children("SESSIONEXTENSION").get(0);
        reader.property("ATTRIBUTE", "Input Type", "Command");
        reader.property("ATTRIBUTE", "Command", "unload --password tiger9");

        assertThat(Outcome.of("generate", export.writeTo(scratch), "--output", project())
                        .exitCode())
                .isZero();

        assertThat(String.join("", contents(project().resolve(SOURCES)).values()))
                .doesNotContain("tiger9")
                .contains("unload --password $ParamPassword_");
    }

    @Test
    void parametersReplaceThePasswordsOfHeaderAndFooterCommands() throws IOException {
        var export = new Export("framed");
        export.source("IN", "N integer").target("OUT");
        var writer = export.session().children("SESSIONEXTENSION").get(1);
        writer.property("ATTRIBUTE", "Header Options", "Use header command output");
        writer.property("ATTRIBUTE", "Header Command", "title --password tiger9");
        writer.property("ATTRIBUTE", "Footer Command", "total --password tiger9");

        Outcome generate = Outcome.of("generate", export.writeTo(scratch), "--output", project());

        assertThat(generate.err()).contains("$ParamPassword_OUT_1", "$ParamPassword_OUT_2");
        assertThat(String.join("", contents(project().resolve(SOURCES)).values()))
                .doesNotContain("tiger9")
                .contains("title --password $ParamPassword_OUT_1", "total --password $ParamPassword_OUT_2");
    }
}
