package io.powerlift.reports.cutover;

import io.powerlift.analyzer.graph.Container;
import io.powerlift.analyzer.graph.MappingGraph;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.lineage.trace.Parameters;
import io.powerlift.analyzer.program.Definitions;
import io.powerlift.model.Catalog;
import io.powerlift.model.Instance;
import io.powerlift.model.Mapping;
import io.powerlift.model.Port;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Transformation.Kind;
import io.powerlift.model.Variable;
import io.powerlift.model.Workflow;
import io.powerlift.model.Workflow.TaskInstance;
import io.powerlift.reports.estate.Entry;
import io.powerlift.reports.estate.Estate;
import io.powerlift.reports.estate.Ref;
import io.powerlift.reports.estate.SessionRun;
import io.powerlift.reports.estate.Snippet;
import io.powerlift.reports.estate.Snippets;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.value.Secrets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects what the exports lack, and what changes on the day. Safe to fill from several threads. */
public final class Checklist {
    private static final String CONNECTION = "Connection Information";
    private static final String PARAMETER_FILE = "Parameter Filename";
    private static final Pattern SQL_COMMENT_OR_STRING = Pattern.compile("(?s)--[^\\n]*|/\\*.*?\\*/|'[^']*'");
    private static final Pattern SQL_CLOCK = Pattern.compile("(?i)(?<![\\w$.])(SYSDATE|SYSTIMESTAMP|LOCALTIMESTAMP"
            + "|CURRENT[_ ](DATE|TIME|TIMESTAMP)|GET(UTC)?DATE|SYS(UTC)?DATETIME|(NOW|CURDATE)(?=\\s*\\())\\b");
    private static final Comparator<Key> ORDER = Comparator.comparing(Key::topic)
            .thenComparing(Key::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Key::name)
            .thenComparing(Key::detail)
            .thenComparing(Key::code);

    private final Estate estate;
    private final Parameters parameters;
    private final Map<Key, Set<Ref>> users = new ConcurrentHashMap<>();

    /** @param code a command, or cron lines; empty for most topics */
    public record Item(Topic topic, String name, String detail, String code, List<Ref> usedBy) {}

    private record Key(Topic topic, String name, String detail, String code) {}

    public Checklist(Estate estate, Parameters parameters) {
        this.parameters = parameters;
        this.estate = estate;
    }

