package io.powerlift.cli;

import io.powerlift.runtime.jdbc.connection.LoginWarmUp;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * The run that the launcher records in its start-up archive. The sample has no database server, so this first loads
 * what a run on one would, without connecting to anything.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException, URISyntaxException {
        loadPackagesOf("io.powerlift.runtime.jdbc.TableSource");
        loadPackagesOf("org.postgresql.Driver");
        new LoginWarmUp().run();
        Main.main(arguments);
    }

    /** Loads every class in the named one's package, and below it. */
    private static void loadPackagesOf(String className)
            throws IOException, ClassNotFoundException, URISyntaxException {
        Class<?> member = Class.forName(className);
        Path location = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (JarFile jar = new JarFile(location.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.startsWith(member.getPackageName()) && name.endsWith(".class")) {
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
