package io.powerlift.codegen.project;

import io.powerlift.codegen.java.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The files of a project around its jobs: the build, the README, the runtime's source and the tests' support. */
final class Scaffolding {
    static final String MAIN_SOURCES = "jobs/src/main/java/";
    static final String TEST_SOURCES = "jobs/src/test/java/";

    private static final List<String> TOOLS = List.of(
            "junit-jupiter",
            "maven-compiler-plugin",
            "maven-resources-plugin",
            "maven-surefire-plugin",
            "maven-jar-plugin",
            "maven-shade-plugin");

    private Scaffolding() {}

    static List<SourceFile> files(
            Target target,
            String packageName,
            List<RuntimeModule> modules,
            RuntimeSource runtime,
            List<String> libraries)
            throws IOException {
        String version = Version.current();
        Map<String, Object> model = Map.of(
                "packageName",
                packageName,
                "version",
                version,
                "spark",
                target == Target.SPARK,
                "modules",
                modules,
                "libraries",
                libraries,
                "commonDependencies",
                Pom.ROOT.dependencies(),
                "versions",
                TOOLS.stream().collect(Collectors.toMap(tool -> tool, Pom.ROOT::versionOf)));
        String cases = TEST_SOURCES + packageName.replace('.', '/') + "/Cases.java";
        List<SourceFile> files = new ArrayList<>(List.of(
                new SourceFile("pom.xml", Templates.fill("root-pom.xml", model)),
                new SourceFile("README.md", Templates.fill("README.md", model)),
                new SourceFile("jobs/pom.xml", Templates.fill("jobs-pom.xml", model)),
                new SourceFile(cases, Templates.fill("Cases.java", model)),
                new SourceFile(".gitignore", "target/\n"),
                new SourceFile("runtime/LICENSE", runtime.licence())));
        if (target != Target.SPARK) {
            files.add(new SourceFile("jvm.options", runtime.javaFlags()));
        }
        for (RuntimeModule module : modules) {
            String pom = Templates.fill(
                    "runtime-pom.xml", Map.of("packageName", packageName, "version", version, "module", module));
            files.add(new SourceFile(RuntimeModule.folder(module.name()) + "pom.xml", pom));
            files.addAll(module.sources());
        }
        return files;
    }
}
