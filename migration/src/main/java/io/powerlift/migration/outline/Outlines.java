package io.powerlift.migration.outline;

import io.powerlift.analyzer.program.PlannedGraph;
import io.powerlift.analyzer.program.PlannedSession;
import io.powerlift.analyzer.program.Program;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Graph;
import io.powerlift.runtime.workflow.job.Node;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.options.JobName;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.Namespaces;
import io.powerlift.runtime.workflow.parameter.Place;

/** Planned workflows and sessions as the runtime knows them, without any code that moves rows. */
public final class Outlines {
    private Outlines() {}

    public static SessionSetup setup(PlannedSession session) {
        Graph graph = Graph.of(alone -> alone.session(session.name(), setup -> {
            setup.mapping(session.plan().mapping().name(), flow -> {});
            setup.before(session.before());
            setup.parameterFile(session.parameterFile());
            session.plan().bindings().forEach(setup::bind);
            session.plan().variables().forEach(setup::variable);
            session.tables().forEach(setup::table);
        }));
        return ((Action.Session) graph.start().action()).setup();
    }

    /** The parameters of the workflow that the job is or belongs to, or of none. */
    public static Namespace workflow(Program.Job job, Namespaces namespaces) {
        String folder = job.name().folder();
        return job.unit() instanceof PlannedGraph graph
                ? namespaces.workflow(Place.of(folder, graph.name()), outline(graph), 0)
                : namespaces.workflow(Place.of(folder, ""), Graph.of(empty -> {}), 0);
    }

    /** Whether the job starts this task of a workflow or worklet. */
    public static boolean starts(JobName job, Place parent, PlannedGraph.Task task) {
        String path = parent.path(task.name()) + ".";
        boolean selected = job.kind() == JobName.Kind.WORKFLOW
                || (job.name() + ".").regionMatches(true, 0, path, 0, path.length());
        return selected && !task.flags().contains(Node.Flag.DISABLED);
    }

    public static Action.Worklet worklet(PlannedGraph.RunWorklet run) {
        return new Action.Worklet(outline(run.graph()), run.before(), run.after());
    }

    /** The variables and links, with tasks that do nothing. */
    public static Graph outline(PlannedGraph planned) {
        return Graph.of(graph -> {
            planned.variables().forEach(graph::variable);
            graph.parameterFile(planned.parameterFile());
            planned.tasks()
                    .forEach(task -> graph.task(
                            task.name(),
                            task.work() instanceof PlannedGraph.Plain plain
                                    ? plain.action()
                                    : new Action.RaiseEvent("")));
            planned.links().forEach(link -> graph.link(link.from(), link.to()));
        });
    }
}
