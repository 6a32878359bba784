package io.powerlift.codegen.project;

import io.powerlift.codegen.java.SourceFile;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The source of the runtime, which the build copies among the resources. Every module there is found by itself. */
record RuntimeSource(List<RuntimeModule> modules, String licence, String javaFlags) {
    private static final Pattern PACKAGE = Pattern.compile("\\bio\\.powerlift\\.runtime(\\.[a-z]\\w*)+");

    static RuntimeSource load() throws IOException {
        URL pom = Objects.requireNonNull(RuntimeSource.class.getResource(Pom.RESOURCES + "pom.xml"));
        try {
            if (!(pom.openConnection() instanceof JarURLConnection connection)) {
                return read(Path.of(pom.toURI().resolve(".")));
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(connection.getJarFileURL().toURI()))) {
                return read(jar.getPath(Pom.RESOURCES));
            }
        } catch (URISyntaxException problem) {
            throw new IllegalStateException(problem);
        }
    }

    /** The modules whose packages the code names, those already present, and all that these depend on. */
    List<RuntimeModule> neededBy(List<SourceFile> code, Predicate<RuntimeModule> present) {
        Set<String> packages = code.stream()
                .flatMap(file -> PACKAGE.matcher(file.text()).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        Set<String> needed = new HashSet<>();
        modules.stream()
                .filter(module -> present.test(module) || packages.stream().anyMatch(module::hasPackage))
                .forEach(module -> require(module.artifactId(), needed));
        return modules.stream()
                .filter(module -> needed.contains(module.artifactId()))
                .toList();
    }

    private void require(String artifactId, Set<String> needed) {
        for (RuntimeModule module : modules) {
            if (module.artifactId().equals(artifactId) && needed.add(artifactId)) {
                module.dependencyNames().forEach(dependency -> require(dependency, needed));
            }
        }
    }

    private static RuntimeSource read(Path root) throws IOException {
        List<RuntimeModule> modules = new ArrayList<>();
        try (Stream<Path> folders = Files.list(root.resolve("runtime"))) {
            for (Path folder : folders.sorted().toList()) {
                String name = String.valueOf(folder.getFileName());
                Pom pom = Pom.in(RuntimeModule.folder(name));
                modules.add(new RuntimeModule(
                        name,
                        pom.value("artifactId"),
                        pom.value("description"),
                        pom.dependencyNames(),
                        pom.dependencies(),
                        sources(root, folder)));
            }
        }
        Path launcher = root.resolve("cli/src/dist/bin");
        return new RuntimeSource(
                modules,
                Files.readString(root.resolve("LICENSE")),
                Files.readString(launcher.resolve("jvm.options")) + "\n"
                        + Files.readString(launcher.resolve("collector.options")));
    }

    private static List<SourceFile> sources(Path root, Path module) throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(module)) {
            for (Path file : files.sorted().toList()) {
                if (file.startsWith(module.resolve("src")) && Files.isRegularFile(file)) {
                    String path = root.relativize(file).toString().replace('\\', '/');
                    sources.add(new SourceFile(path, Files.readString(file)));
                }
            }
        }
        return sources;
    }
}
