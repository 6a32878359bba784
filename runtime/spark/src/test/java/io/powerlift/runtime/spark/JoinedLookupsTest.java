package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.spark.Comparison.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The export has an equality, one with a range, a lookup that depends on that, a range alone, and an ABORT on a miss. */
class JoinedLookupsTest {
    private static final Map<String, String> SMALL_BROADCASTS = Map.of("partitionSize", "3k", "broadcastSize", "400");

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"Use First Value", "Use Last Value", "Report Error", "Use All Values"})
    void aJoinedLookupPicksTheRowsThatACacheWould(String policy) throws Exception {
        Comparison job = job("Use Last Value", policy);
        Result expected = job.local();

        Result actual = job.spark(SMALL_BROADCASTS);

        assertThat(expected.outcome()).as(expected.said()).containsEntry("exit", "0");
        assertThat(actual.outcome()).as(actual.said()).isEqualTo(expected.outcome());
        assertThat(actual.said())
                .contains(
                        "Spark ran the rows of LKP_ITEM",
                        "LKP_ITEM is joined",
                        "LKP_DATED is joined",
                        "LKP_SHOP is joined")
                .doesNotContain("Spark ran the rows of LKP_SHOP")
                .containsPattern("LKP_BAND .* cannot be joined: its condition has no equality");
    }

    @Test
    void aMissThatIsRealAbortsAtTheSameRow() throws Exception {
        Comparison job = job("LKP_SHOP(1)", "LKP_SHOP(IIF(ID = 321, -1, 1))");
        Result expected = job.local();

        Result actual = job.spark(Map.of("partitionSize", "3k", "broadcastSize", "400", "oneFile", "*"));

        assertThat(actual.said()).contains("Shop 1 is missing");
        assertThat(actual.outcome()).isEqualTo(expected.outcome());
    }

    @Test
    void aLongChainOfSearchesIsBroadcastInTheEnd() throws Exception {
        Comparison job = job(
                ":LKP.LKP_SHOP(SHOP)", ":LKP.LKP_SHOP(TO_INTEGER(SUBSTR(".repeat(9) + "'t2'" + ", 2)) + 1)".repeat(9));

        Result actual = job.spark(SMALL_BROADCASTS);

        assertThat(actual.said()).containsPattern("LKP_SHOP .* cannot be joined: after 8 passes");
        assertThat(actual.outcome()).isEqualTo(job.local().outcome());
    }

    /** Keys repeat, miss and are NULL, and a few lines of the prices are bad. The shops' file is small, and its records are not. */
    private Comparison job(String... replacements) throws IOException {
        Comparison job = new Comparison(scratch, "lookups", replacements);
        Random random = new Random(1);
        IntFunction<String> item = bound -> random.nextInt(40) == 0 ? "" : "item " + random.nextInt(bound);
        job.write("orders", 600, i -> i + "," + item.apply(330) + "," + random.nextInt(20));
        job.write(
                "prices",
                400,
                i -> item.apply(300) + "," + (i % 150 == 7 ? "soon" : random.nextInt(4) * 5) + ","
                        + random.nextInt(45));
        job.write("shops", 50, i -> i % 40 + ",t" + i);
        return job;
    }
}
