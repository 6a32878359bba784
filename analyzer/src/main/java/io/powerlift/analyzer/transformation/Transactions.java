package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.analyzer.medium.table.TableMedium;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.model.Field;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Follows transaction boundaries through a mapping. */
public final class Transactions {
    private static final String SCOPE = "Transformation Scope";
    private static final String ALL_INPUT = "All Input";

    private Transactions() {}

    /** Reports the places where boundaries cannot be kept. */
    public static void check(MappingGraph graph, SessionView session) {
        List<Node> live = graph.nodes().stream().filter(Node::isLive).toList();
        boolean controlled = live.stream().anyMatch(Node::generatesTransactions);
        boolean sourceBased = session.properties().text("Commit Type").equalsIgnoreCase("Source");
        if (!controlled && !sourceBased) {
            return;
        }
        for (Node node : live) {
            check(node, session, sourceBased);
        }
    }

    private static void check(Node node, SessionView session, boolean sourceBased) {
        List<String> controls = origins(node).stream()
                .filter(Node::generatesTransactions)
                .map(Node::name)
                .toList();
        if (controls.size() > 1 && (node.is(Transformation.Kind.JOINER) || node.is(Transformation.Kind.UNION))) {
            node.reporter()
                    .report(
                            Code.TRANSACTION_CONTROL_MIXED,
                            "The transactions of " + String.join(" and ", controls)
                                    + " meet here. Use one Transaction Control behind it.");
        }
        String scope = scope(node);
        boolean worksByTransaction = scope.equalsIgnoreCase("Transaction")
                || (scope.equalsIgnoreCase("Row") && node.is(Transformation.Kind.JOINER) && !controls.isEmpty());
        boolean follows = node.receivesTransactions() || node.worksByTransaction();
        if (node.worksByTransaction()
                && node.is(Transformation.Kind.AGGREGATOR)
                && session.properties().flag("Incremental Aggregation", false)) {
            node.reporter()
                    .report(
                            Code.PROPERTY_INVALID,
                            "Incremental Aggregation needs the Transformation Scope All Input. Change one of the two.");
        } else if (worksByTransaction && (controls.isEmpty() ? sourceBased : !follows)) {
            node.reporter()
                    .report(
                            Code.NOT_SUPPORTED,
                            "The Transformation Scope " + scope + " is not supported "
                                    + (controls.isEmpty() ? "with the Commit Type Source" : "behind " + controls.get(0))
                                    + ". Use All Input with the transaction's key as the first key, and place the boundaries behind it.");
        }
    }

    /** The name of the Transaction Control that a target obeys, or the empty string. */
    static String controlOfTarget(NodeContext context) {
        Node target = context.node();
        List<Node> nodes = context.mapping().graph().nodes();
        if (nodes.stream().noneMatch(Node::generatesTransactions)) {
            return "";
        }
        Optional<Node> control = controlOf(target);
        if (control.isEmpty() && isRelationalTarget(target, context)) {
            nodes.stream()
                    .filter(other -> isRelationalTarget(other, context)
                            && controlOf(other).isPresent())
                    .findFirst()
                    .ifPresent(other -> target.reporter()
                            .report(
                                    Code.TRANSACTION_CONTROL_MIXED,
                                    other.name()
                                            + " obeys a Transaction Control, so every relational target must. Put one right in front of "
                                            + target.name() + "."));
        }
        return control.map(Node::name).orElse("");
    }

    /** Whether anything obeys the boundaries of this Transaction Control. */
    static boolean isEffective(NodeContext context) {
        return context.mapping().graph().nodes().stream()
                .filter(node -> (node.isLive() && node.is(Transformation.Kind.SQL))
                        || isRelationalTarget(node, context)
                        || node.receivesTransactions()
                        || (node.isLive() && node.worksByTransaction())
                        || hasFileNamePort(node))
                .anyMatch(node -> controlOf(node).equals(Optional.of(context.node())));
    }

    /** The Transaction Control whose boundaries reach a node. */
    static Optional<Node> controlOf(Node node) {
        Set<Node> origins = origins(node);
        return origins.stream()
                .filter(origin -> origins.size() == 1 && origin.generatesTransactions())
                .findFirst();
    }

    /** Where the transactions that arrive at a node begin: the nearest nodes upstream that make or drop boundaries. */
    private static Set<Node> origins(Node node) {
        Set<Node> origins = new LinkedHashSet<>();
        Set<Node> seen = new HashSet<>();
        Deque<Node> pending = new ArrayDeque<>(node.upstream());
        while (!pending.isEmpty()) {
            Node feeder = pending.remove();
            if (feeder.generatesTransactions()
                    || feeder.isQualifier()
                    || scope(feeder).equalsIgnoreCase(ALL_INPUT)) {
                origins.add(feeder);
            } else if (seen.add(feeder)) {
                pending.addAll(feeder.upstream());
            }
        }
        return origins;
    }

    private static String scope(Node node) {
        boolean blocks = node.is(Transformation.Kind.AGGREGATOR)
                || node.is(Transformation.Kind.JOINER)
                || node.is(Transformation.Kind.RANK)
                || node.is(Transformation.Kind.SORTER);
        return node.settings().text(SCOPE, blocks ? ALL_INPUT : "Row");
    }

    private static boolean isRelationalTarget(Node node, NodeContext context) {
        return node.is(Instance.Kind.TARGET)
                && node.isLive()
                && node.reporter()
                        .attempt(() -> context.mapping().medium(node.endpoint()))
                        .filter(TableMedium.class::isInstance)
                        .isPresent();
    }

    private static boolean hasFileNamePort(Node node) {
        return node.is(Instance.Kind.TARGET)
                && node.table().fields().stream()
                        .filter(Field::fileName)
                        .anyMatch(field -> node.port(field.name(), Port.Role.INPUT)
                                .flatMap(node::source)
                                .isPresent());
    }
}
