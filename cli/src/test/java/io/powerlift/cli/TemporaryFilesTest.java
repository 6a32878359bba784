package io.powerlift.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A session in which every operator spills leaves nothing on the disk, however it ends. */
@EnabledOnOs(OS.LINUX)
class TemporaryFilesTest {
    private static final String[] ROWS =
            IntStream.range(0, 20_000).mapToObj(n -> n + ",name " + n).toArray(String[]::new);

    @TempDir
    Path root;

    private final Export export =
            new Export("spill").rows("IN", ROWS).rows("MASTER", ROWS).rows("LKP", ROWS);

    @BeforeEach
    void defineMapping() {
        export.parameter("$$FATAL integer", "-1");
        export.lookup("LKP", "L = WANTED", "lookup L integer", "return FOUND string(20)", "in WANTED integer");
        Node master = export.source("MASTER", "M integer", "JOINED string(20)");
        export.source("IN", "ID integer", "NAME string(20)")
                .join("JNR", master, "M = ID")
                .expression("EXP_FIND", "FOUND string(20) = :LKP.LKP(ID)")
                .then("Aggregator", "AGG", "key ID integer")
                .then("Sorter", "SRT", "key NAME string(20)")
                .filter("FIL", "IIF(ID = $$FATAL, ABORT('fatal'), TRUE)")
                .target("OUT");
    }

    @Test
    void goAfterSuccess() throws IOException {
        assertThat(export.run(root, "--memory=64k").exitCode()).isZero();

        assertNothingLeftBut("OUT.out");
    }

    @Test
    void goAfterFailure() throws IOException {
        assertThat(export.run(root, "--memory=64k", "--param=$$FATAL=15000").err())
                .contains("fatal");

        assertNothingLeftBut("OUT.out.partial");
    }

    @Test
    void goAfterSigterm() throws Exception {
        Path file = export.writeTo(root);
        Process process = Processes.startPowerlift(
                Map.of("POWERLIFT_CACHE", "off"),
                List.of("run", file.toString(), "--root=" + root, "--memory=64k", "--file=IN=/dev/stdin"));
        byte[] rows = (String.join("\n", ROWS) + "\n").getBytes(UTF_8);
        try {
            // A pipe holds little, so after this the session is in the middle of its endless input.
            for (int i = 0; i < 10; i++) {
                process.getOutputStream().write(rows);
            }
            assertThat(heldFiles(process.pid())).isNotEmpty();
            process.toHandle().destroy();
            assertThatIOException().isThrownBy(() -> {
                while (process.isAlive()) {
                    process.getOutputStream().write(rows);
                }
                process.getOutputStream().write(rows);
            });
            assertThat(process.waitFor()).isNotZero();
        } finally {
            process.destroyForcibly();
        }

        assertNothingLeftBut("OUT.out.partial");
    }

    private void assertNothingLeftBut(String target) throws IOException {
        assertThat(root.resolve("Temp")).isEmptyDirectory();
        assertThat(TestFiles.under(root.resolve("TgtFiles"))).containsExactly(root.resolve("TgtFiles/" + target));
        assertThat(heldFiles(ProcessHandle.current().pid())).isEmpty();
    }

    /** A file that has no name any more takes its space for as long as a process has it open. */
    private List<String> heldFiles(long process) throws IOException {
        List<String> held = new ArrayList<>();
        for (File descriptor : new File("/proc/" + process + "/fd").listFiles()) {
            try {
                held.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (NoSuchFileException closed) {
                // Such as the one that listed the folder.
            }
        }
        held.removeIf(name -> !name.startsWith(root.resolve("Temp").toString()));
        return held;
    }
}
