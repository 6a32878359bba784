package io.powerlift.runtime.workflow.task;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.workflow.history.TaskResult;
import io.powerlift.runtime.workflow.host.StopSignal;
import io.powerlift.runtime.workflow.job.Status;
import io.powerlift.runtime.workflow.job.TaskProperty;
import io.powerlift.runtime.workflow.job.Variables;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.session.Run;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** The variables and standing of one running workflow or worklet. */
final class Frame implements Variables {
    final Namespace names;
    final StopSignal stop;
    private final Run run;
    private final @Nullable Frame parent;
    private final long startNanos = System.nanoTime();

    private final Map<String, TaskResult> results = new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);
    private volatile boolean failed;

    Frame(Run run, Namespace names, StopSignal stop, @Nullable Frame parent) {
        this.run = run;
        this.names = names;
        this.stop = stop;
        this.parent = parent;
    }

    Frame top() {
        return parent == null ? this : parent.top();
    }

    long startNanos() {
        return startNanos;
    }

    /** Makes it end as failed, once its tasks have finished. */
    void fail() {
        failed = true;
    }

    Status status() {
        return stop.statusOr(failed ? Status.FAILED : Status.SUCCEEDED);
    }

    TaskResult result(String task) {
        TaskResult result = results.get(task);
        return result == null ? new TaskResult() : result;
    }

    void result(String task, TaskResult result) {
        results.put(task, result);
    }

    @Override
    public @Nullable Object parameter(String name) {
        int dot = name.lastIndexOf('.');
        Optional<TaskProperty> property = dot < 0 ? Optional.empty() : TaskProperty.named(name.substring(dot + 1));
        return property.isPresent()
                ? result(name.substring(1, dot)).get(property.get())
                : names.find(name).orElseThrow(() -> names.noValue(name)).value();
    }

    @Override
    public @Nullable Text string(String name) {
        Object value = name.contains(".")
                        || name.startsWith(PasswordStandIns.PARAMETER)
                        || names.find(name).isPresent()
                ? parameter(name)
                : name;
        return value == null || value instanceof Text ? (Text) value : Text.of(names.expand(name));
    }

    @Override
    public DateTime now() {
        return run.host().now();
    }

    @Override
    public DateTime workflowStartTime() {
        return run.startTime();
    }
}
