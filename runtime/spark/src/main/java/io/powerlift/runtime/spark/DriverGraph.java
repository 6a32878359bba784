package io.powerlift.runtime.spark;

import io.powerlift.runtime.cache.CacheFile;
import io.powerlift.runtime.connector.ServiceBinding;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.engine.RelayFlow;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.file.StreamSource;
import io.powerlift.runtime.file.TableInput;
import io.powerlift.runtime.file.TableOutput;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.file.HadoopSource;
import io.powerlift.runtime.spark.file.HadoopTarget;
import io.powerlift.runtime.spark.file.Place;
import io.powerlift.runtime.spark.file.TableFromFiles;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.MappingGraph;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.task.TaskPlan;
import io.powerlift.runtime.spark.wire.Entry;
import io.powerlift.runtime.spark.wire.Sessions;
import io.powerlift.runtime.spark.wire.Snapshot;
import io.powerlift.runtime.value.SessionFailure;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Declares a mapping on the driver's engine, with stand-ins that play back the parts that run in tasks. */
final class DriverGraph {
    private final SessionContext session;
    private final Cluster cluster;
    private final MappingGraph graph;
    private final Placement placement;
    private final Pipelines pipelines;
    private final Map<Vertex, HadoopTarget> folders = new HashMap<>();
    private final Map<Edge, Rows<?>> declared = new HashMap<>();

    DriverGraph(Mapping mapping, SessionContext session, Cluster cluster) {
        this.session = session;
        this.cluster = cluster;
        graph = MappingGraph.of(mapping);
        session.bindings().forEach(this::checkBoundFile);
        Snapshot snapshot = new Snapshot(session);
        placement = new Placement(graph, session, snapshot);
        for (Vertex vertex : graph.vertices()) {
            if (vertex.kind == Vertex.Kind.TARGET
                    && session.options().testLoadRows() == 0
                    && written(vertex) instanceof FileTarget file) {
                HadoopTarget.of(
                                file,
                                vertex.input().layout(),
                                cluster.wantsOneFile(vertex.name),
                                session,
                                cluster.hadoop())
                        .ifPresent(folder -> folders.put(vertex, folder));
            } else if (!placement.isRemote(vertex)
                    && vertex.inputs.stream().anyMatch(in -> placement.isRemote(in.producer))
                    && vertex.kind != Vertex.Kind.TARGET) {
                session.log("From " + vertex.name + " on, the rows are processed on the driver.");
            } else if (vertex.numbers() && !placement.isRemote(vertex)) {
                session.log("The rows of " + vertex.name + " get their sequence numbers on the driver.");
            }
        }
        TaskPlan.Program program =
                new TaskPlan.Program(mapping.getClass(), session.options().sourceRowType());
        pipelines = new Pipelines(cluster, session, placement, program, snapshot, folders);
    }

    private void checkBoundFile(Binding binding) {
        String instance = binding instanceof StreamSource source ? source.instance() : binding.name();
        boolean takesAny = binding instanceof FileSource
                || binding instanceof FileTarget
                || binding instanceof TableInput
                || binding instanceof TableOutput;
        boolean takesFile = binding instanceof SourceBinding
                || binding instanceof TargetBinding
                || binding instanceof ServiceBinding;
        if (takesFile
                && !takesAny
                && (Place.needsHadoop(binding.name(), session) || Place.needsHadoop(instance, session))) {
            throw new SessionFailure(
                    instance + " cannot be bound to a URI or to Parquet, as flat files, tables and cached"
                            + " lookups can. Give it a file on the driver.");
        }
    }

    private TargetBinding written(Vertex target) {
        TargetBinding binding = session.binding(target.name, TargetBinding.class);
        return binding instanceof TableOutput table && Place.needsHadoop(target.name, session)
                ? table.asFile()
                : binding;
    }

    /** The session as the driver's engine sees it. */
    SessionContext driverSession() {
        return Sessions.overriding(session, "binding", (method, arguments) -> {
            Object binding = Sessions.ask(session, method, arguments);
            if (SourceBinding.class.equals(arguments[1]) && binding instanceof SourceBinding source) {
                return new DriverSource(source);
            }
            return folders.values().stream()
                    .filter(folder -> binding instanceof TargetBinding target
                            && target.name().equals(folder.name()))
                    .<Object>map(folder -> folder)
                    .findFirst()
                    .orElse(binding);
        });
    }

    void declare(RelayFlow flow) {
        int loadGroup = 0;
        for (Vertex vertex : graph.vertices()) {
            if (vertex.kind == Vertex.Kind.LOOKUP || vertex.kind == Vertex.Kind.LOOKUP_SOURCE) {
                continue;
            }
            for (; loadGroup < vertex.loadGroup; loadGroup++) {
                flow.nextLoadGroup();
            }
            Iterator<? extends Rows<?>> outputs = placement.isRemote(vertex)
                    ? standIn(vertex, flow).iterator()
                    : vertex.declareOn(
                                    flow,
                                    vertex.inputs.stream()
                                            .map(input -> rows(input, flow))
                                            .toList())
                            .iterator();
            vertex.outputs.values().forEach(edge -> declared.put(edge, outputs.next()));
        }
    }

