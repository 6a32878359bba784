package io.powerlift.benchmarks.suite;

import io.powerlift.benchmarks.OrderData;
import io.powerlift.benchmarks.suite.Workbench.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Runs operators on many times their heap, and on ten times the rows. */
final class ScaleSuite {
    static final List<String> NAMES =
            List.of("sort", "aggregate", "median", "join", "rank", "lookup", "streaming", "linear");

    private static final int STREAMING_HEAP = 128;
    private static final int BYTES_PER_ORDER = 89;

    private final Workbench workbench;
    private final int heap;
    private final int percent;

    /** The time of a run, and a checksum of its targets. */
    private record Run(Outcome outcome, long checksum, boolean spilled) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.1f s (%.1f s CPU)", outcome.seconds(), outcome.cpuSeconds());
        }
    }

    ScaleSuite(Workbench workbench, int percent) {
        this.workbench = workbench;
        this.percent = percent;
        heap = 256 * percent / 100;
    }

    void run(List<String> names) throws IOException, InterruptedException {
        workbench.prepare();
        List<String> bounded =
                names.stream().filter(name -> !name.equals("linear")).toList();
        if (!bounded.isEmpty()) {
            int orders = (int) (((10L * heap) << 20) / BYTES_PER_ORDER);
            writeInput(orders);
            System.out.printf(
                    Locale.ROOT,
                    "%,d orders, %,d MB; the outputs are identical.%n%n| Job | Heap | In memory | In that heap | Ratio |%n|---|---|---|---|---|%n",
                    orders,
                    Files.size(workbench.file("SrcFiles/orders.csv")) >> 20);
            for (String name : bounded) {
                inSmallHeap(name);
            }
        }
        if (names.contains("linear")) {
            onTenTimesTheRows(50_000 * percent);
        }
    }

    private void inSmallHeap(String name) throws IOException, InterruptedException {
        boolean streams = name.equals("streaming");
        Path export = switch (name) {
            case "sort" -> workbench.benchmark("workloads/sort.xml");
            case "streaming" -> workbench.benchmark("workloads/rowwise.xml");
            case "aggregate" -> workbench.benchmark("workloads/many-groups.xml");
            case "join" -> workbench.benchmark("workloads/large-join.xml");
            default -> workbench.benchmark("scale/" + name + ".xml");
        };
        int megabytes = streams ? STREAMING_HEAP : heap;
        Run roomy = time(export, "", "--memory=1000g");
        Run tight = time(export, "-Xmx" + megabytes + "m");
        Workbench.check(tight.checksum == roomy.checksum, "The outputs of " + name + " differ.");
        Workbench.check(!roomy.spilled && tight.spilled != streams, "The wrong runs of " + name + " spilled.");
        System.out.printf(
                Locale.ROOT, "| %s | %d MB | %s | %s | %.2fx |%n", name, megabytes, roomy, tight, ratio(tight, roomy));
    }

    private void onTenTimesTheRows(int orders) throws IOException, InterruptedException {
        Map<String, List<Run>> runs = new LinkedHashMap<>();
        for (int count : List.of(orders, 10 * orders)) {
            OrderData.write(workbench.file("SrcFiles"), count);
            for (String name : List.of("rowwise", "join-aggregate", "sort")) {
                runs.computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(time(workbench.benchmark("workloads/" + name + ".xml"), ""));
            }
        }
        System.out.printf(
                Locale.ROOT, "%n| Job | %,d rows | %,d rows | Ratio |%n|---|---|---|---|%n", orders, 10 * orders);
        runs.forEach((name, both) -> System.out.printf(
                Locale.ROOT,
                "| %s | %s | %s | %.1fx |%n",
                name,
                both.get(0),
                both.get(1),
                ratio(both.get(1), both.get(0))));
    }

    /** As many claims as orders, each for a random order. */
    private void writeInput(int orders) throws IOException {
        OrderData.write(workbench.file("SrcFiles"), orders);
        var random = new SplittableRandom(1);
        workbench.write("SrcFiles/claims.csv", orders, i -> i + "," + (OrderData.FIRST_ORDER + random.nextInt(orders)));
    }

    private Run time(Path export, String javaOptions, String... options) throws IOException, InterruptedException {
        // Fills the class cache: the first run of a mapping would also compile it.
        workbench.powerlift("run", export, "--root", workbench.file("empty"));
        List<Object> words = new ArrayList<>(List.of("run", export));
        words.addAll(List.of(options));
        Outcome outcome = workbench.powerliftWith(javaOptions, words.toArray());
        outcome.succeeded();
        var run = new Run(outcome, checksum(workbench.file("TgtFiles")), Files.exists(workbench.file("Temp")));
        // This fails unless the folder is empty.
        Files.deleteIfExists(workbench.file("Temp"));
        workbench.delete("TgtFiles");
        return run;
    }

    private static long checksum(Path folder) throws IOException {
        var checksum = new CRC32C();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                try (InputStream in = new CheckedInputStream(Files.newInputStream(file), checksum)) {
                    Workbench.check(in.transferTo(OutputStream.nullOutputStream()) > 0, file + " is empty.");
                }
            }
        }
        return checksum.getValue();
    }

    private static double ratio(Run run, Run base) {
        return run.outcome.seconds() / base.outcome.seconds();
    }
}