    public List<Item> items() {
        return users.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(ORDER))
                .map(item -> new Item(
                        item.getKey().topic(),
                        item.getKey().name(),
                        item.getKey().detail(),
                        item.getKey().code(),
                        item.getValue().stream()
                                .sorted(Comparator.comparing(Ref::page))
                                .toList()))
                .toList();
    }

    public void addMapping(Entry<Mapping> mapping, MappingGraph graph) {
        Optional<Ref> user = Optional.of(mapping.ref());
        for (Container container : graph.containers()) {
            addMissing(container, user);
            for (Variable variable : container.definition().variables()) {
                if (variable.kind() != Variable.Kind.PARAMETER) {
                    add(Topic.SAVED_VALUE, container.variablePrefix() + variable.name(), "Mapping variable", user);
                }
            }
        }
        for (Node node : graph.nodes()) {
            Snippets.of(node).forEach(snippet -> add(node.name(), snippet, user));
            if (!node.isTable()) {
                addTransformation(node, estate.runs(mapping.ref()), user);
            }
        }
    }

    public void addRun(SessionRun run) {
        Optional<Ref> user = run.workflow().or(() -> run.mapping().map(Entry::ref));
        Settings settings = run.settings().settings();
        if (run.mapping().isEmpty()) {
            missing(
                    "Mapping",
                    run.session().definition().mapping(),
                    run.session().catalog(),
                    user);
        }
        for (SessionSettings.Component component : run.settings().components()) {
            if (component.task() == null
                    && run.session().catalog().task(component.taskName()).isEmpty()) {
                missing("Task", component.taskName(), run.session().catalog(), user);
            }
        }
        add(Topic.PARAMETER_FILE, settings.text(PARAMETER_FILE), "", user);
        run.snippets().forEach(snippet -> add(run.name(), snippet, user));
        for (SessionSettings.Extension extension : run.settings().extensions()) {
            extension.connections().forEach(connection -> addConnection(connection.name(), run, user));
        }
        for (SessionSettings.InstanceOverride override : run.settings().overrides()) {
            if (!hasConnection(run, override.instance(), override.typeName())) {
                addConnection(override.settings().text(CONNECTION), run, user);
            }
        }
    }

    public void addGraph(Entry<Workflow> graph, Optional<Schedule> schedule) {
        Optional<Ref> user = Optional.of(graph.ref());
        Workflow workflow = graph.definition();
        add(Topic.PARAMETER_FILE, workflow.settings().text(PARAMETER_FILE), "", user);
        schedule.ifPresent(it ->
                add(new Key(Topic.SCHEDULE, workflow.name(), it.description(), String.join("\n", it.cron())), user));
        workflow.variables().stream()
                .filter(Variable::persistent)
                .forEach(variable -> add(Topic.SAVED_VALUE, variable.name(), "Persistent workflow variable", user));
        var definitions = new Definitions(graph.found());
        for (TaskInstance instance : workflow.instances()) {
            definitions.task(instance).stream()
                    .flatMap(it -> Snippets.of(it).stream())
                    .forEach(snippet -> add(instance.name(), snippet, user));
            if (!definitions.isDefined(instance)) {
                missing(instance.type(), instance.definition(), graph.catalog(), user);
            }
        }
    }

    private void addMissing(Container container, Optional<Ref> user) {
        Catalog catalog = container.catalog();
        for (Instance instance : container.definition().instances()) {
            String name = instance.definition();
            boolean found = switch (instance.kind()) {
                case SOURCE -> catalog.source(instance.database(), name).isPresent();
                case TARGET -> catalog.target(name).isPresent();
                case MAPPLET -> catalog.mapplet(name).isPresent();
                case TRANSFORMATION ->
                    !instance.reusable() || catalog.transformation(name).isPresent();
            };
            if (!found) {
                missing(instance.typeName(), name, catalog, user);
            }
        }
    }

    private void addTransformation(Node node, List<SessionRun> runs, Optional<Ref> user) {
        Settings settings = node.settings();
        if (node.is(Kind.STORED_PROCEDURE)) {
            add(Topic.STORED_PROCEDURE, settings.text("Stored Procedure Name", node.name()), "", user);
        } else if (node.is(Kind.SEQUENCE) && !settings.flag("Reset", false)) {
            String detail = "Sequence Generator, exported at " + settings.text("Current Value", "1");
            add(Topic.SAVED_VALUE, node.definitionPath(), detail, user);
        } else if (settings.text("Lookup policy on multiple match").equalsIgnoreCase("Use Any Value")) {
            add(Topic.NOT_REPRODUCIBLE, node.name(), "Use Any Value: of several matches, any may be returned", user);
        } else if (!settings.flag("Reset", false)
                && !settings.flag("Restart", false)
                && node.ports(Port.Role.GENERATED_KEY).stream().anyMatch(node::isLinkedOnward)) {
            add(Topic.SAVED_VALUE, node.definitionPath(), "Generated key", user);
        }
        if (!settings.text("Source Type").equalsIgnoreCase("Flat File")) {
            String type = node.instance().typeName();
            if (runs.isEmpty()) {
                addConnection(settings.text(CONNECTION), user);
            }
            runs.stream()
                    .filter(run -> !hasConnection(run, node.name(), type))
                    .filter(run -> run.settings()
                            .override(node.name(), type)
                            .flatMap(override -> override.settings().find(CONNECTION))
                            .isEmpty())
                    .forEach(run -> addConnection(settings.text(CONNECTION), run, user));
        }
    }

    private static boolean hasConnection(SessionRun run, String instance, String typeName) {
        return run.settings().extension(instance, typeName).stream()
                .flatMap(extension -> extension.connections().stream())
                .anyMatch(connection -> !connection.name().isBlank());
    }

    private void addConnection(String written, SessionRun run, Optional<Ref> user) {
        String bare = DatabaseRef.bareName(written);
        String name = DatabaseRef.bareName(run.settings().settings().text(bare + " connection value", bare));
        addConnection(parameters.find(name, run.place()).orElse(name), user);
    }

    /** Without a value, $Source and $Target stand for a connection that is listed anyway. */
    private void addConnection(String written, Optional<Ref> user) {
        String name = DatabaseRef.bareName(written);
        if (!DatabaseRef.isVariable(name)) {
            add(Topic.CONNECTION, name, name.startsWith("$") ? "A parameter file names the connection" : "", user);
        }
    }

    private void add(String place, Snippet snippet, Optional<Ref> user) {
        if (snippet.kind() == Snippet.Kind.COMMAND) {
            add(new Key(Topic.SCRIPT, snippet.label(), "", snippet.text()), user);
        } else if (snippet.kind() == Snippet.Kind.SQL) {
            Matcher clock = SQL_CLOCK.matcher(
                    SQL_COMMENT_OR_STRING.matcher(snippet.text()).replaceAll(" "));
            if (clock.find()) {
                String detail = snippet.label() + " reads the database's clock: "
                        + clock.group().toUpperCase(Locale.ROOT);
                add(Topic.NOT_REPRODUCIBLE, place, detail, user);
            }
        }
    }

    private void missing(String type, String name, Catalog catalog, Optional<Ref> user) {
        add(Topic.MISSING_OBJECT, name, type + " in folder " + catalog.folderName(), user);
    }

    private void add(Topic topic, String name, String detail, Optional<Ref> user) {
        if (!name.isBlank()) {
            add(new Key(topic, Secrets.masked(name.strip()), detail, ""), user);
        }
    }

    private void add(Key key, Optional<Ref> user) {
        Set<Ref> known = users.computeIfAbsent(key, unused -> ConcurrentHashMap.newKeySet());
        user.ifPresent(known::add);
    }
}
