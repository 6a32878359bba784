package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.file.write.WriteRules;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files and commands that one target writes to, each with its header and footer. */
public final class Outputs {
    private final String target;
    private final List<Location> locations;
    private final WriteOptions options;
    private final SessionContext session;
    private final Bytes namesLine = new Bytes(256);
    private final byte[] lineEnd;
    private final byte[] terminator;
    private final boolean document;
    private final List<Output> opened = new ArrayList<>();
    private @Nullable Output current;

    Outputs(FileTarget target, WriteRules rules, SessionContext session) {
        this.target = target.name();
        this.session = session;
        locations = target.locations();
        options = target.options();
        document = false;
        lineEnd = rules.lineEnd();
        terminator = rules.terminator();
        if (options.names() != WriteOptions.Names.NONE) {
            rules.newWriter(namesLine).writeNames(options.names() == WriteOptions.Names.AFTER_HASH ? "#" : "");
        }
    }

    /** For a format that has no lines, and replaces its file. */
    public Outputs(String target, Location location, SessionContext session) {
        this.target = target;
        this.session = session;
        locations = List.of(location);
        options = WriteOptions.PLAIN;
        document = true;
        lineEnd = new byte[0];
        terminator = lineEnd;
    }

    boolean isOpen() {
        return current != null;
    }

    /** Opens what the session names. */
    public void openDefault() {
        Optional<Path> bound = session.boundFile(target);
        if (bound.isPresent()) {
            current = openFile(bound.get(), false);
            return;
        }
        for (Location location : locations) {
            Output output =
                    location.isCommand() ? openCommand(location.name()) : openFile(location.path(session), false);
            current = current == null ? output : current;
        }
    }

    /** Completes the current file and goes on in another. All of them are committed together. */
    public void continueIn(Path file) {
        Output done = Objects.requireNonNull(current);
        try {
            done.finish();
        } catch (IOException e) {
            throw failure(done.description(), e);
        }
        current = openFile(file, true);
    }

    /** Opens the file that a FileName port names. The name is data, so it must stay in the output directory. */
    void openNamed(String name) {
        Optional<Path> bound = session.boundFile(target);
        Path standard = bound.isPresent() ? bound.get() : locations.get(0).path(session);
        Path directory = standard.toAbsolutePath().normalize().resolveSibling("");
        String problem = "is outside the output directory " + directory + ". Give a name below it.";
        try {
            Path file = directory.resolve(name.replace('\\', '/')).normalize();
            if (file.startsWith(directory) && !file.equals(directory) && !leavesByLink(file, directory)) {
                current = openFile(file, true);
                return;
            }
        } catch (InvalidPathException e) {
            problem = "is no file name: " + e.getReason();
        } catch (IOException e) {
            throw failure(name, e);
        }
        throw new SessionFailure("The FileName port of " + target + " gives '" + name + "', which " + problem);
    }

    private static boolean leavesByLink(Path file, Path directory) throws IOException {
        for (Path part = file; part != null && !part.equals(directory); part = part.getParent()) {
            if (Files.exists(part)) {
                return !part.toRealPath().startsWith(directory.toRealPath());
            }
        }
        return false;
    }

    private Output openFile(Path file, boolean fromData) {
        try {
            Path directory = file.toAbsolutePath().resolveSibling("");
            if (!Files.isDirectory(directory)) {
                if (session.production() && !options.createDirectory()) {
                    throw new SessionFailure("The target " + target + " cannot write " + file
                            + ": the directory does not exist. Create it, or set Create Target Directory.");
                }
                Files.createDirectories(directory);
            }
            if (!fromData && Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                return begin(new SpooledOutput(file.toString(), session, spool -> {
                    try (OutputStream device = Files.newOutputStream(file)) {
                        Files.copy(spool, device);
                    }
                }));
            }
            StagedFile staged = new StagedFile(file, options.append(), namesLine.size(), lineEnd, terminator, session);
            if (staged.collides()) {
                share(staged);
            }
            return begin(staged);
        } catch (IOException e) {
            throw failure(file.toString(), e);
        }
    }

    /** Rows can follow those of another target, but a document cannot. */
    private void share(StagedFile file) throws IOException {
        String twice = "The session writes " + file.description() + " more than once, the second time for " + target;
        if (document) {
            file.abandon();
            throw new SessionFailure(twice + ". Give each target a file of its own.");
        }
        session.notice(twice + ". It gets all the rows, one target's after the other's.");
    }

    private Output openCommand(String command) {
        String description = "the input of its command";
        try {
            return begin(new SpooledOutput(description, session, spool -> {
                Optional<ShellCommand> started = ShellCommand.start(command, session);
                if (started.isPresent()) {
                    started.get().feed(spool);
                }
            }));
        } catch (IOException e) {
            throw failure(description, e);
        }
    }

    private Output begin(Output output) throws IOException {
        opened.add(output);
        output.write(namesLine.array(), 0, namesLine.size());
        writeOutputOf(options.headerCommand(), output);
        return output;
    }

    private void writeOutputOf(String command, Output output) throws IOException {
        if (!command.isEmpty()) {
            byte[] printed = ShellCommand.output(command, session);
            output.write(printed, 0, printed.length);
        }
    }

    /** Discards the bytes if nothing is open, as in a test load. */
    public void write(byte[] bytes, int from, int to) {
        if (current != null) {
            try {
                current.write(bytes, from, to);
            } catch (IOException e) {
                throw failure(current.description(), e);
            }
        }
    }

    public void finish() {
        for (Output output : opened) {
            try {
                writeOutputOf(options.footerCommand(), output);
                output.finish();
            } catch (IOException e) {
                throw failure(output.description(), e);
            }
        }
    }

    public void commit() {
        for (Output output : opened) {
            try {
                output.commit();
            } catch (IOException e) {
                throw failure(output.description(), e);
            }
        }
    }

    /** Puts the open files in place, so that the next row opens another. */
    void endTransaction() {
        finish();
        commit();
        opened.clear();
        current = null;
    }

    /** Never fails, so that the failure that led here is the one reported. */
    public void abandon() {
        for (Output output : opened) {
            try {
                output.abandon();
            } catch (IOException e) {
                session.log(String.valueOf(failure(output.description(), e).getMessage()));
            }
        }
    }

    private SessionFailure failure(String what, IOException cause) {
        return new SessionFailure(
                "The target " + target + " cannot write " + what + ": " + FileErrors.reason(cause), cause);
    }
}
