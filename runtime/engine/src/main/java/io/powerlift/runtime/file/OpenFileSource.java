package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.TextFiles;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a source's files and commands one after another. */
final class OpenFileSource<R extends Row> implements Source<R> {
    private static final int MAX_LIST_BYTES = 64 << 20;

    private final StreamSource source;
    private final SessionContext session;
    private final StreamSource.Decoder<R> reader;
    private final Deque<Input> waiting = new ArrayDeque<>();
    private long total;
    private volatile long done;
    private @Nullable Reading reading;

    /** A file's path or a command. Text takes less memory than a Path, and a list may hold a million. */
    private record Input(boolean isCommand, String name) {}

    OpenFileSource(StreamSource source, StreamSource.Decoder<R> reader, SessionContext session) {
        this.source = source;
        this.session = session;
        this.reader = reader;
        Optional<Path> bound = source.boundFile(session);
        if (bound.isPresent()) {
            addFile(bound.get(), "");
        } else {
            for (Location location : source.locations()) {
                add(location);
            }
        }
    }

    private void add(Location location) {
        switch (location.kind()) {
            case FILE -> addFile(location.path(session), "");
            case COMMAND -> waiting.add(new Input(true, location.name()));
            case LIST -> {
                Path list = session.readable(location.path(session)).toAbsolutePath();
                require(list, "");
                try (InputStream in = Files.newInputStream(list)) {
                    addListed(in.readNBytes(MAX_LIST_BYTES + 1), list.resolveSibling(""), " listed in " + list);
                } catch (IOException e) {
                    throw unreadable(list.toString(), e);
                }
            }
            case COMMAND_LIST -> {
                byte[] list = ShellCommand.output(location.name(), session);
                addListed(list, session.path(location.directory(), ""), " listed by its command");
            }
        }
    }

    private void addListed(byte[] list, Path directory, String listedWhere) {
        if (list.length > MAX_LIST_BYTES) {
            throw new SessionFailure(source.subject() + " has more than the limit of 64 MB of file names" + listedWhere
                    + ". For data, set Source filetype to Direct.");
        }
        Iterator<String> lines;
        try {
            lines = TextFiles.decode(list).lines().iterator();
        } catch (CharacterCodingException e) {
            throw unreadable("the file names" + listedWhere, e);
        }
        while (lines.hasNext()) {
            String name = lines.next().strip();
            if (name.chars().anyMatch(Character::isISOControl)) {
                throw new SessionFailure(
                        source.subject() + " has a file name with control characters" + listedWhere
                                + ". A list is UTF-8 text with one name on each line; for data, set Source filetype to Direct.");
            }
            if (!name.isEmpty()) {
                addFile(listedFile(name, directory), listedWhere);
            }
        }
    }

    /** A name with directories goes through the session, which keeps a run inside its root. */
    private Path listedFile(String name, Path directory) {
        if (name.chars().anyMatch(character -> "/\\:".indexOf(character) >= 0)) {
            return session.path(name.matches("([/\\\\$]|[A-Za-z]:).*") ? "" : directory.toString(), name);
        }
        try {
            return directory.resolve(name);
        } catch (InvalidPathException e) {
            throw new SessionFailure(
                    source.subject() + " lists '" + name + "', which is no file name here: " + e.getReason(), e);
        }
    }

    private void addFile(Path named, String listedWhere) {
        Path file = session.readable(named);
        require(file, listedWhere);
        waiting.add(new Input(false, file.toString()));
        total += file.toFile().length();
    }

    private void require(Path file, String listedWhere) {
        session.requireFresh(file);
        if (Files.notExists(file) || Files.isDirectory(file)) {
            throw new SessionFailure(
                    source.subject() + " reads " + file + (listedWhere.isEmpty() ? "" : "," + listedWhere) + ", which "
                            + (Files.isDirectory(file) ? "is a directory" : "does not exist")
                            + ". Put the file there, or name it with --file " + source.instance() + "=PATH.");
        }
    }

    @Override
    public @Nullable Chunk<R> next() {
        while (reading != null || !waiting.isEmpty()) {
            if (reading == null) {
                reading = new Reading(waiting.remove());
            }
            Chunk<R> chunk = reading.next();
            if (chunk != null) {
                return chunk;
            }
            close();
        }
        return null;
    }

    @Override
    public long done() {
        return done;
    }

    @Override
    public long total() {
        return total;
    }

    @Override
    public void close() {
        if (reading != null) {
            reading.close();
            reading = null;
        }
    }

    private SessionFailure unreadable(String name, IOException cause) {
        return new SessionFailure(source.subject() + " cannot read " + name + ": " + FileErrors.reason(cause), cause);
    }

    private final class Reading {
        private final Input input;
        private final String description;
        private InputStream stream = InputStream.nullInputStream();
        private @Nullable ShellCommand command;
        private StreamReader.@Nullable Chunks<R> chunks;

        Reading(Input input) {
            this.input = input;
            description = input.isCommand() ? "the output of its command" : input.name();
        }

        @Nullable
        Chunk<R> next() {
            try {
                if (chunks == null) {
                    open();
                    chunks = reader.read(
                            new Counted(stream),
                            input.isCommand() ? "" : input.name(),
                            new StreamListener(source, description, session));
                }
                Chunk<R> chunk = chunks.next();
                if (chunk == null && command != null) {
                    command.requireSuccess();
                }
                return chunk;
            } catch (IOException e) {
                throw unreadable(description, e);
            }
        }

        private void open() throws IOException {
            if (!input.isCommand()) {
                stream = MappedInput.open(Path.of(input.name()));
                return;
            }
            command = ShellCommand.start(input.name(), session).orElse(null);
            if (command != null) {
                stream = command.output();
            }
        }

        void close() {
            if (command != null) {
                command.stop();
            }
            try {
                stream.close();
            } catch (IOException e) {
                session.log("Cannot close " + description + ": " + FileErrors.reason(e));
            }
        }
    }

    private final class Counted extends FilterInputStream {
        Counted(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            int count = in.read(target, offset, length);
            addDone(Math.max(count, 0));
            return count;
        }

        /** The source closes the stream, once it knows how a command ended. */
        @Override
        public void close() {}
    }

    private synchronized void addDone(int count) {
        done += count;
    }
}
