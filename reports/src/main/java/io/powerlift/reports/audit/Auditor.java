package io.powerlift.reports.audit;

import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.lineage.MappingLineage;
import io.powerlift.analyzer.lineage.trace.Parameters;
import io.powerlift.analyzer.lineage.trace.Tracer;
import io.powerlift.analyzer.program.Definitions;
import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.analyzer.validation.Validation;
import io.powerlift.model.Mapping;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Workflow;
import io.powerlift.reports.complexity.MappingSurvey;
import io.powerlift.reports.cutover.Checklist;
import io.powerlift.reports.cutover.Schedules;
import io.powerlift.reports.cutover.Waves;
import io.powerlift.reports.estate.Entry;
import io.powerlift.reports.estate.Estate;
import io.powerlift.reports.estate.Ref;
import io.powerlift.reports.estate.SessionRun;
import io.powerlift.runtime.value.Secrets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Examines every object of an estate, in parallel, and keeps only the facts. */
public final class Auditor {
    private final Estate estate;
    private final Validation validation;
    private final ProgramPlanner planner;
    private final Checklist checklist;
    private final Map<Ref, Verdict> verdicts = new HashMap<>();

    /**
     * @param stores what it uses as any session runs it
     * @param bySession the same for each session, by {@code workflow.worklet.session}
     */
    private record Examined(
            MappingAudit audit, Optional<Fingerprint> fingerprint, Stores stores, Map<String, Stores> bySession) {}

    private Auditor(Estate estate, Validation validation, ProgramPlanner planner, Parameters parameters) {
        this.planner = planner;
        this.estate = estate;
        this.validation = validation;
        this.checklist = new Checklist(estate, parameters);
        noteVerdicts(estate.mappings(), validation.mappings());
        noteVerdicts(estate.workflows(), validation.workflows());
    }

    public static Audit audit(
            Estate estate, Validation validation, ProgramPlanner planner, Tracer tracer, Parameters parameters) {
        return new Auditor(estate, validation, planner, parameters).audit(tracer);
    }

    private Audit audit(Tracer tracer) {
        Map<Ref, Examined> examined = new LinkedHashMap<>();
        tracer.eachMapping(this::examine).forEach(it -> examined.put(it.audit().ref(), it));
        List<MappingAudit> mappings =
                examined.values().stream().map(Examined::audit).toList();
        List<WorkflowAudit> workflows = workflows();
        estate.runs().parallelStream().forEach(checklist::addRun);
        List<Finding> findings = new Findings(estate).of(validation.diagnostics());
        List<Waves.Move> waves = Waves.of(Stores.jobs(jobs(examined)));
        Map<Ref, Fingerprint> fingerprints = new LinkedHashMap<>();
        examined.forEach((ref, it) -> it.fingerprint().ifPresent(print -> fingerprints.put(ref, print)));
        return new Audit(
                Summary.of(estate, validation, mappings, findings, waves),
                validation.files(),
                mappings,
                validation.sessions(),
                workflows,
                findings,
                checklist.items(),
                waves,
                Duplicates.among(fingerprints));
    }

    private Examined examine(List<MappingLineage> variants) {
        Entry<Mapping> entry = estate.mapping(variants.get(0).mapping()).orElseThrow();
        MappingGraph graph = MappingGraph.sketch(entry.found(), SessionSettings.NONE);
        checklist.addMapping(entry, graph);
        List<SessionRun> runs = estate.runs(entry.ref());
        var survey = new MappingSurvey(graph, runs);
        Stores stores = Stores.of(variants.stream());
        Map<String, Stores> bySession = new HashMap<>();
        for (MappingLineage variant : variants) {
            variant.sessions().forEach(name -> bySession.put(name, new Stores(variant.reads(), variant.writes())));
        }
        var audit = new MappingAudit(
                entry.ref(),
                entry.catalog().file(),
                Secrets.masked(entry.definition().settings().text("DESCRIPTION")),
                verdict(entry.ref()),
                survey.complexity(),
                survey.risks(),
                SerialLimits.of(entry, runs, planner),
                survey.transformations(),
                survey.functions(),
                survey.databases(),
                Stores.labels(stores.reads()),
                Stores.labels(stores.writes()),
                Usage.of(runs),
                runs.stream().flatMap(run -> run.workflow().stream()).distinct().toList(),
                SourceToTarget.of(variants));
        return new Examined(audit, Fingerprint.of(entry.found()), stores, bySession);
    }

    private List<WorkflowAudit> workflows() {
        var schedules = new Schedules(estate.repository());
        Set<Ref> incomplete = new HashSet<>();
        for (Entry<Workflow> graph : estate.graphs()) {
            checklist.addGraph(graph, schedules.of(graph));
            if (!graph.definition().instances().stream().allMatch(new Definitions(graph.found())::isDefined)) {
                incomplete.add(graph.ref());
                incomplete.addAll(estate.workflowsOf(graph.ref()));
            }
        }
        estate.runs().stream()
                .filter(run -> run.mapping().isEmpty())
                .forEach(run -> run.workflow().ifPresent(incomplete::add));
        return estate.workflows().stream()
                .map(entry -> new WorkflowAudit(
                        entry.ref(),
                        entry.catalog().file(),
                        verdict(entry.ref()),
                        entry.definition().enabled(),
                        (int) entry.definition().instances().stream()
                                .filter(task -> !Definitions.isStart(task))
                                .count(),
                        estate.runs(entry.ref()).size(),
                        !incomplete.contains(entry.ref()),
                        schedules.of(entry).orElse(null)))
                .toList();
    }

    /** The workflows of which at least one mapping is known, and the mappings that are in none. */
    private Map<Ref, Stores> jobs(Map<Ref, Examined> mappings) {
        Map<Ref, Stores> jobs = new LinkedHashMap<>();
        for (Entry<Workflow> workflow : estate.workflows()) {
            List<Stores> parts = estate.runs(workflow.ref()).stream()
                    .flatMap(run -> run
                            .mapping()
                            .map(mapping -> mappings.get(mapping.ref()))
                            .map(it -> it.bySession()
                                    .getOrDefault(
                                            run.place().workflow() + "."
                                                    + run.place().path(),
                                            it.stores()))
                            .stream())
                    .toList();
            if (!parts.isEmpty()) {
                jobs.put(workflow.ref(), Stores.merged(parts.stream()));
            }
        }
        mappings.forEach((ref, mapping) -> {
            if (mapping.audit().workflows().isEmpty()) {
                jobs.put(ref, mapping.stores());
            }
        });
        return jobs;
    }

    /** Both lists are in the repository's order. */
    private void noteVerdicts(List<? extends Entry<?>> entries, List<Validation.Judgement> judgements) {
        for (int index = 0; index < entries.size(); index++) {
            verdicts.put(entries.get(index).ref(), judgements.get(index).verdict());
        }
    }

    private Verdict verdict(Ref object) {
        return Objects.requireNonNull(verdicts.get(object));
    }
}
