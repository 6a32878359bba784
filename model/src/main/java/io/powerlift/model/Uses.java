package io.powerlift.model;

import io.powerlift.model.Catalog.Found;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Everything that a definition uses, directly or not. Two files may hold the same mapping over different sources, and
 * then they hold two mappings.
 */
final class Uses {
    private final Pattern functionCall = Pattern.compile("(?i):UDF\\s*\\.\\s*([^\\s(]+)");
    private final Set<Object> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Found<?>> pending = new ArrayDeque<>();

    private Uses() {}

    /** The definitions, without the repeats that use the very same objects as an earlier one. */
    static <T extends Declared> List<Found<T>> distinct(List<Found<T>> declared) {
        var kept = new IdentityHashMap<Object, List<Found<T>>>();
        List<Found<T>> distinct = new ArrayList<>();
        for (Found<T> found : declared) {
            List<Found<T>> earlier = kept.computeIfAbsent(found.definition(), unused -> new ArrayList<>(1));
            if (earlier.isEmpty() || earlier.stream().map(Uses::of).noneMatch(of(found)::equals)) {
                earlier.add(found);
                distinct.add(found);
            }
        }
        return List.copyOf(distinct);
    }

    private static Set<Object> of(Found<?> root) {
        var uses = new Uses();
        uses.pending.add(root);
        while (!uses.pending.isEmpty()) {
            Found<?> next = uses.pending.remove();
            if (uses.used.add(next.definition())) {
                uses.visit(next.definition(), next.catalog());
            }
        }
        return uses.used;
    }

    private void visit(Declared definition, Catalog catalog) {
        if (definition instanceof Mapping mapping) {
            addAll(mapping.transformations(), catalog);
            mapping.instances().forEach(instance -> visit(instance, catalog));
        } else if (definition instanceof Transformation transformation) {
            transformation.ports().forEach(port -> addCalls(port.expression() + " " + port.defaultValue(), catalog));
            transformation.groups().forEach(group -> addCalls(group.condition(), catalog));
            transformation.settings().entries().forEach(entry -> addCalls(entry.value(), catalog));
        } else if (definition instanceof UserFunction function) {
            addCalls(function.expression(), catalog);
        } else if (definition instanceof Session session) {
            catalog.mapping(session.mapping()).ifPresent(pending::add);
            visit(session.settings(), catalog);
        } else if (definition instanceof Workflow workflow) {
            addAll(workflow.sessions(), catalog);
            addAll(workflow.worklets(), catalog);
            workflow.instances().forEach(instance -> visit(instance, catalog));
        }
    }

    private void visit(Instance instance, Catalog catalog) {
        String name = instance.definition();
        switch (instance.kind()) {
            case SOURCE -> catalog.source(instance.database(), name).ifPresent(used::add);
            case TARGET -> catalog.target(name).ifPresent(used::add);
            case MAPPLET -> catalog.mapplet(name).ifPresent(pending::add);
            case TRANSFORMATION ->
                catalog.transformation(name)
                        .filter(unused -> instance.reusable())
                        .ifPresent(pending::add);
        }
    }

    private void visit(Workflow.TaskInstance instance, Catalog catalog) {
        visit(instance.overrides(), catalog);
        if (instance.reusable()) {
            catalog.session(instance.definition()).ifPresent(pending::add);
            catalog.worklet(instance.definition()).ifPresent(pending::add);
            catalog.task(instance.definition()).ifPresent(used::add);
        }
    }

    private void visit(SessionSettings settings, Catalog catalog) {
        catalog.config(settings.configName()).ifPresent(used::add);
        for (SessionSettings.Component component : settings.components()) {
            catalog.task(component.taskName()).ifPresent(used::add);
        }
    }

    private void addCalls(String expression, Catalog catalog) {
        functionCall
                .matcher(expression)
                .results()
                .map(call -> catalog.userFunction(call.group(1)))
                .flatMap(Optional::stream)
                .forEach(function -> pending.add(new Found<>(function, catalog)));
    }

    private void addAll(List<? extends Declared> parts, Catalog catalog) {
        parts.forEach(part -> pending.add(new Found<>(part, catalog)));
    }
}
