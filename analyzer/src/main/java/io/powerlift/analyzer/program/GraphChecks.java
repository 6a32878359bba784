package io.powerlift.analyzer.program;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.model.Workflow;
import io.powerlift.model.Workflow.TaskInstance;
import io.powerlift.model.Workflow.TaskLink;
import io.powerlift.runtime.value.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Checks that the links of a workflow or worklet lead from one Start through its tasks, and never back. */
final class GraphChecks {
    private GraphChecks() {}

    /** Gives the names of the tasks that Start leads to. */
    static Set<String> check(Workflow workflow, Reporter reporter) {
        Map<String, List<String>> successors = successors(workflow, reporter);
        List<String> starts = workflow.instances().stream()
                .filter(Definitions::isStart)
                .map(TaskInstance::name)
                .toList();
        if (starts.size() != 1) {
            reporter.report(Code.WORKFLOW_START, "It has " + starts.size() + " Start tasks, and needs exactly one.");
        }
        Set<String> cyclic = cyclic(successors);
        if (!cyclic.isEmpty()) {
            reporter.report(
                    Code.WORKFLOW_CYCLE, "Links run in a circle among " + String.join(", ", cyclic) + ". Remove one.");
        }
        Set<String> reached = reach(starts, successors);
        for (TaskInstance instance : workflow.instances()) {
            if (!reached.contains(instance.name()) && !starts.isEmpty()) {
                reporter.in(instance).report(Code.TASK_UNREACHABLE, "No link leads here from Start, so it never runs.");
            }
        }
        return reached;
    }

    static Reporter at(TaskLink link, Reporter reporter) {
        return reporter.in(link.from() + " -> " + link.to(), link.origin());
    }

    private static Map<String, List<String>> successors(Workflow workflow, Reporter reporter) {
        Map<String, List<String>> successors = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (TaskInstance instance : workflow.instances()) {
            if (successors.put(instance.name(), new ArrayList<>()) != null) {
                reporter.in(instance).report(Code.DUPLICATE_NAME, "Two tasks have this name. Rename one.");
            }
        }
        for (TaskLink link : workflow.links()) {
            List<String> next = successors.get(link.from());
            if (next != null && successors.containsKey(link.to())) {
                next.add(link.to());
            } else {
                String name = next == null ? link.from() : link.to();
                at(link, reporter)
                        .report(
                                Code.TASK_UNKNOWN,
                                "There is no task named " + name + "."
                                        + Spelling.didYouMean(name, successors.keySet()));
            }
        }
        return successors;
    }

    private static Set<String> reach(List<String> from, Map<String, List<String>> successors) {
        Set<String> reached = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Deque<String> open = new ArrayDeque<>(from);
        while (!open.isEmpty()) {
            String task = open.remove();
            if (reached.add(task)) {
                open.addAll(successors.getOrDefault(task, List.of()));
            }
        }
        return reached;
    }

    /** What is left when tasks with no way in are taken away again and again. */
    private static Set<String> cyclic(Map<String, List<String>> successors) {
        Map<String, Integer> inputs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        successors.values().forEach(next -> next.forEach(task -> inputs.merge(task, 1, Integer::sum)));
        Deque<String> free = successors.keySet().stream()
                .filter(task -> !inputs.containsKey(task))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!free.isEmpty()) {
            for (String task : successors.getOrDefault(free.remove(), List.of())) {
                if (inputs.compute(task, (name, count) -> count == null || count == 1 ? null : count - 1) == null) {
                    free.add(task);
                }
            }
        }
        return inputs.keySet();
    }
}
