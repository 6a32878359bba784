package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With this little memory, an Aggregator holds some groups as objects, packs others, and sorts the rows of the rest. */
class ManyGroupsTest {
    private static final int GROUPS = 12_000;

    @TempDir
    Path root;

    private final Export export = new Export("groups").set("Enable high precision", "YES");

    @Test
    void valuesOfEveryTypeSurvivePacking() throws IOException {
        rounds(
                GROUPS,
                g -> g + ",,,,",
                g -> g + ",1,b," + g + ".25,2001-02-01",
                g -> g + ",5000000000,a" + "z".repeat(g % 40) + ",1000000000000000000000,2001-01-01");
        export.source("IN", "G integer", "B bigint", "S string(50)", "D decimal(28,2)", "T date")
                .then(
                        "Aggregator",
                        "AGG",
                        "key G integer",
                        "N integer = COUNT(S)",
                        "MOST bigint = MAX(B)",
                        "LEAST string(50) = MIN(S)",
                        "ONE string(50) = FIRST(S)",
                        "TOTAL decimal(28,2) = SUM(D)",
                        "EARLY string(8) = TO_CHAR(MIN(ADD_TO_DATE(T, 'HH', 10)), 'MM HH24')",
                        "NONE double = MAX(B / 2, B < 0)")
                .target("OUT", "G", "N", "MOST", "LEAST", "ONE", "TOTAL", "EARLY", "NONE");

        run();

        assertWritten(
                "OUT",
                GROUPS,
                g -> g + ",2,5000000000,a" + "z".repeat(g % 40) + ",b,10000000000000000"
                        + (100_000 + g + "").substring(1) + ".25,01 10,");
    }

    @Test
    void deviationsAndMediansKeepTheirStateBesidePlainValues() throws IOException {
        rounds(GROUPS, g -> g + ",0", g -> g + "," + 2 * g, g -> g + "," + g);
        Node rows = export.source("IN", "G integer", "N integer");
        rows.then("Aggregator", "AGG_SPREAD", "key G integer", "S integer = STDDEV(N)", "MOST integer = MAX(N)")
                .target("SPREAD", "G", "S", "MOST");
        rows.then("Aggregator", "AGG_MIDDLE", "key G integer", "M integer = MEDIAN(N)", "MOST integer = MAX(N)")
                .target("MIDDLE", "G", "M", "MOST");

        run();

        assertWritten("SPREAD", GROUPS, g -> g + "," + g + "," + 2 * g);
        assertWritten("MIDDLE", GROUPS, g -> g + "," + g + "," + 2 * g);
    }

    @Test
    void deletedRowsAreSubtractedFromPackedGroups() throws IOException {
        rounds(GROUPS, g -> g + ",7,2", g -> g + "," + g + ",0", g -> g + ",99,3", g -> g + ",2,1");
        export.source("IN", "G integer", "N integer", "FLAG integer")
                .then("Update Strategy", "UPD")
                .set("Update Strategy Expression", "FLAG")
                .then("Aggregator", "AGG", "key G integer", "TOTAL integer = SUM(N)", "C integer = COUNT(*)")
                .target("OUT", "G", "TOTAL", "C");

        run();

        assertWritten("OUT", GROUPS, g -> g + "," + (g - 5) + ",1");
    }

    @Test
    void textsThatGrowAfterTheFirstRowCountAsMemory() throws IOException {
        rounds(300, g -> g + ",a", g -> g + "," + "z".repeat(30_000 + g), g -> g + ",b");
        export.source("IN", "G integer", "S string(40000)")
                .then("Aggregator", "AGG", "key G integer", "SIZE integer = LENGTH(MAX(S))", "C integer = COUNT(*)")
                .target("OUT", "G", "SIZE", "C");

        run();

        assertThat(root.resolve("Temp")).as("the folder that a spill makes").isEmptyDirectory();
        assertWritten("OUT", 300, g -> g + "," + (30_000 + g) + ",3");
    }

    /** Each round gives every group one row, in a shuffled order. */
    @SafeVarargs
    private void rounds(int groups, IntFunction<String>... rounds) {
        Random random = new Random(1);
        List<String> rows = new ArrayList<>();
        for (IntFunction<String> round : rounds) {
            IntStream.range(0, groups).mapToObj(round).forEach(rows::add);
            Collections.shuffle(rows.subList(rows.size() - groups, rows.size()), random);
        }
        export.rows("IN", rows.toArray(String[]::new));
    }

    private void run() {
        var outcome = export.run(root, "--memory", "2m");
        assertThat(outcome.exitCode()).as(outcome.toString()).isZero();
    }

    private void assertWritten(String target, int groups, IntFunction<String> row) throws IOException {
        List<String> written = Export.written(root, target);
        assertThat(written).hasSize(groups);
        for (int g = 0; g < groups; g++) {
            assertThat(written.get(g)).isEqualTo(row.apply(g));
        }
    }
}
