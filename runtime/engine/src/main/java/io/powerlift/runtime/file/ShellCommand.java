package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A command of the export that gives or takes a file's data. */
final class ShellCommand {
    private static final int MAX_KEPT_BYTES = 64 << 20;

    private final String command;
    private final Process process;

    private ShellCommand(String command, Process process) {
        this.command = command;
        this.process = process;
    }

    static Binding.Touch touch(String command, SessionContext session) {
        return new Binding.Touch(Binding.Touch.Kind.RUNS_COMMAND, session.expand(command));
    }

    /** Empty if the run passes over commands. */
    static Optional<ShellCommand> start(String command, SessionContext session) {
        Optional<Process> process = session.startCommand(command);
        if (process.isEmpty()) {
            session.notice("The command '" + command + "' was skipped, so it gave and took no data.");
        }
        return process.map(started -> new ShellCommand(command, started));
    }

    /** All that a command prints. */
    static byte[] output(String command, SessionContext session) {
        Optional<ShellCommand> started = start(command, session);
        if (started.isEmpty()) {
            return new byte[0];
        }
        try (InputStream output = started.get().output()) {
            byte[] printed = output.readNBytes(MAX_KEPT_BYTES + 1);
            if (printed.length > MAX_KEPT_BYTES) {
                throw new IOException("it is larger than the limit of 64 MB for a file list, a header or a footer.");
            }
            started.get().requireSuccess();
            return printed;
        } catch (IOException e) {
            started.get().stop();
            throw new SessionFailure("Cannot read the output of '" + command + "': " + FileErrors.reason(e), e);
        }
    }

    /** What the command prints. It gets no input. */
    InputStream output() throws IOException {
        process.getOutputStream().close();
        return process.getInputStream();
    }

    /** Sends a file to the command, and waits for its end. */
    void feed(Path file) throws IOException {
        Thread drain = new Thread(this::discardOutput);
        drain.setDaemon(true);
        drain.start();
        try (InputStream data = Files.newInputStream(file)) {
            byte[] buffer = new byte[1 << 16];
            int count = data.read(buffer);
            while (count > 0 && send(buffer, count)) {
                count = data.read(buffer);
            }
            send(buffer, 0);
        } catch (IOException e) {
            stop();
            throw e;
        }
        requireSuccess();
    }

    /** No bytes end the input. A command need not read its input: its exit code tells whether all is well. */
    private boolean send(byte[] buffer, int count) {
        try {
            if (count == 0) {
                process.getOutputStream().close();
            } else {
                process.getOutputStream().write(buffer, 0, count);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    void requireSuccess() {
        try {
            int exitCode = process.waitFor();
            if (exitCode != 0) {
                throw new SessionFailure("The command '" + command + "' ended with exit code " + exitCode + ".");
            }
        } catch (InterruptedException e) {
            stop();
            Thread.currentThread().interrupt();
            throw new SessionFailure("The command '" + command + "' was interrupted.", e);
        }
    }

    /** Ends the command and what it started, if they still run. */
    void stop() {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    /** So that a command that prints as it reads never blocks. */
    private void discardOutput() {
        try (InputStream printed = process.getInputStream()) {
            printed.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            stop();
        }
    }
}
