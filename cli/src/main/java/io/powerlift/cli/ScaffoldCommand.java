package io.powerlift.cli;

import io.powerlift.analyzer.program.Program;
import io.powerlift.migration.scaffold.Scaffold;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Writes made-up inputs for the selected job, and says how to run it on them. */
final class ScaffoldCommand implements Command {
    private static final int DEFAULT_ROWS = 20;

    private static final Option ROOT = Arguments.option("root", "DIR", "Where the files go: the run's --root");
    private static final Option ROWS =
            Arguments.option("rows", "N", "The most rows in each file and table (default: " + DEFAULT_ROWS + ")");
    private static final Option SEED = Arguments.option("seed", "N", "Another number gives other values (default: 1)");
    private static final Option PIN = Arguments.option(
            "pin", "[TABLE.]COLUMN=VALUE", "Gives a column this value; several for one column take turns");
    private static final List<Option> AS_FOR_RUN = List.of(
            ROOT,
            Arguments.option("folder", "NAME", "Looks only in this folder"),
            Arguments.option("workflow", "NAME", "Supplies this workflow"),
            Arguments.option("session", "NAME", "Supplies this session"),
            Arguments.option("mapping", "NAME", "Supplies this mapping alone"),
            Arguments.option(
                    "param", "NAME=VALUE", "Gives a parameter its value, which the rows then agree with. Repeatable"),
            Arguments.option("now", "'YYYY-MM-DD HH:MM:SS'", "The clock of the run, for conditions on today's date"));

    @Override
    public String synopsis() {
        return "EXPORT... --root DIR [OPTIONS]";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "scaffold payroll.xml --root try",
                "scaffold exports/ --workflow wf_daily --root try --rows 100 --pin ORDERS.STATUS=OPEN --param '$$Month=6'");
    }

    @Override
    public Options options() {
        var options = new Options();
        Stream.concat(AS_FOR_RUN.stream(), Stream.of(ROWS, SEED, PIN)).forEach(options::addOption);
        return options;
    }

    @Override
    public int run(CommandLine line, Console console) throws IOException {
        Path root = Path.of(Arguments.required(line, ROOT));
        var request = new Scaffold.Request(
                number(line, ROWS, DEFAULT_ROWS, Scaffold.MAX_ROWS),
                number(line, SEED, 1, Integer.MAX_VALUE),
                Stream.ofNullable(line.getOptionValues(PIN)).flatMap(Stream::of).toList());
        Path parameters = root.resolve(Scaffold.PARAMETER_FILE);
        RunOptions options = Arguments.forRun(line, AS_FOR_RUN, "--param-file=" + parameters);
        Program program = Programs.plan(Exports.read(line), options, console);
        Scaffold.Result result = Scaffold.write(program.jobs().get(0), options, console.forRun(), request);
        for (Scaffold.Entry entry : result.entries()) {
            String rows = entry.kept() || entry.rows().isEmpty()
                    ? ""
                    : " (" + Counts.of(entry.rows().getAsInt(), "row") + ")";
            console.out()
                    .println((entry.kept() ? "Kept  " : "Wrote ")
                            + root.resolve(options.root().relativize(entry.file()))
                            + rows);
        }
        result.gaps().forEach(gap -> console.err().println("Not supplied: " + gap));
        console.out()
                .println("Run the same selection with --root " + root + " --param-file " + parameters
                        + " --skip-commands");
        return ExitCode.SUCCESS;
    }

    private static int number(CommandLine line, Option option, int fallback, int most) {
        String text = line.getOptionValue(option, Integer.toString(fallback));
        if (!text.matches("\\d{1,10}") || Long.parseLong(text) < 1 || Long.parseLong(text) > most) {
            throw ExitException.usage(
                    "--" + option.getLongOpt() + " takes a number from 1 to " + most + ", not " + text + ".");
        }
        return Integer.parseInt(text);
    }
}
