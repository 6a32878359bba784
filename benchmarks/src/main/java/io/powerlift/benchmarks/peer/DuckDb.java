package io.powerlift.benchmarks.peer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** The peer's process: {@code DuckDb SQL_FILE THREADS}, in the root as its current folder. */
public final class DuckDb {
    private DuckDb() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("SET threads = " + Integer.parseInt(arguments[1]));
            statement.execute(Files.readString(Path.of(arguments[0])));
        }
    }
}
