package io.powerlift.analyzer.program;

import io.powerlift.runtime.workflow.job.Graph;
import io.powerlift.runtime.workflow.job.WorkflowDefinition;
import io.powerlift.runtime.workflow.parameter.Given;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.Namespaces;
import io.powerlift.runtime.workflow.parameter.Place;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where in a workflow something is being planned.
 *
 * @param parameters the parameter files that apply there, read only if an IsExprVar parameter needs them
 */
record Surroundings(Unit.Home home, Place place, Namespaces namespaces, Supplier<Namespace> parameters) {
    static Surroundings of(Namespaces namespaces, Unit.Home home, Place place, WorkflowDefinition header) {
        return new Surroundings(home, place, namespaces, () -> namespaces.workflow(place, Graph.of(header), 0));
    }

    Surroundings inside(Unit.Home innerHome, Place inner, String parameterFile) {
        return new Surroundings(
                innerHome, inner, namespaces, () -> namespaces.child(parameters.get(), inner, parameterFile));
    }

    Optional<String> given(String name) {
        return parameters.get().given().find(name).map(Given::text);
    }
}
