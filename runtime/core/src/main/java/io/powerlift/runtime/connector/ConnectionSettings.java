package io.powerlift.runtime.connector;

import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The properties file that {@code --connections} names. */
public final class ConnectionSettings {
    private static final List<String> SETTINGS =
            List.of("url", "user", "password", "environmentSql", "transactionSql", "token", "timeout");
    private static final Pattern ENVIRONMENT = Pattern.compile("\\$\\{env:([^}]*)}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\:=#! ]|u\\p{XDigit}{4}|$)");

    private final Path file;

    private final Map<String, String> environment;
    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public ConnectionSettings(Path file, Map<String, String> environment) {

        this.file = file;
        this.environment = environment;
        String text = TextFiles.read(file, "connections file");
        requireDoubledBackslashes(text.lines().toList());
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (String key : properties.stringPropertyNames()) {
            String setting = key.substring(key.lastIndexOf('.') + 1);
            if (SETTINGS.stream().noneMatch(setting::equalsIgnoreCase)) {
                // The key is left out of the message: a stray line may be a password.
                throw new SessionFailure(
                        file + ":" + lineOf(text, key) + ": expected NAME.SETTING=VALUE, where SETTING is one of "
                                + String.join(", ", SETTINGS) + ". Write a blank in a name as '\\ '.");
            }
            String value = properties.getProperty(key);
            String twin = values.put(key, value);
            if (twin != null && !twin.equals(value)) {
                throw new SessionFailure(file + ":" + lineOf(text, key) + ": " + key
                        + " has another value under the same name in another case. Names ignore case, so remove one.");
            }
        }
    }

    /** A connection's setting, or else the one for {@code *}, or else empty. */
    public String value(String name, String setting) {
        return resolved(
                name, setting, values.getOrDefault(name + "." + setting, values.getOrDefault("*." + setting, "")));
    }

    /** The same without {@code *}, whose password is the databases' and must not go to any other server. */
    public String own(String name, String setting) {
        return resolved(name, setting, values.getOrDefault(name + "." + setting, ""));
    }

    private String resolved(String name, String setting, String value) {
        return ENVIRONMENT.matcher(value).replaceAll(reference -> {
            String variable = environment.get(reference.group(1));
            if (variable == null) {
                throw new SessionFailure("Connection " + name + ": its " + setting + " in " + file
                        + " needs the environment variable " + reference.group(1) + ", which is not set.");
            }
            return Matcher.quoteReplacement(variable);
        });
    }

    /** The properties format would silently drop the backslash of {@code DOMAIN\name}. */
    private void requireDoubledBackslashes(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).stripLeading();
            boolean comment = line.startsWith("#") || line.startsWith("!");
            if (!comment && ESCAPE.matcher(line).replaceAll("").contains("\\")) {
                throw new SessionFailure(
                        file + ":" + (i + 1) + ": a properties file needs each backslash written twice, as \\\\.");
            }
        }
    }

    private static long lineOf(String text, String key) {
        Pattern start = Pattern.compile("\\s*" + Pattern.quote(key) + "([\\s=:].*)?");
        return text.lines()
                        .takeWhile(
                                line -> !start.matcher(line.replace("\\", "")).matches())
                        .count()
                + 1;
    }
}
