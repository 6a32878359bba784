package io.powerlift.reports.complexity;

import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.Transformation.Kind;
import io.powerlift.reports.estate.SessionRun;
import io.powerlift.reports.estate.Snippet;
import io.powerlift.reports.estate.Snippets;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Counts what a mapping holds, its mapplets included, and notes its risks. */
public final class MappingSurvey {
    private static final int CALLS_OF_LONG_EXPRESSION = 5;
    private static final Set<String> RUNNING_FUNCTIONS = Set.of("CUME", "MOVINGAVG", "MOVINGSUM", "LAG", "LEAD");

    private final Map<Measure, Integer> counts = new EnumMap<>(Measure.class);
    private final Map<String, Integer> transformations = new TreeMap<>();
    private final Map<String, Integer> functions = new TreeMap<>();
    private final Map<String, Integer> databases = new TreeMap<>();
    private final Map<Risk, Set<String>> risks = new EnumMap<>(Risk.class);

    /** A risk, and the instances and sessions in which it lies. */
    public record Exposure(Risk risk, List<String> places) {}

    public MappingSurvey(MappingGraph graph, List<SessionRun> runs) {
        graph.nodes().forEach(this::add);
        long most = Stream.of(Instance.Kind.SOURCE, Instance.Kind.TARGET)
                .mapToLong(kind ->
                        graph.nodes().stream().filter(node -> node.is(kind)).count())
                .max()
                .orElseThrow();
        count(Measure.SOURCES_OR_TARGETS, (int) most);
        runs.forEach(run -> run.snippets().forEach(snippet -> add(run.name(), snippet)));
    }

    /** The type as the Designer's toolbar names it. */
    public static String typeOf(Node node) {
        if (node.isTable()) {
            return node.is(Instance.Kind.SOURCE) ? "Source" : "Target";
        }
        return switch (node.transformation().kind()) {
            case LOOKUP -> "Lookup";
            case SEQUENCE -> "Sequence Generator";
            case UNION -> "Union";
            case SQL -> "SQL";
            case JAVA -> "Java";
            case HTTP -> "HTTP";
            case XML_PARSER -> "XML Parser";
            case XML_GENERATOR -> "XML Generator";
            case MAPPLET_INPUT -> "Mapplet Input";
            case MAPPLET_OUTPUT -> "Mapplet Output";
            default -> node.instance().typeName();
        };
    }

    public Complexity complexity() {
        return Complexity.of(counts);
    }

    public Map<String, Integer> transformations() {
        return transformations;
    }

    public Map<String, Integer> functions() {
        return functions;
    }

    /** The sources and targets, by their kind of database. */
    public Map<String, Integer> databases() {
        return databases;
    }

    public List<Exposure> risks() {
        return risks.entrySet().stream()
                .map(risk -> new Exposure(risk.getKey(), List.copyOf(risk.getValue())))
                .toList();
    }

    private void add(Node node) {
        Snippets.of(node).forEach(snippet -> add(node.name(), snippet));
        if (node.isTable()) {
            String type = node.table().databaseType();
            databases.merge(type.isEmpty() ? "Not stated" : type, 1, Integer::sum);
        } else if (!node.is(Kind.MAPPLET_INPUT) && !node.is(Kind.MAPPLET_OUTPUT)) {
            transformations.merge(typeOf(node), 1, Integer::sum);
            count(Measure.TRANSFORMATIONS, 1);
            addKind(node);
            addPorts(node);
        }
    }

    private void addKind(Node node) {
        if (node.is(Kind.LOOKUP)) {
            count(Measure.LOOKUPS, 1);
            if (node.settings().flag("Dynamic Lookup Cache", false)) {
                note(Risk.DYNAMIC_CACHE, node.name());
            }
        } else if (node.is(Kind.JOINER) || node.instance().sources().size() > 1) {
            count(Measure.JOINS, 1);
        } else if (node.is(Kind.NORMALIZER) || node.is(Kind.VSAM_NORMALIZER)) {
            count(Measure.NORMALIZERS, 1);
        } else if (node.is(Kind.JAVA)) {
            note(Risk.JAVA_CODE, node.name());
        }
    }

    /** A variable that reads itself, or one below it, gets the value of the row before. */
    private void addPorts(Node node) {
        Set<String> notYetSet = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        node.ports(Port.Role.VARIABLE).forEach(variable -> notYetSet.add(variable.name()));
        for (Port port : node.ports()) {
            Terms terms = addExpression(port.expression());
            boolean isVariable = port.is(Port.Role.VARIABLE);
            if ((isVariable && terms.names().stream().anyMatch(notYetSet::contains))
                    || !Collections.disjoint(terms.calls(), RUNNING_FUNCTIONS)) {
                note(Risk.ROW_STATE, node.name());
            }
            if (isVariable) {
                notYetSet.remove(port.name());
            }
        }
    }

    private void add(String place, Snippet snippet) {
        switch (snippet.kind()) {
            case EXPRESSION -> addExpression(snippet.text());
            case SQL -> note(Risk.SQL_OVERRIDE, place);
            case COMMAND -> note(Risk.SHELL_COMMAND, place);
            case JAVA, PROPERTY -> {}
        }
    }

    private Terms addExpression(String text) {
        Terms terms = Terms.of(text);
        terms.calls().forEach(call -> functions.merge(call, 1, Integer::sum));
        count(Measure.CALLS, terms.calls().size());
        count(Measure.LONG_EXPRESSIONS, terms.calls().size() >= CALLS_OF_LONG_EXPRESSION ? 1 : 0);
        return terms;
    }

    private void count(Measure measure, int more) {
        counts.merge(measure, more, Integer::sum);
    }

    private void note(Risk risk, String place) {
        risks.computeIfAbsent(risk, unused -> new LinkedHashSet<>()).add(place);
    }
}
