package io.powerlift.cli.determinism;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Outcome;
import io.powerlift.cli.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random mappings write the same bytes however they are run. {@code -Dmappings=N} tries more of them. */
class RandomMappingsTest {
    private static final String CHUNK_BYTES = "powerlift.chunkBytes";

    @TempDir
    Path scratch;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("mappings", 12));
    }

    @AfterEach
    void restoreChunkSize() {
        System.clearProperty(CHUNK_BYTES);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void outputDoesNotDependOnThreadsChunksOrMemory(long seed) throws IOException {
        var random = new SplittableRandom(seed);
        Path root = scratch.resolve("root");
        Path export = RandomMapping.of(random.nextLong()).writeTo(root);
        Map<String, String> expected = run(export, 1, 1 << 23, "1g");

        for (int threads : List.of(1, 2, 8)) {
            int chunkBytes = 1 + random.nextInt(1 << random.nextInt(4, 18));
            String memory = (1 + random.nextInt(1 << random.nextInt(13))) + "k";
            Map<String, String> actual = run(export, threads, chunkBytes, memory);

            String setup = threads + " threads, chunks of " + chunkBytes + " bytes, memory of " + memory;
            assertThat(actual.keySet()).as(setup).isEqualTo(expected.keySet());
            expected.forEach((name, text) -> assertThat(
                            Arrays.mismatch(text.toCharArray(), actual.get(name).toCharArray()))
                    .as("the first difference in %s with %s", name, setup)
                    .isEqualTo(-1));
        }
    }

    /** Gives the exit code, the targets and the row errors by name, and removes those files. */
    private Map<String, String> run(Path export, int threads, int chunkBytes, String memory) throws IOException {
        Path root = export.getParent();
        System.setProperty(CHUNK_BYTES, Integer.toString(chunkBytes));
        Outcome outcome = Outcome.in(
                Map.of("POWERLIFT_CACHE", scratch.resolve("classes").toString()),
                "run",
                export,
                "--root=" + root,
                "--accept-misfits",
                "--now=2024-01-01 00:00:00",
                "--threads=" + threads,
                "--memory=" + memory);
        if (outcome.exitCode() != 0) {
            assertThat(outcome.err()).containsAnyOf("gave up at", "Stop on errors");
        }
        Map<String, String> results = new TreeMap<>(Map.of("exit code", Integer.toString(outcome.exitCode())));
        for (Path file : TestFiles.under(root)) {
            Path name = root.relativize(file);
            assertThat(name.startsWith("Temp")).as("%s is left behind", name).isFalse();
            if (name.startsWith("TgtFiles") || name.startsWith("BadFiles")) {
                results.put(name.toString(), Files.readString(file, ISO_8859_1));
                Files.delete(file);
            }
        }
        return results;
    }
}
