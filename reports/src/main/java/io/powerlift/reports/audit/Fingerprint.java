package io.powerlift.reports.audit;

import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Catalog;
import io.powerlift.model.Group;
import io.powerlift.model.Mapping;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.ExpressionPrinter;
import io.powerlift.model.expression.SyntaxException;
import io.powerlift.reports.complexity.MappingSurvey;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Digests of a mapping that are blind to the names of the mapping and its instances, to descriptions, and to the
 * layout and comments of expressions.
 *
 * @param logic its ports, links, expressions and properties
 * @param tables the same, with the names of its sources, targets and lookup tables
 */
record Fingerprint(String logic, String tables) {
    private static final Pattern IGNORED = Pattern.compile(
            "(?i)DESCRIPTION|BUSINESSNAME|\\w*VERSION\\w*|Note/.*|Tracing Level|.*Cache Size|.*Directory|Current Value");
    private static final Pattern TABLE_NAME = Pattern.compile("(?i).*Table Name.*");

    /** Empty for a mapping that is empty, or of which a part is missing or broken. */
    static Optional<Fingerprint> of(Catalog.Found<Mapping> mapping) {
        var reporter = new Reporter(mapping.definition());
        return Optional.of(MappingGraph.of(mapping, SessionSettings.NONE, reporter))
                .filter(graph -> !reporter.hasErrors() && !graph.nodes().isEmpty())
                .map(Fingerprint::of);
    }

    private static Fingerprint of(MappingGraph graph) {
        Map<Node, String> logic = new HashMap<>();
        List<String> tables = new ArrayList<>();
        for (Node node : graph.nodes()) {
            String digest =
                    digest(Stream.of(Stream.of(MappingSurvey.typeOf(node)), ports(node, logic), properties(node))
                            .flatMap(parts -> parts));
            logic.put(node, digest);
            tables.add(digest
                    + (node.isTable() ? node.table().name() : "")
                    + settings(node, TABLE_NAME.asMatchPredicate()).toList());
        }
        Stream<String> variables = graph.containers().stream()
                .flatMap(container -> container.definition().variables().stream())
                .map(variable -> variable.name() + variable.kind() + variable.initialValue());
        String whole = digest(Stream.concat(logic.values().stream(), variables).sorted());
        return new Fingerprint(
                whole, digest(Stream.concat(Stream.of(whole), tables.stream().sorted())));
    }

    private static Stream<String> ports(Node node, Map<Node, String> upstream) {
        return node.ports().stream()
                .map(port -> String.join(
                        "\t",
                        port.name(),
                        port.type().toString(),
                        new TreeSet<>(port.roles()).toString(),
                        port.group(),
                        port.reference(),
                        port.defaultValue(),
                        normal(port.expression()),
                        node.source(port)
                                .map(end ->
                                        upstream.get(end.node()) + end.port().name())
                                .orElse("")));
    }

    private static Stream<String> properties(Node node) {
        Stream<Group> groups = node.isTable() ? Stream.of() : node.transformation().groups().stream();
        return Stream.concat(
                groups.map(group -> group.name() + "=" + normal(group.condition())),
                settings(
                        node,
                        IGNORED.asMatchPredicate()
                                .or(TABLE_NAME.asMatchPredicate())
                                .negate()));
    }

    private static Stream<String> settings(Node node, Predicate<String> names) {
        return node.settings().entries().stream()
                .filter(entry -> !entry.value().isEmpty() && names.test(entry.name()))
                .map(entry -> entry.name() + "="
                        + (entry.name().endsWith("Condition") ? normal(entry.value()) : entry.value()))
                .sorted();
    }

    private static String normal(String expression) {
        try {
            return expression.isEmpty() ? "" : ExpressionPrinter.print(ExpressionParser.parse(expression));
        } catch (SyntaxException e) {
            return expression;
        }
    }

    private static String digest(Stream<String> parts) {
        return UUID.nameUUIDFromBytes(parts.collect(Collectors.joining("\0")).getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
