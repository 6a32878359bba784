package io.powerlift.runtime.value;

import java.util.List;
import java.util.Locale;

/** Tells from a name whether its value is a password. Every run asks, so this compiles no pattern. */
public final class SecretNames {
    private static final List<String> WORDS =
            List.of("passw", "pwd", "secret", "token", "apikey", "api_key", "api-key");

    /** A name with such an end tells about a password, as PASSWORD_FILE does. */
    private static final List<String> FACTS = List.of(
            "file", "dir", "path", "url", "name", "user", "type", "count", "cnt", "date", "flag", "status", "length");

    private SecretNames() {}

    /** Whether the value should not be shown. */
    public static boolean suggestsSecret(String name) {
        String lower = name.toLowerCase(Locale.ROOT).replace("secretar", "");
        for (String word : WORDS) {
            if (lower.contains(word)) {
                return true;
            }
        }
        return lower.endsWith("pass") && !lower.endsWith("bypass");
    }

    /** Whether the value is the secret itself. Generated code must be given such a value, so this asks for more. */
    public static boolean namesSecret(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return suggestsSecret(name) && FACTS.stream().noneMatch(lower::endsWith);
    }

    /** A parameter's value as a log may show it. */
    public static String shown(String name, String value) {
        if (suggestsSecret(name)) {
            return Secrets.MASK;
        }
        return value.contains("=") || value.contains("@") || value.contains(" -") ? Secrets.masked(value) : value;
    }
}
