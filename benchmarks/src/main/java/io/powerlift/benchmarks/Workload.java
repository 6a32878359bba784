package io.powerlift.benchmarks;

import io.powerlift.benchmarks.peer.CobolProgram;
import io.powerlift.benchmarks.peer.StaxProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An export, and beside it the SQL that gives the same rows, if DuckDB can do the job. */
record Workload(Path folder, String name) {
    private static final Pattern INPUT = Pattern.compile("SrcFiles/(\\w+)");

    static List<Workload> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(file -> file.matches(".*\\.xml(\\.gz)?"))
                    .sorted()
                    .map(file -> new Workload(folder, file.replaceFirst("\\.xml.*", "")))
                    .toList();
        }
    }

    Path export() {
        Path plain = folder.resolve(name + ".xml");
        return Files.exists(plain) ? plain : folder.resolve(name + ".xml.gz");
    }

    String workflow() {
        return "wf_" + name.replace('-', '_');
    }

    /** Does the job where there is no SQL. */
    Class<?> program() {
        return switch (name) {
            case "cobol" -> CobolProgram.class;
            case "xml-source" -> StaxProgram.class;
            default -> throw new IllegalArgumentException(sql() + " is missing.");
        };
    }

    Path sql() {
        return folder.resolve(name + ".sql");
    }

    /** Only the base workloads have it. */
    Path sparkSql() {
        return folder.resolve(name + ".spark.sql");
    }

    /** The scripts that derive further input, named after the workload or after a file that its SQL reads. Most have none. */
    List<Path> preparations() throws IOException {
        Stream<String> inputs = INPUT.matcher(Files.exists(sql()) ? Files.readString(sql()) : "")
                .results()
                .map(input -> input.group(1));
        return Stream.concat(Stream.of(name), inputs)
                .map(subject -> folder.resolve(subject + ".prepare.sql"))
                .filter(Files::exists)
                .toList();
    }

    /** A window's order is not the output's. */
    boolean isOrdered() throws IOException {
        return !Files.exists(sql())
                || Files.readString(sql()).replaceAll("OVER \\([^)]*\\)", "").contains("ORDER BY");
    }
}
