package io.powerlift.runtime.workflow.host;

import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** Runs one task's shell commands in the root, if the command line allows it. */
public final class Shell {

    private static final int STATUS_FACTOR = 256;

    private final Host host;
    private final String task;
    private final UnaryOperator<String> expander;
    private final Log log;

    /** The task is a path such as {@code worklet.session}. */
    public Shell(Host host, String task, UnaryOperator<String> expander, Log log) {
        this.host = host;
        this.task = task;
        this.expander = expander;
        this.log = log;
    }

    /** A command that failed. The code is as PowerCenter reports it: the exit code times 256. */
    public record Failure(long errorCode, String message) {}

    /** Whether a name given to {@code --skip-task} means this task, or a worklet that it is in. */
    public static boolean means(String name, String task) {
        return ("." + task + ".").toLowerCase(Locale.ROOT).contains("." + name.toLowerCase(Locale.ROOT) + ".");
    }

    public static boolean skips(RunOptions options, String task) {
        return options.has(RunOption.SKIP_COMMANDS)
                || options.values(RunOption.SKIP_TASK).stream().anyMatch(name -> means(name, task));
    }

    /** Commands would look for files where the export says, and sessions in the mirror. */
    public static void requireNoMirror(Directories directories) {
        if (!directories.mirrored().isEmpty()) {
            throw ExitException.failure(
                    "Commands cannot run while a directory is mirrored under the root, as they would"
                            + " not see the sessions' files. Give --map-path FROM=TO for:\n  "
                            + String.join(
                                    "\n  ", new TreeSet<>(directories.mirrored().values())));
        }
    }

    /** Starts a command whose input or output is data. Its stderr is the run's. */
    public Optional<Process> start(String command) {
        return passesOver(command)
                ? Optional.empty()
                : Optional.of(start(shellFor(command).redirectError(ProcessBuilder.Redirect.INHERIT)));
    }

    /** Runs the commands in order, logging their output, and gives the last failure. */
    public Optional<Failure> run(Action.Command commands, StopSignal stop) {
        Optional<Failure> failure = Optional.empty();
        for (String command : commands.lines()) {
            stop.check();
            if (!(failure.isPresent() && commands.failIfAnyFails()) && !passesOver(command)) {
                Optional<Failure> earlier = failure;
                failure = run(command, stop).or(() -> earlier);
            }
        }
        return failure;
    }

    private Optional<Failure> run(String command, StopSignal stop) {
        ProcessBuilder shell = shellFor(command);
        Path temp = ServiceDirectory.TEMP.under(host.directories().root());
        try {
            // A file, since a pipe would keep us waiting for whatever the command leaves running.
            Path output = Files.createTempFile(temp, "command", ".out");
            try {
                Process process = start(shell.redirectErrorStream(true).redirectOutput(output.toFile()));
                process.getOutputStream().close();
                int exitCode = await(process, stop);
                String lastLine = copyToLog(output);
                if (exitCode == 0) {
                    return Optional.empty();
                }
                String message = "The command [" + Secrets.masked(command) + "] ended with exit code " + exitCode
                        + (lastLine.isEmpty() ? "." : ": " + lastLine);
                log.error(message);
                return Optional.of(new Failure((long) exitCode * STATUS_FACTOR, message));
            } finally {
                output.toFile().delete();
            }
        } catch (IOException e) {
            throw ExitException.cannot("keep a command's output in", temp, e);
        }
    }

    private static int await(Process process, StopSignal stop) {
        try {
            while (!process.waitFor(StopSignal.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                stop.check();
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            throw ExitException.failure("The command was interrupted.");
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children = process.descendants().toList();
                process.destroy();
                children.forEach(ProcessHandle::destroy);
            }
        }
    }

    private String copyToLog(Path output) throws IOException {
        String last = "";
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Files.newInputStream(output), Charset.defaultCharset()))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                log.info("[" + task + "] " + line);
                last = line.isBlank() ? last : line;
            }
        }
        return last;
    }

    private boolean passesOver(String command) {
        boolean skipped = skips(host.options(), task);
        log.info((skipped ? "Passing over" : "Executing") + " the command [" + Secrets.masked(command) + "] of " + task
                + ".");
        if (skipped) {
            host.console().notice("The shell commands of " + task + " were passed over.");
        }
        return skipped;
    }

    private ProcessBuilder shellFor(String command) {
        if (!host.options().has(RunOption.ALLOW_COMMANDS)) {
            throw ExitException.failure(
                    "The command [" + Secrets.masked(command) + "] needs --allow-commands to run, or --skip-commands.");
        }
        Directories directories = host.directories();
        requireNoMirror(directories);
        for (ServiceDirectory service : ServiceDirectory.values()) {
            Directories.create(service.under(directories.root()));
        }
        String line = directories.rewriteCommand(expander.apply(command));
        return new ProcessBuilder(
                        PathText.WINDOWS
                                ? List.of("cmd", "/c", line)
                                : List.of(
                                        "/bin/sh", "-c", ShellQuoting.protect(line, directories.pastedIntoCommands())))
                .directory(directories.root().toFile());
    }

    private static Process start(ProcessBuilder shell) {
        try {
            return shell.start();
        } catch (IOException e) {
            throw ExitException.failure("Cannot start a shell: " + e.getMessage());
        }
    }
}
