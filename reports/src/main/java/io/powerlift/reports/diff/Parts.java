package io.powerlift.reports.diff;

import io.powerlift.model.Assignment;
import io.powerlift.model.Declared;
import io.powerlift.model.Field;
import io.powerlift.model.Folder;
import io.powerlift.model.Instance;
import io.powerlift.model.Link;
import io.powerlift.model.NamedSettings;
import io.powerlift.model.PortType;
import io.powerlift.model.Session;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.SessionSettings.Component;
import io.powerlift.model.SessionSettings.Connection;
import io.powerlift.model.SessionSettings.Extension;
import io.powerlift.model.SessionSettings.InstanceOverride;
import io.powerlift.model.Settings;
import io.powerlift.model.Shortcut;
import io.powerlift.model.Table;
import io.powerlift.model.Transformation;
import io.powerlift.model.UserFunction;
import io.powerlift.model.Variable;
import io.powerlift.model.Workflow;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the model apart by its record components, so that whatever it holds is compared. */
final class Parts {
    /** What an export says of itself, what is only a comment, and what follows from the rest. */
    private static final Pattern NO_MEANING = Pattern.compile(
            "(?i)Note/.*|(.*/)?(VERSIONNUMBER|OBJECTVERSION|COMPONENTVERSION|UUID|CRCVALUE"
                    + "|LAST_SAVED|CREATION_DATE|INSTANCEID|DESCRIPTION|EXPRESSION_DESCRIPTION|BUSINESSNAME|PROTOTYPE|Byte_Code.*|CRC)|EXPRMACRODEPENDENCY/.*");
    /** Components that the name or the key already holds. */
    private static final Set<String> IDENTIFYING = Set.of("name", "origin", "from", "to", "instance", "partition");

    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private final Map<String, Part.Value> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Part> parts = new ArrayList<>();
    private final Object owner;

    private Parts(Object owner) {
        this.owner = owner;
    }

    static Part of(Folder.Member member) {
        Declared definition = member.definition();
        String kind = member.kind().name().toLowerCase(Locale.ROOT);
        String database = definition instanceof Table table
                ? table.database()
                : definition instanceof Shortcut shortcut ? shortcut.database() : "";
        return part(
                definition instanceof Shortcut ? "shortcut to " + kind : kind, definition.name(), database, definition);
    }

    private static Part part(String kind, String name, String distinction, Object model) {
        Parts parts = new Parts(model);
        parts.addComponents("", model);
        Orders.of(model)
                .forEach((property, names) ->
                        parts.properties.put(property, new Part.Value(String.join(", ", names), PropertySyntax.ORDER)));
        return new Part(
                new Change.Name(kind, name),
                (kind + " " + name + " " + distinction).toUpperCase(Locale.ROOT),
                subject(model),
                parts.properties,
                parts.parts);
    }

    private static Object subject(Object model) {
        if (model instanceof Session session) {
            return session.settings();
        } else if (model instanceof NamedSettings config) {
            return config.settings();
        }
        return model instanceof Workflow.TaskInstance task ? task.overrides() : model;
    }

    private static Optional<Part> child(Object model) {
        if (model instanceof Link link) {
            String name = link.from().instance() + "." + link.from().port() + " -> "
                    + link.to().instance() + "." + link.to().port();
            return Optional.of(
                    part("link", name, link.from().typeName() + link.to().typeName(), link));
        } else if (model instanceof Workflow.TaskLink link) {
            return Optional.of(part("link", link.from() + " -> " + link.to(), "", link));
        } else if (model instanceof InstanceOverride override) {
            return Optional.of(part("overrides of", override.instance(), override.typeName(), override));
        } else if (model instanceof Extension extension) {
            return Optional.of(part("reader or writer of", extension.instance(), extension.typeName(), extension));
        } else if (model instanceof Component component) {
            return Optional.of(part("component", component.type(), "", component));
        } else if (model instanceof Assignment assignment) {
            return Optional.of(part("step", assignment.name(), "", assignment));
        } else if (model instanceof UserFunction.Argument argument) {
            return Optional.of(part("argument", argument.name(), "", argument));
        } else if (model instanceof Declared declared) {
            return Optional.of(part(kind(declared), declared.name(), distinction(declared), declared));
        }
        return Optional.empty();
    }

