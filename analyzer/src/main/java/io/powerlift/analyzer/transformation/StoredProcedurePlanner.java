package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.plan.ProcedureCall;
import io.powerlift.analyzer.plan.ServiceCall;
import io.powerlift.analyzer.planning.CallArguments;
import io.powerlift.analyzer.planning.Links;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Invocation;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.connector.SessionStep;
import io.powerlift.runtime.jdbc.call.LoadProcedure;
import io.powerlift.runtime.jdbc.call.StoredProcedure;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Stored Procedure: connected, called from an expression, or run before or after the load. */
final class StoredProcedurePlanner implements NodePlanner {
    private static final String TYPE = "Stored Procedure Type";
    private static final Map<String, SessionStep.Phase> PHASES = Map.of(
            "Source Pre Load", SessionStep.Phase.SOURCE_PRE_LOAD,
            "Target Pre Load", SessionStep.Phase.TARGET_PRE_LOAD,
            "Source Post Load", SessionStep.Phase.SOURCE_POST_LOAD,
            "Target Post Load", SessionStep.Phase.TARGET_POST_LOAD);

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        ServiceCall call = serviceCall(context);
        StepBuilder step = context.receive();
        List<Port> inputs = node.ports(Port.Role.INPUT);
        for (int i = 0; i < inputs.size(); i++) {
            step.add(new Assignment(call.arguments().columns().get(i), step.value(inputs.get(i))));
        }
        Place after = step.finish(call);
        List<Port> outputs = outputs(node);
        for (int i = 0; i < outputs.size(); i++) {
            context.output(outputs.get(i), call.result().columns().get(i), after);
        }
        context.mapping().bind(node, () -> binding(context));
    }

    /** There is an argument for each parameter. One that comes out is a variable port or PROC_RESULT. */
    @Override
    public Value call(NodeContext context, NodeContext caller, List<Optional<Value>> given) {
        Node node = context.node();
        ServiceCall call = context.once(ServiceCall.class, () -> serviceCall(context));
        List<Port> parameters = argumentPorts(node);
        List<Optional<Value>> arguments = arguments(node, given);
        List<Slot> results = call.result().columns();
        Value value = hasReturn(node)
                ? results.get(0)
                : Values.nullOf(
                        results.isEmpty()
                                ? Type.of(DataType.INTEGER)
                                : results.get(0).type());
        List<Optional<Value>> inputs = new ArrayList<>();
        List<Assignment> variables = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Port port = parameters.get(i);
            Optional<Value> argument = arguments.get(i);
            Optional<Slot> variable = argument.flatMap(each -> asVariable(each, caller.node()));
            if (port.is(Port.Role.INPUT)) {
                inputs.add(Optional.of(argument.orElse(Values.nullOf(context.type(port)))));
            }
            Slot result = port.is(Port.Role.OUTPUT) ? results.get(outputs(node).indexOf(port)) : null;
            if (result != null && argument.isEmpty()) {
                value = result;
            } else if (result != null && variable.isPresent()) {
                variables.add(new Assignment(
                        variable.get(),
                        Links.convert(context, result, port, variable.get().type())));
            } else if (argument.isEmpty() || !port.is(Port.Role.INPUT)) {
                throw wrongArguments(node);
            }
        }
        Map<Port, Value> values = CallArguments.inputs(context, inputs);
        call.reads().forEach(context.mapping().dataflow()::require);
        context.mapping().bindIfCalled(node, () -> binding(context));
        String site = site(node, caller.node(), value, variables);
        caller.calls(site, new ProcedureCall(call, variables, value));
        return new Invocation(
                node.name(),
                site,
                node.ports(Port.Role.INPUT).stream().map(values::get).toList(),
                value.type(),
                true,
                true);
    }

    /** One for each parameter. A PROC_RESULT that stands for a function's value is left out. */
    private static List<Optional<Value>> arguments(Node node, List<Optional<Value>> given) {
        int wanted = argumentPorts(node).size();
        List<Optional<Value>> arguments = new ArrayList<>(given);
        if (hasReturn(node) && arguments.size() > wanted) {
            arguments.remove(Optional.<Value>empty());
        }
        if (arguments.size() != wanted
                || given.stream().filter(Optional::isEmpty).count() > 1) {
            throw wrongArguments(node);
        }
        return arguments;
    }

    private static List<Port> argumentPorts(Node node) {
        return node.ports().stream().filter(port -> !port.is(Port.Role.RETURN)).toList();
    }

    private static boolean hasReturn(Node node) {
        return !node.ports(Port.Role.RETURN).isEmpty();
    }

    /** A name that calls share only if their results go to the same places. */
    private static String site(Node node, Node caller, Value value, List<Assignment> variables) {
        return node.name() + " in " + caller.name() + " giving " + value + " and "
                + variables.stream()
                        .map(each -> each.slot() + "="
                                + each.value()
                                        .tree()
                                        .filter(Slot.class::isInstance)
                                        .toList())
                        .toList();
    }

    @Override
    public void planAlone(NodeContext context) {
        Node node = context.node();
        if (isNormal(node)) {
            return;
        }
        context.mapping().markUsed(node);
        if (!node.container().instancePrefix().isEmpty()) {
            throw new Problem(
                    Code.MAPPLET_CONTENT,
                    "A mapplet may only hold Stored Procedures of the type Normal. Move this one to the mapping.");
        }
        SessionStep.Phase phase = Properties.choice(node, TYPE, "", PHASES);
        boolean ofSources = phase == SessionStep.Phase.SOURCE_PRE_LOAD || phase == SessionStep.Phase.SOURCE_POST_LOAD;
        String callText = node.settings().text("Call Text", procedure(node)).strip();
        reportNotExported(node, callText.replaceFirst("(?s)\\s*\\(.*", ""));
        context.mapping()
                .bind(
                        node,
                        () -> new LoadProcedure(
                                node.name(),
                                Calls.connection(context, ofSources ? DatabaseRef.SOURCE : DatabaseRef.TARGET),
                                phase,
                                (int) Properties.number(node, "Execution Order", 1),
                                callText,
                                parameters(context),
                                context.mapping()
                                        .session()
                                        .settings()
                                        .config()
                                        .text("On Stored Procedure error")
                                        .equalsIgnoreCase("Continue")));
    }

    private static ServiceCall serviceCall(NodeContext context) {
        Node node = context.node();
        if (!isNormal(node)) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    node.name() + " has the type " + node.settings().text(TYPE)
                            + ", so rows cannot call it. Set it to Normal.");
        }
        return Calls.service(
                node,
                procedure(node),
                node.ports(Port.Role.INPUT).stream().map(context::slot).toList(),
                outputs(node).stream().map(context::slot).toList(),
                null);
    }

    private static Binding binding(NodeContext context) {
        Node node = context.node();
        reportNotExported(node, procedure(node));
        return new StoredProcedure(
                node.name(),
                Calls.connection(context, DatabaseRef.TARGET),
                procedure(node),
                parameters(context),
                subsecondDigits(node));
    }

    private static int subsecondDigits(Node node) {
        String digits = node.settings().text("Subsecond Precision", "6").strip();
        if (!digits.matches("\\d")) {
            throw new Problem(
                    Code.PROPERTY_INVALID, "Subsecond Precision is '" + digits + "'. Set it to a number from 0 to 9.");
        }
        return Integer.parseInt(digits);
    }

    private static List<StoredProcedure.Parameter> parameters(NodeContext context) {
        return returnFirst(context.node())
                .map(port -> new StoredProcedure.Parameter(
                        mode(port), context.type(port).column(port.name())))
                .toList();
    }

    private static StoredProcedure.Mode mode(Port port) {
        if (port.is(Port.Role.RETURN)) {
            return StoredProcedure.Mode.RETURN;
        } else if (!port.is(Port.Role.INPUT)) {
            return StoredProcedure.Mode.OUT;
        }
        return port.is(Port.Role.OUTPUT) ? StoredProcedure.Mode.IN_OUT : StoredProcedure.Mode.IN;
    }

    private static List<Port> outputs(Node node) {
        return returnFirst(node)
                .filter(port -> mode(port) != StoredProcedure.Mode.IN)
                .toList();
    }

    private static Stream<Port> returnFirst(Node node) {
        return node.ports().stream().sorted(Comparator.comparing(port -> !port.is(Port.Role.RETURN)));
    }

    private static Optional<Slot> asVariable(Value value, Node caller) {
        return value instanceof Slot slot
                        && slot.instance().equals(caller.name())
                        && caller.portInRole(slot.name(), Port.Role.VARIABLE).isPresent()
                ? Optional.of(slot)
                : Optional.empty();
    }

    private static boolean isNormal(Node node) {
        return node.settings().text(TYPE, "Normal").equalsIgnoreCase("Normal");
    }

    private static String procedure(Node node) {
        return node.settings()
                .text("Stored Procedure Name", node.transformation().name());
    }

    private static void reportNotExported(Node node, String procedure) {
        node.reporter()
                .report(
                        Code.PROCEDURE_NOT_EXPORTED,
                        "No export holds the procedure " + procedure + ". Make sure that the database has it.");
    }

    private static Problem wrongArguments(Node node) {
        return new Problem(
                Code.CALL_ARGUMENTS,
                node.name() + " takes an argument for each parameter: "
                        + argumentPorts(node).stream().map(Port::name).collect(Collectors.joining(", "))
                        + ". Give a variable port for each output, or PROC_RESULT for one of them.");
    }
}
