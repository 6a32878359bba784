package io.powerlift.analyzer.program;

import io.powerlift.analyzer.diagnostic.Diagnostic;
import io.powerlift.analyzer.diagnostic.Planned;
import io.powerlift.analyzer.plan.MappingPlan;
import io.powerlift.analyzer.program.Candidates.Candidate;
import io.powerlift.analyzer.session.SessionPlan;
import io.powerlift.analyzer.session.SessionPlanner;
import io.powerlift.model.Catalog;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Mapping;
import io.powerlift.model.Repository;
import io.powerlift.model.Session;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Workflow;
import io.powerlift.runtime.usercode.ClassPath;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.options.JobName;
import io.powerlift.runtime.workflow.options.RunOptions;
import io.powerlift.runtime.workflow.options.Selection;
import io.powerlift.runtime.workflow.parameter.Namespaces;
import io.powerlift.runtime.workflow.parameter.Place;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Plans jobs. It keeps no plan, and is safe to use from several threads. */
public final class ProgramPlanner {
    private final ClassPath classPath;
    private final SessionUnits plain;

    private final Repository repository;
    private final Namespaces namespaces;
    private final boolean traces;

    /** The options give the values of IsExprVar parameters. What is wrong with them is for the run to say. */
    public ProgramPlanner(Repository repository, RunOptions options) {
        this.repository = repository;
        this.traces = options.traces();
        classPath = options.classPath();
        plain = new SessionUnits(mapping -> Optional.empty(), false, classPath);
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        namespaces = new Namespaces(new Host(options, new Console(nowhere, nowhere, false)), fault -> {});
    }

    /** The one job that a run selects. Throws an {@code ExitException} if there is none, or more than one. */
    public Program one(Selection selection) {
        Candidate chosen = selection.one(Candidates.of(repository), Candidate::name);
        String only =
                chosen.name().kind() == JobName.Kind.SESSION ? chosen.name().name() : "";
        return program(List.of(chosen), new SessionUnits(mapping -> Optional.empty(), traces, classPath), only);
    }

    /** Every job that the selection covers. Throws an {@code ExitException} for a name that matches nothing. */
    public Program all(Selection selection) {
        IdentityHashMap<Mapping, Optional<MappingPlan>> standards = new IdentityHashMap<>();
        SessionUnits units = new SessionUnits(
                found -> standards.computeIfAbsent(
                        found.definition(),
                        mapping -> SessionPlanner.plan(
                                        found, SessionSettings.NONE, name -> Optional.empty(), false, classPath)
                                .plan()
                                .map(SessionPlan::mapping)),
                false,
                classPath);
        List<Candidate> candidates = Candidates.of(repository);
        List<Candidate> chosen = new ArrayList<>(selection.all(candidates, Candidate::name));
        if (!selection.workflow().isEmpty() && selection.session().isEmpty()) {
            candidates.stream()
                    .filter(candidate -> candidate.name().workflow().equalsIgnoreCase(selection.workflow())
                            && (selection.folder().isEmpty()
                                    || candidate.name().folder().equalsIgnoreCase(selection.folder())))
                    .forEach(chosen::add);
        }
        return program(chosen, units, "");
    }

    public Planned<PlannedSession> session(Found<Session> session) {
        return session(session, plain);
    }

    public Planned<PlannedSession> mapping(Found<Mapping> mapping) {
        return plain.mapping(mapping, outsideWorkflows(mapping.catalog()));
    }

    /** The listener gets the diagnostics of each session, as the workflow runs it. */
    public Planned<PlannedGraph> workflow(
            Found<Workflow> workflow, BiConsumer<Found<Session>, List<Diagnostic>> listener) {
        GraphPlanner.Outcome outcome = graph(workflow, new GraphPlanner.Findings(plain, "", new HashMap<>(), listener));
        return new Planned<>(Optional.of(outcome.graph()).filter(PlannedGraph::whole), outcome.diagnostics());
    }

    private record WorkflowFindings(GraphPlanner.Outcome outcome, Map<String, List<Diagnostic>> sessions) {}

    private Program program(List<Candidate> candidates, SessionUnits units, String only) {
        IdentityHashMap<Found<Workflow>, WorkflowFindings> workflows = new IdentityHashMap<>();
        List<Program.Job> jobs = new ArrayList<>();
        List<Program.Refusal> refusals = new ArrayList<>();
        Set<Diagnostic> diagnostics = new LinkedHashSet<>();
        for (Candidate candidate : candidates) {
            Planned<? extends Unit> planned;
            if (candidate instanceof Candidates.InWorkflow member) {
                planned = member(member.name(), workflows.computeIfAbsent(member.workflow(), workflow -> {
                    GraphPlanner.Findings findings =
                            new GraphPlanner.Findings(units, only, new HashMap<>(), (session, found) -> {});
                    return new WorkflowFindings(graph(workflow, findings), findings.sessions());
                }));
            } else if (candidate instanceof Candidates.LoneSession lone) {
                planned = session(lone.session(), units);
            } else {
                Found<Mapping> mapping = ((Candidates.LoneMapping) candidate).mapping();
                planned = units.mapping(mapping, outsideWorkflows(mapping.catalog()));
            }
            diagnostics.addAll(planned.diagnostics());
            if (planned.plan().isPresent()) {
                jobs.add(new Program.Job(candidate.name(), planned.plan().get()));
            } else {
                refusals.add(new Program.Refusal(candidate.name(), GraphPlanner.errors(planned.diagnostics())));
            }
        }
        Program program = new Program(jobs, refusals, List.copyOf(diagnostics), false);
        boolean dependsOnParameters = !refusals.isEmpty()
                || program.sessions().stream()
                        .anyMatch(session -> !session.compiledValues().isEmpty());
        return new Program(jobs, refusals, program.diagnostics(), dependsOnParameters);
    }

    private static Planned<PlannedGraph> member(JobName name, WorkflowFindings workflow) {
        List<Diagnostic> ofWorkflow = workflow.outcome().diagnostics();
        List<Diagnostic> diagnostics = name.kind() == JobName.Kind.WORKFLOW
                ? ofWorkflow
                : workflow.sessions().getOrDefault(name.name(), ofWorkflow);
        return new Planned<>(
                Optional.of(workflow.outcome().graph())
                        .filter(graph -> GraphPlanner.errors(diagnostics).isEmpty()),
                diagnostics);
    }

    private Planned<PlannedSession> session(Found<Session> session, SessionUnits units) {
        return units.session(
                session, session.definition().name(), SessionSettings.NONE, outsideWorkflows(session.catalog()));
    }

    private GraphPlanner.Outcome graph(Found<Workflow> found, GraphPlanner.Findings findings) {
        Workflow workflow = found.definition();
        String folder = found.catalog().folderName();
        Surroundings setting = Surroundings.of(
                namespaces, new Unit.Home(folder, workflow.name()), Place.of(folder, workflow.name()), header -> {
                    header.parameterFile(workflow.settings().text("Parameter Filename"));
                    GraphPlanner.variables(workflow).forEach(header::variable);
                });
        return new GraphPlanner(found, setting, findings, List.of()).plan();
    }

    private Surroundings outsideWorkflows(Catalog catalog) {
        String folder = catalog.folderName();
        return Surroundings.of(namespaces, new Unit.Home(folder, ""), Place.of(folder, ""), header -> {});
    }
}
