package io.powerlift.analyzer.transformation.usercode;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.plan.JavaCall;
import io.powerlift.analyzer.plan.JavaCode;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.snippet.Snippets;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.model.PortType;
import io.powerlift.runtime.usercode.JavaOptions;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Java transformation. */
public final class JavaPlanner implements NodePlanner {
    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        Map<String, DataType> variables = new LinkedHashMap<>();
        node.ports().forEach(port -> variables.put(port.name(), kind(context, port)));
        StepBuilder step = context.receive();
        Optional<Snippets> snippets =
                Snippets.of(node, variables, context.mapping().classPath());
        if (snippets.isEmpty()) {
            return;
        }
        check(context, snippets.get());
        Map<String, Value> starts = starts(context, step);
        List<Port> outputs = node.ports(Port.Role.OUTPUT).stream()
                .filter(node::isLinkedOnward)
                .toList();
        List<Slot> raw = outputs.stream()
                .map(port -> Handover.raw(context, port, kind(context, port)))
                .toList();
        JavaOptions options = new JavaOptions(
                node.name(),
                node.isDeclaredActive(),
                Handover.setsRowType(context),
                node.settings().flag("Use_Nano_Seconds_In_Datetime", false));
        Place each = options.active() ? step.branch(node.name()) : null;
        JavaCode code = snippets.get().code();
        context.mapping().declare(code);
        Slot control =
                node.generatesTransactions() ? context.slot("transaction_control", Type.of(DataType.INTEGER)) : null;
        Place next = step.finish(new JavaCall(
                code,
                options,
                starts,
                raw,
                formulas(context, step, snippets.get()),
                control,
                node.receivesTransactions(),
                each == null ? null : each.branch()));
        if (each != null && control != null) {
            outputInTransactions(context, each, outputs, raw, control);
        } else {
            Handover.output(context, each == null ? next : each, outputs, raw);
        }
    }

    /** Sends the rows through a Transaction Control, and drops those that only carried a boundary. */
    private static void outputInTransactions(
            NodeContext context, Place each, List<Port> ports, List<Slot> raw, Slot control) {
        String name = context.node().name();
        StepBuilder step = context.stepAt(each);
        List<Slot> columns =
                raw.stream().map(slot -> step.column(slot.name(), slot)).toList();
        Slot carried = step.column(control.name(), control);
        context.mapping().dataflow().require(carried);
        RowShape row = new RowShape(
                name,
                "A row that " + name + " generates, or a boundary.",
                Stream.concat(columns.stream(), Stream.of(carried)).toList(),
                List.of(),
                new RowShape.Controlled(carried));
        StepBuilder filter = context.stepAt(context.operator(
                Operator.Kind.TRANSACTION_CONTROL, name, List.of(step.send(name, row)), List.of(row), null));
        String text = "TRANSACTION_CONTROL = TC_CONTINUE_TRANSACTION";
        Value isRow =
                context.binder(null, Map.of("TRANSACTION_CONTROL", carried)).bindCondition(text);
        Place rows = filter.branch(name);
        filter.finish(new Action.Filter(new Action.Condition("", text, isRow), rows.branch()));
        Handover.output(context, rows, ports, columns);
    }

    private static void check(NodeContext context, Snippets snippets) {
        if (snippets.endsTransactions() && !context.node().generatesTransactions()) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "commit() and rollBack() need an active transformation with Generate Transaction turned on.");
        }
        if (snippets.setsRowType() && !Handover.isUpdateStrategy(context.node())) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "setOutRowType needs an active transformation with Update Strategy Transformation turned on.");
        }
    }

    /** The transformation's own precision decides what a decimal is, not the session's. */
    private static DataType kind(NodeContext context, Port port) {
        if (port.type().kind() != PortType.Kind.DECIMAL) {
            return context.type(port).kind();
        }
        return context.node().settings().flag("Enable_High_Precision", false) ? DataType.DECIMAL : DataType.DOUBLE;
    }

    /** What the ports' variables hold when the code gets a row. */
    private static Map<String, Value> starts(NodeContext context, StepBuilder step) {
        Map<String, Value> starts = new LinkedHashMap<>();
        for (Port port : context.node().ports()) {
            start(context, step, port)
                    .ifPresent(value -> starts.put(
                            port.name(),
                            step.hold(
                                    port.name(),
                                    context.conversions().widen(value, Type.of(kind(context, port))),
                                    "")));
        }
        return starts;
    }

    private static Optional<Value> start(NodeContext context, StepBuilder step, Port port) {
        return context.node().source(port).isPresent() || !port.is(Port.Role.OUTPUT)
                ? Optional.of(step.value(port))
                : context.defaultValue(port).filter(value -> !value.canFail());
    }

    private static List<JavaCall.Formula> formulas(NodeContext context, StepBuilder step, Snippets snippets) {
        List<JavaCall.Formula> formulas = new ArrayList<>();
        snippets.expressions().forEach((text, types) -> {
            List<Slot> parameters = IntStream.range(0, types.size())
                    .mapToObj(i -> context.slot("X" + (i + 1), Type.of(types.get(i))))
                    .toList();
            Map<String, Value> names = parameters.stream().collect(Collectors.toMap(Slot::name, slot -> slot));
            context.node().reporter().check(() -> {
                Value value = context.binder(step, names).bind(text);
                formulas.add(new JavaCall.Formula(
                        text,
                        parameters,
                        context.conversions().settle(value, Type.of(value.type().kind()))));
            });
        });
        return formulas;
    }
}
