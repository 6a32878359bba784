package io.powerlift.cli;

import io.powerlift.analyzer.program.Program;
import io.powerlift.migration.compare.Comparison;
import io.powerlift.migration.compare.FileShape;
import io.powerlift.migration.compare.FileSide;
import io.powerlift.migration.compare.Rules;
import io.powerlift.migration.compare.RunTarget;
import io.powerlift.migration.compare.RunTargets;
import io.powerlift.migration.compare.Side;
import io.powerlift.migration.compare.SignOff;
import io.powerlift.migration.compare.Subject;
import io.powerlift.migration.compare.TableSide;
import io.powerlift.runtime.jdbc.connection.Logins;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Reconciles two files or tables, or all the targets of two runs. */
final class CompareCommand implements Command {
    private static final String TABLE = "table:";

    private static final Option FORMAT = Arguments.choice("format", "What to print", "text", "json");
    private static final Option OUTPUT = Arguments.option(
            "output", "DIR", "Writes sign-off.html and sign-off.json here (default for a run: sign-off)");
    private static final Option EXPORT =
            Arguments.option("export", "EXPORT", "Takes targets and layouts from this export. Repeatable");
    private static final Option TARGET =
            Arguments.option("target", "INSTANCE", "Compares two files or tables as this target of the export");
    private static final Option ROOT =
            Arguments.option("root", "DIR", "The root that holds embedded databases (default: the current folder)");
    private static final Option EXPECTED_CONNECTIONS =
            Arguments.option("expected-connections", "FILE", "The connections of the expected tables");
    private static final Option CONNECTIONS =
            Arguments.option("connections", "FILE", "Reads NAME.url, NAME.user and NAME.password from this file");
    private static final Option DRIVERS =
            Arguments.option("drivers", "DIR", "Loads JDBC drivers from the jars in this folder");
    private static final List<Option> SELECTION = List.of(
            Arguments.option("workflow", "NAME", "Compares this workflow's targets; EXPECTED and ACTUAL are folders"),
            Arguments.option("session", "NAME", "The same for one session"),
            Arguments.option("mapping", "NAME", "The same for a mapping that ran alone"),
            Arguments.option("folder", "NAME", "Looks only in this folder of the export"));
    private static final List<Option> AS_FOR_RUN = List.of(
            Arguments.option("param-file", "FILE", "The run's parameter file"),
            Arguments.option("param", "NAME=VALUE", "A parameter of the run. Repeatable"),
            Arguments.option("file", "INSTANCE=PATH", "A target that the run bound to a file. Repeatable"),
            Arguments.option("map-path", "FROM=TO", "A directory prefix that the run rewrote. Repeatable"),
            Arguments.option("memory", "SIZE", "Spills to disk past this size (default: half the heap)"));

