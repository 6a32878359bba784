package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.Container;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Column;
import io.powerlift.analyzer.lineage.Dataset;
import io.powerlift.analyzer.lineage.Derivation;
import io.powerlift.analyzer.lineage.MappingLineage;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.analyzer.lineage.PortId;
import io.powerlift.analyzer.lineage.Relation;
import io.powerlift.analyzer.lineage.Target;
import io.powerlift.analyzer.lineage.TargetColumn;
import io.powerlift.analyzer.lineage.sql.Tables;
import io.powerlift.analyzer.lineage.trace.PortGraph.Vertex;
import io.powerlift.model.Field;
import io.powerlift.model.Instance;
import io.powerlift.model.Link;
import io.powerlift.model.Port;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.model.Transformation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tracing of one run: its links, its targets, and what the tracers of its transformations share. */
final class RunTrace {
    final PortGraph web = new PortGraph();
    final MappingGraph graph;
    final Datasets datasets;

    private final Run run;
    private final Parameters parameters;
    private final Function<String, Optional<Table>> definitions;
    private final Map<Node, Set<Dataset>> reads = new LinkedHashMap<>();
    private final Set<Dataset> writes = new LinkedHashSet<>();
    private final Set<Note> notes = new LinkedHashSet<>();
    private final Set<Node> called = new HashSet<>();
    private final Map<String, Link> links = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** The function finds a table's definition, by its name, anywhere in the mapping's folder. */
    RunTrace(Run run, Parameters parameters, Function<String, Optional<Table>> definitions) {
        SessionSettings settings = run.settings();
        this.run = run;
        this.parameters = parameters;
        this.definitions = definitions;
        graph = MappingGraph.sketch(run.mapping(), settings);
        datasets = new Datasets(run, settings.settings(), graph, parameters);
        for (Container container : graph.containers()) {
            container
                    .definition()
                    .links()
                    .forEach(link -> links.putIfAbsent(
                            container.instancePrefix() + link.to().instance() + "/"
                                    + link.to().typeName() + "/" + link.to().port(),
                            link));
        }
        TransformationTracer transformations = new TransformationTracer(this);
        for (Node node : graph.nodes()) {
            link(node);
            if (!node.isTable()) {
                transformations.trace(node);
            }
        }
    }

    MappingLineage lineage() {
        List<Target> targets = targets();
        targets.forEach(target -> writes.add(target.dataset()));
        Set<Dataset> read = new LinkedHashSet<>();
        for (Node node : graph.nodes()) {
            if (node.isLive() || called.contains(node) || node.is(Transformation.Kind.STORED_PROCEDURE)) {
                new Scripts(this).trace(node);
                read.addAll(reads.getOrDefault(node, Set.of()));
            }
        }
        return new MappingLineage(
                run.mapping(),
                List.of(),
                web.edges(),
                targets,
                Collections.unmodifiableSet(read),
                Collections.unmodifiableSet(writes),
                List.copyOf(notes));
    }

    /** For each of the changed objects of the model that this run uses, the target columns that it bears on. */
    IdentityHashMap<Object, List<TargetColumn>> affectedBy(Set<Object> changed) {
        Dependencies.record(this, run);
        IdentityHashMap<Object, List<TargetColumn>> affected = new IdentityHashMap<>();
        List<Object> used = web.definitions().stream().filter(changed::contains).toList();
        List<TargetColumn> columns = used.isEmpty()
                ? List.of()
                : targets().stream()
                        .flatMap(target -> target.columns().stream())
                        .toList();
        for (Object definition : used) {
            Set<PortId> reached = web.reach(definition);
            affected.put(
                    definition,
                    columns.stream()
                            .filter(column -> column.linked()
                                    && (reached.contains(column.port())
                                            || reached.contains(new PortId(
                                                    column.port().instance(),
                                                    column.port().typeName(),
                                                    ""))))
                            .toList());
        }
        return affected;
    }

    void reads(Node node, Dataset dataset) {
        reads.computeIfAbsent(node, any -> new LinkedHashSet<>()).add(dataset);
    }

    void writes(Dataset dataset) {
        writes.add(dataset);
    }

    void note(String reason) {
        notes.add(Note.unresolved(reason));
    }

    void calls(Node callee) {
        called.add(callee);
    }

    /** The link that the mapping declares into a port, even if it leads from nowhere. */
    Optional<Link> linkInto(Node node, Port port) {
        return Optional.ofNullable(links.get(node.name() + "/" + node.instance().typeName() + "/" + port.name()));
    }

    String expand(Node node, String text) {
        return parameters.expand(text, run.place(), node.container());
    }

