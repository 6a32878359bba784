package io.powerlift.cli;

import io.powerlift.analyzer.password.WithheldPasswords;
import io.powerlift.model.Assignment;
import io.powerlift.model.ExportFile;
import io.powerlift.model.Folder;
import io.powerlift.model.ImportNote;
import io.powerlift.model.Origin;
import io.powerlift.model.PortType;
import io.powerlift.model.Repository;
import io.powerlift.model.Settings;
import io.powerlift.model.Variable;
import io.powerlift.runtime.value.Secrets;
import java.io.IOException;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The whole model as JSON, with passwords masked. */
final class ModelJson {
    record Model(List<ExportFile> files, List<ImportNote> notes, List<Folder> folders) {}

    record ShownVariable(
            String name,
            PortType type,
            Variable.Kind kind,
            @Nullable String initialValue,
            boolean isExpression,
            boolean persistent,
            Origin origin) {
        ShownVariable(Variable it) {
            this(
                    it.name(),
                    it.type(),
                    it.kind(),
                    it.initialValue() == null ? null : Secrets.masked(it.name(), it.initialValue()),
                    it.isExpression(),
                    it.persistent(),
                    it.origin());
        }
    }

    record ShownAssignment(String name, String value, boolean reverse, Origin origin) {
        ShownAssignment(Assignment it) {
            this(it.name(), Secrets.masked(it.name(), it.value()), it.reverse(), it.origin());
        }
    }

    private ModelJson() {}

    static void print(Repository repository, PrintStream out) throws IOException {
        new JsonOutput()
                .with(String.class, Secrets::masked)
                .with(
                        Settings.class,
                        settings -> settings.entries().stream()
                                .map(ModelJson::masked)
                                .toList())
                .with(Variable.class, ShownVariable::new)
                .with(Assignment.class, ShownAssignment::new)
                .with(Folder.class, ModelJson::byKind)
                .print(new Model(repository.files(), repository.notes(), repository.folders()), out);
    }

    /** A shortcut is listed with the objects of its kind. */
    private static Map<String, Object> byKind(Folder folder) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("name", folder.name());
        json.put("repository", folder.repository());
        json.put("origin", folder.origin());
        json.put("settings", folder.settings());
        for (Folder.Kind kind : Folder.Kind.values()) {
            json.put(
                    JsonOutput.word(kind) + "s",
                    folder.members(kind).stream().map(WithheldPasswords::masked).toList());
        }
        return json;
    }

    private static Settings.Entry masked(Settings.Entry entry) {
        return new Settings.Entry(entry.name(), Secrets.masked(entry.name(), entry.value()), entry.partition());
    }
}
