package io.powerlift.cli;

import io.powerlift.analyzer.validation.Validation;
import io.powerlift.analyzer.validation.Validator;
import io.powerlift.importer.Importer;
import io.powerlift.model.Repository;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.RunOptions;
import io.powerlift.runtime.workflow.parameter.ParameterFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Gives diagnostics, and a verdict on each mapping, session and workflow. */
final class ValidateCommand implements Command {
    private static final Option FORMAT =
            Arguments.choice("format", "For people, or for tools", "text", "json", "sarif");
    static final Option CLASSPATH = Arguments.option(
            "classpath", "PATH", "Gives the jars and folders that Java transformations and procedures need");
    static final Option PARAM_FILE = Arguments.option(
            "param-file", "FILE", "A PowerCenter parameter file, for the values that are part of the logic");

    @Override
    public String synopsis() {
        return "EXPORT... [--format text|json|sarif] [--param-file FILE]";
    }

    @Override
    public List<String> examples() {
        return List.of("validate exports/", "validate orders.xml --param-file orders.prm --format json");
    }

    @Override
    public Options options() {
        return new Options().addOption(FORMAT).addOption(PARAM_FILE).addOption(CLASSPATH);
    }

    @Override
    public int run(CommandLine line, Console console) throws IOException {
        String format = Arguments.chosen(line, FORMAT);
        RunOptions options = runOptions(line);
        Repository repository = Importer.read(Exports.paths(line.getArgList()));
        Validation validation = Validator.validate(repository, options);
        switch (format) {
            case "json" -> ValidationJson.print(validation, console.out());
            case "sarif" -> Sarif.print(validation, console.out());
            default -> ValidationText.print(validation, console);
        }
        Exports.requireAllRead(repository);
        return validation.hasErrors() ? ExitCode.FINDINGS : ExitCode.SUCCESS;
    }

    static RunOptions runOptions(CommandLine line) {
        String classPath = "--classpath=" + line.getOptionValue(CLASSPATH, "");
        String file = line.getOptionValue(PARAM_FILE);
        if (file == null) {
            return RunOptions.withoutProfile(Stream.of(classPath));
        }
        // The planner reads the file only where it needs a value, and leaves its faults to the run.
        ParameterFile.read(Path.of(file));
        return RunOptions.parse("--param-file", file, classPath);
    }
}
