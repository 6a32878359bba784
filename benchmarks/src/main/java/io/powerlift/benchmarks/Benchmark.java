package io.powerlift.benchmarks;

import io.powerlift.benchmarks.Bench.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Runs the workloads by the measure in this module's README, and prints a table for each peer. */
public final class Benchmark {
    private static final String USAGE = """
            Usage: benchmarks/run [--rows N] [--ways warm,cold,jar,tuned,spark] [--peer duckdb|spark|single] [--threads N] [--rounds N] [WORKLOAD...]
                   benchmarks/run databases|commands|scale --help""";

    private Benchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        var options = new Options().addOption("h", "help", false, "");
        List.of("rows", "ways", "peer", "threads", "rounds").forEach(name -> options.addOption(null, name, true, ""));
        try {
            CommandLine line = new DefaultParser().parse(options, arguments);
            System.out.print(line.hasOption("help") ? USAGE + "\n" : run(line));
        } catch (ParseException | IllegalArgumentException mistake) {
            System.err.println(mistake.getMessage() + "\n" + USAGE);
            System.exit(4);
        } catch (IOException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }

    private static String run(CommandLine line) throws IOException, InterruptedException {
        Path checkout = Path.of(System.getProperty("checkout"));
        int rows = count(line, "rows", 5_000_000);
        int threads = count(line, "threads", 2);
        int rounds = count(line, "rounds", 3);
        List<String> wayNames =
                List.of(line.getOptionValue("ways", "warm,cold,jar").split(","));
        List<Way> ways = chosen(List.of(Way.values()), Way::word, wayNames);
        String peerName = line.getOptionValue("peer", ways.contains(Way.SPARK) ? "spark" : "duckdb");
        Peer peer = chosen(List.of(Peer.DUCKDB, Peer.SPARK, Peer.SINGLE), Peer::word, List.of(peerName))
                .get(0);
        List<Workload> available = Workload.in(checkout.resolve("benchmarks/workloads")).stream()
                .filter(workload -> peer != Peer.SPARK || Files.exists(workload.sparkSql()))
                .toList();
        List<Workload> workloads = chosen(available, Workload::name, line.getArgList());
        Map<Peer, List<Result>> results = new EnumMap<>(Peer.class);
        try (var bench = new Bench(checkout, rows, threads)) {
            bench.build(workloads, ways);
            for (Workload workload : workloads) {
                Peer able = peer == Peer.DUCKDB && !Files.exists(workload.sql()) ? Peer.JAVA : peer;
                bench.prepare(workload);
                Result result = measure(bench, workload, able, ways, rounds);
                System.err.print(result.row());
                results.computeIfAbsent(able, unused -> new ArrayList<>()).add(result);
            }
        }
        var report = new StringBuilder(String.format(
                Locale.ROOT,
                "%,d rows, %d threads, median of %d; the outputs agree. A ratio is the peer's time over Powerlift's.%n",
                rows,
                threads,
                rounds));
        results.forEach((each, measured) -> report.append('\n').append(Result.table(measured, each, ways)));
        return report.toString();
    }

    private static Result measure(Bench bench, Workload workload, Peer peer, List<Way> ways, int rounds)
            throws IOException, InterruptedException {
        List<Double> peerTimes = new ArrayList<>();
        Map<Way, List<Double>> own = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            Run expected = bench.run(workload, peer);
            peerTimes.add(expected.seconds());
            for (Way way : ways) {
                Run run = bench.run(workload, way);
                own.computeIfAbsent(way, unused -> new ArrayList<>()).add(run.seconds());
                Optional<String> difference = round == 0
                        ? Outputs.difference(expected.targets(), run.targets(), workload.isOrdered())
                        : Optional.empty();
                if (difference.isPresent()) {
                    throw new IOException(
                            "The outputs of " + workload.name() + " (" + way.word() + ") differ. " + difference.get());
                }
            }
        }
        return new Result(
                workload.name(),
                Result.median(peerTimes),
                own.values().stream().map(Result::median).toList());
    }

    private static int count(CommandLine line, String option, int otherwise) {
        String text = line.getOptionValue(option, Integer.toString(otherwise));
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException("--" + option + " takes a positive number, not " + text + ".");
        }
        return Integer.parseInt(text);
    }

    /** Those with the given names; with no names, all. */
    private static <T> List<T> chosen(List<T> all, Function<T, String> name, List<String> names) {
        List<String> known = all.stream().map(name).toList();
        if (!known.containsAll(names)) {
            throw new IllegalArgumentException("Choose among " + known + ", not " + names + ".");
        }
        return all.stream()
                .filter(one -> names.isEmpty() || names.contains(name.apply(one)))
                .toList();
    }
}
