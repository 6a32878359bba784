package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.value.Secrets;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that it takes to open one connection.
 *
 * @param environmentSql runs once after connecting
 * @param transactionSql runs at the start of each transaction
 * @param drivers the folder of the drivers that Powerlift does not ship
 */
public record Login(
        String name,
        String url,
        String user,
        String password,
        String environmentSql,
        String transactionSql,
        Path drivers) {
    private static final Pattern URL_SECRET = Pattern.compile(
            "(?i)(?:password|pwd|secret|token)=(\\{[^}]*}|[^;&,]+)|(?://[^/:@;?]+:|thin:[^/@]+/)([^;?]+)@");

    /** Whether both reach the same tables in the same way. */
    public boolean isSameAs(Login other) {
        return url.equals(other.url)
                && user.equals(other.user)
                && password.equals(other.password)
                && environmentSql.equals(other.environmentSql)
                && transactionSql.equals(other.transactionSql);
    }

    /** A driver's message without the URL and the passwords, which some drivers quote. */
    String withoutSecrets(String message) {
        String clean = message.replace(url, "(its URL)");
        Matcher secret = URL_SECRET.matcher(url);
        while (secret.find()) {
            clean = clean.replace(secret.group(secret.group(1) != null ? 1 : 2), Secrets.MASK);
        }
        return password.isEmpty() ? clean : clean.replace(password, Secrets.MASK);
    }

    @Override
    public String toString() {
        return name;
    }
}