    String sql(Node node, Settings settings, String property) {
        return parameters
                .expandSql(settings.text(property), run.place(), node.container())
                .strip();
    }

    /** The tables that an instance's SQL can name. The mapping's own definitions beat the others of its folder. */
    Tables tables(Node node) {
        String connection = datasets.connection(node);
        return name -> {
            Dataset dataset = Dataset.table(connection, name);
            reads(node, dataset);
            Optional<Table> definition = Stream.concat(node.upstream().stream(), graph.nodes().stream())
                    .filter(other -> !other.isStandIn())
                    .flatMap(other -> other.endpoint().table().stream())
                    .filter(table -> table.format() == null && table.name().equalsIgnoreCase(dataset.bareName()))
                    .findFirst()
                    .or(() -> definitions.apply(dataset.bareName()));
            return new Tables.Known(
                    dataset,
                    definition.stream()
                            .flatMap(table -> table.fields().stream())
                            .map(Field::name)
                            .toList());
        };
    }

    /** A qualifier's tracer follows the links from its sources, since SQL can take their place. */
    private void link(Node node) {
        boolean takesAll = node.is(Transformation.Kind.MAPPLET_INPUT) || node.is(Transformation.Kind.MAPPLET_OUTPUT);
        for (Port port : node.isQualifier() ? List.<Port>of() : node.ports()) {
            Vertex vertex = web.port(node, port);
            Optional<Node.End> source = node.source(port);
            if (source.isPresent()) {
                link(source.get(), vertex, node);
            } else if (linkInto(node, port).isPresent()) {
                Link.End from = linkInto(node, port).get().from();
                vertex.unresolved("The link from " + from.instance() + "." + from.port() + " to " + vertex.id()
                        + " is broken. Run validate for the cause.");
            } else if ((takesAll || port.is(Port.Role.INPUT)) && node.hasLinks() && !node.is(Instance.Kind.TARGET)) {
                String value = port.defaultValue().isBlank()
                        ? "NULL"
                        : port.defaultValue().strip();
                vertex.note(Note.Kind.CONSTANT, value + ", since nothing is linked to " + vertex.id());
            }
        }
    }

    private void link(Node.End source, Vertex vertex, Node node) {
        Node feeder = source.node();
        vertex.from(web.port(feeder, source.port()), Relation.IDENTITY);
        if (feeder.is(Instance.Kind.SOURCE)) {
            for (Dataset dataset : datasets.source(feeder, node).datasets()) {
                reads(node, dataset);
                vertex.from(Derivation.of(new Column(dataset, source.port().name())), Relation.IDENTITY);
            }
        }
        boolean routed = feeder.is(Transformation.Kind.ROUTER);
        web.rows(node)
                .from(
                        routed ? web.part(feeder, source.port().group().toUpperCase(Locale.ROOT)) : web.rows(feeder),
                        Relation.IDENTITY);
    }

    private List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        for (Node node : graph.nodes()) {
            if (node.is(Instance.Kind.TARGET)
                    && node.ports().stream()
                            .anyMatch(port -> linkInto(node, port).isPresent())) {
                Datasets.Found found = datasets.target(node);
                Derivation rows = web.ancestry(web.rows(node)).derivation();
                found.notes().forEach(rows::add);
                if (!node.settings().text("Update Override").isBlank()) {
                    rows.add(Note.unresolved("The Update Override of " + node.name() + " is not followed."));
                }
                for (Dataset dataset : found.datasets()) {
                    Map<String, Column> columns = Datasets.columns(node, dataset);
                    targets.add(new Target(
                            node.name(),
                            dataset,
                            rows.inputs(),
                            rows.notes(),
                            node.ports().stream()
                                    .map(port -> column(node, port, Objects.requireNonNull(columns.get(port.name()))))
                                    .toList()));
                }
            }
        }
        return List.copyOf(targets);
    }

    private TargetColumn column(Node target, Port port, Column column) {
        Vertex vertex = web.port(target, port);
        PortGraph.Ancestry ancestry = web.ancestry(vertex);
        Derivation derivation = ancestry.derivation();
        boolean linked = linkInto(target, port).isPresent();
        if (linked && derivation.lacksOrigin()) {
            derivation.add(
                    ancestry.rules().isEmpty()
                            ? Note.unresolved("The links to " + vertex.id() + " lead from no value.")
                            : new Note(Note.Kind.GENERATED, "a running value of variable ports"));
        }
        return new TargetColumn(vertex.id(), column, linked, derivation.inputs(), ancestry.rules(), derivation.notes());
    }
}
