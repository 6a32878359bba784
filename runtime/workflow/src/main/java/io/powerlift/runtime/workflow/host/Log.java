package io.powerlift.runtime.workflow.host;

import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.workflow.options.ExitException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A session or workflow log, in PowerCenter's layout. Each message is on disk at once, so a killed run leaves it. */
public final class Log implements AutoCloseable {
    private static final DateFormat STAMP = DateFormat.of("YYYY-MM-DD HH24:MI:SS");
    private static final DateFormat LONG_FORM = DateFormat.of("DY MON DD HH24:MI:SS YYYY");

    private final Host host;
    private final Path file;
    private final String origin;
    private final OutputStream out;

    public Log(Host host, Path file, long runId) {
        this.host = host;
        this.file = file;
        origin = " : (" + runId + " | DIRECTOR) : (IS | " + host.serviceName() + ") : node01 : ";
        host.directories().prepare(file);
        Directories.create(Directories.parent(file));
        try {
            out = Files.newOutputStream(file);
        } catch (IOException e) {
            throw ExitException.cannot("write the log", file, e);
        }
    }

    public Path file() {
        return file;
    }

    public void info(String message) {
        write("INFO", message);
    }

    public void error(String message) {
        write("ERROR", message);
    }

    /** Keeps the stack trace of a fault in Powerlift or in the generated code, which the user is spared. */
    public void trace(Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        error(trace.toString());
    }

    /** The present time as messages give it: {@code Tue Mar 05 10:15:02 2024}. */
    public String time() {
        return LONG_FORM.format(host.now()).toString();
    }

    @Override
    public synchronized void close() {
        try {
            out.close();
        } catch (IOException e) {
            complain(e);
        }
    }

    private synchronized void write(String severity, String message) {
        String line = STAMP.format(host.now()) + " : " + severity + origin
                + host.console().hide(message) + "\n";
        try {
            out.write(line.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            complain(e);
        }
    }

    /** A load that is going well is not given up for its log. */
    private void complain(IOException e) {
        host.console().notice(ExitException.cannot("write the log", file, e).getMessage());
    }
}
