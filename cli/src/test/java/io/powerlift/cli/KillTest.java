package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Ends real processes in the middle of a load. */
@DisabledOnOs(OS.WINDOWS)
class KillTest {
    private static final int ROWS = 40_000;
    private static final int KILLS = 50;

    @TempDir
    Path root;

    private final Export export = new Export("keys");
    private Map<String, String> environment;
    private long highestKey;
    private String lastTarget = "";

    /** Writes each row of EMP to KEYS, after the next value of a sequence. */
    static void numberRows(Export export, long first) {
        Node rows = export.source("EMP", "NAME string(10)");
        Node keyed = export.transformation("Expression", "EXP", "ID bigint", "NAME string(10)");
        Node sequence =
                export.transformation("Sequence", "SEQ", "NEXTVAL bigint").set("Current Value", "" + first);
        sequence.port("NEXTVAL").set("PORTTYPE", "OUTPUT");
        sequence.link("NEXTVAL", keyed, "ID");
        rows.feed(keyed).target("KEYS");
    }

    @BeforeEach
    void writeExport() {
        numberRows(export.rows("EMP", Collections.nCopies(ROWS, "x").toArray(String[]::new)), 1);
        environment = Map.of("POWERLIFT_CACHE", root.resolve("cache").toString());
    }

    @Test
    void aKilledRunDamagesNothingAndRepeatsNoKey() throws Exception {
        export.writeTo(root);
        completeRun();
        Process timed = startRun();
        long start = System.nanoTime();
        assertThat(timed.waitFor()).isZero();
        long duration = System.nanoTime() - start;
        checkFiles();
        Random points = new Random(5);
        for (int kill = 0; kill < KILLS; kill++) {
            Process process = startRun();
            process.waitFor((long) (duration * points.nextDouble()), TimeUnit.NANOSECONDS);
            process.destroyForcibly().waitFor();
            assertThat(Outcome.of("state", "show", "--root", root).out()).contains("TESTS/m_keys/SEQ");
            checkFiles();
            completeRun();
        }
        assertThat(Outcome.of("history", "--root", root, "--limit", 200).out()).contains("wf_keys: aborted");
    }

    @Test
    void sigtermStopsTheRunAndResumeFinishesIt() throws Exception {
        export.workflow()
                .add("TASK", "NAME", "watch", "TYPE", "Event Wait", "REUSABLE", "NO")
                .add("ATTRIBUTE", "NAME", "Filewatch name", "VALUE", "go");
        export.workflow()
                .add(
                        "TASKINSTANCE",
                        "NAME",
                        "watch",
                        "TASKNAME",
                        "watch",
                        "TASKTYPE",
                        "Event Wait",
                        "ISENABLED",
                        "YES");
        export.workflow().add("WORKFLOWLINK", "FROMTASK", "s_keys", "TOTASK", "watch");
        export.writeTo(root);
        Process process = startRun();
        try {
            while (process.isAlive()
                    && !Outcome.of("history", "--root", root).out().contains("watch")) {
                Thread.sleep(20);
            }
            assertThat(run().err()).contains("already running");
        } finally {
            process.destroy();
        }
        assertThat(process.waitFor()).isNotZero();
        assertThat(Outcome.of("history", "--root", root).out()).contains("wf_keys: stopped");
        TestFiles.write(root.resolve("go"), "");
        assertThat(run("--resume").exitCode()).isZero();
        assertThat(Export.written(root, "KEYS").get(0)).isEqualTo("1,x");
    }

    private Outcome run(String... options) {
        return Outcome.in(
                environment, Stream.concat(words().stream(), Stream.of(options)).toArray());
    }

    private List<String> words() {
        return List.of("run", root.resolve("export.xml").toString(), "--root", root.toString());
    }

    private void completeRun() throws IOException {
        String before = lastTarget;
        assertThat(run().exitCode()).isZero();
        checkFiles();
        assertThat(lastTarget.equals(before)).as("the target is unchanged").isFalse();
    }

    /** Returns once the run has opened its journal, since before that it has touched nothing. */
    private Process startRun() throws Exception {
        int journals = journals();
        Process process = Processes.startPowerlift(environment, words());
        while (process.isAlive() && journals() == journals) {
            Thread.sleep(2);
        }
        return process;
    }

    private int journals() {
        String[] names = root.resolve("Storage/runs").toFile().list((folder, name) -> name.endsWith(".tsv"));
        return names == null ? 0 : names.length;
    }

    /** The target is whole, and whatever was newly written, finished or not, holds only keys above all earlier ones. */
    private void checkFiles() throws IOException {
        Path target = root.resolve("TgtFiles/KEYS.out");
        String text = Files.readString(target);
        assertThat(text.lines().filter(line -> line.endsWith(",x")).count()).isEqualTo(ROWS);
        if (!text.equals(lastTarget)) {
            requireNewKeys(text);
            lastTarget = text;
        }
        try (Stream<Path> files = Files.list(target.getParent())) {
            for (Path unfinished : files.filter(file -> !file.equals(target)).toList()) {
                requireNewKeys(Files.readString(unfinished));
                Files.delete(unfinished);
            }
        }
    }

    private void requireNewKeys(String text) {
        for (String line : text.lines().filter(each -> each.contains(",")).toList()) {
            long key = Long.parseLong(line, 0, line.indexOf(','), 10);
            if (key <= highestKey) {
                throw new AssertionError("The key " + key + " came after " + highestKey);
            }
            highestKey = key;
        }
    }
}
