package io.powerlift.cli;

import java.io.IOException;
import java.net.Socket;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * The run that the launcher records in its start-up archive. The sample has no database server, so this first loads
 * what a run on one would, without connecting to anything.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments)
            throws IOException, GeneralSecurityException, ClassNotFoundException, URISyntaxException {
        loadPackagesOf("io.powerlift.runtime.jdbc.TableSource");
        loadPackagesOf("org.postgresql.Driver");
        try (Socket socket = new Socket()) {
            socket.setTcpNoDelay(true);
        }
        // The algorithms of a login by SCRAM.
        byte[] salt = new byte[16];
        new SecureRandom().nextBytes(salt);
        Mac.getInstance("HmacSHA256")
                .init(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                        .generateSecret(new PBEKeySpec("none".toCharArray(), salt, 1, 256)));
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
