package io.powerlift.runtime.workflow;

import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.flow.Engine;
import io.powerlift.runtime.workflow.admin.HistoryTool;
import io.powerlift.runtime.workflow.admin.Pmcmd;
import io.powerlift.runtime.workflow.admin.StateTool;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.job.Job;
import io.powerlift.runtime.workflow.job.JobList;
import io.powerlift.runtime.workflow.job.Jobs;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.OptionParser;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;

/** Starts jobs, for {@code powerlift run} and for a generated jar alike. */
public final class Launcher {
    private Launcher() {}

    /** Runs the selected job, prints any failure, and gives the exit code. */
    public static int run(Jobs jobs, Engine engine, RunOptions options) {
        return run(jobs, engine, options, Console.standard());
    }

    public static int run(Jobs jobs, Engine engine, RunOptions options, Console console) {
        try {
            Job job = JobList.of(jobs).choose(options.selection());
            return new Launch(new Host(options, console), job).run(engine);
        } catch (ExitException e) {
            console.notice(e.getMessage());
            return e.exitCode();
        }
    }

    /** The whole command line of a generated jar. */
    public static int execute(Jobs jobs, Engine engine, String... args) {
        Console console = Console.standard();
        try {
            String[] rest = args.length == 0 ? args : Arrays.copyOfRange(args, 1, args.length);
            boolean asksForHelp = List.of(args).contains("--help");
            return switch (args.length == 0 || asksForHelp ? "" : args[0]) {
                case "pmcmd" -> new Pmcmd(List.of(rest), console).run(options -> run(jobs, engine, options, console));
                case "history" -> HistoryTool.run(OptionParser.parse(HistoryTool.options(), rest), console);
                case "state" ->
                    new StateTool(OptionParser.parse(StateTool.options(), rest), console).run(exports -> {
                        throw ExitException.usage("A jar cannot read exports. Use 'powerlift state import'.");
                    });
                default ->
                    runJar(jobs, engine, RunOptions.parse(asksForHelp ? new String[] {"--help"} : args), console);
            };
        } catch (ExitException e) {
            console.notice(e.getMessage());
            return e.exitCode();
        } catch (InvalidPathException e) {
            console.notice(FileErrors.describe(e));
            return ExitCode.FAILED;
        }
    }

    private static int runJar(Jobs jobs, Engine engine, RunOptions options, Console console) {
        if (options.traces()) {
            throw ExitException.usage(
                    "A jar's code is compiled without tracing. Use 'powerlift run --trace' on the export.");
        }
        if (options.has(RunOption.HELP)) {
            console.result("Usage: java -jar jobs.jar [RUN OPTIONS]"
                    + "\n       java -jar jobs.jar state " + StateTool.SYNOPSIS
                    + "\n       java -jar jobs.jar history " + HistoryTool.SYNOPSIS
                    + "\n       java -jar jobs.jar pmcmd " + Pmcmd.SYNOPSIS
                    + "\n\nRun options:\n" + RunOptions.help());
            return ExitCode.SUCCESS;
        }
        options.requireNoArguments();
        return run(jobs, engine, options, console);
    }
}
