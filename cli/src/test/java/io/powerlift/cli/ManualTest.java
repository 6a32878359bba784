package io.powerlift.cli;

import static io.powerlift.cli.TestFiles.PAYROLL;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the manual tells a reader to type works. */
class ManualTest {
    private static final Path TOP = Path.of("..");

    @TempDir
    Path checkout;

    private Path sample;

    @BeforeEach
    void copyTheSample() {
        sample = checkout.resolve("samples-xml/payroll");
        for (String part : List.of("payroll.xml", "expected", "root/SrcFiles", "root/LkpFiles")) {
            TestFiles.copy(PAYROLL.resolve(part), sample.resolve(part));
        }
    }

    /** {@link GeneratedProjectIT} covers building and starting the jar. */
    @Test
    void theCommandsOfTheReadmeAndThenTheWalkThroughSucceedInOrder() throws IOException {
        List<String> commands = Stream.concat(blocks("README.md", "sh"), blocks("docs/walkthrough.md", "sh"))
                .flatMap(block -> block.replace("\\\n", "").lines())
                .filter(line -> !line.startsWith("mvn ") && !line.startsWith("java -jar "))
                .toList();

        for (String command : commands) {
            assertThat(command).startsWith("./powerlift ");
            Outcome outcome = Outcome.of(Stream.of(command.split(" +"))
                    .skip(1)
                    .map(word -> word.contains("/") ? checkout.resolve(word) : word)
                    .toArray());
            assertThat(outcome.exitCode()).as("%s%n%s", command, outcome).isZero();
        }

        assertTheSampleRan();
        assertThat(checkout.resolve("target/audit/index.html")).isNotEmptyFile();
        assertThat(checkout.resolve("target/jobs/pom.xml")).isNotEmptyFile();
    }

    @Test
    void theLibraryExampleRunsTheSample() throws Exception {
        Path source = TestFiles.write(
                checkout.resolve("Embedded.java"),
                blocks("docs/extending.md", "java").findFirst().orElseThrow());
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (var loader = new URLClassLoader(
                new URL[] {checkout.toUri().toURL()}, getClass().getClassLoader())) {
            Object exitCode = loader.loadClass("Embedded")
                    .getMethod("run", Path.class, Path.class)
                    .invoke(null, sample.resolve("payroll.xml"), sample.resolve("root"));
            assertThat(exitCode).isEqualTo(0);
        }
        assertTheSampleRan();
    }

    @Test
    void theCommandsPageNamesEveryCommandAndRunOption() throws IOException {
        assertThat(Files.readString(TOP.resolve("docs/commands.md")))
                .contains(Commands.words().stream().map(word -> "`" + word).toList())
                .contains(RunOptions.options().getOptions().stream()
                        .map(option -> "--" + option.getLongOpt())
                        .toList());
    }

    private void assertTheSampleRan() {
        assertThat(sample.resolve("root/TgtFiles/dept_totals.csv"))
                .hasSameTextualContentAs(sample.resolve("expected/dept_totals.csv"));
    }

    private static Stream<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(TOP.resolve(page)).replace("\r\n", "\n"))
                .results()
                .map(block -> block.group(1));
    }
}
