package io.powerlift.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs programs as a user would. */
final class Processes {
    private Processes() {}

    static Outcome run(Path folder, Map<String, String> environment, Object... command) throws Exception {
        Path out = Files.createTempFile(folder, "process", ".out");
        Path err = Files.createTempFile(folder, "process", ".err");
        var process = new ProcessBuilder(Stream.of(command).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        process.environment().putAll(environment);
        return new Outcome(process.start().waitFor(), Files.readString(out), Files.readString(err));
    }

    /** Starts Powerlift from the tests' class path, and discards what it prints. */
    static Process startPowerlift(Map<String, String> environment, List<String> words) throws IOException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        builder.command().addAll(words);
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
