package io.powerlift.codegen.project;

import io.powerlift.analyzer.program.Program;
import io.powerlift.codegen.java.SourceFile;
import io.powerlift.codegen.program.JobEntry;
import io.powerlift.codegen.program.ProgramGenerator;
import io.powerlift.codegen.program.ProgramGenerator.Parts;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.JobName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A generated project, new or existing, to which a program is added. */
public final class Project {
    public static final String DEFAULT_PACKAGE = "etl";

    private final Target target;
    private final Manifest before;
    private final ProjectFolder folder;
    private final Libraries libraries;

    private Project(Path root, Target target, Manifest before) {
        this.target = target;
        this.libraries = new Libraries(root);
        this.before = before;
        this.folder = new ProjectFolder(root, before.digests());
    }

    /** An existing project keeps its package, and its target unless another is given. */
    public static Project in(Path root, Optional<Target> target, Optional<String> packageName) throws IOException {
        Manifest manifest = Manifest.read(root)
                .orElse(new Manifest(packageName.orElse(DEFAULT_PACKAGE), Target.JAVA, List.of(), Map.of()));
        if (packageName.isPresent() && !packageName.get().equals(manifest.packageName())) {
            throw ExitException.usage("The project in " + root + " has the package " + manifest.packageName()
                    + ". Leave out --package, or generate into another folder.");
        }
        return new Project(root, target.orElse(manifest.target()), manifest);
    }

    public Target target() {
        return target;
    }

    /**
     * @param kept the edited files that were kept although they have a new version
     * @param passwordStandIns the names by which the jobs take their passwords
     */
    public record Added(List<String> kept, List<String> passwordStandIns) {}

    public Added add(Program program, boolean overwrite) throws IOException {
        Parts parts = ProgramGenerator.parts(program, before.packageName());
        Set<JobName> names = parts.jobs().stream().map(JobEntry::name).collect(Collectors.toSet());
        List<JobEntry> others =
                before.jobs().stream().filter(job -> !covers(names, job.name())).toList();
        List<JobEntry> jobs = Stream.concat(others.stream(), parts.jobs().stream())
                .sorted(Comparator.comparing(job -> job.name().asOptions()))
                .toList();
        List<SourceFile> code = Stream.concat(
                        Stream.of(
                                ProgramGenerator.main(jobs, before.packageName(), target.enginePackage, target.engine)),
                        parts.files().stream())
                .map(file -> new SourceFile(Scaffolding.MAIN_SOURCES + file.path(), file.text()))
                .toList();
        if (!overwrite) {
            requireUnaffected(others, code);
        }
        List<SourceFile> files = new ArrayList<>(code);
        files.addAll(MappingTests.of(program, before.packageName()));
        files.addAll(ProcedureSkeletons.of(program, before.packageName()));
        files.addAll(scaffolding(code));
        List<String> kept = write(files, overwrite);
        folder.write(Manifest.FILE, new Manifest(before.packageName(), target, jobs, folder.digests()).text());
        return new Added(
                kept,
                parts.files().stream()
                        .flatMap(file -> PasswordStandIns.in(file.text()))
                        .distinct()
                        .toList());
    }

    /** A workflow comes with all its sessions, so any that is not among the names is gone. */
    private static boolean covers(Set<JobName> names, JobName job) {
        return names.contains(job) || names.contains(JobName.workflow(job.folder(), job.workflow()));
    }

    /** A job that is not generated again must go on doing what it did. */
    private void requireUnaffected(List<JobEntry> others, List<SourceFile> code) throws IOException {
        Set<String> changed = code.stream()
                .filter(folder::differsFromLast)
                .map(SourceFile::path)
                .collect(Collectors.toSet());
        var sources = new JobSources(folder, Scaffolding.MAIN_SOURCES);
        for (JobEntry job : others) {
            for (String path : sources.reachedFrom(before.packageName() + "." + job.className())) {
                if (changed.contains(path)) {
                    throw ExitException.failure("Nothing was written: " + path + " would change, and the " + job.name()
                            + " uses it too. Generate them together, or accept the change with --overwrite.");
                }
            }
        }
    }

    private List<SourceFile> scaffolding(List<SourceFile> code) throws IOException {
        RuntimeSource runtime = RuntimeSource.load();
        List<RuntimeModule> modules = runtime.neededBy(
                code, module -> before.digests().containsKey(RuntimeModule.folder(module.name()) + "pom.xml"));
        return Scaffolding.files(target, before.packageName(), modules, runtime, libraries.names());
    }

    private List<String> write(List<SourceFile> files, boolean overwrite) throws IOException {
        List<String> kept = new ArrayList<>();
        Set<String> obsolete = new TreeSet<>(before.digests().keySet());
        for (SourceFile file : files) {
            obsolete.remove(file.path());
            if (!folder.update(file, overwrite)) {
                kept.add(file.path());
            }
        }
        for (String path : obsolete) {
            // The runtime is replaced whole. An old job's class stays, since the team's own code may use it.
            if (path.startsWith("runtime/")) {
                folder.retire(path);
            }
        }
        return kept;
    }
}
