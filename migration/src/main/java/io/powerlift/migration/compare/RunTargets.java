package io.powerlift.migration.compare;

import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.program.PlannedGraph;
import io.powerlift.analyzer.program.PlannedSession;
import io.powerlift.analyzer.program.Program;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.migration.outline.Outlines;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.options.JobName;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.Namespaces;
import io.powerlift.runtime.workflow.survey.SessionPreview;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** Finds the targets of a job's enabled sessions. */
public final class RunTargets {
    private final Host host;
    private final Namespaces namespaces;
    private final JobName job;
    private final List<RunTarget> targets = new ArrayList<>();

    private RunTargets(Host host, JobName job) {
        this.host = host;
        this.job = job;
        namespaces = new Namespaces(host, fault -> {});
    }

    public static List<RunTarget> of(Program.Job job, Host host) {
        RunTargets found = new RunTargets(host, job.name());
        Namespace names = Outlines.workflow(job, found.namespaces);
        if (job.unit() instanceof PlannedGraph graph) {
            found.graph(graph, names);
        } else {
            found.session(job.name().name(), (PlannedSession) job.unit(), names);
        }
        return found.targets;
    }

    private void graph(PlannedGraph graph, Namespace names) {
        for (PlannedGraph.Task task : graph.tasks()) {
            if (!Outlines.starts(job, names.place(), task)) {
                continue;
            }
            if (task.work() instanceof PlannedGraph.RunSession run) {
                session(task.name(), run.session(), names);
            } else if (task.work() instanceof PlannedGraph.RunWorklet run) {

                graph(run.graph(), namespaces.worklet(names, task.name(), Outlines.worklet(run)));
            }
        }
    }

    private void session(String task, PlannedSession session, Namespace parent) {
        SessionSetup setup = Outlines.setup(session);
        Namespace names = namespaces.session(parent, task, setup, host.now());
        SessionContext context = new SessionPreview(
                host,
                setup,
                names,
                fault -> {
                    throw fault;
                },
                new HashSet<>());
        setup.bindings().stream()
                .filter(TargetBinding.class::isInstance)
                .forEach(binding -> targets.add(new RunTarget(binding, linked(session, binding.name()), context)));
    }

    private static List<String> linked(PlannedSession session, String target) {
        return session.plan().mapping().loadGroups().stream()
                .flatMap(List::stream)
                .filter(operator -> operator.kind() == Operator.Kind.TARGET
                        && operator.name().equals(target))
                .flatMap(operator -> operator.inputs().get(0).row().columns().stream())
                .map(Slot::name)
                .toList();
    }
}
