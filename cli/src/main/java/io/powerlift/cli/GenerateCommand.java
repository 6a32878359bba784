package io.powerlift.cli;

import io.powerlift.analyzer.diagnostic.Severity;
import io.powerlift.analyzer.password.WithheldPasswords;
import io.powerlift.analyzer.plan.SerialLimit;
import io.powerlift.analyzer.program.Program;
import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.codegen.project.Libraries;
import io.powerlift.codegen.project.Project;
import io.powerlift.codegen.project.Target;
import io.powerlift.runtime.usercode.ClassPath;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.JobName;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Writes a standalone Maven project, or adds to one. */
final class GenerateCommand implements Command {
    private static final Option OUTPUT = Arguments.option("output", "DIR", "The project's folder, new or existing");
    private static final Option TARGET = Arguments.choice(
            "target",
            "What the jobs run on",
            Stream.of(Target.values()).map(Target::word).toArray(String[]::new));
    private static final Option PACKAGE = Arguments.option(
            "package", "NAME", "A new project's Java package (default: " + Project.DEFAULT_PACKAGE + ")");
    private static final Option OVERWRITE = Arguments.flag("overwrite", "Replaces files even if they were edited");
    private static final Option CLASSPATH =
            Arguments.option("classpath", "PATH", "Copies the jars that Java transformations need into the project");
    private static final List<Option> FOR_PLANNER = List.of(
            Arguments.option("folder", "NAME", "Generates only this folder"),
            Arguments.option("workflow", "NAME", "Generates only this workflow"),
            Arguments.option("session", "NAME", "Generates only this session"),
            Arguments.option("mapping", "NAME", "Generates only this mapping"),
            Arguments.option("param-file", "FILE", "Gives the parameters that are part of an expression's code"),
            Arguments.option("param", "NAME=VALUE", "Gives one such parameter. Repeatable"));

    @Override
    public String synopsis() {
        return "EXPORT... --output DIR [OPTIONS]";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "generate exports/ --output jobs --package com.example.etl",
                "generate billing.xml --workflow wf_invoices --output jobs");
    }

    @Override
    public Options options() {
        var options = new Options()
                .addOption(OUTPUT)
                .addOption(TARGET)
                .addOption(PACKAGE)
                .addOption(CLASSPATH)
                .addOption(OVERWRITE);
        FOR_PLANNER.forEach(options::addOption);
        return options;
    }

    @Override
    public int run(CommandLine line, Console console) throws IOException {
        Path output = Path.of(Arguments.required(line, OUTPUT));
        Optional<Target> target = Optional.of(
                        Target.valueOf(Arguments.chosen(line, TARGET).toUpperCase(Locale.ROOT)))
                .filter(chosen -> line.hasOption(TARGET));
        Project project = Project.in(output, target, packageName(line));
        var libraries = new Libraries(output);
        ClassPath jars = Arguments.forRun(line, List.of(CLASSPATH)).classPath();
        RunOptions options = Arguments.forRun(line, FOR_PLANNER, "--classpath=" + libraries.classPath(jars));
        Program program =
                new ProgramPlanner(WithheldPasswords.of(Exports.read(line)), options).all(options.selection());
        if (program.jobs().isEmpty() && program.refusals().isEmpty()) {
            throw new ExitException(ExitCode.NOT_FOUND, "There is no workflow, session or mapping to generate.");
        }
        DiagnosticText.print(Programs.findings(program, Severity.WARNING), console.err(), console);
        DiagnosticText.print(Programs.findings(program, Severity.ERROR), console.err(), console);

        Project.Added added;
        try {
            libraries.add(jars);
            added = project.add(program, line.hasOption(OVERWRITE));
        } catch (IOException problem) {
            throw ExitException.cannot("write the project to", output, problem);
        }
        program.refusals().forEach(refusal -> console.err().println("Not generated: " + refusal.name()));
        if (project.target() == Target.SPARK) {
            serialLimits(program).forEach(console.err()::println);
        }
        for (String name : added.passwordStandIns()) {
            console.err()
                    .println("A password was left out of the code. When you run the jar, give it "
                            + (name.startsWith("$") ? "as the parameter " : "in the environment variable ") + name
                            + ".");
        }
        for (String path : added.kept()) {
            console.err()
                    .println("Kept your " + output.resolve(path)
                            + ". Merge the .new file beside it, or use --overwrite.");
        }
        console.out()
                .println("Generated " + counts(program) + " in " + output
                        + ". There, mvn package builds target/jobs.jar.");
        return program.refusals().isEmpty() && added.kept().isEmpty() ? ExitCode.SUCCESS : ExitCode.FINDINGS;
    }

    private static Stream<String> serialLimits(Program program) {
        return program.sessions().stream()
                .map(session -> session.plan().mapping())
                .flatMap(mapping -> SerialLimit.of(mapping).stream()
                        .map(limit -> "Limit on scale: " + mapping.folder() + " > " + mapping.name() + " > "
                                + limit.instance() + " " + limit.reason()
                                + ", so it and all after it run on the driver."))
                .distinct();
    }

    private static Optional<String> packageName(CommandLine line) {
        String name = line.getOptionValue(PACKAGE);
        // It is the Maven group too, which must be ASCII.
        if (name != null && !(SourceVersion.isName(name) && name.matches("(?!java(\\.|$))[\\w.]+"))) {
            throw ExitException.usage(name + " is not a Java package name, such as com.example.etl.");
        }
        return Optional.ofNullable(name);
    }

    private static String counts(Program program) {
        return Stream.of(JobName.Kind.values())
                .map(kind -> Counts.of(
                        (int) program.jobs().stream()
                                .filter(job -> job.name().kind() == kind)
                                .count(),
                        kind.label()))
                .collect(Collectors.joining(", "));
    }
}
