package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.jdbc.sql.Vendor;

/**
 * A connection as the export names it.
 *
 * @param connection a name, a parameter such as {@code $DBConnectionDwh}, or {@code $Source} or {@code $Target}
 * @param dialect the database that the export's definitions and SQL were made for
 */
public record DatabaseRef(String connection, Vendor dialect) {
    public static final String SOURCE = "$Source";
    public static final String TARGET = "$Target";

    /** Whether it is $Source or $Target. */
    public static boolean isVariable(String connection) {
        return connection.equalsIgnoreCase(SOURCE) || connection.equalsIgnoreCase(TARGET);
    }

    /** The name without the type that a session or parameter file may put before it. */
    public static String bareName(String connection) {
        return connection.strip().replaceFirst("(?i)^(Relational|Variable|Application):", "");
    }
}
