package io.powerlift.benchmarks.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/** Runs the suite that the first argument names, and prints its table a line at a time. */
public final class Suites {
    private static final String USAGE = """
            Usage: benchmarks/run databases --connections FILE [--rows N] [load] [unload] [dimension]
                   benchmarks/run commands [--exports FOLDER] [--percent N] [folder] [large] [workflow] [estate] [compare] [sample]
                   benchmarks/run scale [--percent N] [sort] [aggregate] [median] [join] [rank] [lookup] [streaming] [linear]""";

    private Suites() {}

    public static void main(String[] arguments) throws InterruptedException {
        var options = new Options().addOption("h", "help", false, "");
        List.of("connections", "rows", "exports", "percent").forEach(name -> options.addOption(null, name, true, ""));
        try {
            CommandLine line = new DefaultParser().parse(options, arguments);
            if (line.hasOption("help")) {
                System.out.println(USAGE);
            } else {
                run(line);
            }
        } catch (ParseException | IllegalArgumentException mistake) {
            System.err.println(mistake.getMessage() + "\n" + USAGE);
            System.exit(4);
        } catch (IOException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }

    private static void run(CommandLine line) throws IOException, InterruptedException {
        try (var workbench = new Workbench(Path.of(System.getProperty("checkout")))) {
            if (line.getArgList().get(0).equals("databases")) {
                Path connections = path(line, "connections")
                        .orElseThrow(() -> new IllegalArgumentException("--connections is missing."));
                List<String> names = chosen(line, DatabaseSuite.NAMES);
                new DatabaseSuite(workbench, Postgres.of(connections), count(line, "rows", 2_000_000)).run(names);
            } else if (line.getArgList().get(0).equals("scale")) {
                new ScaleSuite(workbench, count(line, "percent", 100)).run(chosen(line, ScaleSuite.NAMES));
            } else {
                List<String> names = chosen(line, CommandSuite.NAMES);
                new CommandSuite(workbench, path(line, "exports"), count(line, "percent", 100)).run(names);
            }
        }
    }

    private static List<String> chosen(CommandLine line, List<String> known) {
        List<String> names = line.getArgList().subList(1, line.getArgList().size());
        if (!known.containsAll(names)) {
            throw new IllegalArgumentException("Choose among " + known + ", not " + names + ".");
        }
        return names.isEmpty() ? known : names;
    }

    private static Optional<Path> path(CommandLine line, String option) {
        return Optional.ofNullable(line.getOptionValue(option))
                .map(name -> Path.of(name).toAbsolutePath());
    }

    private static int count(CommandLine line, String option, int otherwise) {
        int count = Integer.parseInt(line.getOptionValue(option, Integer.toString(otherwise)));
        if (count < 1) {
            throw new IllegalArgumentException("--" + option + " takes a positive number.");
        }
        return count;
    }
}
