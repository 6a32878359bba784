package io.powerlift.analyzer.password;

import io.powerlift.model.Assignment;
import io.powerlift.model.Declared;
import io.powerlift.model.Field;
import io.powerlift.model.Group;
import io.powerlift.model.Link;
import io.powerlift.model.Origin;
import io.powerlift.model.Port;
import io.powerlift.model.Repository;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Task;
import io.powerlift.model.Transformation;
import io.powerlift.model.Variable;
import io.powerlift.model.Workflow;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the passwords out of the expressions, initial values, emails and Java code of a folder's object. Each gives way to a
 * stand-in that is named after its place, so that a change elsewhere does not rename it.
 */
public final class WithheldPasswords {
    private final Map<String, Supplier<String>> standIns = new HashMap<>();

    private final boolean masks;

    private WithheldPasswords(boolean masks) {
        this.masks = masks;
    }

    /** The object with a mask in the place of each stand-in. */
    public static Declared masked(Declared definition) {
        return (Declared) new WithheldPasswords(true).edit((Record) definition, "", null);
    }

    public static Repository of(Repository repository) {
        return repository.edited(
                definition -> (Declared) new WithheldPasswords(false).edit((Record) definition, "", null));
    }

    private Record edit(Record object, String outerPlace, @Nullable Record parent) {
        String name = nameOf(object);
        String place = outerPlace.isEmpty() || name.isEmpty() ? outerPlace + name : outerPlace + "_" + name;
        RecordComponent[] components = object.getClass().getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        try {
            for (int i = 0; i < components.length; i++) {
                Object value = components[i].getAccessor().invoke(object);
                values[i] = value instanceof String text
                        ? editText(object, components[i].getName(), text, place, parent)
                        : editPart(value, place, object);
            }
            Class<?>[] types =
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
            return object.getClass().getConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The model's records are public", e);
        }
    }

    private @Nullable Object editPart(@Nullable Object part, String place, Record owner) {
        if (part instanceof List<?> items) {
            return items.stream().map(item -> editPart(item, place, owner)).toList();
        }
        boolean holdsNoCode = part instanceof Origin || part instanceof Link || part instanceof Field;
        return part instanceof Record record && !holdsNoCode ? edit(record, place, owner) : part;
    }

    private String editText(Record object, String component, String text, String place, @Nullable Record parent) {
        if (text.isEmpty()) {
            return text;
        } else if (object instanceof Settings.Entry entry && component.equals("value")) {
            return editProperty(entry.name(), text, place);
        } else if (object instanceof Variable variable
                && component.equals("initialValue")
                && !variable.isExpression()) {
            return ExpressionPasswords.replacedInValue(
                    SecretNames.namesSecret(variable.name()), text, parameters(place));
        }
        boolean isExpression = switch (component) {
            case "expression", "condition", "initialValue" -> true;
            case "defaultValue" -> !isHttpHeader(object);
            case "value" -> assignsVariables(parent);
            default -> false;
        };
        String computed = object instanceof Group || object instanceof Workflow.TaskLink ? "" : nameOf(object);
        return isExpression ? ExpressionPasswords.replaced(computed, text, parameters(place)) : text;
    }

    private String editProperty(String name, String text, String place) {
        if (name.equalsIgnoreCase("Decision Name")
                || Transformation.EXPRESSION_PROPERTIES.stream().anyMatch(name::equalsIgnoreCase)) {
            return ExpressionPasswords.replaced("", text, parameters(place));
        } else if (name.endsWith("_Snippet")) {
            return masks
                    ? JavaPasswords.masked(text)
                    : JavaPasswords.fromEnvironment(text, standIns(PasswordStandIns.VARIABLE, place));
        }
        return name.equalsIgnoreCase("Email Text") ? Secrets.replaced(text, parameters(place)) : text;
    }

    private Supplier<String> parameters(String place) {
        return masks ? () -> Secrets.MASK : standIns(PasswordStandIns.PARAMETER, place);
    }

    private Supplier<String> standIns(String prefix, String place) {
        return () -> standIns.computeIfAbsent(
                        prefix + place.replaceAll("\\W", "_").toUpperCase(Locale.ROOT),
                        key -> PasswordStandIns.numbered(prefix, place.replace("$", "")))
                .get();
    }

    /** Its secret comes from the connections file, in {@code run} too. */
    private static boolean isHttpHeader(Record object) {
        return object instanceof Port port
                && (port.settings().flag("HEADER", false) || port.group().equalsIgnoreCase("HEADER"));
    }

    /** A Command task's lines are assignments too. */
    private static boolean assignsVariables(@Nullable Record owner) {
        return (owner instanceof Task task && task.type().equalsIgnoreCase("Assignment"))
                || (owner instanceof Workflow.TaskInstance instance
                        && instance.type().equalsIgnoreCase("Assignment"));
    }

    private static String nameOf(Record object) {
        if (object instanceof Declared declared) {
            return declared.name();
        } else if (object instanceof Assignment assignment) {
            return assignment.name();
        } else if (object instanceof SessionSettings.InstanceOverride override) {
            return override.instance();
        }
        return object instanceof Workflow.TaskLink link ? link.from() + "_" + link.to() : "";
    }
}
