package io.powerlift.runtime.spark;

import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.codegen.program.ProgramGenerator;
import io.powerlift.executor.SourceCompiler;
import io.powerlift.importer.Importer;
import io.powerlift.runtime.flow.Engine;
import io.powerlift.runtime.workflow.Launcher;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.job.Jobs;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;

/** The one Spark that the tests of this process share, and the jobs that its tasks can load. */
final class LocalSpark {
    private static final Map<Object, Jobs> COMPILED = new HashMap<>();
    private static Path classes;
    private static ClassLoader loader;

    record Ending(int exitCode, String err) {}

    private LocalSpark() {}

    static Ending run(Engine engine, List<Path> exports, List<String> words) throws Exception {
        start();
        RunOptions options = RunOptions.parse(words.toArray(new String[0]));
        Object key = List.of(exports, options.selection());
        if (!COMPILED.containsKey(key)) {
            COMPILED.put(key, compile(exports, options, "job" + COMPILED.size()));
        }
        var err = new ByteArrayOutputStream();
        var console = new Console(
                new PrintStream(OutputStream.nullOutputStream()),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                false);
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            int exitCode = Launcher.run(COMPILED.get(key), engine, options, console);
            return new Ending(exitCode, err.toString(StandardCharsets.UTF_8));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    /** Its executor keeps the class loader of the thread that starts it. */
    static void start() throws IOException {
        if (loader == null) {
            classes = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "jobs");
            loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, LocalSpark.class.getClassLoader());
            ClassLoader before = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(loader);
            SparkContext.getOrCreate(new SparkConf()
                    .setMaster("local[2]")
                    .setAppName("tests")
                    .set("spark.ui.enabled", "false")
                    .set("spark.driver.host", "127.0.0.1")
                    .set("spark.driver.bindAddress", "127.0.0.1"));
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    private static Jobs compile(List<Path> exports, RunOptions options, String packageName) throws Exception {
        var program = new ProgramPlanner(Importer.read(exports), options).one(options.selection());
        var compiled = SourceCompiler.FAST.compile(ProgramGenerator.generate(program, packageName));
        for (var entry : compiled.bytecode().entrySet()) {
            Path file = classes.resolve(entry.getKey().replace('.', '/') + ".class");
            Files.createDirectories(file.getParent());
            Files.write(file, entry.getValue());
        }
        return (Jobs) loader.loadClass(packageName + ".Main").getConstructor().newInstance();
    }
}
