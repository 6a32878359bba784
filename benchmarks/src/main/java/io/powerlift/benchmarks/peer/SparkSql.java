package io.powerlift.benchmarks.peer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;

/** The peer of a Spark job: {@code SparkSql SQL_FILE}, submitted in the root as its current folder. */
public final class SparkSql {
    private SparkSql() {}

    public static void main(String[] arguments) throws IOException {
        SparkSession spark = SparkSession.builder().getOrCreate();
        for (String statement : Files.readString(Path.of(arguments[0])).strip().split(";\n", -1)) {
            spark.sql(statement);
        }
        spark.stop();
    }
}
