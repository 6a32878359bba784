package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class GeneratedProjectIT {
    @Test
    void buildsWithoutWarningsPassesItsTestsAndRunsTheSample(@TempDir Path scratch) throws Exception {
        Path project = scratch.resolve("project");
        Outcome.of(
                "generate", TestFiles.PAYROLL.resolve("payroll.xml"), "--output", project, "--package", "com.example");
        Path data = project.resolve("jobs/src/test/cases/hr/MPayroll/june");
        for (String inputs : List.of("root/SrcFiles", "root/LkpFiles")) {
            TestFiles.copy(TestFiles.PAYROLL.resolve(inputs), data.resolve(inputs));
        }
        TestFiles.copy(TestFiles.PAYROLL.resolve("expected"), data.resolve("expected/TgtFiles"));

        Map<String, String> quickMaven = Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        Outcome build = Processes.run(project, quickMaven, "mvn", "-B", "-Dmaven.compiler.failOnWarning", "package");
        assertThat(build.exitCode()).as(build.out()).isZero();
        assertThat(build.out()).contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");

        Path java = Path.of(System.getProperty("java.home"), "bin/java");
        Outcome run = Processes.run(
                project, Map.of(), java, "@jvm.options", "-jar", "target/jobs.jar", "--root", data.resolve("root"));
        assertThat(run.exitCode()).as(run.err()).isZero();
        for (Path expected : TestFiles.under(data.resolve("expected/TgtFiles"))) {
            assertThat(data.resolve("root/TgtFiles").resolve(expected.getFileName()))
                    .hasSameTextualContentAs(expected);
        }
    }
}
