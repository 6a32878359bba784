package io.powerlift.analyzer.snippet;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.runtime.usercode.ClassPath;
import io.powerlift.runtime.usercode.JavaTransformation;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Has the JDK's compiler check the snippets. It writes no class and runs no annotation processor. */
final class Compilation {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-implicit:none", "-Xlint:none", "-Xmaxerrs", "10");

    private Compilation() {}

    static Optional<SnippetUses> analyze(Draft draft, ClassPath classPath, Node node) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> findings = new DiagnosticCollector<>();
        try (StandardJavaFileManager files =
                compiler.getStandardFileManager(findings, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(Stream.of(runtime()), classPath.entries().stream())
                            .toList());
            files.setLocation(StandardLocation.SOURCE_PATH, List.of());
            JavacTask task =
                    (JavacTask) compiler.getTask(null, files, findings, OPTIONS, null, List.of(new Source(draft)));
            CompilationUnitTree unit = task.parse().iterator().next();
            task.analyze();
            List<Problem> problems = findings.getDiagnostics().stream()
                    .filter(finding -> finding.getKind() == Diagnostic.Kind.ERROR)
                    .map(finding -> problem(draft, finding))
                    .toList();
            if (problems.isEmpty()) {
                SnippetUses uses = new SnippetUses(draft, Trees.instance(task), node);
                uses.scan(unit, null);
                return Optional.of(uses);
            }
            // Without its library, the code's other errors say nothing.
            List<Problem> missing = problems.stream()
                    .filter(problem -> problem.code() == Code.JAVA_LIBRARY_MISSING)
                    .toList();
            (missing.isEmpty() ? problems : missing).forEach(node.reporter()::report);
            return Optional.empty();
        } catch (IOException e) {
            throw new Problem(Code.JAVA_LIBRARY_MISSING, "The class path cannot be read: " + e.getMessage());
        }
    }

    private static Problem problem(Draft draft, Diagnostic<?> finding) {
        String message = finding.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll("\\s+", " "))
                .filter(line -> !line.startsWith("location:"))
                .collect(Collectors.joining("; ", "", "."));
        boolean lacksLibrary = !message.startsWith("package java.")
                && (finding.getSource() == null
                        || (finding.getCode().equals("compiler.err.doesnt.exist")
                                && message.matches("package [a-z].*")));
        return draft.problem(
                lacksLibrary ? Code.JAVA_LIBRARY_MISSING : Code.JAVA_INVALID,
                finding.getStartPosition(),
                finding.getEndPosition(),
                message + (lacksLibrary ? " Give its library with --classpath." : ""));
    }

    /** Snippets see none of Powerlift's other libraries, which a generated project may lack. */
    private static Path runtime() {
        try {
            return Path.of(JavaTransformation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final Draft draft;

        Source(Draft draft) {
            super(URI.create("memory:/Snippets.java"), Kind.SOURCE);
            this.draft = draft;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return draft.source();
        }
    }
}
