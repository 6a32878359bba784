package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.powerlift.cli.export.Element;
import io.powerlift.cli.export.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What would never end, or cannot be written, is refused with its reason. */
class LimitsTest {
    @TempDir
    Path root;

    private final Export export = new Export("pay").rows("EMP", "ann,5");

    LimitsTest() {
        export.source("EMP", "NAME string(10)", "SAL integer").target("PAID");
    }

    @ParameterizedTest
    @CsvSource({"51, 1", "40, 2"})
    void workletsThatNestTooDeepOrMultiplyAreRefused(int depth, int usesAtEachLevel) {
        nest(depth, usesAtEachLevel);

        assertRefused("Worklets nest more than 50 deep here, or are used more than 1000 times");
    }

    @Test
    void workletsAtTheLimitOfDepthAreReady() {
        nest(50, 1);

        assertThat(Outcome.of("validate", export.writeTo(root)).out()).contains("1 workflow: 1 ready");
    }

    @Test
    void aWorkletThatContainsItselfIsRefused() {
        Element worklet = worklet("wl_loop");
        List.of(export.workflow(), worklet).forEach(parent -> use(parent, "wl_loop", "again"));

        assertRefused("The worklet contains itself");
    }

    @ParameterizedTest
    @CsvSource({"51, $$P%d", "45, $$P%1$d/$$P%1$d"})
    void parametersThatNestTooDeepOrMultiplyAreRefused(int depth, String value) {
        String chain = IntStream.range(0, depth)
                .mapToObj(level -> "$$P" + level + "=" + value.formatted(level + 1) + "\n")
                .collect(Collectors.joining());
        Path file = TestFiles.write(
                root.resolve("p.prm"), "[Global]\n$PMTargetFileDir=$$P0\n" + chain + "$$P" + depth + "=x");

        Outcome run = export.run(root, "--param-file", file);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("parameters nest at most 50 deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--param-file", "--profile"})
    void aDataFileInThePlaceOfSettingsIsRefused(String option) throws IOException {
        Outcome run = export.run(root, option, Files.write(root.resolve("data"), new byte[17 << 20]));

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("larger than the limit of 16 MB");
    }

    @Test
    void aParameterFileOfTooManyLinesIsRefused() {
        Path file = TestFiles.write(root.resolve("p.prm"), "[Global]\n" + "$$P=1\n".repeat(200_000));

        assertThat(export.run(root, "--param-file", file).err()).contains("limit of 200000 lines");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", "#.5", "'v#'", "TO_CHAR(#)"})
    void aListMayHaveMoreConstantsThanAJavaClassHolds(String form) {
        String list = IntStream.range(0, 9_000)
                .mapToObj(i -> form.replace("#", "" + i))
                .collect(Collectors.joining(","));

        Outcome outcome = Outcome.of("eval", "IN(" + form.replace("#", "8999") + "," + list + ")");

        assertThat(outcome.out()).as(outcome.err()).startsWith("1");
    }

    @Test
    void anExpressionPastALimitIsRefused() {
        assertThat(Outcome.of("eval", "IN(1" + ",1".repeat(20_000) + ")").err()).contains("more than 20000 arguments");
        assertThat(Outcome.of("eval", "'" + "a".repeat(1_000_000) + "'").err())
                .contains("more than 1000000 characters");
    }

    @Test
    void aRegularExpressionThatWouldNeverEndIsStopped() {
        Outcome outcome = Outcome.of("eval", "REG_MATCH(RPAD('a', 60, 'a'), '(.*a){25}b')");

        assertThat(outcome.err()).contains("tries too many ways to match");
    }

    @Test
    void aFullDiskFailsTheSession() {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.isWritable(full), "Only Linux has a device that is always full");

        Outcome run = export.run(root, "--file", "PAID=" + full);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("The target PAID cannot write /dev/full");
    }

    /** A cap on the size of files stands in for a disk that fills up half way. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDiskThatFillsUpLeavesNoHalfFileInPlace() throws Exception {
        export.run(root);
        Path file = export.rows("EMP", "bo,7\n".repeat(50_000).strip()).writeTo(root);

        Outcome run = withSmallFiles("run", file, "--root", root);
        Outcome scaffold = withSmallFiles("scaffold", file, "--root", root.resolve("try"), "--rows", 10_000);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("PAID.out");
        assertThat(Export.written(root, "PAID")).containsExactly("ann,5");
        assertThat(scaffold.err()).contains("Cannot write", "EMP.csv");
        assertThat(TestFiles.under(root.resolve("try"))).isEmpty();
    }

    private Outcome withSmallFiles(Object... words) throws Exception {
        Stream<Object> capped = Stream.of(
                "sh",
                "-c",
                "ulimit -f 32; exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin/java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return Processes.run(
                root,
                Map.of("POWERLIFT_CACHE", "off"),
                Stream.concat(capped, Stream.of(words)).toArray());
    }

    @Test
    void aProjectThatCannotBeWrittenIsNamed() {
        Path file = export.writeTo(root);

        Outcome generate = Outcome.of("generate", file, "--output", file);

        assertThat(generate.exitCode()).isEqualTo(3);
        assertThat(generate.err()).contains("Cannot write the project to " + file);
    }

    private void assertRefused(String reason) {
        Path file = export.writeTo(root);
        Outcome run = export.run(root);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains(reason);
        assertThat(Outcome.of("validate", file).out()).contains(reason);
        assertThat(Outcome.of("lineage", file).exitCode()).isZero();
    }

    private void nest(int depth, int usesAtEachLevel) {
        Element parent = export.workflow();
        for (int level = 0; level < depth; level++) {
            for (int use = 0; use < usesAtEachLevel; use++) {
                use(parent, "wl_" + level, "use_" + use);
            }
            parent = worklet("wl_" + level);
        }
    }

    private Element worklet(String name) {
        Element worklet = export.folder().add("WORKLET", "NAME", name, "REUSABLE", "YES", "ISVALID", "YES");
        worklet.add("TASK", "NAME", "Start", "TYPE", "Start");
        worklet.add("TASKINSTANCE", "NAME", "Start", "TASKNAME", "Start", "TASKTYPE", "Start");
        return worklet;
    }

    private static void use(Element parent, String worklet, String instance) {
        parent.add("TASKINSTANCE", "NAME", instance, "TASKNAME", worklet, "TASKTYPE", "Worklet", "REUSABLE", "YES");
        parent.add("WORKFLOWLINK", "FROMTASK", "Start", "TOTASK", instance);
    }
}
