package io.powerlift.runtime.file;

import io.powerlift.runtime.session.SessionContext;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A file that is written beside its destination, as {@code <name>.partial}, and put in place on commit. */
final class StagedFile implements Output {
    private static final int BUFFER_BYTES = 1 << 15;
    /** The files being written, by destination, since several targets may write one file. It is its own lock. */
    private static final Map<Path, List<StagedFile>> OPEN = new HashMap<>();

    private final SessionContext session;
    private final Path named;
    private final Path destination;
    private final Path partial;
    private final boolean append;
    private final byte[] lineEnd;
    private final byte[] terminator;
    private final OutputStream stream;
    private final int namesBytes;
    private boolean committed;
    /** Whether another target of the session put its rows in place while this file was open. */
    private boolean follows;

    /** The first {@code namesBytes} that are written are the line that names the fields. */
    StagedFile(Path file, boolean append, int namesBytes, byte[] lineEnd, byte[] terminator, SessionContext session)
            throws IOException {
        this.session = session;
        this.append = append;
        this.namesBytes = namesBytes;
        this.lineEnd = lineEnd;
        this.terminator = terminator;
        named = file;
        boolean exists = Files.exists(file);
        destination = exists
                ? file.toRealPath()
                : file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
        if (Files.isDirectory(destination)) {
            throw new FileSystemException(file.toString(), null, "it is a directory");
        }
        if (exists && !Files.isWritable(destination)) {
            throw new AccessDeniedException(file.toString());
        }
        if (append) {
            session.requireFresh(file);
        }
        synchronized (OPEN) {
            List<StagedFile> others = OPEN.getOrDefault(destination, new ArrayList<>());
            partial = freePartial(destination, others);
            others.add(this);
            OPEN.put(destination, others);
        }
        try {
            Files.deleteIfExists(partial);
            stream = new BufferedOutputStream(
                    Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW), BUFFER_BYTES);
            PosixFileAttributeView attributes = Files.getFileAttributeView(partial, PosixFileAttributeView.class);
            if (exists && attributes != null) {
                attributes.setPermissions(Files.getPosixFilePermissions(destination));
            }
        } catch (IOException e) {
            release();
            throw e;
        }
    }

    private static Path freePartial(Path destination, List<StagedFile> others) {
        Set<Path> taken = new HashSet<>();
        for (StagedFile other : others) {
            taken.add(other.partial);
        }
        Path free = destination.resolveSibling(destination.getFileName() + ".partial");
        for (int number = 2; taken.contains(free); number++) {
            free = destination.resolveSibling(destination.getFileName() + "." + number + ".partial");
        }
        return free;
    }

    private void release() {
        synchronized (OPEN) {
            List<StagedFile> open = OPEN.get(destination);
            if (open != null && open.remove(this) && open.isEmpty()) {
                OPEN.remove(destination);
            }
        }
    }

    /** Whether this file was meant to replace one that the session is writing already, or the other way round. */
    boolean collides() {
        for (StagedFile other : sharers()) {
            if (!append || !other.append) {
                return true;
            }
        }
        return false;
    }

    /** The session's other open files that have this destination. */
    private List<StagedFile> sharers() {
        List<StagedFile> sharers = new ArrayList<>();
        synchronized (OPEN) {
            for (StagedFile other : OPEN.getOrDefault(destination, List.of())) {
                if (other != this && other.session.equals(session)) {
                    sharers.add(other);
                }
            }
        }
        return sharers;
    }

    @Override
    public void write(byte[] bytes, int from, int to) throws IOException {
        stream.write(bytes, from, to - from);
    }

    @Override
    public void finish() throws IOException {
        stream.close();
    }

    @Override
    public void commit() throws IOException {
        synchronized (OPEN) {
            if ((append || follows) && Files.exists(destination)) {
                appendToDestination(append ? 0 : namesBytes);
                Files.delete(partial);
            } else {
                Files.move(partial, destination, StandardCopyOption.ATOMIC_MOVE);
            }
            for (StagedFile other : sharers()) {
                other.follows = true;
            }
        }
        committed = true;
        release();
    }

    private void appendToDestination(long from) throws IOException {
        try (FileChannel old = FileChannel.open(destination, StandardOpenOption.READ, StandardOpenOption.WRITE);
                FileChannel added = FileChannel.open(partial)) {
            long oldSize = old.size();
            try {
                old.position(oldSize);
                if (added.size() > from && lacksLineEnd(old)) {
                    old.write(ByteBuffer.wrap(lineEnd));
                }
                long done = from;
                while (done < added.size()) {
                    done += added.transferTo(done, added.size() - done, old);
                }
            } catch (IOException e) {
                old.truncate(oldSize);
                throw e;
            }
        }
    }

    private boolean lacksLineEnd(FileChannel file) throws IOException {
        ByteBuffer last = ByteBuffer.allocate(terminator.length);
        return file.size() >= terminator.length
                && file.read(last, file.size() - terminator.length) > 0
                && !last.flip().equals(ByteBuffer.wrap(terminator));
    }

    @Override
    public void abandon() throws IOException {
        if (!committed) {
            session.markStale(named);
            try {
                stream.close();
            } finally {
                release();
            }
        }
    }

    @Override
    public String description() {
        return named.toString();
    }
}
