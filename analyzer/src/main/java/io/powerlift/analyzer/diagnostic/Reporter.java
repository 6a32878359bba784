package io.powerlift.analyzer.diagnostic;

import io.powerlift.model.Declared;
import io.powerlift.model.Origin;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects diagnostics about one object and, through {@link #in}, about its parts. */
public final class Reporter {
    private final Set<Diagnostic> diagnostics;
    private final String object;
    private final Origin origin;

    public Reporter(Declared object) {
        this(new LinkedHashSet<>(), object.name(), object.origin());
    }

    private Reporter(Set<Diagnostic> diagnostics, String object, Origin origin) {
        this.diagnostics = diagnostics;
        this.object = object;
        this.origin = origin;
    }

    public Reporter in(Declared part) {
        return in(part.name(), part.origin());
    }

    public Reporter in(String part, Origin partOrigin) {
        return new Reporter(diagnostics, object + " > " + part, partOrigin);
    }

    public void report(Code code, String message) {
        report(new Problem(code, message));
    }

    public void report(Problem problem) {
        diagnostics.add(problem.at(origin, object));
    }

    /** The work's result, or nothing if it ended in a problem, which is reported here. */
    public <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Problem problem) {
            report(problem);
            return Optional.empty();
        }
    }

    /** Does work that gives no result, and reports the problem that it may end in. */
    public void check(Runnable work) {
        try {
            work.run();
        } catch (Problem problem) {
            report(problem);
        }
    }

    /** Everything reported about the outermost object so far. */
    public List<Diagnostic> diagnostics() {
        return List.copyOf(diagnostics);
    }

    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }
}
