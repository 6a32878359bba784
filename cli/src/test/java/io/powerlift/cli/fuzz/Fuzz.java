package io.powerlift.cli.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** What Jazzer calls. {@code .ci/fuzz} starts it. */
public final class Fuzz {
    static final Map<String, Target> TARGETS = new TreeMap<>(Map.of(
            "expression", new ExpressionTarget(),
            "date", new DateTarget(),
            "number", new NumberTarget(),
            "parameters", new ParameterFileTarget(),
            "delimited", new ReaderTarget(RandomLayouts::delimited),
            "fixed", new ReaderTarget(RandomLayouts::fixedWidth),
            "cobol", new ReaderTarget(RandomLayouts::cobol),
            "export", new ExportTarget(),
            "edits", new EditedExportTarget()));

    private static Target target;
    private static Path scratch;

    private Fuzz() {}

    /** Takes the target's name and a folder, whose {@code corpus} gets the seeds. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        target = Objects.requireNonNull(TARGETS.get(arguments[0]), "The targets are " + TARGETS.keySet());
        Path folder = Path.of(arguments[1]);
        scratch = Files.createDirectories(folder.resolve("scratch"));
        List<byte[]> seeds = target.seeds().toList();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("corpus/seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        target.test(input, scratch);
    }
}
