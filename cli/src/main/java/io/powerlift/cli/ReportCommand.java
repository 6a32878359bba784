package io.powerlift.cli;

import io.powerlift.analyzer.lineage.trace.Parameters;
import io.powerlift.analyzer.lineage.trace.Tracer;
import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.analyzer.validation.Validator;
import io.powerlift.importer.Importer;
import io.powerlift.model.Repository;
import io.powerlift.reports.audit.Audit;
import io.powerlift.reports.audit.Auditor;
import io.powerlift.reports.audit.MappingAudit;
import io.powerlift.reports.estate.Estate;
import io.powerlift.reports.site.Site;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;

/** Writes the audit. */
final class ReportCommand implements Command {
    private static final Option OUTPUT =
            Arguments.option("output", "DIR", "The folder of the report; an earlier report in it is replaced");

    @Override
    public String synopsis() {
        return "EXPORT... --output DIR [--param-file FILE] [--classpath PATH]";
    }

    @Override
    public List<String> examples() {
        return List.of("report exports/ --output audit", "report exports/ --output audit --param-file prod.prm");
    }

    @Override
    public Options options() {
        return new Options()
                .addOption(OUTPUT)
                .addOption(ValidateCommand.PARAM_FILE)
                .addOption(ValidateCommand.CLASSPATH);
    }

    @Override
    public int run(CommandLine line, Console console) {
        Path output = Path.of(Arguments.required(line, OUTPUT));
        RunOptions options = ValidateCommand.runOptions(line);
        Parameters parameters = Optional.ofNullable(line.getOptionValue(ValidateCommand.PARAM_FILE))
                .map(file -> Parameters.read(Path.of(file), Optional.empty()))
                .orElse(Parameters.NONE);
        Repository repository = Importer.read(Exports.paths(line.getArgList()));
        if (repository.folders().isEmpty()) {
            Exports.requireAllRead(repository);
        }
        var estate = new Estate(repository);
        var tracer = new Tracer(repository, parameters);
        Audit audit = Auditor.audit(
                estate,
                Validator.validate(repository, options),
                new ProgramPlanner(repository, options),
                tracer,
                parameters);
        Site.write(estate, audit, tracer, output);
        console.out()
                .println(Counts.tally(
                        "mapping",
                        audit.mappings().stream().map(MappingAudit::verdict).toList()));
        console.out().println("Open " + output.resolve("index.html"));
        Exports.requireAllRead(repository);
        return ExitCode.SUCCESS;
    }
}
