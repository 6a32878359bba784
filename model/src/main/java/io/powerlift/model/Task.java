package io.powerlift.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task other than a session or worklet.
 *
 * @param type Start, Command, Decision, Assignment, Timer, Event Wait, Event Raise, Control or Email
 */
public record Task(
        String name,
        String type,
        boolean reusable,
        List<Assignment> assignments,
        @Nullable Timer timer,
        Settings settings,
        Origin origin)
        implements Declared {

    /** This task as an instance runs it. The instance holds the pairs that it changes or adds, under their names. */
    public Task usedBy(Workflow.TaskInstance instance) {
        return new Task(
                instance.name(),
                type,
                reusable,
                assignmentsWith(instance.assignments()),
                timer,
                settings.overriddenBy(instance.overrides().settings()),
                origin);
    }

    private List<Assignment> assignmentsWith(List<Assignment> changes) {
        if (changes.isEmpty()) {
            return assignments;
        }
        Map<String, Assignment> byName = new LinkedHashMap<>();
        Stream.concat(assignments.stream(), changes.stream()).forEach(pair -> byName.put(pair.name(), pair));
        return List.copyOf(byName.values());
    }

    /** What a Timer waits for: a delay from its start point, or a time, given outright or by a variable. */
    public record Timer(Start start, long delaySeconds, String time, String variable) {}

    public enum Start {
        ABSOLUTE,
        THIS_TASK,
        PARENT,
        TOP_WORKFLOW
    }
}
