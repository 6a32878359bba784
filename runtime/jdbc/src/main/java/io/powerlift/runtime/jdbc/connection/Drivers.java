package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Finds the driver for a URL: in the drivers folder, or else among those shipped. */
final class Drivers {
    private static final Map<Path, List<Driver>> BY_FOLDER = new ConcurrentHashMap<>();
    /** Kept here, since a logger that nobody holds forgets its level. */
    private static final Logger POSTGRESQL_LOG = Logger.getLogger("org.postgresql");

    static {
        // These two drivers would print URLs, and every refused row, on stderr.
        POSTGRESQL_LOG.setLevel(Level.OFF);
        System.setProperty("mariadb.logging.disable", "true");
    }

    private Drivers() {}

    static Connection connect(Login login) throws SQLException {
        Vendor vendor = Vendor.ofUrl(login.url());
        if (vendor == Vendor.H2) {
            // H2 has no setting for it: UPPER, TO_CHAR and TO_DATE follow Java's default.
            Locale.setDefault(Locale.US);
        }
        List<Driver> drivers = new ArrayList<>(BY_FOLDER.computeIfAbsent(login.drivers(), Drivers::inFolder));
        shipped(vendor).ifPresent(drivers::add);
        for (Driver driver : drivers) {
            Connection connection = driver.connect(login.url(), properties(login, vendor));
            if (connection != null) {
                return connection;
            }
        }
        throw new SQLException("no driver accepts its URL. Powerlift ships those for jdbc:postgresql:, jdbc:mariadb:,"
                + " jdbc:sqlserver: and jdbc:h2:. Put any other driver's jar in " + login.drivers() + ".");
    }

    private static Properties properties(Login login, Vendor vendor) {
        Properties properties = new Properties();
        if (!login.user().isEmpty()) {
            properties.setProperty("user", login.user());
        }
        if (!login.password().isEmpty()) {
            properties.setProperty("password", login.password());
        }
        if (vendor == Vendor.POSTGRESQL) {
            // Lets a string port fill a uuid, json or enum column.
            properties.setProperty("stringtype", "unspecified");
            properties.setProperty("ApplicationName", "powerlift");
        } else if (vendor == Vendor.MYSQL) {
            properties.setProperty("tinyInt1isBit", "false");
            properties.setProperty("yearIsDateType", "false");
            // A streamed result waits for the slowest target, which the server allows for only a minute by default.
            properties.setProperty("sessionVariables", "net_write_timeout=86400");
        }
        return properties;
    }

    /** By name, because {@code DriverManager} would load all four. */
    private static Optional<Driver> shipped(Vendor vendor) {
        return switch (vendor) {
            case H2 -> create("org.h2.Driver");
            case POSTGRESQL -> create("org.postgresql.Driver");
            case MYSQL -> create("org.mariadb.jdbc.Driver");
            case SQL_SERVER -> create("com.microsoft.sqlserver.jdbc.SQLServerDriver");
            default -> Optional.empty();
        };
    }

    private static Optional<Driver> create(String className) {
        try {
            return Optional.of(Class.forName(className)
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    private static List<Driver> inFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(folder, "*.jar")) {
            List<URL> urls = new ArrayList<>();
            for (Path jar : jars) {
                urls.add(jar.toUri().toURL());
            }
            ClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
            return ServiceLoader.load(Driver.class, loader).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (IOException | ServiceConfigurationError | LinkageError e) {
            throw new SessionFailure("Cannot load the drivers in " + folder + ": " + e, e);
        }
    }
}
