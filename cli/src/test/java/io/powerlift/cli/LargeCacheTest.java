package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With caches this large, the engine holds rows back to prefetch their searches. Nothing may show it. */
class LargeCacheTest {
    private static final int KEYS = 20_000;

    @TempDir
    Path root;

    @Test
    void rowsAndErrorsKeepTheirOrder() throws Exception {
        Export export = export("IIF(MOD(N, 100) = 30, ERROR('thirty'), N)");

        assertThat(export.run(root).exitCode()).isZero();

        assertThat(Export.written(root, "OUT"))
                .containsExactlyElementsOf(IntStream.range(0, 1000)
                        .filter(n -> n % 100 != 30 && n % 100 != 60)
                        .mapToObj(n -> n + ",j" + n * 7 + ",l" + n * 7)
                        .toList());
        assertThat(Files.readAllLines(root.resolve("BadFiles/s_big.errors.csv")).stream()
                        .skip(1)
                        .map(line -> line.contains("thirty")))
                .containsExactlyElementsOf(
                        IntStream.range(0, 20).mapToObj(i -> i % 2 == 0).toList());
    }

    @Test
    void anAbortKeepsExactlyTheRowsBeforeIt() throws Exception {
        assertThat(export("IIF(N = 150, ABORT('stop'), N)").run(root).exitCode())
                .isEqualTo(3);

        assertThat(Files.readAllLines(root.resolve("TgtFiles/OUT.out.partial")))
                .hasSize(149)
                .endsWith("149,j1043,l1043");
        assertThat(Files.readAllLines(root.resolve("BadFiles/s_big.errors.csv")))
                .hasSize(2);
    }

    @Test
    void aComputedKeyFailsOnlyInTheRowsThatReachIt() throws Exception {
        Export export = facts();
        Node keys = export.source("FACTS", "N integer", "K integer")
                .filter("FIL", "MOD(N, 100) <> 10")
                .expression("EXP", "WANTED integer = K + 0 * (1 / (MOD(N, 100) - 10) / (MOD(N, 100) - 30))");
        lookedUp(export, keys, "WANTED").target("OUT", "N", "LOOKED_UP");

        assertThat(export.run(root).exitCode()).isZero();

        assertThat(Export.written(root, "OUT"))
                .containsExactlyElementsOf(IntStream.range(0, 1000)
                        .filter(n -> n % 100 != 10 && n % 100 != 30 && n % 100 != 60)
                        .mapToObj(n -> n + ",l" + n * 7)
                        .toList());
        assertThat(Files.readAllLines(root.resolve("BadFiles/s_big.errors.csv")))
                .filteredOn(line -> line.contains("Division by zero"))
                .hasSize(10);
    }

    @Test
    void aSerialStageCountsAndRemembersEachRowOnce() throws Exception {
        Export export = facts();
        Node keys = export.source("FACTS", "N integer", "K integer")
                .expression(
                        "EXP",
                        "var OLDER integer = NEWER",
                        "var NEWER integer = K + 1",
                        "BEFORE integer = OLDER",
                        "WANTED integer = NEWER",
                        "PLACE integer = CUME(1)");
        lookedUp(export, keys, "WANTED").target("OUT", "PLACE", "BEFORE", "LOOKED_UP");

        assertThat(export.run(root).exitCode()).isZero();

        int[] kept = IntStream.range(0, 1000).filter(n -> n % 100 != 60).toArray();
        assertThat(Export.written(root, "OUT"))
                .containsExactlyElementsOf(IntStream.range(0, kept.length)
                        .mapToObj(i -> (i + 1) + "," + (i == 0 ? 0 : kept[i - 1] * 7 + 1) + ",l" + (kept[i] * 7 + 1))
                        .toList());
    }

    @Test
    void aLookupBehindAJoinerSearchesForEachJoinedRow() throws Exception {
        Export export = facts();
        Node joined = export.source("FACTS", "N integer", "K integer")
                .then("Joiner", "JNR", "master M integer", "master JOINED string(9)")
                .set("Join Condition", "M = K");
        export.source("MASTER", "M integer", "JOINED string(9)").feed(joined);
        lookedUp(export, joined, "N").target("OUT", "JOINED", "LOOKED_UP");

        assertThat(export.run(root).exitCode()).isZero();

        assertThat(Export.written(root, "OUT"))
                .containsExactlyElementsOf(IntStream.range(0, 1000)
                        .filter(n -> n % 100 != 60)
                        .mapToObj(n -> "j" + n * 7 + ",l" + n)
                        .toList());
    }

