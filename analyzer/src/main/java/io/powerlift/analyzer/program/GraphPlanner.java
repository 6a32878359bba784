package io.powerlift.analyzer.program;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Diagnostic;
import io.powerlift.analyzer.diagnostic.Planned;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.program.PlannedGraph.Work;
import io.powerlift.model.Assignment;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Session;
import io.powerlift.model.Settings;
import io.powerlift.model.Task;
import io.powerlift.model.Workflow;
import io.powerlift.model.Workflow.TaskInstance;
import io.powerlift.runtime.workflow.host.ServiceDirectory;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Graph;
import io.powerlift.runtime.workflow.job.Node.Flag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans one workflow or worklet. It always gives a graph, in which a task that cannot run is marked unavailable. */
final class GraphPlanner {
    private final Workflow workflow;
    private final Surroundings setting;
    private final Findings findings;
    private final List<Workflow> around;
    private final Definitions definitions;
    private final WorkflowExpressions expressions;

    /**
     * What the planning of one workflow shares with that of its worklets.
     *
     * @param only the path of the one session to plan, or empty for every task
     * @param sessions the diagnostics of each session, by its path
     * @param listener hears of each session as it is planned
     */
    record Findings(
            SessionUnits units,
            String only,
            Map<String, List<Diagnostic>> sessions,
            BiConsumer<Found<Session>, List<Diagnostic>> listener) {}

    /** The graph, and what was found about the tasks that can be reached and are enabled. */
    record Outcome(PlannedGraph graph, List<Diagnostic> diagnostics) {}

    /** The list holds the workflow and worklets that this one is inside. */
    GraphPlanner(Found<Workflow> found, Surroundings setting, Findings findings, List<Workflow> around) {
        this.workflow = found.definition();
        this.setting = setting;
        this.findings = findings;
        this.around = around;
        definitions = new Definitions(found);
        expressions = new WorkflowExpressions(found);
    }

    static List<Graph.UserVariable> variables(Workflow workflow) {
        return workflow.variables().stream()
                .filter(variable -> variable.name().startsWith("$$"))
                .map(variable -> new Graph.UserVariable(
                        WorkflowExpressions.typeOf(variable).column(variable.name()),
                        variable.initialValue(),
                        variable.persistent()))
                .toList();
    }

    Outcome plan() {
        Reporter reporter = new Reporter(workflow);
        boolean everything = findings.only().isEmpty();
        Set<String> reached = everything ? GraphChecks.check(workflow, reporter) : Set.of();
        Set<Diagnostic> diagnostics = new LinkedHashSet<>();
        List<Work> works = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<TaskInstance> instances = workflow.instances().stream()
                .filter(instance -> isWanted(instance) && names.add(instance.name()))
                .toList();
        for (TaskInstance instance : instances) {
            List<Diagnostic> own = new ArrayList<>();
            works.add(work(instance, own));
            if (!everything || (instance.enabled() && reached.contains(instance.name()))) {
                diagnostics.addAll(own);
            }
        }
        List<PlannedGraph.Link> links = everything ? links(reporter) : List.of();
        if (!workflow.enabled() && around.isEmpty()) {
            reporter.report(Code.WORKFLOW_DISABLED, "The workflow is disabled in PowerCenter, but runs when asked to.");
        }
        List<Diagnostic> all = Stream.concat(reporter.diagnostics().stream(), diagnostics.stream())
                .toList();
        boolean whole = everything && errors(all).isEmpty();
        // Only now, since the links' conditions decide one of the flags.
        List<PlannedGraph.Task> tasks = IntStream.range(0, instances.size())
                .mapToObj(i -> new PlannedGraph.Task(instances.get(i).name(), works.get(i), flags(instances.get(i))))
                .toList();
        return new Outcome(graph(tasks, reporter.hasErrors() ? List.of() : links, whole), all);
    }

    private PlannedGraph graph(List<PlannedGraph.Task> tasks, List<PlannedGraph.Link> links, boolean whole) {
        Settings settings = workflow.settings();
        return new PlannedGraph(
                setting.home(),
                workflow.name(),
                !around.isEmpty(),
                whole,
                settings.text("Parameter Filename"),
                Actions.log(
                        settings.text("Workflow Log File Directory"),
                        settings.text("Workflow Log File Name"),
                        ServiceDirectory.WORKFLOW_LOGS,
                        workflow.name()),
                variables(workflow),
                tasks,
                links);
    }

    static List<Diagnostic> errors(List<Diagnostic> diagnostics) {
        return diagnostics.stream().filter(Diagnostic::isError).toList();
    }

    private boolean isWanted(TaskInstance instance) {
        return findings.only().isEmpty()
                || (findings.only() + ".").startsWith(setting.place().path(instance.name()) + ".");
    }

    private List<PlannedGraph.Link> links(Reporter reporter) {
        return workflow.links().stream()
                .flatMap(link -> GraphChecks.at(link, reporter)
                        .attempt(() -> new PlannedGraph.Link(
                                link.from(), link.to(), expressions.condition(link.condition(), link.from())))
                        .stream())
                .toList();
    }

