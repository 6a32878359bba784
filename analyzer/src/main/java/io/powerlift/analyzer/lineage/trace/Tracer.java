package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.lineage.Lineage;
import io.powerlift.analyzer.lineage.MappingLineage;
import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Folder;
import io.powerlift.model.Mapping;
import io.powerlift.model.Repository;
import io.powerlift.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Traces the mappings of a repository. Safe for use by several threads. */
public final class Tracer {
    private final Repository repository;
    private final Parameters parameters;
    /** The relational definitions, by folder and name, which tell what an unqualified name or a star means in SQL. */
    private final Map<String, Table> tables = new HashMap<>();

    /** A target column, in one mapping. */
    public record Affected(String folder, String mapping, String target, String column) {}

    public Tracer(Repository repository) {
        this(repository, Parameters.NONE);
    }

    public Tracer(Repository repository, Parameters parameters) {
        this.repository = repository;
        this.parameters = parameters;
        for (Folder folder : repository.folders()) {
            for (Folder.Member member : folder.members()) {
                if (member.definition() instanceof Table table && table.format() == null) {
                    tables.putIfAbsent(key(folder.name(), table.name()), table);
                }
            }
        }
    }

    /** The mapping alone, without what any session changes. */
    public MappingLineage trace(Found<Mapping> mapping) {
        return tracing(Run.alone(mapping)).lineage();
    }

    public Lineage estate() {
        return new Lineage(
                eachMapping(variants -> variants).stream().flatMap(List::stream).toList());
    }

    /** Gives the function each mapping's lineages, in parallel, and keeps its results in the repository's order. */
    public <T> List<T> eachMapping(Function<List<MappingLineage>, T> function) {
        return runsByMapping().parallelStream()
                .map(this::variants)
                .map(function)
                .toList();
    }

    /** The target columns that each of these objects of the model bears on. The set and the result go by identity. */
    public IdentityHashMap<Object, Set<Affected>> affectedBy(Set<Object> definitions) {
        IdentityHashMap<Object, Set<Affected>> affected = new IdentityHashMap<>();
        runsByMapping().parallelStream()
                .flatMap(List::stream)
                .map(run -> Map.entry(run.mapping(), tracing(run).affectedBy(definitions)))
                .forEachOrdered(found -> found.getValue()
                        .forEach((definition, columns) -> columns.forEach(
                                column -> affected.computeIfAbsent(definition, any -> new LinkedHashSet<>())
                                        .add(new Affected(
                                                found.getKey().catalog().folderName(),
                                                found.getKey().definition().name(),
                                                column.port().instance(),
                                                column.port().port())))));
        return affected;
    }

    /** Sessions that give the same lineage share it. */
    private List<MappingLineage> variants(List<Run> runs) {
        Map<List<Object>, MappingLineage> variants = new LinkedHashMap<>();
        IdentityHashMap<MappingLineage, List<String>> sessions = new IdentityHashMap<>();
        for (Run run : runs) {
            MappingLineage lineage = tracing(run).lineage();
            MappingLineage first = variants.computeIfAbsent(
                    List.of(lineage.targets(), lineage.reads(), lineage.writes(), lineage.notes()), any -> lineage);
            if (!run.layers().isEmpty()) {
                sessions.computeIfAbsent(first, any -> new ArrayList<>()).add(run.name());
            }
        }
        return variants.values().stream()
                .map(lineage -> lineage.runBy(List.copyOf(sessions.getOrDefault(lineage, List.of()))))
                .toList();
    }

    /** In the order of {@link Repository#mappings()}. Several files can hold one mapping over different definitions. */
    private List<List<Run>> runsByMapping() {
        IdentityHashMap<Mapping, List<Found<Mapping>>> copies = new IdentityHashMap<>();
        List<Found<Mapping>> mappings = repository.mappings();
        mappings.forEach(found -> copies.computeIfAbsent(found.definition(), any -> new ArrayList<>(1))
                .add(found));
        IdentityHashMap<Found<Mapping>, List<Run>> runs = new IdentityHashMap<>();
        for (Run run : Run.ofSessions(repository)) {
            copies.getOrDefault(run.mapping().definition(), List.of()).stream()
                    .min(Comparator.comparing(copy -> !copy.catalog()
                            .file()
                            .equals(run.mapping().catalog().file())))
                    .ifPresent(copy -> runs.computeIfAbsent(copy, any -> new ArrayList<>())
                            .add(new Run(copy, run.place(), run.layers())));
        }
        return mappings.stream()
                .map(found -> runs.getOrDefault(found, List.of(Run.alone(found))))
                .toList();
    }

    private RunTrace tracing(Run run) {
        String folder = run.mapping().catalog().folderName();
        return new RunTrace(run, parameters, name -> Optional.ofNullable(tables.get(key(folder, name))));
    }

    private static String key(String folder, String table) {
        return (folder + "/" + table).toUpperCase(Locale.ROOT);
    }
}
