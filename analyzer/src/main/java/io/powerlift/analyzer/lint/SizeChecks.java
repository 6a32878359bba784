package io.powerlift.analyzer.lint;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Port;
import io.powerlift.model.PortType;
import io.powerlift.model.Transformation;
import java.util.List;

/** Finds the places where a value does not fit what receives it. */
final class SizeChecks {
    private static final int DOUBLE_DIGITS = 15;

    private SizeChecks() {}

    static void check(Node node, boolean highPrecision) {
        for (Port port : node.ports()) {
            node.source(port).ifPresent(from -> checkLink(from, node, port, highPrecision));
        }
        if (!highPrecision && (node.isQualifier() || node.is(Transformation.Kind.LOOKUP))) {
            checkDigits(node);
        }
    }

    private static void checkLink(Node.End from, Node node, Port port, boolean highPrecision) {
        PortType sent = from.port().type();
        PortType received = port.type();
        String source = from.node().name() + "." + from.port().name();
        if (sent.kind() == PortType.Kind.STRING
                && received.kind() == PortType.Kind.STRING
                && sent.precision() > received.precision()) {
            node.reporter()
                    .in(port.name(), from.link())
                    .report(
                            Code.LINK_CUTS_STRING,
                            source + " holds " + sent.precision() + " characters and " + port.name() + " only "
                                    + received.precision() + ", so longer values are cut without an error. Widen "
                                    + port.name() + ".");
        }
        // Without high precision, a decimal's size counts only in a table. A counter is rarely near its type's limit.
        boolean isEnforced =
                received.kind() != PortType.Kind.DECIMAL || highPrecision || PortChecks.isDatabaseTarget(node);
        if (isEnforced
                && wholeDigits(received) > 0
                && wholeDigits(sent) > wholeDigits(received)
                && !from.node().is(Transformation.Kind.SEQUENCE)) {
            node.reporter()
                    .in(port.name(), from.link())
                    .report(
                            Code.LINK_OVERFLOWS_NUMBER,
                            source + " holds " + wholeDigits(sent) + " digits before the point and " + port.name()
                                    + " only " + wholeDigits(received) + ", so rows with larger values are lost. Widen "
                                    + port.name() + ".");
        }
    }

    private static void checkDigits(Node node) {
        List<String> tooLong = node.ports().stream()
                .filter(port -> port.type().kind() == PortType.Kind.DECIMAL
                        && port.type().precision() > DOUBLE_DIGITS
                        && node.isLinkedOnward(port))
                .map(Port::name)
                .toList();
        if (!tooLong.isEmpty()) {
            node.reporter()
                    .report(
                            Code.DECIMAL_LOSES_DIGITS,
                            "Without high precision only 15 digits survive in " + String.join(", ", tooLong)
                                    + ". If values have more, set Enable high precision in the session.");
        }
    }

    /** Zero for a type that sets no such limit. */
    private static int wholeDigits(PortType type) {
        return switch (type.kind()) {
            case SMALL_INTEGER -> 5;
            case INTEGER -> 10;
            case BIGINT -> 19;
            case DECIMAL -> type.precision() - type.scale();
            case DOUBLE, STRING, DATE, BINARY -> 0;
        };
    }
}
