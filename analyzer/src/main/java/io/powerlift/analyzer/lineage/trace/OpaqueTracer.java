package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Port;
import io.powerlift.model.Port.Role;
import io.powerlift.model.Transformation;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A transformation in which any input may reach any output that it does not merely pass on. */
final class OpaqueTracer {
    /** The part that stands between its inputs and outputs. */
    static final String CODE = "code";

    private OpaqueTracer() {}

    static void trace(PortGraph web, Node node) {
        Vertex code = web.part(node, CODE);
        Optional<String> reason = reason(node);
        reason.ifPresent(code::unresolved);
        Relation relation = reason.isPresent() ? Relation.POSSIBLE : Relation.TRANSFORMATION;
        Predicate<Port> touched = touched(node);
        for (Port port : node.ports()) {
            Vertex vertex = web.port(node, port);
            if (port.is(Role.INPUT) && touched.test(port)) {
                code.from(vertex, Relation.IDENTITY);
            }
            if (port.is(Role.GENERATED_KEY)) {
                vertex.note(Note.Kind.GENERATED, vertex.id().toString());
            } else if (port.is(Role.OUTPUT) && touched.test(port) && !(port.is(Role.INPUT) && passesOn(node))) {
                vertex.from(code, relation);
            } else if (port.is(Role.OUTPUT) && !port.is(Role.INPUT)) {
                vertex.note(
                        Note.Kind.CONSTANT, "NULL, since the code of " + node.name() + " does not set " + port.name());
            }
        }
        if (reason.isPresent() && (node.isStandIn() || node.isDeclaredActive())) {
            web.rows(node).from(code, Relation.FILTER);
        }
    }

    /** Nothing for XML, where a document is made of all its parts and each part is taken from the document. */
    private static Optional<String> reason(Node node) {
        if (node.isStandIn()) {
            return Optional.of("The exports lack the " + node.instance().typeName() + " "
                    + node.instance().definition() + ". Export it too.");
        }
        return switch (node.transformation().kind()) {
            case XML_PARSER, XML_GENERATOR -> Optional.empty();
            case STORED_PROCEDURE, EXTERNAL_PROCEDURE ->
                Optional.of("The procedure that " + node.name() + " calls is not in the exports.");
            case JAVA -> Optional.of("The Java code of " + node.name() + " is not followed.");
            case HTTP -> Optional.of(node.name() + " takes its result from a web service.");
            default ->
                Optional.of(
                        "What the " + node.instance().typeName() + " " + node.name() + " does is not in the exports.");
        };
    }

    /** Java code can only reach a port by its name. */
    private static Predicate<Port> touched(Node node) {
        if (!node.is(Transformation.Kind.JAVA)) {
            return port -> true;
        }
        Set<String> words = node.settings().entries().stream()
                .filter(entry -> entry.name().endsWith("_Snippet"))
                .flatMap(entry ->
                        Pattern.compile("[^\\p{javaJavaIdentifierPart}]+").splitAsStream(entry.value()))
                .collect(Collectors.toSet());
        return port -> words.contains(port.name());
    }

    private static boolean passesOn(Node node) {
        return node.is(Transformation.Kind.HTTP)
                || node.is(Transformation.Kind.XML_PARSER)
                || node.is(Transformation.Kind.XML_GENERATOR);
    }
}
