package io.powerlift.cli;

import io.powerlift.codegen.program.ProgramGenerator;
import io.powerlift.codegen.project.Project;
import io.powerlift.executor.CompiledProgram;
import io.powerlift.runtime.engine.LocalEngine;
import io.powerlift.runtime.jdbc.connection.LoginWarmUp;
import io.powerlift.runtime.workflow.Launcher;
import io.powerlift.runtime.workflow.job.Jobs;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Options;

/** Compiles the selected job, or finds it in the class cache, and starts it. */
final class RunCommand implements Command {
    static final String PACKAGE = Project.DEFAULT_PACKAGE;

    @Override
    public String synopsis() {
        return "EXPORT... [OPTIONS]";
    }

    @Override
    public List<String> examples() {
        return List.of(
                "run payroll.xml --root data",
                "run exports/ --workflow wf_daily --root data --param-file daily.prm",
                "run payroll.xml --mapping m_payroll --file EMP=june.csv --param '$$Month=6'");
    }

    @Override
    public Options options() {
        return RunOptions.options();
    }

    @Override
    public int run(CommandLine line, Console console) {
        return run(RunOptions.of(line), console);
    }

    static int run(RunOptions options, Console console) {
        if (options.value(RunOption.CONNECTIONS).isPresent()) {
            LoginWarmUp.inBackground();
        }
        CompiledProgram program = new Programs(options, console).obtain();
        console.err().print(program.warnings());
        Jobs jobs =
                program.classes().instantiate(PACKAGE + "." + ProgramGenerator.MAIN, Jobs.class, options.classPath());
        return Launcher.run(jobs, new LocalEngine(), options, console.forRun());
    }
}
