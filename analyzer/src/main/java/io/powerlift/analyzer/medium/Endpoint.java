package io.powerlift.analyzer.medium;

import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.model.FileFormat;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An instance as one session sees it, with every layer of overrides applied.
 *
 * @param name the instance's name; inside a mapplet, {@code mappletInstance.innerInstance}
 * @param table the definition of a source or target
 * @param settings the definition's, then the instance's, then the session's
 * @param extension how the session reads or writes it; absent for a mapping that runs without a session
 * @param partitions the names of the session's partitions, if it lists any
 */
public record Endpoint(
        String name,
        Optional<Table> table,
        Optional<FileFormat> format,
        Settings settings,
        Optional<SessionSettings.Extension> extension,
        List<String> partitions,
        Reporter reporter) {
    /** The partitions that are listed or that the settings name. Without any, one whose name is empty. */
    public Set<String> partitionsIn(Settings layered) {
        Set<String> names = new LinkedHashSet<>(partitions);
        for (Settings.Entry entry : layered.entries()) {
            if (!entry.partition().isEmpty()) {
                names.add(entry.partition());
            }
        }
        return names.isEmpty() ? Set.of("") : names;
    }
}