    @Test
    void aLookupThatIsCalledTwiceGivesEachCallItsRow() throws Exception {
        Export export = facts();
        export.lookup("LKP", "ID = WANTED", "lookup ID integer", "return LOOKED_UP string(9)", "in WANTED integer");
        export.source("FACTS", "N integer", "K integer")
                .expression("EXP", "BOTH string(20) = :LKP.LKP(K) || IIF(N < 500, :LKP.LKP(N + 1))")
                .target("OUT", "BOTH");

        assertThat(export.run(root).exitCode()).isZero();

        assertThat(Export.written(root, "OUT"))
                .containsExactlyElementsOf(IntStream.range(0, 1000)
                        .filter(n -> n % 100 != 60)
                        .mapToObj(n -> "l" + n * 7 + (n < 500 ? "l" + (n + 1) : ""))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "LPAD(LTRIM(T), 9, '0')          | true",
                "TO_CHAR(TO_INTEGER(T) + 1)      | true",
                "DECODE(UPPER(T), 'A', 'b', T)   | true",
                "REPLACECHR(0, T, '-', NULL)     | true",
                "RPAD(T, N, 'x')                 | false",
                "REG_EXTRACT(T, '(.*a){12}', 1)  | false"
            })
    void onlyKeysThatAreCheapForAnyRowAreAnnounced(String key, boolean announced) throws Exception {
        var export = new Export("big");
        Node keys = export.source("FACTS", "N integer", "T string(99)")
                .filter("FIL", "N < 10")
                .expression("EXP", "WANTED string(9) = " + key);
        keys.feed(export.lookup("LKP", "ID = WANTED", "lookup ID string(9)", "in WANTED string(9)"))
                .target("OUT", "ID");

        Outcome.of("generate", export.writeTo(root), "--output", root.resolve("project"));

        try (Stream<Path> files = Files.walk(root.resolve("project"))) {
            Path mapping =
                    files.filter(file -> file.endsWith("MBig.java")).findAny().orElseThrow();
            assertThat(Files.readString(mapping).contains("lkp.expect()")).isEqualTo(announced);
        }
    }

    private static Node lookedUp(Export export, Node rows, String key) {
        Node lookup = rows.feed(export.lookup(
                "LKP", "ID = " + key, "lookup ID integer", "lookup LOOKED_UP string(9)", "in " + key + " integer"));
        return lookup.feed(rows.expression("EXP_All", "LOOKED_UP string(9)"));
    }

    /** The reader drops every row whose number ends in 60. */
    private static Export facts() {
        return new Export("big")
                .rows(
                        "FACTS",
                        IntStream.range(0, 1000)
                                .mapToObj(n -> n + "," + (n % 100 == 60 ? "x" : n * 7))
                                .toArray(String[]::new))
                .rows(
                        "MASTER",
                        IntStream.range(0, KEYS)
                                .mapToObj(key -> key + ",j" + key)
                                .toArray(String[]::new))
                .rows(
                        "LKP",
                        IntStream.range(0, KEYS)
                                .mapToObj(key -> key + ",l" + key)
                                .toArray(String[]::new));
    }

    private static Export export(String checked) {
        Export export = facts();
        Node facts = export.source("FACTS", "N integer", "K integer");
        Node lookup = facts.feed(
                export.lookup("LKP", "ID = K", "lookup ID integer", "lookup LOOKED_UP string(9)", "in K integer"));
        Node joined = facts.then("Joiner", "JNR", "LOOKED_UP string(9)", "master M integer", "master JOINED string(9)")
                .set("Join Condition", "M = K");
        lookup.feed(joined);
        export.source("MASTER", "M integer", "JOINED string(9)").feed(joined);
        joined.expression("EXP", "CHECKED integer = " + checked).target("OUT", "CHECKED", "JOINED", "LOOKED_UP");
        return export;
    }
}