    @Override
    public String synopsis() {
        return "EXPECTED ACTUAL [OPTIONS]";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "compare theirs.csv ours.csv --key ORDER_ID --tolerance AMOUNT=0.01 --ignore LOADED_AT",
                "compare table:PROD/T_ORDERS table:TEST/T_ORDERS --connections db.properties --key ORDER_ID",
                "compare theirs/ work/ --export sales.xml --workflow wf_daily --mask CUSTOMER,IBAN");
    }

    @Override
    public Options options() {
        var options = new Options();
        Stream.of(
                        CompareRules.OPTIONS,
                        List.of(FORMAT, OUTPUT),
                        CompareLayout.OPTIONS,
                        List.of(EXPORT, TARGET),
                        SELECTION,
                        AS_FOR_RUN,
                        List.of(ROOT, CONNECTIONS, EXPECTED_CONNECTIONS, DRIVERS))
                .flatMap(List::stream)
                .forEach(options::addOption);
        return options;
    }

    @Override
    public int run(CommandLine line, Console console) throws IOException {
        if (line.getArgList().size() != 2) {
            throw ExitException.usage(
                    "Give EXPECTED and ACTUAL: each a file, a table:CONNECTION/TABLE or a run's folder.");
        }
        if (line.hasOption(TARGET) || SELECTION.stream().anyMatch(line::hasOption)) {
            Arguments.required(line, EXPORT);
        }
        boolean json = Arguments.chosen(line, FORMAT).equals("json");
        boolean wholeRun = line.hasOption(EXPORT) && !line.hasOption(TARGET);
        SignOff signOff;
        try {
            signOff = wholeRun ? compareRuns(line, console) : compareTwo(line, console);
        } catch (SessionFailure failure) {
            throw failure instanceof ExitException
                    ? failure
                    : ExitException.failure(String.valueOf(failure.getMessage()));
        }
        if (json) {
            new JsonOutput().print(signOff, console.out());
        } else {
            CompareText.print(signOff, console.out());
        }
        if (wholeRun || line.hasOption(OUTPUT)) {
            write(signOff, Path.of(line.getOptionValue(OUTPUT, "sign-off")), console);
        }
        return signOff.same() ? ExitCode.SUCCESS : ExitCode.FINDINGS;
    }

    private static SignOff compareTwo(CommandLine line, Console console) {
        Rules rules = CompareRules.of(line);
        RunOptions options = runOptions(line, line.getOptionValue(ROOT, "."));
        Subject subject;
        if (line.hasOption(TARGET)) {
            RunTarget target =
                    named(line.getOptionValue(TARGET), targets(job(line, options, console), options, console));
            subject =
                    target.subject(() -> sides(line, options.root(), new CompareLayout(line).defined(target.shape())));
        } else {
            boolean needsNames = line.getArgList().stream().anyMatch(side -> side.startsWith(TABLE))
                    || rules.names().stream().anyMatch(name -> !name.matches("\\d+"));
            subject = new Subject(
                    "",
                    List.of(),
                    List.of(),
                    () -> sides(line, options.root(), new CompareLayout(line).plain(needsNames)));
        }
        return SignOff.of(
                String.join(" and ", line.getArgList()), List.of(new Comparison(rules, options.memory()).one(subject)));
    }

    private static SignOff compareRuns(CommandLine line, Console console) {
        for (String root : line.getArgList()) {
            if (!Files.isDirectory(Path.of(root))) {
                throw ExitException.usage(
                        root + " is not a folder. To compare two files by a definition, add --target INSTANCE.");
            }
        }
        Rules rules = CompareRules.of(line);
        Path expected = Path.of(line.getArgList().get(0));
        RunOptions options = runOptions(line, line.getArgList().get(1));
        Program.Job job = job(line, options, console);
        var places = new RunTarget.Places(
                expected,
                logins(line, expected, EXPECTED_CONNECTIONS),
                options.root(),
                logins(line, options.root(), CONNECTIONS));
        List<Subject> subjects = targets(job, options, console).stream()
                .flatMap(target -> target.subjects(places, new CompareLayout(line)::defined).stream())
                .toList();
        return SignOff.of(job.name().toString(), new Comparison(rules, options.memory()).all(subjects));
    }

    private static Program.Job job(CommandLine line, RunOptions options, Console console) {
        new CompareLayout(line).requireNoFormat();
        return Programs.plan(Exports.read(Exports.paths(List.of(line.getOptionValues(EXPORT)))), options, console)
                .jobs()
                .get(0);
    }

    private static List<RunTarget> targets(Program.Job job, RunOptions options, Console console) {
        List<RunTarget> targets = RunTargets.of(job, new Host(options, console.forRun()));
        if (targets.isEmpty()) {
            throw ExitException.failure("The " + job.name() + " has no target to compare.");
        }
        return targets;
    }

    private static RunTarget named(String name, List<RunTarget> targets) {
        List<RunTarget> found = targets.stream()
                .filter(target -> target.binding().name().equalsIgnoreCase(name))
                .toList();
        if (found.isEmpty()) {
            List<String> names = targets.stream()
                    .map(target -> target.binding().name())
                    .distinct()
                    .toList();
            throw ExitException.usage("There is no target " + name + "." + Spelling.didYouMean(name, names)
                    + " The targets are: " + String.join(", ", names) + ".");
        } else if (found.stream().map(RunTarget::shape).distinct().count() > 1) {
            throw ExitException.usage(
                    "Several sessions write " + name + " in their own ways. Choose one with --session.");
        }
        return found.get(0);
    }

    private static Subject.Sides sides(CommandLine line, Path root, FileShape shape) {
        Option expected = line.hasOption(EXPECTED_CONNECTIONS) ? EXPECTED_CONNECTIONS : CONNECTIONS;
        return new Subject.Sides(
                side(line.getArgList().get(0), logins(line, root, expected), shape),
                side(line.getArgList().get(1), logins(line, root, CONNECTIONS), shape));
    }

    private static Side side(String argument, Logins logins, FileShape shape) {
        if (!argument.startsWith(TABLE)) {
            return new FileSide(Path.of(argument), shape);
        }
        List<String> parts = List.of(argument.substring(TABLE.length()).split("/", 2));
        if (parts.size() < 2 || parts.contains("")) {
            throw ExitException.usage("Write a table as table:CONNECTION/TABLE, not as " + argument + ".");
        }
        return new TableSide(logins, parts.get(0), "", parts.get(1));
    }

    private static Logins logins(CommandLine line, Path root, Option connections) {
        return new Logins(
                root,
                Optional.ofNullable(line.getOptionValue(connections)).map(Path::of),
                Optional.ofNullable(line.getOptionValue(DRIVERS)).map(Path::of));
    }

    private static RunOptions runOptions(CommandLine line, String root) {
        return Arguments.forRun(
                line, Stream.concat(SELECTION.stream(), AS_FOR_RUN.stream()).toList(), "--root=" + root);
    }

    private static void write(SignOff signOff, Path folder, Console console) throws IOException {
        Files.createDirectories(folder);
        signOff.writeHtml(folder.resolve("sign-off.html"));
        var json = new ByteArrayOutputStream();
        new JsonOutput().print(signOff, new PrintStream(json, true, StandardCharsets.UTF_8));
        Files.write(folder.resolve("sign-off.json"), json.toByteArray());
        console.err().println("Wrote " + folder.resolve("sign-off.html") + " and sign-off.json");
    }
}
