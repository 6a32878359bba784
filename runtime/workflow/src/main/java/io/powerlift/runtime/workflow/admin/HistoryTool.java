package io.powerlift.runtime.workflow.admin;

import io.powerlift.runtime.workflow.history.RunRecord;
import io.powerlift.runtime.workflow.host.Console;
import io.powerlift.runtime.workflow.host.TextTable;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.OptionParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Shows past and running workflows. */
public final class HistoryTool {
    public static final String SYNOPSIS = "[WORKFLOW] [OPTIONS]";

    private HistoryTool() {}

    public static Options options() {
        return RootOptions.options()
                .addOption(OptionParser.option("folder", "NAME", "Shows only this folder's runs"))
                .addOption(OptionParser.option("limit", "N", "Shows this many runs, newest first (default: 10)"))
                .addOption(OptionParser.option(
                        "format", "text|html", "The form of the output; html is a Gantt chart (default: text)"))
                .addOption(OptionParser.option("output", "FILE", "Writes to this file instead of stdout"));
    }

    public static int run(CommandLine line, Console console) {
        String limit = line.getOptionValue("limit", "10");
        String format = line.getOptionValue("format", "text");
        if (line.getArgList().size() > 1) {
            throw ExitException.usage("Name at most one workflow.");
        } else if (!limit.matches("[1-9]\\d{0,8}")) {
            throw ExitException.usage("--limit takes a number above 0, not " + limit + ".");
        } else if (!format.matches("text|html")) {
            throw ExitException.usage("--format takes text or html, not " + format + ".");
        }
        Path root = RootOptions.root(line);
        String workflow = String.join("", line.getArgList());
        List<RunRecord> runs = RunRecord.all(root)
                .filter(run -> run.isOf(line.getOptionValue("folder", ""), workflow))
                .limit(Integer.parseInt(limit))
                .toList();
        if (runs.isEmpty()) {
            console.notice(
                    "No run" + (workflow.isEmpty() ? "" : " of " + workflow) + " is recorded under " + root + ".");
        }
        String text = format.equals("html")
                ? GanttChart.page(runs)
                : runs.stream().map(HistoryTool::text).collect(Collectors.joining("\n"));
        if (line.hasOption("output")) {
            write(Path.of(line.getOptionValue("output")), text);
        } else {
            console.result(text);
        }
        return ExitCode.SUCCESS;
    }

    private static String text(RunRecord run) {
        TextTable table =
                new TextTable("Task", "Status", "Start", ">Took", ">Read", ">Applied", ">Rejected", "Last error");
        for (RunRecord.Task task : run.tasks().values()) {
            TaskLine line = TaskLine.of(task);
            table.row(
                    task.path(),
                    line.status(),
                    Times.format(task.start(), "HH:mm:ss"),
                    Times.span(task.end() - task.start()),
                    line.read(),
                    line.applied(),
                    line.rejected(),
                    line.error());
        }
        return "Run " + run.runId() + " of " + run.folder() + "." + run.title() + ": "
                + run.status().label() + ", started "
                + Times.moment(run.start()) + ", " + Times.span(run.end() - run.start()) + "\n"
                + table.toString().indent(2);
    }

    private static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw ExitException.cannot("write", file, e);
        }
    }
}
