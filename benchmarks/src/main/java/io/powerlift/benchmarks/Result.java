package io.powerlift.benchmarks;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The median seconds of one workload: the peer's, and Powerlift's in each way. */
record Result(String workload, double peer, List<Double> powerlift) {
    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** A Markdown table of the times and ratios. */
    static String table(List<Result> results, Peer peer, List<Way> ways) {
        var table = new StringBuilder("| Workload | " + peer.title + " |");
        ways.forEach(way -> table.append(" " + way.word() + " |"));
        table.append("\n|---|---|").append("---|".repeat(ways.size())).append('\n');
        results.forEach(result -> table.append(result.row()));
        var means = new StringBuilder("| Geometric mean | |");
        var worsts = new StringBuilder("| Worst | |");
        IntStream.range(0, ways.size()).forEach(way -> {
            double logarithms = results.stream()
                    .mapToDouble(result -> Math.log(result.ratio(way)))
                    .sum();
            Result worst = Collections.min(results, Comparator.comparingDouble(result -> result.ratio(way)));
            means.append(String.format(Locale.ROOT, " %.2fx |", Math.exp(logarithms / results.size())));
            worsts.append(String.format(Locale.ROOT, " %.2fx, %s |", worst.ratio(way), worst.workload));
        });
        return table + "" + means + "\n" + worsts + "\n";
    }

    String row() {
        var row = new StringBuilder(String.format(Locale.ROOT, "| %s | %.2f s |", workload, peer));
        for (int way = 0; way < powerlift.size(); way++) {
            row.append(String.format(Locale.ROOT, " %.2f s, %.2fx |", powerlift.get(way), ratio(way)));
        }
        return row + "\n";
    }

    private double ratio(int way) {
        return peer / powerlift.get(way);
    }
}
