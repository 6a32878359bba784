package io.powerlift.runtime.file;

import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.MappingVariable;
import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.session.SessionReport;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A session in which every directory is a folder below one root. */
final class FolderSession implements SessionContext {
    final Map<String, Path> bound = new HashMap<>();
    final Set<Path> stale = new HashSet<>();
    final Map<String, String> runOptions = new HashMap<>();
    final List<String> notices = new ArrayList<>();
    SessionOptions options = SessionOptions.DEFAULT;
    boolean production;
    private final Path root;

    FolderSession(Path root) {
        this.root = root;
    }

    @Override
    public Path path(String directory, String file) {
        return root.resolve(directory).resolve(file);
    }

    @Override
    public Optional<Path> boundFile(String instance) {
        return Optional.ofNullable(bound.get(instance));
    }

    @Override
    public void markStale(Path file) {
        stale.add(file);
    }

    @Override
    public void requireFresh(Path file) {
        if (stale.contains(file)) {
            throw new SessionFailure(file + " is stale");
        }
    }

    @Override
    public Optional<Process> startCommand(String command) {
        try {
            return Optional.of(new ProcessBuilder("sh", "-c", command)
                    .directory(root.toFile())
                    .start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public SessionOptions options() {
        return options;
    }

    @Override
    public boolean production() {
        return production;
    }

    @Override
    public Optional<String> runOption(String name) {
        return Optional.ofNullable(runOptions.get(name));
    }

    @Override
    public String expand(String text) {
        return text;
    }

    @Override
    public void log(String message) {}

    @Override
    public void notice(String message) {
        notices.add(message);
    }

    @Override
    public String name() {
        throw new UnsupportedOperationException();
    }

    @Override
    public <B extends Binding> B binding(String name, Class<B> kind) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Binding> bindings() {
        return List.of();
    }

    @Override
    public Object parameter(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public MappingVariable variable(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Sequence sequence(SequenceOptions options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public String expandStrictly(String text) {
        throw new UnsupportedOperationException();
    }

    @Override
    public DateTime now() {
        throw new UnsupportedOperationException();
    }

    @Override
    public DateTime startTime() {
        throw new UnsupportedOperationException();
    }

    @Override
    public DateTime workflowStartTime() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int threads() {
        throw new UnsupportedOperationException();
    }

    @Override
    public long memory() {
        throw new UnsupportedOperationException();
    }

    @Override
    public <T extends AutoCloseable> T resource(Class<T> type, Supplier<T> opener) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean stopRequested() {
        throw new UnsupportedOperationException();
    }

    @Override
    public SessionReport report() {
        throw new UnsupportedOperationException();
    }
}
