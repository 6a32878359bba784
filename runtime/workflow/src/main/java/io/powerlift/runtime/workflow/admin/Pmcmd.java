package io.powerlift.runtime.workflow.admin;

import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.history.RunRecord;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.StopSignal;
import io.powerlift.runtime.workflow.job.Status;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Stands in for {@code pmcmd}, so that a scheduler's command lines can stay as they are. */
public final class Pmcmd {
    public static final String SYNOPSIS = "(startworkflow | starttask | recoverworkflow | stopworkflow | abortworkflow"
            + " | waitworkflow | getworkflowdetails | pingservice) [FLAGS] NAME";

    private static final int NO_DATA = 23;
    private static final String TIME = "EEE MMM dd HH:mm:ss yyyy";

    private final List<String> words;
    private final PmcmdLine line;
    private final Console console;

    public Pmcmd(List<String> words, Console console) {
        this.words = words;
        this.line = PmcmdLine.parse(words);
        this.console = console;
    }

    /** The runner does what {@code run} does. */
    public int run(ToIntFunction<RunOptions> runner) {
        return switch (line.command()) {
            case "startworkflow" -> start(line.options("--workflow"), runner);
            case "recoverworkflow" -> start(line.options("--workflow", "--resume"), runner);
            case "starttask" -> start(requireWorkflow(line.options("--task")), runner);
            case "stopworkflow", "abortworkflow" -> stop();
            case "waitworkflow" -> await(lastRun()).status() == Status.SUCCEEDED ? ExitCode.SUCCESS : ExitCode.FAILED;
            case "getworkflowdetails" -> details(lastRun());
            case "pingservice" -> {
                console.result("Integration Service is alive.\n");
                yield ExitCode.SUCCESS;
            }
            default ->
                throw ExitException.usage("pmcmd does not support " + line.command() + "."
                        + Spelling.didYouMean(line.command(), List.of(SYNOPSIS.split("[^a-z]+"))) + " Usage: pmcmd "
                        + SYNOPSIS);
        };
    }

    private int start(RunOptions options, ToIntFunction<RunOptions> runner) {
        if (!options.has(RunOption.ROOT)) {
            throw ExitException.usage("pmcmd needs a profile that sets root, or the saved state would depend on the"
                    + " scheduler's current folder. Name one in $POWERLIFT_PROFILE or with --profile FILE.");
        }
        Optional<Background> background = line.waits() ? Optional.empty() : Background.of(words);
        if (background.isPresent()) {
            return background.get().start(options, console);
        }
        if (!line.waits()) {
            console.notice("This process cannot start a copy of itself, so it waits for the workflow.");
        }
        return runner.applyAsInt(options);
    }

    private static RunOptions requireWorkflow(RunOptions options) {
        if (!options.has(RunOption.WORKFLOW)) {
            throw ExitException.usage("pmcmd starttask needs -w WORKFLOW.");
        }
        return options;
    }

    private int stop() {
        RunRecord run = lastRun();
        if (run.status() != Status.STARTED) {
            throw ExitException.failure("Workflow [" + run.title() + "] is not running.");
        }
        run.requestStop();
        String outcome = line.waits() ? "Execution " + await(run).status().label() : "A stop was requested";
        console.result("Workflow [" + run.title() + "]: " + outcome + ".\n");
        return ExitCode.SUCCESS;
    }

    private static RunRecord await(RunRecord run) {
        StopSignal interruption = new StopSignal(null);
        RunRecord latest = run;
        while (latest.status() == Status.STARTED) {
            interruption.pause();
            latest = latest.reread();
        }
        return latest;
    }

    private int details(RunRecord run) {
        String status = run.status().label();
        console.result("Folder: [" + run.folder() + "]\n"
                + "Workflow: [" + run.title() + "] version [1].\n"
                + "Workflow run status: [" + Character.toUpperCase(status.charAt(0)) + status.substring(1) + "]\n"
                + "Workflow run id [" + run.runId() + "].\n"
                + "Start time: [" + Times.format(run.start(), TIME) + "]\n"
                + (run.status() == Status.STARTED ? "" : "End time: [" + Times.format(run.end(), TIME) + "]\n"));
        return ExitCode.SUCCESS;
    }

    private RunRecord lastRun() {
        RunOptions options = line.options("--workflow");
        return RunRecord.all(options.root())
                .filter(run -> run.isOf(options.selection().folder(), line.name()))
                .findFirst()
                .orElseThrow(() -> new ExitException(
                        NO_DATA, "No run of " + line.name() + " is recorded under " + options.root() + "."));
    }
}
