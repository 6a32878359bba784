package io.powerlift.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a session says about its run. A workflow's instance of a reusable session holds only what it changes.
 *
 * @param configName the configuration object that {@code config} overrides, or empty
 */
public record SessionSettings(
        Settings settings,
        String configName,
        Settings config,
        List<InstanceOverride> overrides,
        List<Extension> extensions,
        List<Component> components) {

    public static final SessionSettings NONE =
            new SessionSettings(Settings.NONE, "", Settings.NONE, List.of(), List.of(), List.of());

    /** These settings, with what their configuration object in this folder adds to {@code config}. */
    public SessionSettings withConfigOf(Catalog catalog) {
        Settings whole = catalog.config(configName).orElse(Settings.NONE).overriddenBy(config);
        return new SessionSettings(settings, "", whole, overrides, extensions, components);
    }

    /** What the session changes in one instance. A format replaces the definition's whole. */
    public record InstanceOverride(
            String instance,
            String typeName,
            List<String> partitions,
            @Nullable FileFormat format,
            Settings settings,
            Origin origin) {

        private InstanceOverride overriddenBy(InstanceOverride stronger) {
            return new InstanceOverride(
                    instance,
                    typeName,
                    stronger.partitions.isEmpty() ? partitions : stronger.partitions,
                    stronger.format == null ? format : stronger.format,
                    settings.overriddenBy(stronger.settings),
                    stronger.origin);
        }
    }

    /** How one instance is read or written. The subtype, such as File Reader, decides the medium. */
    public record Extension(
            String instance,
            String typeName,
            String subtype,
            List<Connection> connections,
            Settings settings,
            Origin origin) {

        private Extension overriddenBy(Extension stronger) {
            return new Extension(
                    instance,
                    typeName,
                    stronger.subtype.isEmpty() ? subtype : stronger.subtype,
                    merge(connections, stronger.connections, Connection::partition, Connection::overriddenBy),
                    settings.overriddenBy(stronger.settings),
                    stronger.origin);
        }
    }

    /** A connection by name or by variable; the name is empty if the session gives neither. */
    public record Connection(String name, String databaseType, String partition) {
        private Connection overriddenBy(Connection stronger) {
            return stronger.name.isEmpty() ? this : stronger;
        }
    }

    /** A command, email or variable assignment around the session. The task is absent if it is a reusable one. */
    public record Component(
            String type, String taskName, @Nullable Task task, List<Assignment> assignments, Origin origin) {

        private Component overriddenBy(Component stronger) {
            boolean sameTask = stronger.task == null && stronger.taskName.equalsIgnoreCase(taskName);
            return sameTask ? new Component(type, taskName, task, stronger.assignments, stronger.origin) : stronger;
        }
    }

    /** These settings with a task instance's changes laid over them, property by property. */
    public SessionSettings overriddenBy(SessionSettings stronger) {
        return new SessionSettings(
                settings.overriddenBy(stronger.settings),
                stronger.configName.isEmpty() ? configName : stronger.configName,
                config.overriddenBy(stronger.config),
                merge(
                        overrides,
                        stronger.overrides,
                        it -> it.instance + '\0' + it.typeName,
                        InstanceOverride::overriddenBy),
                merge(extensions, stronger.extensions, it -> it.instance + '\0' + it.typeName, Extension::overriddenBy),
                merge(components, stronger.components, Component::type, Component::overriddenBy));
    }

    /** What the session changes in this instance, if anything. */
    public Optional<InstanceOverride> override(String instance, String typeName) {
        return overrides.stream()
                .filter(override -> override.instance().equalsIgnoreCase(instance)
                        && override.typeName().equalsIgnoreCase(typeName))
                .findFirst();
    }

    public Optional<Extension> extension(String instance, String typeName) {
        return extensions.stream()
                .filter(extension -> extension.instance().equalsIgnoreCase(instance)
                        && extension.typeName().equalsIgnoreCase(typeName))
                .findFirst();
    }

    private static <T> List<T> merge(
            List<T> weaker, List<T> stronger, Function<T, String> key, BinaryOperator<T> override) {
        if (stronger.isEmpty()) {
            return weaker;
        }
        Map<String, T> merged = new LinkedHashMap<>();
        for (List<T> layer : List.of(weaker, stronger)) {
            for (T item : layer) {
                merged.merge(key.apply(item).toUpperCase(Locale.ROOT), item, override);
            }
        }
        return List.copyOf(merged.values());
    }
}
