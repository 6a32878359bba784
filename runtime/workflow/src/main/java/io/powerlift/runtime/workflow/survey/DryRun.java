package io.powerlift.runtime.workflow.survey;

import io.powerlift.runtime.session.Binding.Touch;
import io.powerlift.runtime.session.VariableDeclaration;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Graph;
import io.powerlift.runtime.workflow.job.Node;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.Place;
import java.io.File;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints a survey: the plan of the run, then what it lacks. */
public final class DryRun {
    private final Survey survey;
    private final StringBuilder text = new StringBuilder();
    private final Map<String, Integer> missing = new LinkedHashMap<>();
    private final Set<String> written = new HashSet<>();
    private boolean afterCommand;

    public DryRun(Survey survey) {
        this.survey = survey;
    }

    /** Gives the exit code that the first missing thing would give the run. */
    public int print() {
        Clearance clearance = new Clearance(survey);
        clearance.checkNames();
        text.append("Dry run of " + survey.job.name() + " in folder "
                + survey.job.name().folder() + "\n");
        clearance.refusals().forEach(fault -> missing.put(fault.getMessage(), fault.exitCode()));
        parameters(survey.names);
        savedKeys(survey.job.graph(), survey.names.place());
        int number = 0;
        for (Step step : survey.steps) {
            text.append("\n" + ++number + ". " + step.path() + ": " + describe(step.task()) + "\n");
            if (step.names() != null) {
                parameters(step.names());
                savedKeys(step.task().action(), step.names().place());
            }
            faults(step);
            step.touches().stream().distinct().forEach(touch -> touch(step, touch));
        }
        ParameterRemarks remarks = new ParameterRemarks(survey);
        list("Headings that match nothing", remarks.unmatchedHeadings());
        list("Ignored", remarks.mistakes());
        list(
                "Mirrored directories",
                survey.host.directories().mirrored().entrySet().stream()
                        .map(mirror -> mirror.getValue() + " is " + mirror.getKey())
                        .toList());
        list("Missing", missing.keySet());
        text.append(missing.isEmpty() ? "\nNothing is missing.\n" : "");
        survey.host.console().result(text.toString());
        return missing.values().stream().findFirst().orElse(ExitCode.SUCCESS);
    }

    private void parameters(Namespace names) {
        names.given().files().forEach(file -> text.append("   parameter file " + file.path() + "\n"));
        names.variables().forEach(variable -> parameter(variable.name(), variable.text(), variable.source()));
        for (String name : names.usedUndeclared()) {
            names.given().find(name).ifPresent(given -> parameter(name, given.text(), given.source()));
        }
    }

    private void savedKeys(Action action, Place place) {
        if (action instanceof Action.Worklet worklet) {
            savedKeys(worklet.graph(), place);
        } else if (action instanceof Action.Session session) {
            session.setup().sequences().forEach(this::saves);
            session.setup().variables().stream()
                    .filter(variable -> variable.kind() != VariableDeclaration.Kind.PARAMETER)
                    .forEach(variable -> saves(place.key(variable.column().name())));
        }
    }

    private void savedKeys(Graph graph, Place place) {
        graph.variables().stream()
                .filter(Graph.UserVariable::persistent)
                .forEach(variable -> saves(place.key(variable.column().name())));
    }

    private void saves(String key) {
        text.append("   saves " + key + "\n");
    }

    private void parameter(String name, String value, String source) {
        text.append("   " + name + " = " + SecretNames.shown(name, value) + "  (" + source + ")\n");
    }

    private void faults(Step step) {
        if (!(step.task().action() instanceof Action.Unavailable)) {
            step.faults().forEach(fault -> missing.put(step.path() + ": " + fault.getMessage(), fault.exitCode()));
        }
    }

    private void touch(Step step, Touch touch) {
        String what = touch.what();
        boolean absent = touch.kind() == Touch.Kind.READS_FILE && !written.contains(what) && !new File(what).exists();
        String verb = touch.kind()
                .name()
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ')
                .replace("sql", "SQL")
                .replace("url", "URL");
        text.append("   " + verb + " " + Secrets.masked(what).strip().replace("\n", "\n      ")
                + (absent ? "  (not there now)" : "") + "\n");
        // A command may fetch the file, and a file watch is there to wait for it.
        boolean watched = step.task().action() instanceof Action.WaitForFile;
        if (absent && !afterCommand && !watched && step.faults().isEmpty()) {
            missing.put(step.path() + ": The file " + what + " does not exist.", ExitCode.FAILED);
        }
        if (touch.kind() == Touch.Kind.WRITES_FILE || watched) {
            written.add(what);
        }
        afterCommand |= touch.kind() == Touch.Kind.RUNS_COMMAND;
    }

    private void list(String heading, Collection<String> lines) {
        if (!lines.isEmpty()) {
            text.append("\n" + heading + ":\n");
            lines.forEach(line -> text.append("   " + line.replace("\n", "\n   ") + "\n"));
        }
    }

    private static String describe(Node task) {
        Action action = task.action();
        String kind = action.getClass()
                .getSimpleName()
                .replaceAll("(?<=.)(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT);
        String inputs = task.incoming().stream()
                .map(link -> link.from().name() + (link.condition() == null ? "" : " (if its link holds)"))
                .collect(Collectors.joining(task.is(Node.Flag.ANY_INPUT) ? " or " : " and "));
        return (task.is(Node.Flag.DISABLED) ? "disabled " : "")
                + kind
                + (action instanceof Action.Session session
                        ? " of " + session.setup().mappingName()
                        : "")
                + (action instanceof Action.Email email ? " to " + email.to() : "")
                + (inputs.isEmpty() ? "" : ", after " + inputs);
    }
}
