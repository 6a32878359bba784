package io.powerlift.cli;

import io.powerlift.cli.Console.Style;
import io.powerlift.model.Declared;
import io.powerlift.model.ExportFile;
import io.powerlift.model.Folder;
import io.powerlift.model.Mapping;
import io.powerlift.model.Repository;
import io.powerlift.model.Session;
import io.powerlift.model.Shortcut;
import io.powerlift.model.Table;
import io.powerlift.model.Task;
import io.powerlift.model.Transformation;
import io.powerlift.model.UserFunction;
import io.powerlift.model.Workflow;
import io.powerlift.runtime.workflow.host.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A repository's contents for people: a line for each object, by folder, kind and name. */
final class ContentsText {
    private ContentsText() {}

    static void print(Repository repository, Console console) {
        Map<String, List<Folder>> folders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Folder folder : repository.folders()) {
            folders.computeIfAbsent(folder.name(), unused -> new ArrayList<>()).add(folder);
        }
        folders.forEach((name, parts) -> {
            console.out().println(console.styled(Style.BOLD, "Folder " + DiagnosticText.printable(name)));
            var table = TextTable.withoutHeadings(3);
            for (Folder.Kind kind : Folder.Kind.values()) {
                parts.stream()
                        .flatMap(part -> part.members(kind).stream())
                        .sorted(Comparator.comparing(Declared::name, String.CASE_INSENSITIVE_ORDER))
                        .forEach(definition -> add(table, JsonOutput.word(kind), definition));
            }
            console.out().print(DiagnosticText.printable(table.toString()).indent(2));
            console.out().println();
        });
        console.out().print(files(repository.files()));
    }

    /** Each skipped file with its reason, and a count of the files by status. */
    static String files(List<ExportFile> files) {
        var text = new StringBuilder();
        for (ExportFile file : files) {
            if (file.status() == ExportFile.Status.SKIPPED) {
                text.append("Skipped ")
                        .append(DiagnosticText.printable(file.message()))
                        .append('\n');
            }
        }
        return text
                + Counts.tally("file", files.stream().map(ExportFile::status).toList()) + "\n";
    }

    private static void add(TextTable table, String kind, Declared definition) {
        table.row(kind, definition.name(), summary(definition));
        if (definition instanceof Workflow workflow) {
            String indent = " ".repeat(kind.length() - kind.stripLeading().length() + 2);
            workflow.sessions().forEach(session -> add(table, indent + "session", session));
            workflow.worklets().forEach(worklet -> add(table, indent + "worklet", worklet));
        }
    }

    private static String summary(Declared definition) {
        if (definition instanceof Table table) {
            String database = table.database().isEmpty() ? "" : " (" + table.database() + ")";
            return table.databaseType() + database + ", "
                    + Counts.of(table.fields().size(), "column");
        } else if (definition instanceof Transformation transformation) {
            return transformation.settings().text("TEMPLATENAME", transformation.typeName()) + ", "
                    + Counts.of(transformation.ports().size(), "port");
        } else if (definition instanceof Mapping mapping) {
            return Counts.of(mapping.instances().size(), "instance") + ", "
                    + Counts.of(mapping.links().size(), "link") + mark(mapping.markedValid());
        } else if (definition instanceof Session session) {
            return "runs " + session.mapping() + mark(session.markedValid());
        } else if (definition instanceof Workflow workflow) {
            return Counts.of(workflow.instances().size(), "task") + mark(workflow.markedValid());
        } else if (definition instanceof Shortcut shortcut) {
            return "shortcut to " + shortcut.targetFolder() + "/" + shortcut.targetName();
        } else if (definition instanceof UserFunction function) {
            return Counts.of(function.arguments().size(), "argument");
        }
        return definition instanceof Task task ? task.type() : "";
    }

    private static String mark(boolean valid) {
        return valid ? "" : ", marked invalid";
    }
}
