package io.powerlift.analyzer.transformation.usercode;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Assignment;
import io.powerlift.analyzer.plan.HostedCall;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.Outlet;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.CallArguments;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Invocation;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Group;
import io.powerlift.model.Port;
import io.powerlift.model.Settings;
import io.powerlift.model.Transformation;
import io.powerlift.runtime.procedure.Signature;
import io.powerlift.runtime.procedure.SuppliedProcedure;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A Custom transformation or External Procedure, whose native code the user replaces. */
public final class CustomPlanner implements NodePlanner {
    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        if (node.settings().flag("Generate Transaction", false)) {
            throw new Problem(
                    Code.NOT_SUPPORTED, "Generate Transaction is not supported. Put a Transaction Control after it.");
        }
        Map<String, List<Port>> inputGroups = grouped(node, Port.Role.INPUT, Port::group);
        StepBuilder step;
        Value inputGroup = null;
        if (inputGroups.size() > 1) {
            Slot group = context.slot("input_group", Type.of(DataType.STRING));
            step = united(context, inputGroups, group);
            inputGroup = group;
        } else {
            step = context.receive();
        }
        List<Value> inputs =
                node.ports(Port.Role.INPUT).stream().map(step::value).toList();
        Map<String, List<Port>> outputGroups = grouped(node, Port.Role.OUTPUT, CustomPlanner::outputGroup);
        boolean active = node.isDeclaredActive() || inputGroup != null || outputGroups.size() > 1;
        List<HostedCall.Exit> exits = new ArrayList<>();
        List<Consumer<Place>> outputs = new ArrayList<>();
        outputGroups.forEach((group, ports) -> {
            List<Port> linked = ports.stream().filter(node::isLinkedOnward).toList();
            List<Slot> raw = linked.stream()
                    .map(port -> Handover.raw(context, port, context.type(port).kind()))
                    .toList();
            Place each = active ? step.branch(node.name() + "'s group " + group) : null;
            exits.add(new HostedCall.Exit(group, raw, each == null ? null : each.branch()));
            outputs.add(next -> Handover.output(context, each == null ? next : each, linked, raw));
        });
        Place next = step.finish(new HostedCall(inputs, inputGroup, exits));
        outputs.forEach(output -> output.accept(next));
        context.mapping().bind(node, () -> binding(context, active ? List.copyOf(outputGroups.keySet()) : List.of()));
    }

    /** Arguments follow the input ports. PROC_RESULT may stand in the place of the output that is wanted. */
    @Override
    public Value call(NodeContext context, NodeContext caller, List<Optional<Value>> arguments) {
        Node node = context.node();
        int marked = arguments.indexOf(Optional.<Value>empty());
        Map<Port, Value> inputs = CallArguments.inputs(
                context, arguments.stream().filter(Optional::isPresent).toList());
        Port result = result(node, marked);
        context.mapping().bindIfCalled(node, () -> binding(context, List.of()));
        Type type = Type.of(context.type(result).kind());
        caller.calls(
                node.name(),
                new HostedCall.Called(node.name(), columns(context, Port.Role.INPUT), type.column(result.name())));
        List<Value> values = node.ports(Port.Role.INPUT).stream()
                .map(port -> Objects.requireNonNull(inputs.get(port)))
                .toList();
        return context.conversions()
                .onLink(new Invocation(node.name(), values, type, true, true), context.type(result));
    }

    private static Port result(Node node, int marked) {
        List<Port> parameters =
                node.ports().stream().filter(port -> !port.is(Port.Role.RETURN)).toList();
        if (marked >= 0 && marked < parameters.size() && parameters.get(marked).is(Port.Role.OUTPUT)) {
            return parameters.get(marked);
        }
        List<Port> candidates =
                node.ports(node.ports(Port.Role.RETURN).isEmpty() ? Port.Role.OUTPUT : Port.Role.RETURN);
        if (candidates.size() != 1) {
            throw new Problem(
                    Code.CALL_NO_RESULT, node.name() + " has no return port. Mark one output as the return port.");
        }
        return candidates.get(0);
    }

    /** Unites the input groups in rows that have every group's ports, and opens the step that takes those. */
    private static StepBuilder united(NodeContext context, Map<String, List<Port>> groups, Slot group) {
        Node node = context.node();
        List<Port> all = node.ports(Port.Role.INPUT);
        List<Slot> columns = all.stream().map(context::slot).toList();
        RowShape row = RowShape.plain(
                node.name(),
                "A row of any input of " + node.name() + ".",
                Stream.concat(Stream.of(group), columns.stream()).toList());
        List<Outlet> outlets = new ArrayList<>();
        groups.forEach((name, ports) -> {
            if (ports.stream().anyMatch(port -> node.source(port).isPresent())) {
                StepBuilder step = context.receive(ports);
                step.add(new Assignment(group, Values.string(name)));
                for (int i = 0; i < all.size(); i++) {
                    Slot column = columns.get(i);
                    step.add(new Assignment(column, step.find(all.get(i)).orElse(Values.nullOf(column.type()))));
                }
                outlets.add(step.send(node.name() + "." + name, row));
            }
        });
        StepBuilder step =
                context.stepAt(context.operator(Operator.Kind.UNION, node.name(), outlets, List.of(row), null));
        for (int i = 0; i < all.size(); i++) {
            step.put(all.get(i), columns.get(i));
        }
        return step;
    }

    private static Map<String, List<Port>> grouped(Node node, Port.Role role, Function<Port, String> groupOf) {
        List<String> declared = node.transformation().groups().stream()
                .filter(group -> role == Port.Role.INPUT ? group.input() : group.output())
                .map(Group::name)
                .toList();
        Map<String, List<Port>> groups = new LinkedHashMap<>();
        declared.forEach(name -> groups.put(name, new ArrayList<>()));
        for (Port port : node.ports(role)) {
            String name = declared.stream()
                    .filter(groupOf.apply(port)::equalsIgnoreCase)
                    .findFirst()
                    .orElse(declared.isEmpty() ? role.name() : declared.get(0));
            groups.computeIfAbsent(name, key -> new ArrayList<>()).add(port);
        }
        return groups;
    }

    private static String outputGroup(Port port) {
        return port.settings().text("OUTPUTGROUP", port.group());
    }

    private static List<Column> columns(NodeContext context, Port.Role role) {
        return context.node().ports(role).stream()
                .map(port -> context.type(port).column(port.name()))
                .toList();
    }

    private static SuppliedProcedure binding(NodeContext context, List<String> outputGroups) {
        Node node = context.node();
        Settings settings = node.settings();
        String module = settings.text("Module Identifier", settings.text("Module/Programmatic Identifier"));
        String function = settings.text(
                "Function Identifier",
                settings.text("Procedure Name", node.transformation().name()));
        SuppliedProcedure procedure = new SuppliedProcedure(
                node.name(),
                module.isEmpty() ? function : module + "." + function,
                new Signature(
                        columns(context, Port.Role.INPUT),
                        columns(context, Port.Role.OUTPUT),
                        outputGroups,
                        Handover.setsRowType(context)),
                properties(node));
        try {
            if (procedure.find(context.mapping().classPath()).isEmpty()) {
                node.reporter().report(Code.PROCEDURE_NEEDED, procedure.advice());
            }
        } catch (SessionFailure e) {
            throw new Problem(Code.JAVA_LIBRARY_MISSING, String.valueOf(e.getMessage()));
        }
        return procedure;
    }

    private static Map<String, String> properties(Node node) {
        Map<String, String> properties = new TreeMap<>();
        for (Settings.Entry entry : node.settings().entries()) {
            if (entry.name().startsWith(Transformation.INITIALIZATION)
                    && !entry.value().isEmpty()) {
                String name = entry.name().substring(Transformation.INITIALIZATION.length());
                String masked = Secrets.masked(name, Secrets.masked(entry.value()));
                if (!masked.equals(entry.value())) {
                    node.reporter()
                            .report(
                                    Code.SECRET_LEFT_OUT,
                                    "The property " + name
                                            + " holds a secret, which stays out of the code. Give it by a parameter.");
                }
                properties.putIfAbsent(name, masked);
            }
        }
        return properties;
    }
}
