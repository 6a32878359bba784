package io.powerlift.analyzer.validation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Diagnostic;
import io.powerlift.analyzer.diagnostic.Planned;
import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.analyzer.lint.Linter;
import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.analyzer.validation.Validation.Judgement;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Declared;
import io.powerlift.model.Mapping;
import io.powerlift.model.Repository;
import io.powerlift.model.Session;
import io.powerlift.model.Workflow;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plans every mapping, session and workflow, in parallel, and keeps only the verdicts and the diagnostics. */
public final class Validator {
    private static final Comparator<Diagnostic> BY_PLACE = Comparator.comparing(
                    (Diagnostic diagnostic) -> diagnostic.origin().file())
            .thenComparingInt(diagnostic -> diagnostic.origin().line())
            .thenComparing(Diagnostic::object)
            .thenComparing(Diagnostic::code)
            .thenComparing(Diagnostic::message)
            .thenComparing(diagnostic -> String.valueOf(diagnostic.excerpt()));

    private final ProgramPlanner planner;
    private final SessionRuns runs = new SessionRuns();
    private final Set<Diagnostic> diagnostics = ConcurrentHashMap.newKeySet();

    private record PlacedSession(String parent, Found<Session> found) {}

    private Validator(ProgramPlanner planner) {
        this.planner = planner;
    }

    /** @param options those of a run, for the parameters that planning needs */
    public static Validation validate(Repository repository, RunOptions options) {
        return new Validator(new ProgramPlanner(repository, options)).validate(repository);
    }

    /** Workflows come first: a session is judged as they run it, with their overrides and parameters. */
    private Validation validate(Repository repository) {
        diagnostics.addAll(ImportDiagnostics.of(repository));
        keep(Linter.unusedDefinitions(repository));
        List<Found<Workflow>> allWorkflows = repository.workflows();
        List<PlacedSession> allSessions = new ArrayList<>();
        repository.sessions().forEach(session -> allSessions.add(new PlacedSession("", session)));
        Stream.concat(repository.worklets().stream(), allWorkflows.stream())
                .forEach(workflow -> addSessions(workflow.definition().name(), workflow, allSessions));

        List<Judgement> workflows = inParallel(allWorkflows, this::workflow);
        List<Judgement> sessions = inParallel(allSessions, this::session);
        List<Judgement> mappings = inParallel(repository.mappings(), this::mapping);
        return new Validation(
                repository.files(),
                mappings,
                sessions,
                workflows,
                diagnostics.stream().sorted(BY_PLACE).toList());
    }

    private static void addSessions(String path, Found<Workflow> workflow, List<PlacedSession> sessions) {
        for (Session session : workflow.definition().sessions()) {
            sessions.add(new PlacedSession(path, new Found<>(session, workflow.catalog())));
        }
        for (Workflow worklet : workflow.definition().worklets()) {
            addSessions(path + " > " + worklet.name(), new Found<>(worklet, workflow.catalog()), sessions);
        }
    }

    private Judgement workflow(Found<Workflow> workflow) {
        keep(Linter.workflow(workflow.definition()));
        return judgement("", workflow, keep(findings(workflow, found -> planner.workflow(found, this::noteRun))));
    }

    private Judgement session(PlacedSession placed) {
        Found<Session> session = placed.found();
        keep(Linter.session(session.definition()));
        Verdict verdict = runs.worstOf(session).orElseGet(() -> noteRun(session, findings(session, planner::session)));
        return judgement(placed.parent(), session, verdict);
    }

    /** A mapping is as good as the best way to run it: a session's query or parameters may mend it. */
    private Judgement mapping(Found<Mapping> mapping) {
        keep(Linter.mapping(mapping, runs.settingsOf(mapping.definition())));
        List<Diagnostic> alone = findings(mapping, planner::mapping);
        Optional<SessionRuns.Run> mended = runs.bestOf(mapping.definition())
                .filter(run -> run.verdict().compareTo(Verdict.UNSUPPORTED) < 0
                        && run.verdict().compareTo(Verdict.of(alone)) < 0);
        if (mended.isEmpty()) {
            return judgement("", mapping, keep(alone));
        }
        diagnostics.add(at(
                mapping.definition(),
                Code.MAPPING_NEEDS_SESSION,
                "The mapping cannot run alone, and is judged as " + mended.get().name()
                        + " runs it. Run it through that session."));
        return judgement("", mapping, mended.get().verdict());
    }

    private Verdict noteRun(Found<Session> session, List<Diagnostic> findings) {
        Verdict verdict = keep(findings);
        runs.add(new SessionRuns.Run(session, verdict));
        return verdict;
    }

    private static <T extends Declared> List<Diagnostic> findings(Found<T> found, Function<Found<T>, Planned<?>> plan) {
        try {
            return plan.apply(found).diagnostics();
        } catch (RuntimeException | StackOverflowError fault) {
            // One object must not hide the verdicts on the others.
            return List.of(at(
                    found.definition(),
                    Code.PLANNER_FAULT,
                    "This is a fault in Powerlift: " + fault + ". Please report it."));
        }
    }

    private Verdict keep(List<Diagnostic> findings) {
        diagnostics.addAll(findings);
        return Verdict.of(findings);
    }

    private static Judgement judgement(String parent, Found<?> found, Verdict verdict) {
        return new Judgement(
                found.catalog().file(),
                found.catalog().folderName(),
                parent,
                found.definition().name(),
                verdict);
    }

    private static Diagnostic at(Declared object, Code code, String message) {
        return new Diagnostic(code, object.origin(), object.name(), message, null);
    }

    private static <T> List<Judgement> inParallel(List<T> objects, Function<T, Judgement> judge) {
        return objects.parallelStream().map(judge).toList();
    }
}
