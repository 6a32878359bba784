package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Outcome;
import io.powerlift.cli.export.Element;
import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs on H2, and on connection TEST of each file that POWERLIFT_TEST_CONNECTIONS lists. Its objects start with PL_. */
@ParameterizedClass(name = "on {0}")
@MethodSource("io.powerlift.cli.transformation.OnDatabase#databases")
abstract class OnDatabase {
    private static final String H2 = "H2";

    @Parameter
    String database;

    @TempDir
    Path root;

    final Export export = new Export("test");
    private Path connections;

    static Stream<String> databases() {
        String files = System.getenv().getOrDefault("POWERLIFT_TEST_CONNECTIONS", "");
        return Stream.concat(
                Stream.of(H2), Stream.of(files.split(File.pathSeparator)).filter(file -> !file.isEmpty()));
    }

    @BeforeEach
    void chooseConnections() throws IOException {
        String url = "jdbc:h2:" + root.resolve("test").toString().replace('\\', '/');
        connections = database.equals(H2)
                ? Files.writeString(root.resolve("h2.properties"), "*.url=" + url)
                : Path.of(database);
        export.set("$Target connection value", "TEST").set("$Source connection value", "TEST");
    }

    @AfterEach
    void dropItems() {
        sql("DROP TABLE IF EXISTS PL_ITEM");
    }

    boolean isOn(String urlScheme) throws IOException {
        return Files.readString(connections).contains("jdbc:" + urlScheme);
    }

    /** Gives the selected rows as CSV, without the header. */
    List<String> sql(String script) {
        var outcome = Outcome.of("sql", "--connections", connections, "--connection", "TEST", script);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return outcome.out().lines().skip(1).toList();
    }

    /** Creates PL_ITEM afresh, with rows such as {@code 1, 'one'}. */
    void items(String... rows) {
        sql("DROP TABLE IF EXISTS PL_ITEM; CREATE TABLE PL_ITEM (ID INTEGER PRIMARY KEY, NAME VARCHAR(10));"
                + Stream.of(rows)
                        .map(row -> "INSERT INTO PL_ITEM VALUES (" + row + ");")
                        .collect(Collectors.joining()));
    }

    List<String> storedItems() {
        return sql("SELECT ID, NAME FROM PL_ITEM ORDER BY ID");
    }

    Node tableLookup(String condition, String... ports) {
        return export.transformation("Lookup Procedure", "LKP", ports)
                .set("Lookup condition", condition)
                .set("Lookup table name", "PL_ITEM");
    }

    /** Has a target write to PL_ITEM. */
    void toTable(Node target) {
        target.definition().set("DATABASETYPE", "ODBC");
        for (Element writer : export.session().children("SESSIONEXTENSION")) {
            if (writer.get("SINSTANCENAME").equals(target.definition().get("NAME"))) {
                writer.set("NAME", "Relational Writer", "SUBTYPE", "Relational Writer")
                        .add("ATTRIBUTE", "NAME", "Target Table Name", "VALUE", "PL_ITEM");
            }
        }
    }

    Outcome attempt(Object... options) {
        return export.run(
                root,
                Stream.concat(Stream.of("--connections", connections), Stream.of(options))
                        .toArray());
    }

    void run(Object... options) {
        var outcome = attempt(options);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    }

    List<String> written() throws IOException {
        return Export.written(root, "OUT");
    }

    String rowErrors() throws IOException {
        return Files.readString(root.resolve("BadFiles/s_test.errors.csv"));
    }
}
