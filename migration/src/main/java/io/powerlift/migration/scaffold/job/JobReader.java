package io.powerlift.migration.scaffold.job;

import io.powerlift.analyzer.program.PlannedGraph;
import io.powerlift.analyzer.program.PlannedSession;
import io.powerlift.analyzer.program.Program;
import io.powerlift.migration.outline.Outlines;
import io.powerlift.migration.scaffold.input.Needs;
import io.powerlift.migration.scaffold.solve.Domain;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.VariableDeclaration;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Graph;
import io.powerlift.runtime.workflow.job.Node;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.options.JobName;
import io.powerlift.runtime.workflow.parameter.Namespaces;
import io.powerlift.runtime.workflow.survey.SessionPreview;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Visits a job's tasks in an order in which they could run, with the parameters and outputs that each would find. */
public final class JobReader {
    private final Host host;
    private final Needs needs;
    private final Namespaces namespaces;
    private final JobName job;

    private JobReader(Host host, Needs needs, JobName job) {
        this.host = host;
        this.needs = needs;
        this.job = job;
        namespaces = new Namespaces(host, fault -> {});
    }

    public static Needs read(Program.Job job, Host host) {
        Needs needs = new Needs(host.directories().root());
        JobReader reader = new JobReader(host, needs, job.name());
        Variables variables = new Variables(needs, Outlines.workflow(job, reader.namespaces), null);
        if (job.unit() instanceof PlannedGraph graph) {
            reader.graph(graph, variables, List.of(), Outputs.NONE);
        } else {
            reader.session(job.name().name(), (PlannedSession) job.unit(), variables, Outputs.NONE);
        }
        return needs;
    }

    private Outputs graph(PlannedGraph planned, Variables variables, List<Action.Copy> copies, Outputs before) {
        for (Graph.UserVariable variable : planned.variables()) {
            String value = variable.defaultValue();
            variables.declare(variable.column(), variable.persistent() || (value != null && !value.isEmpty()), copies);
        }
        Map<String, PlannedGraph.Task> tasks =
                planned.tasks().stream().collect(Collectors.toMap(PlannedGraph.Task::name, task -> task));
        Map<Node, Outputs> after = new HashMap<>();
        Outputs all = before;
        for (Node node : Outlines.outline(planned).start().reach()) {
            Outputs earlier = node.incoming().stream()
                    .map(link -> after.getOrDefault(link.from(), before))
                    .reduce(before, Outputs::and);
            Outputs own = task(Objects.requireNonNull(tasks.get(node.name())), variables, earlier);
            after.put(node, own);
            all = all.and(own);
        }
        return all;
    }

    private Outputs task(PlannedGraph.Task task, Variables variables, Outputs before) {
        if (!Outlines.starts(job, variables.names().place(), task)) {
            return before;
        } else if (task.work() instanceof PlannedGraph.RunSession run) {
            return session(task.name(), run.session(), variables, before);
        } else if (task.work() instanceof PlannedGraph.RunWorklet run) {

            Variables inner = new Variables(
                    needs, namespaces.worklet(variables.names(), task.name(), Outlines.worklet(run)), variables);
            Outputs outputs = graph(run.graph(), inner, run.before(), before);
            inner.copyOut(run.after());
            return outputs;
        } else if (task.work() instanceof PlannedGraph.Assign assign) {
            assign.steps().forEach(step -> variables.assign(step.variable(), Term.UNKNOWN));
        } else if (task.work() instanceof PlannedGraph.Plain plain
                && plain.action() instanceof Action.WaitForFile wait) {
            Variables own = new Variables(
                    needs,
                    namespaces.child(
                            variables.names(), variables.names().place().session(task.name()), ""),
                    variables);
            own.mark();
            needs.texts().putIfAbsent(host.directories().resolve("", own.name(wait.file())), "");
        }
        return before;
    }

    private Outputs session(String task, PlannedSession session, Variables parent, Outputs before) {
        SessionSetup setup = Outlines.setup(session);
        Variables variables = new Variables(needs, namespaces.session(parent.names(), task, setup, host.now()), parent);
        List<Action.Copy> copies = session.before().copies();
        copies.forEach(copy -> variables.declare(Column.string(copy.to(), Domain.TEXT.length()), true, copies));
        for (VariableDeclaration variable : session.plan().variables()) {
            variables.declare(
                    variable.column(),
                    hasStartValue(variable)
                            || session.compiledValues()
                                    .containsKey(variable.column().name()),
                    copies);
        }
        variables.mark();
        SessionContext context = new SessionPreview(host, setup, variables.names(), fault -> {}, new HashSet<>());
        Term today = new Term.Literal(DateTime.unpack(host.now().packedDate(), 0));
        Endpoints endpoints = new Endpoints(needs, context, variables, before, today);
        new PlanReader(needs.wishes(), session.plan().mapping(), endpoints, variables, today).read();
        variables.copyOut(session.onSuccess().copies());
        return before.and(endpoints.outputs());
    }

    /** A date variable's default is the right start for a first incremental load, and so is a count's. */
    private static boolean hasStartValue(VariableDeclaration variable) {
        return (variable.initialValue() != null && !variable.initialValue().isBlank())
                || variable.kind() == VariableDeclaration.Kind.COUNT
                || (variable.kind() != VariableDeclaration.Kind.PARAMETER
                        && variable.column().type() == DataType.DATE);
    }
}
