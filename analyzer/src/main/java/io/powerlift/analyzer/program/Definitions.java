package io.powerlift.analyzer.program;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Declared;
import io.powerlift.model.Session;
import io.powerlift.model.Task;
import io.powerlift.model.Workflow;
import io.powerlift.model.Workflow.TaskInstance;
import java.util.List;
import java.util.Optional;

/** Finds what the task instances of one workflow or worklet stand for. */
public record Definitions(Found<Workflow> parent) {
    public static boolean isSession(TaskInstance instance) {
        return instance.type().equalsIgnoreCase("Session");
    }

    public static boolean isWorklet(TaskInstance instance) {
        return instance.type().equalsIgnoreCase("Worklet");
    }

    public static boolean isStart(TaskInstance instance) {
        return instance.type().equalsIgnoreCase("Start");
    }

    static Problem missing(String kind, String name) {
        return new Problem(
                Code.DEFINITION_MISSING,
                "The exports lack the " + kind + " " + name + ". Export it too, and give both files.");
    }

    public Optional<Found<Session>> session(TaskInstance instance) {
        return instance.reusable()
                ? parent.catalog().session(instance.definition())
                : own(parent.definition().sessions(), instance).map(own -> new Found<>(own, parent.catalog()));
    }

    /** Empty too for one that is past the limits of {@link Nesting}, so that every walk through worklets ends soon. */
    public Optional<Found<Workflow>> worklet(TaskInstance instance) {
        return declaredWorklet(instance).filter(Nesting::isWithinLimits);
    }

    Optional<Found<Workflow>> declaredWorklet(TaskInstance instance) {
        return instance.reusable()
                ? parent.catalog().worklet(instance.definition())
                : own(parent.definition().worklets(), instance).map(own -> new Found<>(own, parent.catalog()));
    }

    /** Whether the exports hold its definition. Start needs none. */
    public boolean isDefined(TaskInstance instance) {
        return isSession(instance)
                ? session(instance).isPresent()
                : isWorklet(instance)
                        ? declaredWorklet(instance).isPresent()
                        : isStart(instance) || task(instance).isPresent();
    }

    /** With what the instance overrides. */
    public Optional<Task> task(TaskInstance instance) {
        Optional<Task> declared = instance.reusable()
                ? parent.catalog().task(instance.definition())
                : own(parent.definition().tasks(), instance);
        return declared.map(task -> task.usedBy(instance));
    }

    private static <T extends Declared> Optional<T> own(List<T> definitions, TaskInstance instance) {
        return definitions.stream()
                .filter(definition -> definition.name().equalsIgnoreCase(instance.definition()))
                .findFirst();
    }
}
