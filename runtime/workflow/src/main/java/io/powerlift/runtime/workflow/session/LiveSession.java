package io.powerlift.runtime.workflow.session;

import io.powerlift.runtime.session.MappingVariable;
import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.session.SessionReport;
import io.powerlift.runtime.session.VariableDeclaration;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.workflow.host.Log;
import io.powerlift.runtime.workflow.host.Shell;
import io.powerlift.runtime.workflow.host.StopSignal;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.Variable;
import io.powerlift.runtime.workflow.state.SavedSequence;
import io.powerlift.runtime.workflow.state.SavedState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The context of a session that is running. Closing it closes its resources and gives back unused sequence values. */
final class LiveSession extends SessionScope implements AutoCloseable {
    private final Run run;
    private final DateTime startTime;
    private final StopSignal stop;
    private final Log log;
    private final SessionReport report;
    private final Map<String, CurrentValue> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, SavedSequence> sequences = new ConcurrentHashMap<>();
    private final Map<Class<?>, AutoCloseable> resources = new LinkedHashMap<>();

    private static final class CurrentValue implements MappingVariable {
        private @Nullable Object value;

        @Override
        public @Nullable Object get() {
            return value;
        }

        @Override
        public void set(Object changed) {
            value = changed;
        }
    }

    LiveSession(
            Run run,
            SessionSetup setup,
            Namespace names,
            DateTime startTime,
            StopSignal stop,
            Log log,
            SessionReport report) {
        super(run.host(), setup, names);
        this.run = run;
        this.startTime = startTime;
        this.stop = stop;
        this.log = log;
        this.report = report;
        for (VariableDeclaration variable : setup.variables()) {
            if (variable.kind() != VariableDeclaration.Kind.PARAMETER) {
                CurrentValue current = new CurrentValue();
                current.value = declared(variable.column().name()).value();
                variables.put(variable.column().name(), current);
            }
        }
    }

    /** Gives each mapping variable its final value, and saves them unless this is a test load. */
    void finishVariables() {
        Map<String, SavedState.Value> saved = new LinkedHashMap<>();
        for (VariableDeclaration declaration : setup.variables()) {
            String name = declaration.column().name();
            CurrentValue current = variables.get(name);
            if (current != null) {
                Variable last = names.set(
                        name, finalValue(declaration.kind(), declared(name).value(), current.value));
                saved.put(names.place().key(name), new SavedState.Value(last.exactText()));
            }
        }
        if (!saved.isEmpty() && options().testLoadRows() == 0 && !host.options().traces()) {
            run.state().update(state -> state.variables().putAll(saved));
            saved.forEach((key, value) -> log("Saved the value [" + value.text() + "] of " + key + "."));
        }
    }

    @SuppressWarnings("unchecked") // Both are of the variable's type, and every such type but binary is comparable.
    private static @Nullable Object finalValue(
            VariableDeclaration.Kind kind, @Nullable Object start, @Nullable Object current) {
        if (kind == VariableDeclaration.Kind.COUNT || start == null || current == null || current instanceof byte[]) {
            return current == null ? start : current;
        }
        int order = ((Comparable<Object>) current).compareTo(start);
        return (kind == VariableDeclaration.Kind.MAX ? order > 0 : order < 0) ? current : start;
    }

    @Override
    public @Nullable Object parameter(String name) {
        Variable variable = declared(name);
        if (variable.isCut()) {
            notice("The value of " + name + " (" + variable.source() + ") is cut to its precision of "
                    + variable.column().precision() + " characters.");
        }
        return variable.value();
    }

    @Override
    public MappingVariable variable(String name) {
        MappingVariable variable = variables.get(name);
        if (variable == null) {
            throw new SessionFailure(name + " is not a variable of the mapping.");
        }
        return variable;
    }

    @Override
    public Sequence sequence(SequenceOptions options) {
        return sequences.computeIfAbsent(options.key(), key -> new SavedSequence(options, run.state(), production()));
    }

    @Override
    public String expand(String text) {
        return names.expand(text, name -> {
            if (name.startsWith(PasswordStandIns.PARAMETER)) {
                throw names.noValue(PasswordStandIns.in(name).findFirst().orElse(name));
            }
            notice(name + " has no value in session " + name() + ", and stays as it is.");
        });
    }

    @Override
    public String expandStrictly(String text) {
        return names.expandStrictly(text);
    }

    @Override
    public Path path(String directory, String file) {
        Path path = names.path(directory, file);
        host.directories().prepare(path);
        return path;
    }

    @Override
    public Path claim(Path wanted) {
        return run.claim(wanted, names.place());
    }

    @Override
    public void markStale(Path file) {
        run.markStale(file, name());
    }

    @Override
    public void requireFresh(Path file) {
        run.requireFresh(file);
    }

    @Override
    public Optional<Process> startCommand(String command) {
        return new Shell(host, names.place().path(), names::expandCommand, log).start(command);
    }

    @Override
    public DateTime startTime() {
        return startTime;
    }

    @Override
    public DateTime workflowStartTime() {
        return run.startTime();
    }

    @Override
    public long memory() {
        return run.memoryPerLoad();
    }

    @Override
    public synchronized <T extends AutoCloseable> T resource(Class<T> type, Supplier<T> opener) {
        AutoCloseable resource = resources.get(type);
        if (resource == null) {
            resource = opener.get();
            resources.put(type, resource);
        }
        return type.cast(resource);
    }

    @Override
    public boolean stopRequested() {
        return stop.isRequested();
    }

    @Override
    public SessionReport report() {
        return report;
    }

    @Override
    public void log(String message) {
        log.info(message);
    }

    @Override
    public void show(String line) {
        log.info(line);
        host.console().result(line + System.lineSeparator());
    }

    @Override
    public void notice(String message) {
        log.info(message);
        host.console().notice(message);
    }

    @Override
    public synchronized void close() {
        List<AutoCloseable> open = new ArrayList<>(resources.values());
        Collections.reverse(open);
        for (SavedSequence sequence : sequences.values()) {
            open.add(sequence::close);
        }
        Exception failure = null;
        for (AutoCloseable resource : open) {
            try {
                resource.close();
            } catch (Exception e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw new SessionFailure("The session did not end cleanly: " + failure.getMessage(), failure);
        }
    }
}
