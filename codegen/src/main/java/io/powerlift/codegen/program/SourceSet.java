package io.powerlift.codegen.program;

import io.powerlift.analyzer.program.Unit;
import io.powerlift.codegen.java.Names;
import io.powerlift.codegen.java.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The files of a program. Each folder has a package, and each workflow or reusable worklet one inside that, so that a
 * class's name does not depend on what else was selected.
 */
public final class SourceSet {
    private final String basePackage;
    private final Map<String, SourceFile> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    SourceSet(String basePackage) {
        this.basePackage = basePackage;
    }

    String packageOf(Unit.Home home) {
        return basePackage + "." + segment(home.folder()) + (home.owner().isEmpty() ? "" : "." + segment(home.owner()));
    }

    /** An export's name as that of a class, which must not hide one of {@code java.lang}. */
    public static String className(String name) {
        String camel = Names.upperCamel(name);
        return Object.class.getResource(camel + ".class") == null && !isDevice(camel) ? camel : camel + "Job";
    }

    /** Adds a class, unless it is there with the same text. If another has its name, it gets a number. */
    ClassName add(String packageName, String name, Function<String, SourceFile> printer) {
        for (int number = 1; ; number++) {
            String candidate = number == 1 ? name : name + "_" + number;
            SourceFile file = printer.apply(candidate);
            if (files.computeIfAbsent(file.path(), path -> file).equals(file)) {
                return new ClassName(packageName, candidate);
            }
        }
    }

    /** Adds a class that is named after one that is there already. */
    void addCompanion(SourceFile file) {
        files.put(file.path(), file);
    }

    String fromBase(ClassName name) {
        return name.packageName().substring(basePackage.length() + 1) + "." + name.simpleName();
    }

    List<SourceFile> files() {
        return List.copyOf(files.values());
    }

    /** An export's name as a part of a package's. */
    public static String segment(String name) {
        String lower = Names.lowerCamel(name).toLowerCase(Locale.ROOT);
        return new Names().claim(isDevice(lower) ? lower + "jobs" : lower);
    }

    /** Windows has no file or folder of such a name. */
    private static boolean isDevice(String name) {
        return name.length() <= 4 && name.matches("(?i)con|prn|aux|nul|(com|lpt)\\d");
    }
}
