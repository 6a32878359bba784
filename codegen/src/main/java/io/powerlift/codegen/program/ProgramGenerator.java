package io.powerlift.codegen.program;

import io.powerlift.analyzer.program.PlannedGraph;
import io.powerlift.analyzer.program.PlannedSession;
import io.powerlift.analyzer.program.Program;
import io.powerlift.analyzer.program.RefusalText;
import io.powerlift.analyzer.program.Unit;
import io.powerlift.codegen.java.Code;
import io.powerlift.codegen.java.JavaFile;
import io.powerlift.codegen.java.SourceFile;
import io.powerlift.runtime.workflow.Launcher;
import io.powerlift.runtime.workflow.job.JobList;
import io.powerlift.runtime.workflow.job.Jobs;
import io.powerlift.runtime.workflow.options.JobName;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Prints a program. */
public final class ProgramGenerator {
    /** The simple name of the class that lists the jobs and starts them. */
    public static final String MAIN = "Main";

    private final Passwords passwords;
    private final SourceSet sources;
    private final MappingClasses mappings;
    private final IdentityHashMap<Unit, ClassName> classes = new IdentityHashMap<>();

    /** A program without its main class, and the lines that it adds to that. */
    public record Parts(List<SourceFile> files, List<JobEntry> jobs) {}

    private ProgramGenerator(String packageName, Passwords passwords) {
        this.passwords = passwords;
        sources = new SourceSet(packageName);
        mappings = new MappingClasses(sources);
    }

    /** Every file, the main class first, to be compiled and run at once. */
    public static List<SourceFile> generate(Program program, String packageName) {
        Parts parts = parts(program, packageName, Passwords.KEPT);
        return Stream.concat(
                        Stream.of(main(parts.jobs(), packageName, "io.powerlift.runtime.engine", "LocalEngine")),
                        parts.files().stream())
                .toList();
    }

    /** The source for a project, in which no command spells out a password. */
    public static Parts parts(Program program, String packageName) {
        return parts(program, packageName, Passwords.WITHHELD);
    }

    private static Parts parts(Program program, String packageName, Passwords passwords) {
        ProgramGenerator generator = new ProgramGenerator(packageName, passwords);
        List<JobEntry> jobs = new ArrayList<>();
        for (Program.Job job : program.jobs()) {
            jobs.add(new JobEntry(job.name(), generator.sources.fromBase(generator.classOf(job.unit())), ""));
        }
        for (Program.Refusal refusal : program.refusals()) {
            jobs.add(new JobEntry(refusal.name(), "", RefusalText.of(refusal.diagnostics())));
        }
        return new Parts(generator.sources.files(), jobs);
    }

    public static SourceFile main(List<JobEntry> jobs, String packageName, String enginePackage, String engine) {
        JavaFile file = new JavaFile(
                packageName, MAIN, "Lists the jobs, and runs the one that the options select.", Jobs.class);
        Code launch = Code.call(
                file.type(Launcher.class) + ".execute",
                Code.call("new " + MAIN),
                Code.call("new " + file.type(enginePackage, engine)),
                Code.of("args"));
        file.top().method("", "public static void main(String[] args)").statement(Code.call("System.exit", launch));
        Definer definer = new Definer(file, JobList.class, "jobs", Passwords.WITHHELD);
        for (JobEntry job : jobs) {
            boolean refused = job.className().isEmpty();
            definer.call(refused ? "refuse" : "add", name(job.name(), file), refused ? job.refusal() : job.className());
        }
        return definer.toSource();
    }

    private static Code name(JobName job, JavaFile file) {
        Stream<String> parts = job.kind() == JobName.Kind.SESSION
                ? Stream.of(job.folder(), job.workflow(), job.name())
                : Stream.of(job.folder(), job.name());
        return Code.call(
                file.staticMethod(JobName.class, job.kind().label()),
                parts.map(Code::string).toList());
    }

    private ClassName classOf(Unit unit) {
        ClassName known = classes.get(unit);
        if (known == null) {
            known = print(unit);
            classes.put(unit, known);
        }
        return known;
    }

    private ClassName print(Unit unit) {
        String packageName = sources.packageOf(unit.home());
        String name = SourceSet.className(unit.name());
        if (unit instanceof PlannedSession session) {
            ClassName mapping = mappings.of(session);
            boolean namesake = name.equalsIgnoreCase(
                    SourceSet.className(session.plan().mapping().name()));
            return sources.add(
                    packageName,
                    namesake ? name + "Session" : name,
                    candidate -> SessionClass.print(session, mapping, passwords, packageName, candidate));
        }
        return sources.add(
                packageName,
                name,
                candidate -> GraphClass.print((PlannedGraph) unit, this::classOf, passwords, packageName, candidate));
    }
}