    private Rows<Row> rows(Edge edge, Flow flow) {
        return placement.isRemote(edge.producer) ? StandIns.decode(flow, declared(edge), edge) : declared(edge);
    }

    private <R extends Row> Rows<R> declared(Edge edge) {
        return MappingGraph.typed(Objects.requireNonNull(declared.get(edge)));
    }

    private List<Rows<Entry>> standIn(Vertex vertex, RelayFlow flow) {
        List<Rows<Entry>> inputs =
                vertex.inputs.stream().map(this::<Entry>declared).toList();
        Rows<Entry> entries = switch (vertex.kind) {
            case SOURCE -> flow.source(vertex.name, Entry.LAYOUT);
            case PARALLEL -> inputs.get(0);
            case UNION -> flow.union(vertex.name, inputs);
            case JOIN ->
                flow.relayJoin(
                        vertex.name,
                        inputs.get(0),
                        inputs.get(1),
                        () -> pipelines.broadcastMaster(vertex),
                        () -> pipelines.fromJoiner(vertex));
            default -> flow.relay(vertex.name, inputs.get(0), () -> pipelines.fromOperator(vertex));
        };
        Flow.LookupTable[] lookups = new Flow.LookupTable[vertex.lookups.size()];
        for (int i = 0; i < lookups.length; i++) {
            lookups[i] = vertex.lookups.get(i).declareOn(flow);
            flow.watch(lookups[i], pipelines.supply(vertex.lookups.get(i))::add);
        }
        return StandIns.forward(flow, entries, vertex, placement, lookups);
    }

    /** The lookup of this name, unless the driver needs its rows: for a stage of its own, or for a persistent cache. */
    private Optional<Vertex.Table> lookupOfTasksAlone(String name) {
        Predicate<Vertex.Table> named = table -> table.name().equals(name);
        List<Vertex> users = graph.vertices().stream()
                .filter(vertex -> vertex.lookups.stream().anyMatch(named))
                .toList();
        boolean persistent = session.bindings().stream()
                .anyMatch(binding ->
                        binding instanceof CacheFile && binding.name().equals(name));
        return persistent || !users.stream().allMatch(placement::isRemote)
                ? Optional.empty()
                : users.stream()
                        .flatMap(user -> user.lookups.stream())
                        .filter(named)
                        .findFirst();
    }

    /** Opened for entries, it has tasks run its pipeline. Opened for rows, it reads URIs and folders too. */
    private final class DriverSource implements SourceBinding {
        private final SourceBinding source;

        DriverSource(SourceBinding source) {
            this.source = source;
        }

        @Override
        @SuppressWarnings("unchecked") // R is Entry where the layout is, and a lookup's tapes hold no rows.
        public <R extends Row> Source<R> open(Layout<R> layout, SessionContext unused) {
            if (layout.equals(Entry.LAYOUT)) {
                Vertex qualifier = graph.vertices().stream()
                        .filter(vertex -> vertex.kind == Vertex.Kind.SOURCE && vertex.name.equalsIgnoreCase(name()))
                        .findFirst()
                        .orElseThrow();
                return (Source<R>) pipelines.fromSource(
                        qualifier, reader(qualifier.output().layout()));
            }
            SourceBinding reader = reader(layout);
            if (reader instanceof FileSource file) {
                Optional<HadoopSource<R>> files = HadoopSource.find(file, layout, session, cluster.hadoop());
                if (files.isPresent()) {
                    return lookupOfTasksAlone(name())
                            .filter(table -> pipelines
                                    .supply(table)
                                    .wouldJoin(files.get().size()))
                            .map(table -> (Source<R>) pipelines.fromLookup(table, file, files.get()))
                            .orElse(files.get());
                }
            }
            return reader.open(layout, session);
        }

        private SourceBinding reader(Layout<?> layout) {
            return source instanceof TableInput table
                    ? TableFromFiles.of(table, layout, session, cluster.hadoop())
                    : source;
        }

        @Override
        public String name() {
            return source.name();
        }

        @Override
        public List<Touch> touches(SessionContext unused) {
            return source.touches(session);
        }

        @Override
        public void beforeLoad(SessionContext unused) {
            source.beforeLoad(session);
        }

        @Override
        public void afterLoad(SessionContext unused) {
            source.afterLoad(session);
        }

        @Override
        public String identity(SessionContext unused) {
            return source.identity(session);
        }
    }
}
