package io.powerlift.runtime.workflow.survey;

import io.powerlift.runtime.session.Binding.Touch;
import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.host.Mailer;
import io.powerlift.runtime.workflow.host.Shell;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import io.powerlift.runtime.workflow.state.SavedSequence;
import io.powerlift.runtime.workflow.state.SavedState;
import io.powerlift.runtime.workflow.state.StateStore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What must hold before the first task starts. */
public final class Clearance {
    private final Survey survey;
    private final RunOptions options;

    public Clearance(Survey survey) {
        this.survey = survey;
        this.options = survey.host.options();
    }

    /** Throws the first reason to refuse the run. */
    public void require() {
        checkNames();
        List<ExitException> refusals = refusals();
        if (!refusals.isEmpty()) {
            throw refusals.get(0);
        }
        if (!options.has(RunOption.ALLOW_COMMANDS)
                && !options.has(RunOption.SKIP_COMMANDS)
                && !survey.commands.isEmpty()) {
            throw ExitException.failure("This run holds shell commands. Read them, then give --allow-commands to run"
                    + " them or --skip-commands to pass over them:"
                    + survey.commands.stream()
                            .map(command -> "\n  " + command.task() + ": " + Secrets.masked(command.line()))
                            .collect(Collectors.joining()));
        }
        for (String remark : new ParameterRemarks(survey).mistakes()) {
            survey.host.console().notice(remark);
        }
    }

    /** A name on the command line that matches nothing is a typing mistake, which must not pass for a run. */
    void checkNames() {
        for (String instance : options.pairs(RunOption.FILE).keySet()) {
            if (!survey.fileInstances.contains(instance)) {
                throw ExitException.usage(
                        "--file " + instance + ": no source, lookup or target of this name uses a file."
                                + Spelling.didYouMean(instance, survey.fileInstances)
                                + (survey.fileInstances.isEmpty()
                                        ? ""
                                        : " The choices are: " + String.join(", ", survey.fileInstances)));
            }
        }
        for (String name : options.values(RunOption.SKIP_TASK)) {
            List<String> tasks = Stream.concat(
                            survey.steps.stream().map(Step::path),
                            survey.commands.stream().map(Survey.ShellCommand::task))
                    .toList();
            if (tasks.stream().noneMatch(task -> Shell.means(name, task))) {
                throw ExitException.usage(
                        "--skip-task " + name + ": the run has no such task." + Spelling.didYouMean(name, tasks));
            }
        }
    }

    /** The faults that no task of the run could put right. */
    List<ExitException> refusals() {
        List<ExitException> refusals = new ArrayList<>(survey.faults);
        boolean mails = false;
        for (Step step : survey.steps) {
            mails |= step.mails();
            if (step.task().action() instanceof Action.Unavailable) {
                refusals.addAll(step.faults());
            }
        }
        if (options.has(RunOption.SHADOW)) {
            for (Step step : survey.steps) {
                if (step.touches().stream().anyMatch(touch -> touch.kind() == Touch.Kind.CALLS_URL)) {
                    refusals.add(ExitException.failure(step.path() + ": --shadow cannot redirect an HTTP call."));
                }
            }
        }
        if (mails) {
            collect(() -> new Mailer(survey.host).checkOptions(), refusals);
        }
        if (options.has(RunOption.ALLOW_COMMANDS)
                && survey.commands.stream().anyMatch(command -> !Shell.skips(options, command.task()))) {
            collect(() -> Shell.requireNoMirror(survey.host.directories()), refusals);
        }
        if (survey.host.production()) {
            checkSequences(refusals);
        }
        return refusals;
    }

    private void checkSequences(List<ExitException> refusals) {
        SavedState state = new StateStore(options).read();
        for (Step step : survey.steps) {
            if (step.names() != null && step.task().action() instanceof Action.Session session) {
                for (String key : session.setup().sequences()) {
                    collect(() -> SavedSequence.requireConfirmed(key, state), refusals);
                }
            }
        }
    }

    private static void collect(Runnable check, List<ExitException> refusals) {
        try {
            check.run();
        } catch (ExitException e) {
            refusals.add(e);
        }
    }
}
