package io.powerlift.reports.diagram;

import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.analyzer.program.Definitions;
import io.powerlift.analyzer.validation.Validation;
import io.powerlift.model.Catalog;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Session;
import io.powerlift.model.Workflow;
import io.powerlift.model.Workflow.TaskInstance;
import io.powerlift.reports.diagram.Diagram.Box;
import io.powerlift.reports.diagram.Diagram.Route;
import io.powerlift.reports.estate.Entry;
import io.powerlift.reports.estate.Estate;
import io.powerlift.reports.estate.Ref;
import io.powerlift.reports.estate.Snippet;
import io.powerlift.reports.estate.Snippets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Draws the tasks of workflows and worklets. */
public final class WorkflowDiagram {
    private static final Set<String> COLOURED = Set.of("start", "session", "worklet", "command");

    private final Estate estate;
    private final Map<List<String>, Verdict> verdicts = new HashMap<>();

    public WorkflowDiagram(Estate estate, List<Validation.Judgement> sessions) {
        this.estate = estate;
        for (Validation.Judgement session : sessions) {
            // A session that several files declare alike is judged under the first of them only.
            for (String file : List.of(session.file(), "")) {
                verdicts.putIfAbsent(
                        List.of(file, session.folder(), session.parent(), session.name()), session.verdict());
            }
        }
    }

    public Diagram of(Entry<Workflow> graph) {
        Workflow workflow = graph.definition();
        Map<String, Integer> indexes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<String, List<Snippet>> conditions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int index = 0; index < workflow.instances().size(); index++) {
            indexes.putIfAbsent(workflow.instances().get(index).name(), index);
        }
        List<Route> routes = new ArrayList<>();
        for (Workflow.TaskLink link : workflow.links()) {
            var condition = new Snippet(Snippet.Kind.EXPRESSION, "Link condition", link.condition());
            Integer from = indexes.get(link.from());
            Integer to = indexes.get(link.to());
            if (from != null && to != null) {
                routes.add(new Route(from, to, !condition.text().isEmpty(), condition.text()));
            }
            if (!condition.text().isEmpty()) {
                conditions
                        .computeIfAbsent(link.to(), unused -> new ArrayList<>())
                        .add(condition);
            }
        }
        List<Box> boxes = workflow.instances().stream()
                .map(task -> box(graph, task, conditions.getOrDefault(task.name(), List.of())))
                .toList();
        return Diagram.of(boxes, routes, List.of());
    }

    private Box box(Entry<Workflow> graph, TaskInstance task, List<Snippet> conditions) {
        var definitions = new Definitions(graph.found());
        List<Snippet> snippets = new ArrayList<>(conditions);
        Optional<Ref> opens = Optional.empty();
        Optional<Verdict> verdict = Optional.of(Verdict.NEEDS_INPUT).filter(unused -> !definitions.isDefined(task));
        Optional<Found<Session>> session = definitions.session(task).filter(unused -> Definitions.isSession(task));
        if (session.isPresent()) {
            Found<Session> found = session.get();
            opens = estate.mappingOf(found);
            verdict = verdict(task.reusable() ? "" : graph.path(), found);
            if (opens.isEmpty()) {
                snippets.add(new Snippet(
                        Snippet.Kind.PROPERTY,
                        "Missing mapping",
                        found.definition().mapping()));
            }
            snippets.addAll(Snippets.of(found.definition().settings().overriddenBy(task.overrides()), found.catalog()));
        } else if (Definitions.isWorklet(task)) {
            opens = definitions.worklet(task).flatMap(estate::worklet);
        } else {
            definitions.task(task).ifPresent(found -> snippets.addAll(Snippets.of(found)));
        }
        String type = task.type().toLowerCase(Locale.ROOT);
        return new Box(
                task.name(),
                task.type() + (task.enabled() ? "" : ", disabled"),
                (COLOURED.contains(type) ? type : "") + (task.enabled() ? "" : " disabled"),
                List.of(),
                snippets,
                verdict.orElse(null),
                opens.orElse(null));
    }

    private Optional<Verdict> verdict(String parent, Found<Session> session) {
        Catalog catalog = session.catalog();
        return Stream.of(catalog.file(), "")
                .map(file -> List.of(
                        file, catalog.folderName(), parent, session.definition().name()))
                .flatMap(key -> Stream.ofNullable(verdicts.get(key)))
                .findFirst();
    }
}
