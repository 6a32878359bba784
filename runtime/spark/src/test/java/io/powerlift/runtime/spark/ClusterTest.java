package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Console;
import io.powerlift.cli.Powerlift;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "cluster", matches = "true", disabledReason = "It takes minutes: add -Dcluster")
class ClusterTest {
    private static final int EMPLOYEES = 200_000;

    @TempDir
    Path scratch;

    @Test
    void aGeneratedJarIsRightOnAClusterEvenIfAnExecutorIsKilled() throws Exception {
        Path export = Roots.PAYROLL.resolve("payroll.xml");
        Path root = scratch.resolve("root");
        String[] options = {"--root=" + root, "--summary=" + root.resolve("summary.json"), "--now=2026-06-30 12:00:00"};
        Roots.payroll(root, EMPLOYEES);
        powerlift(Stream.concat(Stream.of("run", export.toString()), Stream.of(options))
                .toList());
        Map<String, String> expected = Roots.contents(root);
        Path jar = build(export);

        try (var cluster = new StandaloneCluster(scratch.resolve("spark"))) {
            cluster.start();

            Roots.payroll(root, EMPLOYEES);
            // The Joiner is shuffled and the Lookup joined.
            assertSucceeds(cluster.submit("calm", jar, "1", options), () -> cluster.log("calm"));
            assertThat(Roots.contents(root).equals(expected))
                    .as("the files are the local engine's")
                    .isTrue();

            Roots.payroll(root, EMPLOYEES);
            Process driver = cluster.submit("troubled", jar, "64m", options);
            // The executor has written parts and holds the Aggregator's input, while other tasks are still to come.
            String finished = cluster.await(driver, "troubled", "Finished task .*\\(executor \\d+\\) \\(3/\\d\\d\\)");
            cluster.killExecutor(finished.replaceAll(".*executor (\\d+).*", "$1"));
            assertSucceeds(driver, () -> cluster.log("troubled"));
            assertThat(cluster.log("troubled")).contains("Lost executor");
            assertThat(Roots.contents(root).equals(expected))
                    .as("the files are the local engine's")
                    .isTrue();
        }
    }

    private Path build(Path export) throws Exception {
        Path project = scratch.resolve("project");
        powerlift(List.of("generate", export.toString(), "--target=spark", "--output=" + project));
        Path log = scratch.resolve("maven.log");
        ProcessBuilder maven = new ProcessBuilder("mvn", "-B", "-q", "-Dmaven.compiler.failOnWarning", "package")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
        assertSucceeds(maven.start(), () -> Files.readString(log));
        return project.resolve("target/jobs.jar");
    }

    private static void assertSucceeds(Process process, Callable<String> log) throws Exception {
        boolean succeeded = process.waitFor(5, TimeUnit.MINUTES) && process.exitValue() == 0;
        process.destroyForcibly();
        String text = log.call();
        assertThat(succeeded)
                .as(text.substring(Math.max(0, text.length() - 6000)))
                .isTrue();
    }

    private static void powerlift(List<String> words) {
        var nowhere = new PrintStream(OutputStream.nullOutputStream());
        var console = new Console(
                InputStream.nullInputStream(), nowhere, System.err, Map.of("POWERLIFT_CACHE", "off"), false);
        assertThat(Powerlift.run(words, console)).isZero();
    }
}
