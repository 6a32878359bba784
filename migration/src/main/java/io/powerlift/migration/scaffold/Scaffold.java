package io.powerlift.migration.scaffold;

import io.powerlift.analyzer.program.Program;
import io.powerlift.migration.scaffold.input.Contents;
import io.powerlift.migration.scaffold.input.Input;
import io.powerlift.migration.scaffold.input.Needs;
import io.powerlift.migration.scaffold.job.JobReader;
import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.RowSolver;
import io.powerlift.migration.scaffold.solve.Solution;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.Directories;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes everything that a job reads under the root. A file that is there already stays as it is. */
public final class Scaffold {
    public static final String PARAMETER_FILE = "parameters.prm";
    public static final int MAX_ROWS = 10_000;

    private static final String CONNECTIONS_FILE = "connections.template.properties";
    private static final int TRIAL_ROWS = 8;

    private final Host host;
    private final Needs needs;
    private final List<Cell> cells;
    private final long seed;

    /** @param pins each as {@code [INPUT.]COLUMN=VALUE} */
    public record Request(int rows, long seed, List<String> pins) {}

    /**
     * A file of the scaffold.
     *
     * @param rows absent unless it holds made-up rows
     * @param kept whether it was there before
     */
    public record Entry(Path file, OptionalInt rows, boolean kept) {}

    /** @param gaps what could not be supplied, as sentences */
    public record Result(List<Entry> entries, List<String> gaps) {}

    private record Content(byte[] bytes, OptionalInt rows) {
        Content(String text) {
            this(text.getBytes(StandardCharsets.UTF_8), OptionalInt.empty());
        }
    }

    private Scaffold(Program.Job job, Host host, Request request) {
        this.host = host;
        seed = request.seed();
        needs = JobReader.read(job, host);
        Pins.add(request.pins(), needs);
        cells = Stream.concat(
                        needs.parameters().settle(needs.wishes()).stream(),
                        needs.inputs().stream().flatMap(input -> input.cells().stream()))
                .toList();
    }

    /** The options give the root, the parameter file under it, and values for parameters. */
    public static Result write(Program.Job job, RunOptions options, Console console, Request request)
            throws IOException {
        Scaffold scaffold = new Scaffold(job, new Host(options, console), request);
        scaffold.findSingleRows();
        List<Entry> entries = new ArrayList<>();
        for (Map.Entry<Path, Content> file : scaffold.files(request.rows()).entrySet()) {
            boolean kept = Files.exists(file.getKey(), LinkOption.NOFOLLOW_LINKS);
            if (!kept) {
                writeWhole(file.getKey(), file.getValue().bytes());
            }
            entries.add(new Entry(file.getKey(), file.getValue().rows(), kept));
        }
        return new Result(entries, List.copyOf(scaffold.needs.gaps()));
    }

    /** Half a file, left by a full disk, would be kept the next time as if it were the user's. */
    private static void writeWhole(Path file, byte[] bytes) throws IOException {
        Directories.create(Directories.parent(file));
        Path draft = file.resolveSibling(".powerlift-" + System.nanoTime());
        try {
            Files.move(Files.write(draft, bytes, StandardOpenOption.CREATE_NEW), file);
        } catch (IOException e) {
            throw ExitException.cannot("write", file, e);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** One input that has a single row can leave room for only one in another. */
    private void findSingleRows() {
        List<Input> found;
        do {
            RowSolver rows = new RowSolver(needs.wishes(), needs.pins(), cells, seed);
            List<Solution> trial = Stream.generate(rows::next).limit(TRIAL_ROWS).toList();
            found = needs.inputs().stream()
                    .filter(input -> !input.isSingle() && input.hasRoomForOne(trial))
                    .toList();
            found.forEach(input -> input.makeSingle(needs.pins()));
        } while (!found.isEmpty());
    }

    private Map<Path, Content> files(int count) {
        RowSolver rows = new RowSolver(needs.wishes(), needs.pins(), cells, seed);
        List<Contents> contents = needs.inputs().stream().map(Contents::new).toList();
        Solution first = rows.next();
        for (int row = 0; row < count; row++) {
            Solution solution = row == 0 ? first : rows.next();
            List<Cell> decided = solution.decided();
            contents.forEach(content -> content.add(solution, decided));
        }
        UnaryOperator<String> filled = text -> needs.parameters().fill(text, first);
        Map<Path, Content> files = new LinkedHashMap<>();
        for (Contents content : contents) {
            files.put(
                    confined(content.input().path(filled)),
                    new Content(content.bytes(), OptionalInt.of(content.size())));
        }
        needs.texts()
                .forEach((path, text) -> files.putIfAbsent(
                        confined(Path.of(filled.apply(path.toString()))), new Content(filled.apply(text))));
        Path root = host.directories().root();
        files.put(root.resolve(PARAMETER_FILE), new Content(parameterFile(first)));
        if (!needs.connections().isEmpty()) {
            files.put(root.resolve(CONNECTIONS_FILE), new Content(connectionsFile(filled)));
        }
        rows.missed()
                .forEach(
                        target -> needs.gaps()
                                .add(
                                        target
                                                + ": no made-up row is known to reach this target. Pin the columns that its filters test."));
        return files;
    }

    /** Where a run that has its parameters from the file looks. Made-up rows must never lie in a real directory. */
    private Path confined(Path path) {
        RunOptions rootOnly = RunOptions.withoutProfile(
                Stream.of("--root=" + host.directories().root()));
        return new Host(rootOnly, host.console()).directories().resolve("", path.toString());
    }

    private String parameterFile(Solution solution) {
        Set<String> madeUp = new TreeSet<>();
        needs.parameters().sections(solution).values().forEach(values -> madeUp.addAll(values.keySet()));
        if (!madeUp.isEmpty() && Files.exists(host.directories().root().resolve(PARAMETER_FILE))) {
            needs.gaps()
                    .add(PARAMETER_FILE + " was kept, but lacks values for " + String.join(", ", madeUp)
                            + ". Add them, or scaffold into a new root.");
        }
        host.options().pairs(RunOption.PARAM).forEach((name, value) -> {
            if (SecretNames.suggestsSecret(name) || value.lines().count() > 1) {
                needs.gaps()
                        .add(
                                name
                                        + " is a password or has several lines, so it is in no file. Give it to the run with --param.");
            } else {
                needs.parameters().fix(name, value);
            }
        });
        StringBuilder text = new StringBuilder();
        needs.parameters().sections(solution).forEach((heading, values) -> {
            text.append('[').append(heading).append("]\n");
            values.forEach(
                    (name, value) -> text.append(name).append('=').append(value).append('\n'));
        });
        return text.toString();
    }

    private String connectionsFile(UnaryOperator<String> filled) {
        StringBuilder text =
                new StringBuilder("# To run on real databases, fill this in and give it to --connections.\n");
        for (String connection : needs.connections()) {
            String name = filled.apply(connection);
            String key = name.replaceAll("[\\\\:= #!]", "\\\\$0");
            String variable = name.toUpperCase(Locale.ROOT).replaceAll("\\W", "_") + "_PASSWORD";
            text.append("\n" + key + ".url=\n" + key + ".user=\n" + key + ".password=${env:" + variable + "}\n");
        }
        return text.toString();
    }
}
