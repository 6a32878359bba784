package io.powerlift.cli;

import io.powerlift.runtime.jdbc.connection.LoginWarmUp;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * The run that the launcher records in its start-up archive. The sample has no database server, so this first loads
 * what a run on one would, without connecting to anything.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException, URISyntaxException {
        // One class that is missing from the archive costs a search through the jars.
        for (String member : List.of("row.Row", "engine.LocalEngine", "jdbc.TableSource")) {
            loadJarOf("io.powerlift.runtime." + member, "io.powerlift.runtime");
        }
        loadJarOf("org.postgresql.Driver", "org.postgresql");
        new LoginWarmUp().run();
        Main.main(arguments);
    }

    /** Loads every class of the named one's jar that is in this package, or below it. */
    private static void loadJarOf(String className, String packageName)
            throws IOException, ClassNotFoundException, URISyntaxException {
        Class<?> member = Class.forName(className);
        Path location = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (JarFile jar = new JarFile(location.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.startsWith(packageName) && name.endsWith(".class")) {
                    load(name.substring(0, name.lastIndexOf('.')), member.getClassLoader());
                }
            }
        }
    }

    private static void load(String name, ClassLoader loader) throws ClassNotFoundException {
        try {
            Class.forName(name, false, loader);
        } catch (NoClassDefFoundError e) {
            // It needs one of the driver's optional libraries.
        }
    }
}
