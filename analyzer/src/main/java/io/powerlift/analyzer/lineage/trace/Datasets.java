package io.powerlift.analyzer.lineage.trace;

import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.Column;
import io.powerlift.analyzer.lineage.Dataset;
import io.powerlift.analyzer.lineage.Note;
import io.powerlift.model.Field;
import io.powerlift.model.FileFormat;
import io.powerlift.model.Instance;
import io.powerlift.model.Port;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the tables and files behind the instances of one run. */
final class Datasets {
    private static final Pattern FILE_KIND = Pattern.compile("(?i)FILE|XML|VSAM|PWX_SEQ");
    private static final Pattern ONE_PARAMETER = Pattern.compile("\\$[$\\w]+");

    private final Run run;
    private final Settings session;
    private final MappingGraph graph;
    private final Parameters parameters;

    /** The notes say what is unknown about where the data is. */
    record Found(List<Dataset> datasets, List<Note> notes) {}

    Datasets(Run run, Settings session, MappingGraph graph, Parameters parameters) {
        this.run = run;
        this.session = session;
        this.graph = graph;
        this.parameters = parameters;
    }

    /** The session's reader or writer decides, and else the definition. */
    static boolean isFile(Node node) {
        String defined = node.endpoint()
                .table()
                .map(Table::databaseType)
                .orElseGet(() -> node.settings().text("Source Type"));
        return FILE_KIND
                        .matcher(node.endpoint()
                                .extension()
                                .map(SessionSettings.Extension::subtype)
                                .orElse(defined))
                        .find()
                || defined.startsWith("PWX_SEQ");
    }

    Found source(Node source, Node qualifier) {
        return isFile(source)
                ? files(source, source.table().name(), "Source file directory", "Source filename")
                : table(
                        source,
                        connection(qualifier),
                        source.settings().text("Owner Name", source.table().owner()),
                        "Source Table Name");
    }

    Found target(Node target) {
        if (!isFile(target)) {
            return table(target, connection(target), settings(target).text("Table Name Prefix"), "Target Table Name");
        }
        boolean merged = target.endpoint().partitions().size() > 1
                && !settings(target).text("Merge Type", "No Merge").equalsIgnoreCase("No Merge");
        return merged
                ? files(target, target.table().name(), "Merge File Directory", "Merge File Name")
                : files(target, target.table().name(), "Output file directory", "Output filename");
    }

    Found lookup(Node lookup) {
        String name = expand(lookup.settings().text("Lookup table name"), lookup);
        String definition = name.isEmpty() ? lookup.transformation().name() : name;
        return isFile(lookup)
                ? files(lookup, definition, "Lookup source file directory", "Lookup source filename")
                : new Found(List.of(Dataset.table(connection(lookup), unquoted(definition))), unnamed(lookup, name));
    }

    /** The connection of an instance that reads, writes or runs SQL. Without a session, a source's database label. */
    String connection(Node node) {
        String role = node.isQualifier() ? DatabaseRef.SOURCE : DatabaseRef.TARGET;
        String named = node.endpoint().extension().stream()
                .flatMap(extension -> extension.connections().stream())
                .map(SessionSettings.Connection::name)
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElseGet(() -> node.settings().text("Connection Information", role));
        String bare = DatabaseRef.bareName(named);
        String name = DatabaseRef.bareName(
                expand(DatabaseRef.bareName(session.text(bare + " connection value", bare)), node));
        if (!DatabaseRef.isVariable(name)) {
            return name;
        }
        if (node.isQualifier() || node.is(Instance.Kind.TARGET)) {
            return node.isQualifier()
                    ? node.upstream().stream()
                            .map(source -> source.instance().database())
                            .findFirst()
                            .orElse("")
                    : "";
        }
        boolean ofSources = name.equalsIgnoreCase(DatabaseRef.SOURCE);
        List<String> candidates = graph.nodes().stream()
                .filter(other -> ofSources
                        ? other.isQualifier() && other.upstream().stream().noneMatch(Datasets::isFile)
                        : other.is(Instance.Kind.TARGET) && !isFile(other))
                .map(this::connection)
                .distinct()
                .toList();
        return candidates.size() == 1 ? candidates.get(0) : name;
    }

