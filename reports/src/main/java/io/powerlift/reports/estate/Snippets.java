package io.powerlift.reports.estate;

import io.powerlift.analyzer.graph.Node;
import io.powerlift.model.Catalog;
import io.powerlift.model.Group;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Task;
import io.powerlift.model.Transformation;
import io.powerlift.reports.estate.Snippet.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the expressions, SQL, Java and shell commands in an object. */
public final class Snippets {
    private static final Map<String, Kind> PROPERTIES = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        declare(Kind.EXPRESSION, Transformation.EXPRESSION_PROPERTIES.toArray(String[]::new));
        declare(Kind.EXPRESSION, "Decision Name");
        declare(Kind.SQL, "Sql Query", "User Defined Join", "Source Filter", "Pre SQL", "Post SQL", "Update Override");
        declare(Kind.SQL, "Lookup Sql Override", "Lookup Source Filter", "SQL_Query");
        declare(Kind.JAVA, "Import_Packages_Snippet", "Helper_Code_Snippet", "OnInputRow_Method_Snippet");
        declare(Kind.JAVA, "OnEndOfData_Method_Snippet", "OnTransaction_Method_Snippet", "Infa_Functions_Snippet");
        declare(Kind.PROPERTY, "Join Condition", "Join Type", "Lookup condition", "Lookup table name");
        declare(Kind.PROPERTY, "Lookup policy on multiple match", "Top/Bottom", "Number of Ranks", "HTTPMetaData");
        declare(Kind.PROPERTY, "Stored Procedure Name", "Call Text", "Source Table Name", "Target Table Name");
        declare(Kind.PROPERTY, "Filewatch name", "Control Option", "Email User Name", "Email Subject");
    }

    private Snippets() {}

    /** Everything but the expressions of its ports. */
    public static List<Snippet> of(Node node) {
        Stream<Group> groups = node.isTable() ? Stream.of() : node.transformation().groups().stream();
        return Stream.concat(
                        groups.filter(group -> !group.condition().isBlank())
                                .map(group -> new Snippet(Kind.EXPRESSION, "Group " + group.name(), group.condition())),
                        of("", node.settings()))
                .toList();
    }

    public static List<Snippet> of(Task task) {
        Kind kind = task.type().equalsIgnoreCase("Command") ? Kind.COMMAND : Kind.EXPRESSION;

        return Stream.concat(
                        task.assignments().stream()
                                .filter(line -> !line.value().isBlank())
                                .map(line -> new Snippet(kind, line.name(), line.value())),
                        of("", task.settings()))
                .toList();
    }

    public static List<Snippet> of(SessionSettings session, Catalog catalog) {
        List<Snippet> snippets = new ArrayList<>();
        session.overrides()
                .forEach(override ->
                        of(override.instance() + ": ", override.settings()).forEach(snippets::add));
        for (SessionSettings.Extension extension : session.extensions()) {
            for (Settings.Entry entry : extension.settings().entries()) {
                if (isCommand(entry, extension.settings())) {
                    snippets.add(new Snippet(Kind.COMMAND, extension.instance() + ": " + entry.name(), entry.value()));
                }
            }
        }
        for (SessionSettings.Component component : session.components()) {
            Optional.ofNullable(component.task()).or(() -> catalog.task(component.taskName())).stream()
                    .flatMap(task -> of(task).stream())
                    .filter(snippet -> snippet.kind() == Kind.COMMAND)
                    .forEach(command -> snippets.add(new Snippet(Kind.COMMAND, component.type(), command.text())));
        }
        return snippets;
    }

    private static boolean isCommand(Settings.Entry entry, Settings settings) {
        return !entry.value().isBlank()
                && switch (entry.name().toLowerCase(Locale.ROOT)) {
                    case "command" ->
                        settings.text("Input Type", settings.text("Output Type"))
                                .equalsIgnoreCase("Command");
                    case "header command", "footer command" -> true;
                    default -> false;
                };
    }

    private static Stream<Snippet> of(String prefix, Settings settings) {
        return settings.entries().stream()
                .filter(entry -> !entry.value().isBlank() && PROPERTIES.containsKey(entry.name()))
                .map(entry -> new Snippet(
                        PROPERTIES.getOrDefault(entry.name(), Kind.PROPERTY),
                        prefix + entry.name() + (entry.partition().isEmpty() ? "" : " (" + entry.partition() + ")"),
                        entry.value()));
    }

    private static void declare(Kind kind, String... names) {
        Stream.of(names).forEach(name -> PROPERTIES.put(name, kind));
    }
}
