package io.powerlift.executor;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.powerlift.codegen.java.SourceFile;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.usercode.ClassPath;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles generated source in memory, in one batch, against Powerlift's own class path. */
public enum SourceCompiler {
    FAST("-Xlint:none -nowarn"),
    /** Fails on any warning, as a generated project's build does. */
    STRICT("-Xlint:all,-path -Werror");

    private final String options;

    SourceCompiler(String lint) {
        options = "-proc:none -implicit:none -XDstringConcat=inline -Xmaxerrs 10 " + lint;
    }

    /** @throws CompilationFailure if this Java has no compiler, or the source has errors */
    public Classes compile(List<SourceFile> sources) {
        return compile(sources, ClassPath.NONE);
    }

    /** The same, with the user's libraries. */
    public Classes compile(List<SourceFile> sources, ClassPath libraries) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new CompilationFailure(
                    "This command compiles Java, and the Java in " + System.getProperty("java.home")
                            + " has no compiler. Install a JDK, version 17 or later, and set JAVA_HOME to it."
                            + " The jar of a generated project needs no compiler.");
        }
        return Javac.compile(sources, libraries, List.of(options.split(" ")));
    }

    /** A class of its own, because a JRE may lack even the compiler's interfaces. */
    private static final class Javac extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, byte[]> bytecode = new TreeMap<>();

        private Javac(JavaFileManager files) {
            super(files);
        }

        static Classes compile(List<SourceFile> sources, ClassPath libraries, List<String> options) {
            JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
            var messages = new StringWriter();
            try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
                files.setLocation(StandardLocation.CLASS_PATH, classPath(libraries));
                files.setLocation(StandardLocation.SOURCE_PATH, List.of());
                var output = new Javac(files);
                List<Source> units = sources.stream().map(Source::new).toList();
                if (!compiler.getTask(messages, output, null, options, null, units)
                        .call()) {
                    throw new CompilationFailure(explained(messages.toString()));
                }
                return new Classes(output.bytecode);
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }

        private static String explained(String messages) {
            String advice = messages.contains("error: code too large")
                    ? "A class is too large for Java. It holds some thousands of constants, so move long lists, such as those of IN, to a lookup file.\n"
                    : "";
            return advice + "The generated Java does not compile:\n" + messages;
        }

        private static List<File> classPath(ClassPath libraries) {
            return Stream.concat(
                            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                    .map(File::new),
                            libraries.entries().stream().map(Path::toFile))
                    .toList();
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            bytecode.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final SourceFile file;

        Source(SourceFile file) {
            super(new File("/" + file.path()).toURI(), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public String getName() {
            return file.path();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return file.text();
        }
    }
}
