package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.spark.Comparison.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One sequence numbers the rows that pass an expression, again those that pass a filter, and then all sorted rows. */
class SequencesOnSparkTest {
    private static final Map<String, String> IN_PARTS = Map.of("partitionSize", "500", "broadcastSize", "1");
    private static final Map<String, String> ONE_FILE = Map.of("partitionSize", "500", "oneFile", "*");
    private static final String COUNTED = "counted the sequence numbers that the rows of ";

    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({"1, 1000000, NO, 0", "7, 1000000, NO, 100", "3, 20, YES, 0"})
    void tasksGiveTheNumbersOfOneMachineAndSaveTheSameState(int increment, int end, String cycle, int cached)
            throws Exception {
        String[] changes = {
            "By\" VALUE=\"1", "By\" VALUE=\"" + increment,
            "1000000", String.valueOf(end),
            "Cycle\" VALUE=\"NO", "Cycle\" VALUE=\"" + cycle,
            "Values\" VALUE=\"0", "Values\" VALUE=\"" + cached
        };
        Comparison local = job("local", changes);
        Comparison spark = job("spark", changes);

        for (int run = 0; run < 2; run++) {
            Result actual = spark.spark(IN_PARTS);
            assertThat(actual.said()).contains(COUNTED + "SQ_ORDERS", COUNTED + "SRT");
            assertThat(actual.outcome())
                    .containsEntry("exit", "0")
                    .containsKey("Storage/state.json")
                    .isEqualTo(local.local().outcome());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"1000000 | 300 | overflows its End Value", "100 / N | IIF(ID = 234, ABORT('halt'), 100 / N) | halt"
            })
    void aFailureComesAtTheSameRowAndUsesUpNoMoreNumbers(String text, String replacement, String message)
            throws Exception {
        Result actual = job("spark", text, replacement).spark(ONE_FILE);

        assertThat(actual.said()).contains(COUNTED + "SQ_ORDERS", message);
        assertThat(actual.outcome())
                .isEqualTo(job("local", text, replacement).local().outcome());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"MOD(KEY, 3) = 0", "IIF(KEY = 5 AND ID > 1, ABORT('not the first'), TRUE)"})
    void theDriverNumbersRowsWhoseCountDependsOnTheNumbers(String filter) throws Exception {
        Result actual = job("spark", "SHARE > 20", filter).spark(IN_PARTS);

        assertThat(actual.said()).doesNotContain(COUNTED);
        assertThat(actual.outcome())
                .containsEntry("exit", "0")
                .isEqualTo(job("local", "SHARE > 20", filter).local().outcome());
    }

    @ParameterizedTest
    @ValueSource(strings = {"sequence-after-joiner", "sequence-before-joiner"})
    void aLargeJoinerDoesNotChangeTheTurnsAtASharedSequence(String export) throws Exception {
        Comparison local = new Comparison(scratch.resolve("local"), export);
        Comparison spark = new Comparison(scratch.resolve("spark"), export);
        for (String file : new String[] {"ORDERS", "OTHERS", "WANTED"}) {
            local.write(file, 50, String::valueOf);
            spark.write(file, 50, String::valueOf);
        }

        Result actual = spark.spark(IN_PARTS);

        assertThat(actual.said()).contains(COUNTED + "SQ_OTHERS", "From JNR on, the rows are processed on the driver");
        assertThat(actual.outcome())
                .containsEntry("exit", "0")
                .isEqualTo(local.local().outcome());
    }

    /** Every ninth row divides by zero. */
    private Comparison job(String folder, String... replacements) throws IOException {
        Comparison job = new Comparison(scratch.resolve(folder), "sequences", replacements);
        job.write("ORDERS", 400, i -> i + "," + i * 7 % 9);
        return job;
    }
}
