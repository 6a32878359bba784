package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.codegen.project.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked outside the checkout and started through a link. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    @TempDir
    static Path scratch;

    private static Path launcher;
    private static Path sample;

    @BeforeAll
    static void unpack() throws Exception {
        String name = "powerlift-" + Version.current();
        Path folder = Files.createDirectory(scratch.resolve("my tools"));
        Path archive = Path.of("target", name + ".tar.gz").toAbsolutePath();
        assertThat(Processes.run(folder, Map.of(), "tar", "xzf", archive).exitCode())
                .isZero();
        launcher = Files.createSymbolicLink(scratch.resolve("powerlift"), Path.of("my tools", name, "bin/powerlift"));
        sample = folder.resolve(name).resolve("samples-xml/payroll");
    }

    @Test
    void runsTheSampleAndThenRunsItAgainWithoutTheCompiler() throws Exception {
        Outcome cold = runSample(Map.of());
        assertThat(cold.exitCode()).as(cold.err()).isZero();
        Path totals = sample.resolve("root/TgtFiles/dept_totals.csv");
        assertThat(totals).hasSameTextualContentAs(sample.resolve("expected/dept_totals.csv"));

        Files.delete(totals);
        runSample(Map.of("POWERLIFT_OPTS", "-Xlog:class+load:file=loaded.txt"));

        assertThat(totals).hasSameTextualContentAs(sample.resolve("expected/dept_totals.csv"));
        List<String> loaded = Files.readAllLines(scratch.resolve("loaded.txt"));
        assertThat(loaded).anyMatch(line -> line.contains("source: shared objects file (top)"));
        assertThat(loaded)
                .filteredOn(line -> line.matches(".* (io.powerlift.(analyzer|codegen|model|importer.Importer)"
                        + "|com.sun.tools.javac|com.ctc|freemarker).*"))
                .isEmpty();
    }

    @Test
    void withoutACompilerRunSaysWhatItNeeds() throws Exception {
        Outcome outcome = runSample(Map.of("POWERLIFT_OPTS", "--limit-modules=java.se", "POWERLIFT_CACHE", "off"));

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("Install a JDK").hasLineCount(1);
        assertThat(scratch.resolve("off")).doesNotExist();
    }

    @Test
    void theEmbeddedDatabaseIgnoresTheLanguageOfTheSystem() throws Exception {
        Map<String, String> turkish = Map.of("JAVA_TOOL_OPTIONS", "-Duser.language=tr", "POWERLIFT_CDS", "off");

        Outcome outcome = Processes.run(scratch, turkish, launcher, "sql", "--connection", "A", "select upper('i') c");

        assertThat(outcome.out()).isEqualTo("C\nI\n");
    }

    /** cmd can miss a label in a file with other line ends. */
    @Test
    void theWindowsLauncherIsPackedWithItsOwnLineEnds() throws Exception {
        assertThat(launcher.toRealPath().resolveSibling("powerlift.cmd"))
                .content()
                .contains("io.powerlift.cli.Main %*\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void aJavaThatIsTooOldIsNamed() throws Exception {
        Path java =
                TestFiles.write(scratch.resolve("jdk8/bin/java"), "#!/bin/sh\necho 'java version \"1.8.0_402\"' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();

        Outcome outcome = runSample(Map.of("JAVA_HOME", scratch.resolve("jdk8").toString()));

        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("is too old. Install JDK 17");
    }

    @Test
    void bashCompletesCommandsOptionsAndValues() throws Exception {
        String script = """
                eval "$(./powerlift completion)"
                try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _powerlift; echo "${COMPREPLY[@]}"; }
                try powerlift gen; try powerlift run a.xml --workf; try powerlift inspect --format j
                """;

        assertThat(Processes.run(scratch, Map.of("POWERLIFT_CDS", "off"), "bash", "-c", script)
                        .out())
                .isEqualTo("generate\n--workflow\njson\n");
    }

    private static Outcome runSample(Map<String, String> variables) throws Exception {
        Map<String, String> environment = new HashMap<>(Map.of(
                "XDG_CACHE_HOME", scratch.resolve("cache").toString(), "POWERLIFT_CACHE", "", "POWERLIFT_CDS", "on"));
        environment.putAll(variables);
        return Processes.run(
                scratch, environment, launcher, "run", sample.resolve("payroll.xml"), "--root", sample.resolve("root"));
    }
}
