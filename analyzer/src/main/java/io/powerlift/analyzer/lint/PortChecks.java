package io.powerlift.analyzer.lint;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Field;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation;

/** Finds ports and columns that lack a link. */
final class PortChecks {
    private PortChecks() {}

    static void check(Node node) {
        if (isDatabaseTarget(node)) {
            for (Field field : node.table().fields()) {
                if (!field.nullable()
                        && node.port(field.name(), Port.Role.INPUT)
                                .flatMap(node::source)
                                .isEmpty()) {
                    node.reporter()
                            .in(field)
                            .report(
                                    Code.NOT_NULL_UNLINKED,
                                    field.name()
                                            + " is NOT NULL and has no link, so inserts are refused unless the database fills it in. Link it.");
                }
            }
        }
        for (Port port : node.ports()) {
            boolean passesNothingOn = port.is(Port.Role.INPUT)
                    && node.source(port).isEmpty()
                    && port.defaultValue().isBlank()
                    && node.isLinkedOnward(port);
            if (passesNothingOn && !node.isQualifier() && !node.is(Transformation.Kind.JAVA)) {
                node.reporter()
                        .in(port)
                        .report(
                                Code.PORT_ALWAYS_NULL,
                                "Nothing feeds " + port.name() + ", so it passes on only NULL. Link it.");
            }
            if (port.is(Port.Role.OUTPUT) && !port.expression().isBlank() && !isUsed(node, port)) {
                node.reporter()
                        .in(port)
                        .report(
                                Code.UNUSED_PORT,
                                port.name() + " feeds nothing, so it is never computed. Link it or remove it.");
            }
        }
    }

    static boolean isDatabaseTarget(Node node) {
        return node.is(Instance.Kind.TARGET)
                && node.endpoint().format().isEmpty()
                && node.table().groups().isEmpty();
    }

    private static boolean isUsed(Node node, Port port) {
        return node.isLinkedOnward(port) || port.is(Port.Role.GROUP_BY) || port.is(Port.Role.RANK);
    }
}
