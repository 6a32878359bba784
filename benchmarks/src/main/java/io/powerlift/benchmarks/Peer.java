package io.powerlift.benchmarks;

import java.util.Locale;

/** What Powerlift is timed against. */
enum Peer {
    DUCKDB("DuckDB"),
    /** Stands in where DuckDB cannot read the input. */
    JAVA("A plain Java program"),
    SPARK("Spark SQL"),
    /** {@code run} itself, with the classes in its cache. */
    SINGLE("One thread");

    final String title;

    Peer(String title) {
        this.title = title;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
