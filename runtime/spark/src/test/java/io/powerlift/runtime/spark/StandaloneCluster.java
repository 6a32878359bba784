package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A master and two workers as processes of their own on loopback, from the jars on this class path. */
final class StandaloneCluster implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Duration PATIENCE = Duration.ofMinutes(4);
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    private final Path home;
    private final List<Process> processes = new ArrayList<>();
    private final List<Process> workers = new ArrayList<>();
    private String url;

    /** Powerlift's own classes stay out, so a job must bring them. */
    StandaloneCluster(Path home) throws IOException {
        this.home = home;
        Path jars = Files.createDirectories(home.resolve("jars"));
        Files.createFile(home.resolve("RELEASE"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path jar = Path.of(entry).toAbsolutePath();
            if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("powerlift")) {
                Files.copy(jar, jars.resolve(jar.getFileName()));
            }
        }
    }

    void start() throws Exception {
        List<String> address = List.of("--host", LOOPBACK, "--port", "0", "--webui-port", "0");
        Process master = launch("master", "org.apache.spark.deploy.master.Master", address);
        url = await(master, "master", "spark://[\\d.]+:[1-9]\\d*");
        for (String name : List.of("worker1", "worker2")) {
            List<String> words = new ArrayList<>(address);
            words.addAll(List.of(
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    home.resolve(name).toString(),
                    url));
            workers.add(launch(name, "org.apache.spark.deploy.worker.Worker", words));
        }
        await(master, "master", "(?s)Registering worker.*Registering worker");
    }

    Process submit(String name, Path jar, String broadcastSize, String... options) throws IOException {
        List<String> words = new ArrayList<>(List.of("--master", url));
        Stream.of(
                        "spark.driver.host=" + LOOPBACK,
                        "spark.driver.bindAddress=" + LOOPBACK,
                        "spark.executor.memory=600m",
                        "spark.executor.extraJavaOptions=" + QUICK_START,
                        "spark.serializer=org.apache.spark.serializer.KryoSerializer",
                        "spark.powerlift.broadcastSize=" + broadcastSize,
                        "spark.powerlift.partitionSize=512k")
                .forEach(setting -> words.addAll(List.of("--conf", setting)));
        words.add(jar.toString());
        words.addAll(List.of(options));
        return launch(name, "org.apache.spark.deploy.SparkSubmit", words);
    }

    /** The executors by their numbers in Spark's log. */
    void killExecutor(String number) {
        List<ProcessHandle> found = workers.stream()
                .flatMap(Process::children)
                .filter(child -> child.info().commandLine().orElse("").contains("--executor-id " + number + " "))
                .toList();
        assertThat(found).hasSize(1);
        found.get(0).destroyForcibly();
    }

    String log(String name) throws IOException {
        return Files.readString(home.resolve(name + ".log"), StandardCharsets.ISO_8859_1);
    }

    /** Waits until a process has logged a match, and gives it. */
    String await(Process process, String name, String pattern) throws Exception {
        Instant end = Instant.now().plus(PATIENCE);
        while (true) {
            Matcher matcher = Pattern.compile(pattern).matcher(log(name));
            if (matcher.find()) {
                return matcher.group();
            }
            assertThat(process.isAlive() && Instant.now().isBefore(end))
                    .as(log(name))
                    .isTrue();
            Thread.sleep(50);
        }
    }

    private Process launch(String name, String mainClass, List<String> arguments) throws IOException {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin/java").toString()));
        words.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        words.addAll(List.of(QUICK_START.split(" ", -1)));
        words.addAll(List.of("-Xmx700m", "-Dspark.ui.enabled=false", "-Dspark.master.rest.enabled=false"));
        words.addAll(List.of("-cp", home.resolve("jars") + "/*", mainClass));
        words.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", home.toString(),
                        "SPARK_SCALA_VERSION", "2.13",
                        "SPARK_LOCAL_IP", LOOPBACK,
                        "SPARK_LOCAL_DIRS", home.resolve("local").toString(),
                        "JAVA_HOME", System.getProperty("java.home")));
        Process process = builder.start();
        processes.add(0, process);
        return process;
    }

    @Override
    public void close() {
        for (Process process : processes) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
