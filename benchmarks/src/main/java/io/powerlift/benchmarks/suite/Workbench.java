package io.powerlift.benchmarks.suite;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A scratch folder, in which whole processes are timed. */
final class Workbench implements AutoCloseable {
    private final Path checkout;
    private final Path folder;

    /** A process that has ended. */
    record Outcome(double seconds, double cpuSeconds, int status, String output, String errors) {
        /** Its time, provided that it ended with this status at most and printed this text. */
        double expect(int highestStatus, String text) throws IOException {
            check(status <= highestStatus, "A process ended with status " + status + ":\n" + errors + output);
            check(output.contains(text), "A process did not print '" + text + "':\n" + errors + output);
            return seconds;
        }

        double succeeded() throws IOException {
            return expect(0, "");
        }
    }

    Workbench(Path checkout) throws IOException {
        this.checkout = checkout;
        folder = Files.createTempDirectory(checkout.resolve("benchmarks/target"), "suite");
    }

    static void check(boolean holds, String otherwise) throws IOException {
        if (!holds) {
            throw new IOException(otherwise);
        }
    }

    static double median(List<Double> seconds) {
        return seconds.stream().sorted().toList().get(seconds.size() / 2);
    }

    /** Builds Powerlift and its start-up archive, so that no timed run does. */
    void prepare() throws IOException, InterruptedException {
        powerlift("--version").succeeded();
        powerlift("--version").succeeded();
    }

    Path sample() {
        return checkout.resolve("samples-xml/payroll/payroll.xml");
    }

    Path benchmark(String name) {
        return checkout.resolve("benchmarks").resolve(name);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Path write(String name, int lines, IntFunction<String> line) throws IOException {
        Files.createDirectories(file(name).getParent());
        try (Writer out = Files.newBufferedWriter(file(name))) {
            for (int i = 0; i < lines; i++) {
                out.append(line.apply(i)).append('\n');
            }
        }
        return file(name);
    }

    Outcome powerlift(Object... arguments) throws IOException, InterruptedException {
        return powerliftWith("", arguments);
    }

    Outcome powerliftWith(String javaOptions, Object... arguments) throws IOException, InterruptedException {
        List<Object> command = new ArrayList<>(List.of(arguments));
        command.add(0, checkout.resolve("powerlift"));
        return execute(
                Map.of(
                        "POWERLIFT_OPTS",
                        javaOptions,
                        "POWERLIFT_CACHE",
                        file("classes").toString()),
                command);
    }

    Outcome execute(Map<String, String> environment, List<?> command) throws IOException, InterruptedException {
        var process = new ProcessBuilder(command.stream().map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectOutput(file("stdout").toFile())
                .redirectError(file("stderr").toFile());
        process.environment().putAll(environment);
        double cpuBefore = childrenCpuSeconds();
        long start = System.nanoTime();
        int status = process.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Outcome(
                seconds,
                childrenCpuSeconds() - cpuBefore,
                status,
                Files.readString(file("stdout")),
                Files.readString(file("stderr")));
    }

    /** What the processes that have ended used, or NaN where the system is not Linux. */
    private static double childrenCpuSeconds() throws IOException {
        Path stat = Path.of("/proc/self/stat");
        if (!Files.exists(stat)) {
            return Double.NaN;
        }
        String[] fields = Files.readString(stat).split(" ", -1);
        return (Long.parseLong(fields[15]) + Long.parseLong(fields[16])) / 100.0;
    }

    void delete(String name) throws IOException {
        if (Files.exists(file(name))) {
            try (Stream<Path> files = Files.walk(file(name))) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        delete("");
    }
}
