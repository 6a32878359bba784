package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.VariableDeclaration;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Graph;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.state.SavedState;
import io.powerlift.runtime.workflow.state.StateStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Fixes the start values of a workflow, worklet or session. Parameter files are read anew each time, since one task
 * often writes them for the next.
 */
public final class Namespaces {
    private final Host host;
    private final StateStore state;
    private final Consumer<ExitException> faults;

    /** A run throws the faults; a survey collects them, and goes on without the file or value. */
    public Namespaces(Host host, Consumer<ExitException> faults) {
        this.host = host;
        this.state = new StateStore(host.options());
        this.faults = faults;
    }

    public Namespace workflow(Place place, Graph graph, long runId) {
        Namespace builtIns = new Namespace(host, place, new GivenValues(host, place, List.of()), null);
        builtIns.define("$PMRootDir", host.directories().root().toString());
        builtIns.define("$PMFolderName", place.folder());
        builtIns.define("$PMWorkflowName", place.workflow());
        builtIns.define("$PMWorkflowRunId", Long.toString(runId));
        builtIns.define("$PMWorkflowRunInstanceName", place.workflow());
        builtIns.define("$PMIntegrationServiceName", host.serviceName());
        builtIns.define("$PMRepositoryServiceName", host.serviceName());
        builtIns.define("$PMRepositoryUserName", System.getProperty("user.name", ""));
        builtIns.define("$PMSessionRunMode", "Normal");
        List<ParameterFile> files = new ArrayList<>();
        Optional<String> option = host.options().value(RunOption.PARAM_FILE);
        if (option.isEmpty()) {
            read(builtIns, graph.parameterFile(), files);
        } else if (option.get().startsWith("$PM")) {
            read(builtIns, option.get(), files);
        } else {
            attempt(() -> files.add(ParameterFile.read(Path.of(option.get()))));
        }
        Namespace names = new Namespace(host, place, new GivenValues(host, place, files), builtIns);
        declare(graph, names, builtIns, List.of());
        return names;
    }

    public Namespace worklet(Namespace parent, String name, Action.Worklet worklet) {
        Namespace names =
                child(parent, parent.place().worklet(name), worklet.graph().parameterFile());
        declare(worklet.graph(), names, parent, worklet.before());
        return names;
    }

    public Namespace session(Namespace parent, String name, SessionSetup setup, DateTime startTime) {
        Namespace names = child(parent, parent.place().session(name), setup.parameterFile());
        names.define("$PMSessionName", name);
        names.define("$PMMappingName", setup.mappingName());
        names.define("$$$SessStartTime", ValueText.pasted(startTime));
        for (Binding binding : setup.bindings()) {
            names.define("$PM" + binding.name() + "@TableName", setup.table(binding.name()));
        }
        setup.tables().forEach((instance, table) -> names.define("$PM" + instance + "@TableName", table));
        List<Action.Copy> copies = setup.before().copies();
        Supplier<SavedState> saved = savedOnce();
        for (VariableDeclaration variable : setup.variables()) {
            Column column = variable.column();
            boolean isSaved = variable.kind() != VariableDeclaration.Kind.PARAMETER;
            start(
                    names,
                    column,
                    () -> given(names, column)
                            .or(() -> copied(names, parent, copies, column))
                            .or(() -> isSaved ? saved(names, column, saved.get()) : Optional.empty())
                            .orElseGet(() -> initial(
                                    column,
                                    names.withPasswords(Objects.requireNonNullElse(variable.initialValue(), "")))));
        }
        for (Action.Copy copy : copies) {
            if (!names.declares(copy.to()) && names.given().find(copy.to()).isEmpty()) {
                Column column = Namespace.textColumn(copy.to());
                start(names, column, () -> copied(names, parent, copies, column).orElseThrow());
            }
        }
        setup.compiledValues().forEach((parameter, text) -> attempt(() -> requireCompiled(names, parameter, text)));
        return names;
    }

