package io.powerlift.runtime.workflow.session;

import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.workflow.history.TaskResult;
import io.powerlift.runtime.workflow.host.FileNames;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.host.Log;
import io.powerlift.runtime.workflow.host.Mailer;
import io.powerlift.runtime.workflow.host.ServiceDirectory;
import io.powerlift.runtime.workflow.host.Shell;
import io.powerlift.runtime.workflow.host.StopSignal;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Aftermath;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.job.Status;
import io.powerlift.runtime.workflow.job.Tracing;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.Variable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Takes a session from its parameters to its last email. */
public final class SessionTask {
    private final Run run;
    private final Host host;
    private final SessionSetup setup;
    private final Namespace parent;
    private final StopSignal stop;
    private final TaskResult result;
    private final SessionCounts counts;
    private final DateTime startTime;

    public SessionTask(Run run, String name, SessionSetup setup, Namespace parent, StopSignal stop, TaskResult result) {
        this.run = run;
        this.host = run.host();
        this.setup = setup;
        this.parent = parent;
        this.stop = stop;
        this.result = result;
        counts = new SessionCounts(parent.place().session(name), result);
        startTime = host.now();
    }

    /** Fills in the result. It throws only if the session cannot get as far as opening its log. */
    public void run() {
        run.sessions().add(counts);
        Namespace names = run.namespaces().session(parent, counts.place().name(), setup, startTime);
        Path logFile = run.claim(names.logPath(setup.log(), ServiceDirectory.SESSION_LOGS), names.place());
        try (Log log = new Log(host, logFile, run.id())) {
            log.info("TM_6014 : Initializing session [" + names.place().name() + "] at [" + log.time() + "].");
            log.info("TM_6101 : Mapping name: " + setup.mappingName() + ".");
            for (Variable variable : names.variables()) {
                log.info("VAR_27028 : Use value [" + SecretNames.shown(variable.name(), variable.text()) + "] for ["
                        + variable.name() + "] (" + variable.source() + ").");
            }
            result.status(Status.SUCCEEDED);
            attempt(() -> load(names, log), log);
            counts.publish(names);
            Aftermath after = setup.after(result.status() == Status.SUCCEEDED);
            attempt(() -> runCommands(after.commands(), false, names, log), log);
            attempt(() -> copyToParent(names), log);
            LoadSummary.write(log, setup, counts, result.status() == Status.SUCCEEDED);
            sendEmails(names, log);
        }
    }

    private void load(Namespace names, Log log) {
        Path errorFile = names.path(
                ServiceDirectory.REJECTS.variable(),
                FileNames.safe(names.place().name()) + ".errors.csv");
        try (ErrorFile errors = new ErrorFile(run.claim(errorFile, names.place()))) {
            Recorder report = new Recorder(counts, errors, log, setup, host.console());
            LiveSession session = new LiveSession(run, setup, names, startTime, stop, log, report);
            try (session) {
                // This also fails for a parameter with no value while nothing has been touched.
                for (Binding binding : setup.bindings()) {
                    for (Binding.Touch touch : binding.touches(session)) {
                        if (setup.tracing() == Tracing.VERBOSE) {
                            log.info(binding.name() + " " + touch.kind() + " " + touch.what());
                        }
                    }
                }
                runCommands(setup.before().commands(), true, names, log);
                Optional<ErrorLog> errorLog = ErrorLog.of(session);
                if (errorLog.isPresent()) {
                    report.alsoTo(new LoggedErrors(errorLog.get(), run, names.place(), setup, session));
                }
                run.load(setup.mapping(), session, stop);
            } finally {
                host.console().endProgress();
            }
            session.finishVariables();
        }
    }

    private void runCommands(List<Action.Command> tasks, boolean before, Namespace names, Log log) {
        for (Action.Command commands : tasks) {
            // What follows a stopped session still runs, as it may have to clean up.
            StopSignal signal = !before && stop.isRequested() ? new StopSignal(null) : stop;
            String task = names.place().path(commands.name());
            Optional<Shell.Failure> failure = new Shell(host, task, names::expandCommand, log).run(commands, signal);
            if (failure.isPresent()) {
                String message = (before ? "Before" : "After") + " the session: "
                        + failure.get().message();
                if (before ? setup.before().stopOnCommandError() : commands.failIfAnyFails()) {
                    throw ExitException.failure(message);
                }
                host.console().notice(names.place().path() + ": " + message);
            }
        }
    }

    private void copyToParent(Namespace names) {
        for (Action.Copy copy : setup.after(result.status() == Status.SUCCEEDED).copies()) {
            result.assigned(parent.copy(copy, names));
        }
    }

    /** An email that cannot be sent is announced, but does not undo a load. */
    private void sendEmails(Namespace names, Log log) {
        for (Action.Email email :
                setup.after(result.status() == Status.SUCCEEDED).emails()) {
            try {
                EmailText text = EmailText.afterSession(names, setup, counts, startTime, host.now(), log);
                log.info(new Mailer(host)
                        .send(text.letter(email), run.id() + "-" + names.place().path()));
            } catch (ExitException e) {
                log.error(e.getMessage());
                host.console().notice(names.place().path() + ": " + e.getMessage());
            }
        }
    }

    /** The first failure is the session's; a later one is only announced. */
    private void attempt(Runnable step, Log log) {
        try {
            step.run();
        } catch (RuntimeException | Error failure) {
            boolean first = result.status() == Status.SUCCEEDED;
            TaskResult failed = first ? result : new TaskResult();
            failed.exitCode(Failures.record(failure, failed, stop, log));
            if (!first) {
                host.console().notice(counts.place().path() + ": " + failed.errorMessage());
            }
        }
    }
}
