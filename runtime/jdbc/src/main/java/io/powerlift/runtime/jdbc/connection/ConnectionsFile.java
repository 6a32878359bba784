package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.connector.ConnectionSettings;
import io.powerlift.runtime.value.SessionFailure;
import java.nio.file.Path;
import java.util.Map;

/** The databases of the file that {@code --connections} names. */
final class ConnectionsFile {
    private final Path file;
    private final Path drivers;
    private final ConnectionSettings settings;

    ConnectionsFile(Path file, Path drivers, Map<String, String> environment) {
        this.drivers = drivers;
        this.file = file;
        settings = new ConnectionSettings(file, environment);
    }

    Login login(String name) {
        String url = settings.value(name, "url").strip();
        if (url.isEmpty()) {
            throw new SessionFailure("Connection " + name + " is not in " + file + ". Add " + name + ".url, " + name
                    + ".user and " + name + ".password.");
        }
        if (url.startsWith("\"") || url.startsWith("'")) {
            throw new SessionFailure("Connection " + name + ": its url in " + file
                    + " is in quotes. A properties file takes its values without them.");
        }
        return new Login(
                name,
                url,
                settings.value(name, "user").strip(),
                settings.value(name, "password"),
                settings.value(name, "environmentSql"),
                settings.value(name, "transactionSql"),
                drivers);
    }
}