    /** The namespace of a worklet or session, with its parameter files read and no variable declared. */
    public Namespace child(Namespace parent, Place place, String ownFile) {
        List<ParameterFile> files = new ArrayList<>();
        for (ParameterFile file : parent.given().files()) {
            attempt(() -> files.add(ParameterFile.read(file.path())));
        }
        if (ownFile.contains("$$")) {
            // A workflow variable names the file, so the workflow's file is meant to be there as well.
            read(parent, ownFile, files);
            Collections.rotate(files, 1);
        } else if (files.isEmpty() || merges(new GivenValues(host, place, files))) {
            read(parent, ownFile, files);
        } else if (!ownFile.isBlank()
                && host.options().value(RunOption.PARAM_FILE).isEmpty()
                && !parent.input(ownFile).equals(files.get(0).path())) {
            host.console()
                    .notice("The parameter file " + ownFile + " of " + place.name() + " is ignored, as the workflow has"
                            + " one. To read both, set $PMMergeSessParamFile=TRUE in the workflow's.");
        }
        return new Namespace(host, place, new GivenValues(host, place, files), parent);
    }

    private void declare(Graph graph, Namespace names, Namespace parent, List<Action.Copy> copies) {
        Supplier<SavedState> saved = savedOnce();
        for (Graph.UserVariable variable : graph.variables()) {
            Column column = variable.column();
            String declared = variable.defaultValue();
            // A value under the workflow's heading is for the workflow's variable, not for its copy in a worklet.
            List<Action.Copy> winning = names.given().isOwn(column.name()) ? List.of() : copies;
            start(
                    names,
                    column,
                    () -> copied(names, parent, winning, column)
                            .or(() -> given(names, column))
                            .or(() -> variable.persistent() ? saved(names, column, saved.get()) : Optional.empty())
                            .orElseGet(() -> declared == null
                                    ? Variable.of(column, null, "default")
                                    : initial(column, names.withPasswords(declared))));
        }
    }

    private void start(Namespace names, Column column, Supplier<Variable> value) {
        try {
            names.declare(value.get());
        } catch (ExitException fault) {
            faults.accept(fault);
            names.declare(initial(column, ""));
        }
    }

    private static Optional<Variable> given(Namespace names, Column column) {
        return names.given().find(column.name()).map(given -> Variable.parse(column, given.text(), given.source()));
    }

    private static Optional<Variable> copied(
            Namespace names, Namespace parent, List<Action.Copy> copies, Column column) {
        for (Action.Copy copy : copies) {
            if (copy.to().equalsIgnoreCase(column.name())) {
                // A session's section may set a workflow variable for the time that the session runs.
                Optional<Given> local =
                        names.place().isSession() && names.given().isOwn(copy.from())
                                ? names.given().find(copy.from())
                                : Optional.empty();
                return Optional.of(
                        local.isPresent()
                                ? Variable.parse(
                                        column, local.get().text(), local.get().source())
                                : parent.require(copy.from()).copyTo(column));
            }
        }
        return Optional.empty();
    }

    private static Optional<Variable> saved(Namespace names, Column column, SavedState saved) {
        return Optional.ofNullable(saved.variables().get(names.place().key(column.name())))
                .map(value -> Variable.restore(column, value.text(), "saved state"));
    }

    private static Variable initial(Column column, String declared) {
        return declared.isEmpty() || (declared.isBlank() && column.type() != DataType.STRING)
                ? Variable.of(column, ValueText.initial(column.type()), "default of its type")
                : Variable.parse(column, declared, "initial value");
    }

    private static void requireCompiled(Namespace names, String parameter, String compiled) {
        Variable actual = names.require(parameter);
        if (!actual.text().strip().equals(names.withPasswords(compiled).strip())) {
            throw ExitException.failure(parameter + " is an expression (IsExprVar), and this job was compiled with ["
                    + compiled + "]. It cannot take [" + actual.text() + "] (" + actual.source()
                    + "). Generate the job again with that value.");
        }
    }

    private static boolean merges(GivenValues values) {
        return values.find("$PMMergeSessParamFile")
                .filter(value -> value.text().strip().equalsIgnoreCase("TRUE"))
                .isPresent();
    }

    private void read(Namespace names, String file, List<ParameterFile> into) {
        if (!file.isBlank()) {
            attempt(() -> {
                if (!names.expandStrictly(file).isBlank()) {
                    into.add(ParameterFile.read(names.input(file)));
                }
            });
        }
    }

    private Supplier<SavedState> savedOnce() {
        Map<StateStore, SavedState> read = new HashMap<>();
        return () -> read.computeIfAbsent(state, StateStore::read);
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (ExitException fault) {
            faults.accept(fault);
        }
    }
}
