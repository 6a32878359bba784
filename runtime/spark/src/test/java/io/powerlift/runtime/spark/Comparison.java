package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.engine.LocalEngine;
import io.powerlift.runtime.flow.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** Runs a variation of one of the test's exports on either engine, in one root. */
final class Comparison {
    final Path root;

    private final Path scratch;
    private final Path export;

    /** What a run left: its files, its exit code and its counts, and apart from those all that it said. */
    record Result(Map<String, String> outcome, String said) {}

    /** Each pair of texts is a piece of the export and what replaces it. */
    Comparison(Path scratch, String name, String... replacements) throws IOException {
        this.scratch = scratch;
        root = Files.createDirectories(scratch.resolve("root/SrcFiles")).getParent();
        String text = Files.readString(Path.of("src/test/resources/exports", name + ".xml"));
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(text).contains(replacements[i]);
            text = text.replace(replacements[i], replacements[i + 1]);
        }
        export = Files.writeString(Files.createTempFile(scratch, name, ".xml"), text);
    }

    void write(String file, int count, IntFunction<String> line) throws IOException {
        Files.write(
                root.resolve("SrcFiles/" + file + ".csv"),
                IntStream.range(0, count).mapToObj(line).toList());
    }

    Result local(String... options) throws Exception {
        return run(new LocalEngine(), options);
    }

    Result spark(Map<String, String> settings, String... options) throws Exception {
        return run(new SparkEngine(settings), options);
    }

    private Result run(Engine engine, String... options) throws Exception {
        for (String folder : List.of("TgtFiles", "BadFiles", "SessLogs")) {
            FileUtils.deleteDirectory(root.resolve(folder).toFile());
        }
        Path summary = scratch.resolve("summary.json");
        List<String> words =
                new ArrayList<>(List.of("--root=" + root, "--summary=" + summary, "--now=2026-06-30 12:00:00"));
        words.addAll(List.of(options));
        LocalSpark.Ending ending = LocalSpark.run(engine, List.of(export), words);
        Map<String, String> outcome = Roots.contents(root);
        outcome.put("exit", String.valueOf(ending.exitCode()));
        outcome.put("summary", Files.readString(summary));
        StringBuilder said = new StringBuilder(ending.err());
        for (var log : FileUtils.listFiles(root.toFile(), new String[] {"log"}, true)) {
            said.append(Files.readString(log.toPath()));
        }
        return new Result(outcome, said.toString());
    }
}
