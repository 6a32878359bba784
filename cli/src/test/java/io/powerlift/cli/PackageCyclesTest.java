package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageCyclesTest {
    private static final Pattern PACKAGE =
            Pattern.compile("^(?:package|import|import static) (io\\.powerlift(?:\\.[a-z]\\w*)*)", Pattern.MULTILINE);

    @Test
    void noPackageDependsOnItself() throws IOException {
        Map<String, Set<String>> imports = imports();

        assertThat(imports.get("io.powerlift.runtime.engine")).contains("io.powerlift.runtime.store");
        assertThat(imports.keySet())
                .filteredOn(name -> reachedFrom(name, imports).contains(name))
                .isEmpty();
    }

    private static Map<String, Set<String>> imports() throws IOException {
        Map<String, Set<String>> imports = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            for (Path file : files.filter(PackageCyclesTest::isSource).toList()) {
                List<String> names = PACKAGE.matcher(Files.readString(file))
                        .results()
                        .map(match -> match.group(1))
                        .toList();
                Set<String> used = imports.computeIfAbsent(names.get(0), name -> new HashSet<>());
                names.stream().filter(name -> !name.equals(names.get(0))).forEach(used::add);
            }
        }
        return imports;
    }

    private static boolean isSource(Path file) {
        String path = file.toString().replace('\\', '/');
        return path.matches("\\.\\./(runtime/)?\\w+/src/main/java/.*\\.java");
    }

    private static Set<String> reachedFrom(String name, Map<String, Set<String>> imports) {
        Set<String> reached = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(imports.get(name));
        while (!waiting.isEmpty()) {
            String next = waiting.remove();
            if (reached.add(next)) {
                waiting.addAll(imports.getOrDefault(next, Set.of()));
            }
        }
        return reached;
    }
}