    private List<Flag> flags(TaskInstance instance) {
        Map<Flag, Boolean> flags = Map.of(
                Flag.DISABLED, !instance.enabled(),
                Flag.ANY_INPUT, !instance.needsAllInputs(),
                Flag.FAIL_PARENT_IF_FAILS, instance.failParentIfFails(),
                Flag.FAIL_PARENT_IF_NOT_RUN, instance.failParentIfNotRun(),
                Flag.STATUS_TESTED, expressions.testsStatusOf(instance.name()));
        return Definitions.isStart(instance)
                ? List.of()
                : Arrays.stream(Flag.values())
                        .filter(flag -> flags.getOrDefault(flag, false))
                        .toList();
    }

    private Work work(TaskInstance instance, List<Diagnostic> diagnostics) {
        Reporter reporter = new Reporter(workflow).in(instance);
        Optional<Work> work = reporter.attempt(() -> Definitions.isSession(instance)
                        ? session(instance, diagnostics)
                        : Optional.of(
                                Definitions.isWorklet(instance)
                                        ? worklet(instance, diagnostics)
                                        : task(instance, reporter)))
                .flatMap(Function.identity());
        diagnostics.addAll(reporter.diagnostics());
        if (Definitions.isSession(instance)) {
            findings.sessions().put(setting.place().path(instance.name()), diagnostics);
        }
        return work.orElseGet(
                () -> new PlannedGraph.Plain(new Action.Unavailable(RefusalText.of(errors(diagnostics)))));
    }

    private Optional<Work> session(TaskInstance instance, List<Diagnostic> diagnostics) {
        Found<Session> session =
                definitions.session(instance).orElseThrow(() -> Definitions.missing("session", instance.definition()));
        Planned<PlannedSession> planned =
                findings.units().session(session, instance.name(), instance.overrides(), setting);
        findings.listener().accept(session, planned.diagnostics());
        diagnostics.addAll(planned.diagnostics());
        planned.plan().ifPresent(plan -> {
            requireVariables(plan.before().copies().stream().map(Action.Copy::from));
            requireVariables(Stream.of(plan.onSuccess(), plan.onFailure())
                    .flatMap(after -> after.copies().stream())
                    .map(Action.Copy::to));
        });
        return planned.plan().map(PlannedGraph.RunSession::new);
    }

    private Work worklet(TaskInstance instance, List<Diagnostic> diagnostics) {
        Found<Workflow> worklet = definitions
                .declaredWorklet(instance)
                .orElseThrow(() -> Definitions.missing("worklet", instance.definition()));
        if (!Nesting.isWithinLimits(worklet)) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "Worklets nest more than " + Nesting.MAX_DEPTH + " deep here, or are used more than "
                            + Nesting.MAX_USES + " times. Split the workflow.");
        }
        List<Workflow> stack =
                Stream.concat(around.stream(), Stream.of(workflow)).toList();
        if (stack.stream()
                .anyMatch(outer -> outer.origin().equals(worklet.definition().origin())
                        && outer.name().equals(worklet.definition().name()))) {
            throw new Problem(Code.WORKFLOW_CYCLE, "The worklet contains itself.");
        }
        Unit.Home home = instance.reusable()
                ? new Unit.Home(
                        worklet.catalog().folderName(), worklet.definition().name())
                : setting.home();
        Surroundings inner = setting.inside(
                home,
                setting.place().worklet(instance.name()),
                worklet.definition().settings().text("Parameter Filename"));
        Outcome outcome = new GraphPlanner(worklet, inner, findings, stack).plan();
        diagnostics.addAll(outcome.diagnostics());
        Map<Boolean, List<Assignment>> reversed =
                instance.assignments().stream().collect(Collectors.partitioningBy(Assignment::reverse));
        List<Action.Copy> before = Actions.copies(reversed.getOrDefault(false, List.of()));
        List<Action.Copy> after = Actions.copies(reversed.getOrDefault(true, List.of())).stream()
                .map(copy -> towardsParent(copy, worklet.definition()))
                .toList();
        requireVariables(Stream.concat(
                before.stream().map(Action.Copy::from), after.stream().map(Action.Copy::to)));
        return new PlannedGraph.RunWorklet(outcome.graph(), before, after);
    }

    /** The pair names the worklet's variable first, as before the worklet, unless the declarations show otherwise. */
    private static Action.Copy towardsParent(Action.Copy pair, Workflow worklet) {
        boolean workletFirst = worklet.variables().stream()
                .anyMatch(variable -> variable.name().equalsIgnoreCase(pair.to()));
        return workletFirst ? new Action.Copy(pair.from(), pair.to()) : pair;
    }

    private void requireVariables(Stream<String> names) {
        names.filter(name -> name.startsWith("$$")).forEach(expressions::require);
    }

    private Work task(TaskInstance instance, Reporter reporter) {
        if (Definitions.isStart(instance)) {
            return new PlannedGraph.Plain(new Action.Start());
        }
        Task task = definitions
                .task(instance)
                .orElseThrow(() -> Definitions.missing(instance.type() + " task", instance.definition()));

        if (task.type().equalsIgnoreCase("Decision")) {
            return new PlannedGraph.Decide(expressions
                    .condition(task.settings().text("Decision Name"), "")
                    .orElse(new PlannedGraph.Bound("TRUE", Values.integer(1))));
        } else if (task.type().equalsIgnoreCase("Assignment")) {
            return new PlannedGraph.Assign(task.assignments().stream()
                    .map(pair -> expressions.assignment(pair.name(), pair.value()))
                    .toList());
        }
        return new PlannedGraph.Plain(Actions.of(task, reporter));
    }
}