    /** The columns of a source, target or lookup in one of its datasets, by name. */
    static Map<String, Column> columns(Node node, Dataset dataset) {
        Map<String, Column> columns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Optional<FileFormat> format = node.endpoint()
                .format()
                .filter(any -> dataset.kind() == Dataset.Kind.FILE
                        && node.ports().stream().allMatch(port -> port.group().isEmpty()));
        boolean delimited = format.map(FileFormat::delimited).orElse(false);
        Map<String, Field> fields = new HashMap<>();
        node.endpoint()
                .table()
                .ifPresent(table -> flattened(table.fields()).forEach(field -> fields.put(field.name(), field)));
        long next = 0;
        for (Port port : node.is(Instance.Kind.TRANSFORMATION) ? node.ports(Port.Role.LOOKUP) : node.ports()) {
            Field field = fields.get(port.name());
            Column.Span span = null;
            if (format.isPresent() && (field == null || !field.fileName())) {
                long start = !delimited && field != null && node.is(Instance.Kind.SOURCE)
                        ? field.storage().offset()
                        : next;
                next = start
                        + (delimited
                                ? 1
                                : field == null
                                        ? port.type().precision()
                                        : field.storage().length());
                span = next > start ? new Column.Span(delimited, start, next) : null;
            }
            columns.putIfAbsent(port.name(), new Column(dataset, port.name(), span));
        }
        return columns;
    }

    static Stream<Field> flattened(List<Field> fields) {
        return fields.stream().flatMap(field -> Stream.concat(Stream.of(field), flattened(field.children())));
    }

    /** The settings as each partition sees them. */
    static List<Settings> byPartition(Node node, Settings settings) {
        return node.endpoint().partitionsIn(settings).stream()
                .map(settings::forPartition)
                .toList();
    }

    private Found table(Node node, String connection, String owner, String property) {
        String definition = node.table().name();
        String given = unquoted(expand(settings(node).text(property, definition), node));
        String name = ONE_PARAMETER.matcher(given).matches() ? definition : given;
        String prefix = unquoted(expand(owner, node)).replaceFirst("\\.$", "");
        String qualified = prefix.isEmpty() || name.contains(".") ? name : prefix + "." + name;
        return new Found(
                List.of(new Dataset(
                        Dataset.Kind.TABLE,
                        connection,
                        qualified,
                        name.equalsIgnoreCase(definition) ? "" : definition)),
                unnamed(node, given));
    }

    private Found files(Node node, String definition, String directoryProperty, String nameProperty) {
        Set<Dataset> files = new LinkedHashSet<>();
        Set<Note> notes = new LinkedHashSet<>();
        for (Settings settings : byPartition(node, settings(node))) {
            String given = expand(settings.text(nameProperty), node).replace('\\', '/');
            int slash = given.lastIndexOf('/');
            String directory = (expand(settings.text(directoryProperty), node).replace('\\', '/') + "/"
                            + given.substring(0, slash + 1))
                    .replaceAll("(?<=.)/+", "/")
                    .replaceFirst("/$", "");
            String name = given.substring(slash + 1);
            if (settings.text("Input Type", settings.text("Output Type")).equalsIgnoreCase("Command")) {
                notes.add(Note.unresolved("A shell command takes the place of the file of " + node.name() + "."));
                name = "";
            } else if (settings.text("Source filetype", settings.text("Lookup source filetype"))
                    .equalsIgnoreCase("Indirect")) {
                notes.add(Note.unresolved(
                        node.name() + " reads the files that " + name + " lists, which the exports do not name."));
            }
            notes.addAll(unnamed(node, name));
            boolean named = !name.isEmpty() && !ONE_PARAMETER.matcher(name).matches();
            files.add(new Dataset(Dataset.Kind.FILE, directory, named ? name : definition, named ? definition : ""));
        }
        return new Found(List.copyOf(files), List.copyOf(notes));
    }

    private static List<Note> unnamed(Node node, String name) {
        return ONE_PARAMETER.matcher(name).matches()
                ? List.of(Note.unresolved("The data of " + node.name() + " is named by " + name
                        + ", which has no value. Give it with --param-file."))
                : List.of();
    }

    /** The properties of an instance, with those of its reader or writer. */
    static Settings settings(Node node) {
        return node.settings()
                .overriddenBy(node.endpoint()
                        .extension()
                        .map(SessionSettings.Extension::settings)
                        .orElse(Settings.NONE));
    }

    private static String unquoted(String name) {
        return name.replaceAll("[\"`\\[\\]]", "");
    }

    private String expand(String text, Node node) {
        return parameters.expand(text, run.place(), node.container()).strip();
    }
}
