package io.powerlift.benchmarks;

import io.powerlift.benchmarks.peer.DuckDb;
import io.powerlift.benchmarks.peer.SparkSql;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Starts the processes that are timed, each in a fresh root that links to the same input. */
final class Bench implements AutoCloseable {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Map<String, String> LOOPBACK = Map.of("SPARK_LOCAL_IP", "127.0.0.1");

    private final Path launcher;
    private final Path data;
    private final Path scratch;
    private final int threads;

    /** The wall time of a process, and the folder of its targets. */
    record Run(double seconds, Path targets) {}

    Bench(Path checkout, int rows, int threads) throws IOException {
        Path target = checkout.resolve("benchmarks/target");
        this.launcher = checkout.resolve("powerlift");
        this.data = target.resolve("data/" + rows);
        this.scratch = Files.createTempDirectory(target, "run");
        this.threads = threads;
        if (!Files.exists(data)) {
            Path draft = scratch.resolve("data");
            OrderData.write(draft.resolve("SrcFiles"), rows);
            Files.createDirectories(target.resolve("data"));
            Files.move(draft, data);
        }
    }

    /** Builds Powerlift, and one generated project for all the workloads. */
    void build(List<Workload> workloads, List<Way> ways) throws IOException, InterruptedException {
        // The first start after a rebuild leaves the start-up archive to the next.
        execute(scratch, Map.of(), launcher, "--version");
        for (Way way : ways) {
            if (way != Way.WARM && way != Way.COLD && !Files.exists(project(way))) {
                String target = way == Way.SPARK ? "--target=spark" : "--target=java";
                List<Object> command = new ArrayList<>(List.of(launcher, "generate", target, "--output", project(way)));
                workloads.forEach(workload -> command.add(workload.export()));
                execute(scratch, Map.of(), command.toArray());
                execute(project(way), Map.of(), "mvn", "-B", "-q", "-DskipTests", "package");
            }
        }
    }

    /** Derives the workload's input unless it is there, and fills the class cache and the system's file cache. */
    void prepare(Workload workload) throws IOException, InterruptedException {
        for (Path script : workload.preparations()) {
            Path applied = data.resolve(script.getFileName());
            if (!(Files.exists(applied) && Files.mismatch(script, applied) < 0)) {
                execute(data, Map.of(), java(DuckDb.class, script, threads));
                Files.copy(script, applied, StandardCopyOption.REPLACE_EXISTING);
            }
        }
        run(workload, Way.WARM);
    }

    Run run(Workload workload, Peer peer) throws IOException, InterruptedException {
        return switch (peer) {
            case DUCKDB -> time("peer", Map.of(), java(DuckDb.class, workload.sql(), threads));
            case JAVA -> time("peer", Map.of(), java(workload.program()));
            case SPARK ->
                time(
                        "peer",
                        LOOPBACK,
                        submit("--class", SparkSql.class.getName(), "spark-internal", workload.sparkSql()));
            case SINGLE -> time("peer", cache(Way.WARM), launcher, "run", workload.export(), "--threads", 1);
        };
    }

    Run run(Workload workload, Way way) throws IOException, InterruptedException {
        Path jar = project(way).resolve("target/jobs.jar");
        if (way == Way.SPARK) {
            return time("powerlift", LOOPBACK, submit(jar, "--workflow", workload.workflow(), "--threads", threads));
        }
        if (way == Way.JAR || way == Way.TUNED) {
            List<Object> words = new ArrayList<>(List.of(JAVA));
            if (way == Way.TUNED) {
                words.add("@" + project(way).resolve("jvm.options"));
            }
            words.addAll(List.of("-jar", jar, "--workflow", workload.workflow(), "--threads", threads));
            return time("powerlift", Map.of(), words.toArray());
        }
        delete(scratch.resolve(Way.COLD.word()));
        return time("powerlift", cache(way), launcher, "run", workload.export(), "--threads", threads);
    }

    @Override
    public void close() throws IOException {
        delete(scratch);
    }

    private Map<String, String> cache(Way way) {
        return Map.of("POWERLIFT_CACHE", scratch.resolve(way.word()).toString());
    }

    private Path project(Way way) {
        return scratch.resolve(way == Way.SPARK ? "spark-project" : "project");
    }

    private static Object[] java(Class<?> main, Object... arguments) {
        return Stream.concat(
                        Stream.of(JAVA, "-cp", System.getProperty("java.class.path"), main.getName()),
                        Stream.of(arguments))
                .toArray();
    }

    /** What {@code spark-submit} would start, with the same settings for both sides. */
    private Object[] submit(Object... application) throws IOException {
        Path build = data.resolve("../../quick").normalize();
        String classPath =
                build.resolve("classes") + File.pathSeparator + Files.readString(build.resolve("spark-classpath"));
        List<Object> words = new ArrayList<>(List.of(JAVA, "-Xmx4g", "-cp", classPath));
        Stream.of(
                        "java.lang",
                        "java.lang.invoke",
                        "java.io",
                        "java.net",
                        "java.nio",
                        "java.util",
                        "sun.nio.ch",
                        "sun.util.calendar",
                        "jdk.internal.ref")
                .forEach(name -> words.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        words.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local[" + threads + "]"));
        Stream.of(
                        "ui.enabled=false",
                        "driver.host=127.0.0.1",
                        "log.level=WARN",
                        "sql.shuffle.partitions=" + 4 * threads)
                .forEach(setting -> words.addAll(List.of("--conf", "spark." + setting)));
        words.addAll(List.of(application));
        return words.toArray();
    }

    private Run time(String side, Map<String, String> environment, Object... command)
            throws IOException, InterruptedException {
        Path root = scratch.resolve(side);
        delete(root);
        Path targets = Files.createDirectories(root.resolve("TgtFiles"));
        Path sources = Files.createDirectories(root.resolve("SrcFiles"));
        try (Stream<Path> files = Files.list(data.resolve("SrcFiles"))) {
            for (Path file : files.toList()) {
                Files.createLink(sources.resolve(String.valueOf(file.getFileName())), file);
            }
        }
        long start = System.nanoTime();
        execute(root, environment, command);
        return new Run((System.nanoTime() - start) / 1e9, targets);
    }

    private void execute(Path folder, Map<String, String> environment, Object... command)
            throws IOException, InterruptedException {
        Path log = scratch.resolve("process.log");
        List<String> words = Stream.of(command).map(String::valueOf).toList();
        var process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        process.environment().putAll(environment);
        if (process.start().waitFor() != 0) {
            throw new IOException(String.join(" ", words) + " failed:\n" + Files.readString(log));
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
