package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Excerpt;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.planning.Links;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Port;
import io.powerlift.runtime.jdbc.call.QueryTemplate;
import io.powerlift.runtime.jdbc.call.SqlTransformation;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.sql.SqlText;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Spelling;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;

/** An SQL transformation, in script mode or query mode. */
final class SqlPlanner implements NodePlanner {
    private static final String AFFECTED = "NumRowsAffected";
    private static final String PASSED_ON = "_output";
    private static final int DEFAULT_MAX_ROWS = 600;
    private static final int ERROR_LENGTH = 4096;

    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        boolean isScript = Properties.number(node, "SQL_Mode", 0) == 1;
        boolean isActive = !isScript && node.settings().flag("Is Active", true);
        String query = isScript ? "" : node.settings().text("SQL_Query").strip();
        checkConnection(node);
        checkPorts(context, isScript, query);

        StepBuilder step = context.receive();
        List<Slot> arguments = new ArrayList<>();
        IdentityHashMap<Port, Value> outputs = new IdentityHashMap<>();
        for (Port input : node.ports(Port.Role.INPUT)) {
            arguments.add(step.column(input.name(), step.value(input)));
            passThrough(node, input)
                    .ifPresent(output -> outputs.put(
                            output,
                            step.hold(
                                    output.name(),
                                    Links.convert(context, step.value(input), output, context.type(output)),
                                    "")));
        }
        boolean keepsInput =
                !isActive || !outputs.isEmpty() || output(node, AFFECTED).isPresent();

        List<Slot> results = results(context, isScript, outputs);

        Place each = isActive ? step.branch(node.name()) : null;
        Place next = step.finish(Calls.service(node, query, arguments, results, each == null ? null : each.branch()));
        Place after = each == null ? next : each;
        step.passOn(after);
        outputs.forEach((port, value) -> context.output(port, value, after));

        context.mapping()
                .bind(
                        node,
                        () -> new SqlTransformation(
                                node.name(),
                                Calls.connection(context, DatabaseRef.TARGET),
                                mode(isScript, keepsInput),
                                query,
                                columns(arguments),
                                columns(results),
                                isActive ? maxRows(node) : isScript ? 0 : 1,
                                commit(context),
                                node.settings().flag("Is_Continue_On_Error_Selected", false)));
    }

    /** The slots that each result fills. They are added to the outputs. */
    private static List<Slot> results(NodeContext context, boolean isScript, Map<Port, Value> outputs) {
        Node node = context.node();
        List<Slot> results = new ArrayList<>();
        results.add(fixedPort(
                context,
                isScript ? "ScriptError" : "SQLError",
                new Type(DataType.STRING, ERROR_LENGTH, 0, false),
                outputs));
        results.add(fixedPort(context, AFFECTED, Type.of(DataType.INTEGER), outputs));
        if (isScript) {
            results.add(fixedPort(
                    context, "ScriptResult", new Type(DataType.STRING, "PASSED".length(), 0, false), outputs));
        }
        for (Port port : node.ports(Port.Role.OUTPUT)) {
            if (!isScript && !port.is(Port.Role.INPUT) && !outputs.containsKey(port)) {
                results.add(context.slot(port));
                outputs.put(port, results.get(results.size() - 1));
            }
        }
        return results;
    }

    private static void checkConnection(Node node) {
        if (Properties.number(node, "Connection_Type", 0) != 0
                && input(node, SqlTransformation.CONNECTION_PORT).isEmpty()) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "Ports that give a connection's address and password are not supported. Name the connection in a "
                            + SqlTransformation.CONNECTION_PORT + " port.");
        }
    }

    private static void checkPorts(NodeContext context, boolean isScript, String query) {
        Node node = context.node();
        if (isScript ? input(node, SqlTransformation.SCRIPT_NAME).isEmpty() : query.isEmpty()) {
            throw new Problem(
                    Code.SQL_INVALID,
                    isScript ? "Script mode needs the input port ScriptName." : "The SQL query is empty. Write one.");
        }
        for (Matcher bound = QueryTemplate.BOUND.matcher(new SqlText(query).code()); bound.find(); ) {
            if (input(node, bound.group(1)).isEmpty()) {
                throw new Problem(
                        Code.EXPR_UNKNOWN_PORT,
                        "No input port named " + bound.group(1) + "."
                                + Spelling.didYouMean(bound.group(1), node.portNames()),
                        new Excerpt(query, bound.start(), bound.end()));
            }
        }
        for (Matcher pasted = QueryTemplate.PASTED.matcher(query); pasted.find(); ) {
            if (input(node, pasted.group(1))
                    .filter(port -> context.type(port).kind() != DataType.STRING)
                    .isPresent()) {
                throw new Problem(
                        Code.SQL_INVALID,
                        "Only a string port can be pasted into the query. Write ?" + pasted.group(1)
                                + "? to bind its value.",
                        new Excerpt(query, pasted.start(), pasted.end()));
            }
        }
    }

    /** The output that repeats an input. One with a native type is a column of the query, whatever its name. */
    private static Optional<Port> passThrough(Node node, Port input) {
        return output(node, input.name() + PASSED_ON)
                .filter(port -> port.settings().text("SQLT_PORT_NATIVE_TYPE").isEmpty());
    }

    /** The slot of a port that every result has a place for, though the transformation may lack it. */
    private static Slot fixedPort(NodeContext context, String name, Type type, Map<Port, Value> outputs) {
        Optional<Port> port = output(context.node(), name);
        Slot slot = context.slot(name, port.map(context::type).orElse(type));
        port.ifPresent(found -> outputs.put(found, slot));
        return slot;
    }

    private static SqlTransformation.Mode mode(boolean isScript, boolean keepsInput) {
        if (isScript) {
            return SqlTransformation.Mode.SCRIPT;
        }
        return keepsInput ? SqlTransformation.Mode.QUERY_KEEPING_INPUT : SqlTransformation.Mode.QUERY;
    }

    private static int maxRows(Node node) {
        return Properties.number(node, "Max_Out_Row_Count", DEFAULT_MAX_ROWS) == 0
                ? 0
                : (int) Properties.positive(node, "Max_Out_Row_Count", DEFAULT_MAX_ROWS);
    }

    private static SqlTransformation.Commit commit(NodeContext context) {
        if (context.node().settings().flag("Auto_Commit", false)) {
            return SqlTransformation.Commit.EACH_STATEMENT;
        }
        boolean commitsAtEnd = context.mapping().session().properties().flag("Commit On End Of File", true);
        return commitsAtEnd || Transactions.controlOf(context.node()).isEmpty()
                ? SqlTransformation.Commit.WITH_SESSION
                : SqlTransformation.Commit.AT_BOUNDARIES_ONLY;
    }

    private static List<Column> columns(List<Slot> slots) {
        return slots.stream().map(slot -> slot.type().column(slot.name())).toList();
    }

    private static Optional<Port> input(Node node, String name) {
        return node.portInRole(name, Port.Role.INPUT);
    }

    private static Optional<Port> output(Node node, String name) {
        return node.portInRole(name, Port.Role.OUTPUT);
    }
}