    private static String kind(Declared declared) {
        return declared instanceof Field
                ? "column"
                : declared instanceof Workflow
                        ? "worklet"
                        : words(declared.getClass().getSimpleName());
    }

    private static String distinction(Declared declared) {
        if (declared instanceof Instance instance) {
            return instance.typeName();
        }
        return declared instanceof Transformation transformation ? transformation.typeName() : "";
    }

    private void addComponents(String prefix, Object model) {
        for (RecordComponent component : COMPONENTS.get(model.getClass())) {
            if (!prefix.isEmpty() || !IDENTIFYING.contains(component.getName())) {
                add(prefix, words(component.getName()), read(component, model));
            }
        }
    }

    private void add(String prefix, String name, @Nullable Object value) {
        if (value instanceof Settings settings) {
            addSettings(prefix, settings);
        } else if (value instanceof SessionSettings session) {
            addComponents(prefix, session);
        } else if (value instanceof PortType type) {
            put(prefix + name, text(type.kind()) + "(" + type.precision() + "," + type.scale() + ")");
        } else if (value instanceof Collection<?> items) {
            addItems(prefix + name, items);
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> put(prefix + name + " of " + key, text(item)));
        } else if (value instanceof Record) {
            child(value).ifPresentOrElse(parts::add, () -> addComponents(prefix + name + ": ", value));
        } else if (value != null) {
            put(prefix + name, text(value));
        } else if (owner instanceof Variable) {
            put(prefix + name, "NULL");
        }
    }

    private void addItems(String name, Collection<?> items) {
        List<String> words = new ArrayList<>();
        for (Object item : items) {
            if (item instanceof Connection connection) {
                words.add((connection.name() + " " + connection.databaseType() + " " + connection.partition()).strip());
            } else {
                child(item).ifPresentOrElse(parts::add, () -> words.add(text(item)));
            }
        }
        words.sort(String.CASE_INSENSITIVE_ORDER);
        put(name, String.join(", ", words));
    }

    /** An empty override clears the value beneath it. Anywhere else, empty is the same as absent. */
    private void addSettings(String prefix, Settings settings) {
        boolean overrides = owner instanceof Instance
                || owner instanceof InstanceOverride
                || owner instanceof Workflow.TaskInstance;
        settings.entries().stream()
                .filter(entry -> (overrides || !entry.value().isEmpty())
                        && !NO_MEANING.matcher(entry.name()).matches())
                .sorted(Comparator.comparing(Settings.Entry::value))
                .forEach(entry -> {
                    String name =
                            prefix + entry.name() + (entry.partition().isEmpty() ? "" : " (" + entry.partition() + ")");
                    properties.merge(
                            name,
                            new Part.Value(entry.value(), PropertySyntax.ofSetting(entry.name())),
                            (first, next) -> new Part.Value(first.text() + ", " + next.text(), first.syntax()));
                });
    }

    private void put(String name, String text) {
        if (!text.isEmpty()) {
            properties.put(
                    name,
                    new Part.Value(
                            text,
                            owner instanceof Assignment && name.equals("value")
                                    ? stepSyntax()
                                    : PropertySyntax.ofComponent(name)));
        }
    }

    /** A step that is named as a variable assigns an expression to it. Any other is a shell command. */
    private PropertySyntax stepSyntax() {
        return ((Assignment) owner).name().contains("$") ? PropertySyntax.EXPRESSION : PropertySyntax.TEXT;
    }

    private static String text(Object value) {
        return value instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                : value.toString();
    }

    private static String words(String camelCase) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < camelCase.length(); i++) {
            char letter = camelCase.charAt(i);
            words.append(Character.isUpperCase(letter) && !words.isEmpty() ? " " : "")
                    .append(Character.toLowerCase(letter));
        }
        return words.toString();
    }

    private static @Nullable Object read(RecordComponent component, Object model) {
        try {
            return component.getAccessor().invoke(model);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The model's records are public", e);
        }
    }
}
