package io.powerlift.analyzer.transformation.xml;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.medium.file.FileMedium;
import io.powerlift.analyzer.medium.xml.XmlDefinition;
import io.powerlift.analyzer.medium.xml.XmlSettings;
import io.powerlift.analyzer.plan.Collect;
import io.powerlift.analyzer.plan.Operator;
import io.powerlift.analyzer.plan.RowShape;
import io.powerlift.analyzer.plan.ServiceCall;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.xml.XmlGenerator;
import io.powerlift.runtime.xml.XmlParser;
import io.powerlift.runtime.xml.XmlSource;
import io.powerlift.runtime.xml.XmlTarget;
import java.util.List;
import java.util.Optional;

/** The four kinds of node that read or write XML. */
public final class XmlPlanners {
    private static final String DATA_INPUT = "DataInput";
    private static final String DATA_OUTPUT = "DataOutput";

    private XmlPlanners() {}

    /** Whether it is a source or target whose definition is a document. */
    public static boolean isDocument(Node node) {
        return node.endpoint()
                .table()
                .filter(table -> table.databaseType().equalsIgnoreCase("XML"))
                .isPresent();
    }

    public static void qualifier(NodeContext context) {
        Node node = context.node();
        if (node.upstream().size() != 1 || !node.upstream().stream().allMatch(XmlPlanners::isDocument)) {
            throw new Problem(
                    Code.QUALIFIER_SOURCES, "An XML Source Qualifier reads one XML source. Link exactly one to it.");
        }
        Node source = node.upstream().iterator().next();
        new XmlSettings(node).refuseValidation();
        ViewReading reading = new ViewReading(
                context,
                new XmlDefinition(source),
                column -> source.consumers(column).stream()
                        .filter(end -> end.node().equals(node))
                        .map(Node.End::port)
                        .findFirst()
                        .orElse(column));
        for (Port port : node.portsLinkedOnward()) {
            reading.read(
                    port,
                    node.source(port)
                            .map(Node.End::port)
                            .orElseThrow(() -> new Problem(
                                    Code.INPUT_UNLINKED,
                                    "No column of " + source.name() + " feeds " + port.name() + ". Link one to it.")));
        }
        reading.route(context.operator(Operator.Kind.SOURCE, node.name(), List.of(), List.of(reading.row()), null));
        context.mapping()
                .bind(
                        node,
                        () -> new XmlSource(
                                node.name(),
                                source.name(),
                                FileMedium.place(source.table().origin()),
                                FileMedium.inputs(
                                        source.endpoint(), source.table().name() + ".xml"),
                                new XmlSettings(source).emptyIsNull(),
                                reading.layout()));
    }

    public static void parser(NodeContext context) {
        Node node = context.node();
        XmlSettings settings = new XmlSettings(node);
        settings.refuseValidation();
        XmlDefinition definition = new XmlDefinition(node);
        Port input = dataPort(context, DATA_INPUT, Port.Role.INPUT);
        StepBuilder step = context.receive();
        ViewReading reading = new ViewReading(context, definition, port -> port);
        for (Port port : node.portsLinkedOnward()) {
            Optional<Value> passed = node.port(
                            port.reference().isEmpty() ? port.name() : port.reference(), Port.Role.INPUT)
                    .filter(other -> definition.path(port).isEmpty())
                    .flatMap(step::find);
            passed.ifPresentOrElse(value -> reading.pass(port, port.group(), value), () -> reading.read(port, port));
        }
        RowShape document = RowShape.plain(
                node.name() + "_document",
                "What " + node.name() + " parses.",
                List.of(step.column(DATA_INPUT, step.value(input))));
        Place each = step.branch(node.name());
        step.finish(new ServiceCall(node.name(), "", document, reading.row(), each.branch()));
        reading.route(each);
        context.mapping().bind(node, () -> new XmlParser(node.name(), settings.emptyIsNull(), reading.layout()));
    }

    public static void target(NodeContext context) {
        Node node = context.node();
        XmlSettings settings = new XmlSettings(node);
        ViewWriting writing = new ViewWriting(context);
        StepBuilder step = context.stepAt(writing.unite());
        context.target(step.send(node.name(), writing.copy(step)));
        context.mapping()
                .bind(
                        node,
                        () -> new XmlTarget(node.name(), settings.output(), settings.fileOptions(), writing.layout()));
    }

    public static void generator(NodeContext context) {
        Node node = context.node();
        ViewWriting writing = new ViewWriting(context);
        Port output = dataPort(context, DATA_OUTPUT, Port.Role.OUTPUT);
        for (Port port : node.portsLinkedOnward()) {
            if (!port.equals(output)) {
                throw new Problem(
                        Code.NOT_SUPPORTED,
                        "The pass-through port " + port.name() + " of an XML Generator is not supported.");
            }
        }
        StepBuilder step = context.stepAt(writing.unite());
        Slot text = context.slot(output);
        RowShape document =
                RowShape.plain(node.name() + "_document", "What " + node.name() + " generates.", List.of(text));
        Place each = step.branch(node.name());
        step.finish(new Collect(new ServiceCall(node.name(), "", writing.copy(step), document, each.branch())));
        context.output(output, text, each);
        context.mapping()
                .bind(
                        node,
                        () -> new XmlGenerator(
                                node.name(),
                                text.type().precision(),
                                new XmlSettings(node).textOptions(),
                                writing.layout()));
    }

    private static Port dataPort(NodeContext context, String name, Port.Role role) {
        return context.node()
                .portInRole(name, role)
                .filter(port -> context.type(port).kind() == DataType.STRING)
                .orElseThrow(() -> new Problem(
                        Code.NOT_SUPPORTED, "The document must be in a string or text port named " + name + "."));
    }
}
