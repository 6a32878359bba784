package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.ServiceBinding;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.TransactionalService;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One target load order group: its nodes, and the course of its load. */
final class LoadGroup {
    final SessionContext session;
    final Workspace workspace;
    /** The type that rows start with. */
    final RowType rowType;

    final Lane serialLane = new Lane();
    final Scheduler scheduler = new Scheduler();

    private final List<Node> nodes = new ArrayList<>();
    private final List<SourceNode<?>> sources = new ArrayList<>();
    private final List<TargetNode<?>> targets = new ArrayList<>();
    private final List<LookupNode<?>> lookups = new ArrayList<>();
    private final List<Runnable> chores = new ArrayList<>();
    private final Map<String, AutoCloseable> services = new ConcurrentHashMap<>();
    private final Map<String, Integer> errorCounts = new HashMap<>();

    LoadGroup(SessionContext session, Workspace workspace) {
        this.session = session;
        this.workspace = workspace;
        rowType = session.options().sourceRowType();
    }

    <N extends Node> N add(N node) {
        nodes.add(node);
        if (node instanceof SourceNode<?> source) {
            sources.add(source);
        } else if (node instanceof TargetNode<?> target) {
            targets.add(target);
        }
        return node;
    }

    void add(LookupNode<?> lookup) {
        lookups.add(lookup);
    }

    /** Registers work that any thread may do between two chunks, outside the commit. */
    void addChore(Runnable chore) {
        chores.add(chore);
    }

    void doChores() {
        for (Runnable chore : chores) {
            chore.run();
        }
    }

    void run() {
        try {
            load();
        } catch (RuntimeException | Error e) {
            cleanUp(e);
            throw e;
        } finally {
            sources.forEach(SourceNode::report);
            targets.forEach(TargetNode::report);
        }
    }

    private void load() {
        for (SourceNode<?> source : sources) {
            source.binding().beforeLoad(session);
        }
        for (TargetNode<?> target : targets) {
            target.openTarget();
        }
        for (LookupNode<?> lookup : lookups) {
            lookup.fill(this);
        }
        // Going back from the targets lets each Joiner ask for its master first.
        for (Node node : targets) {
            scheduler.complete(node);
        }
        for (Node node : nodes) {
            scheduler.complete(node);
        }
        for (TargetNode<?> target : targets) {
            target.flush();
        }
        // Before the targets, whose Post SQL would wait for a service's locks.
        for (AutoCloseable service : services.values()) {
            if (service instanceof TransactionalService transactional) {
                transactional.finish();
            }
        }
        for (TargetNode<?> target : targets) {
            target.commit();
        }
        for (String name : List.copyOf(services.keySet())) {
            closeService(name);
        }
        for (SourceNode<?> source : sources) {
            source.binding().afterLoad(session);
        }
    }

    private void cleanUp(Throwable failure) {
        List<Runnable> steps = new ArrayList<>();
        targets.forEach(target -> steps.add(target::abandon));
        services.keySet().forEach(name -> steps.add(() -> closeService(name)));
        for (Runnable step : steps) {
            try {
                step.run();
            } catch (RuntimeException e) {
                session.log("While cleaning up after \"" + failure.getMessage() + "\": " + e.getMessage());
            }
        }
    }

    /** Runs the pipeline from an operator's output, opening the origin only when all that the pipeline needs is there. */
    <R extends Row> void drive(String origin, Link<R> output, Supplier<Source<R>> source) {
        Committer committer = new Committer(this, origin);
        pump(origin, output, source, committer, session.threads());
        committer.commitAtEnd(output::end);
    }

    /** Like {@link #drive}, but leaves the output open for more. */
    <R extends Row> void pump(
            String origin, Link<R> output, Supplier<Source<R>> source, Committer committer, int threads) {
        scheduler.prepare(output);
        try (Source<R> open = source.get()) {
            new Pipeline<>(this, origin, open, output, committer, threads).run();
        }
    }

    void settleTargets() {
        for (TargetNode<?> target : targets) {
            target.settle(serialLane);
        }
    }

    /** Counts an error of an instance, and gives how many it has had. */
    int countError(String instance) {
        return errorCounts.merge(instance, 1, Integer::sum);
    }

    AutoCloseable service(String name) {
        return services.computeIfAbsent(
                name, key -> session.binding(key, ServiceBinding.class).open(session));
    }

    private void closeService(String name) {
        try {
            Objects.requireNonNull(services.remove(name)).close();
        } catch (SessionFailure e) {
            throw e;
        } catch (Exception e) {
            throw new SessionFailure(name + " could not be closed: " + e.getMessage(), e);
        }
    }

    SessionFailure stopped() {
        return new SessionFailure("Session " + session.name() + " was stopped on request.");
    }
}
