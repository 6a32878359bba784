package io.powerlift.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Enough records for dozens of pages and several blocks. */
class SortedPagesTest {
    private static final int COUNT = 60_000;

    static Stream<Named<IntFunction<String>>> keys() {
        Random random = new Random(1);
        return Stream.of(
                Named.of("random", row -> Integer.toString(random.nextInt())),
                Named.of("few", row -> "key " + random.nextInt(5)),
                Named.of("all equal", row -> ""),
                Named.of("rising", row -> Integer.toString(1_000_000 + row)),
                Named.of("falling", row -> Integer.toString(9_000_000 - row / 3)),
                Named.of("periodic", row -> Integer.toString(row % 128)),
                Named.of("long common start", row -> "x".repeat(40) + random.nextInt(COUNT)),
                Named.of(
                        "some longer than a stride",
                        row -> random.nextInt(99) + "y".repeat(row % 5000 == 0 ? 9000 : 0)));
    }

    @ParameterizedTest
    @MethodSource("keys")
    void sortsStablyInSmallBlocks(IntFunction<String> keyOfRow) {
        List<String> keys = IntStream.range(0, COUNT).mapToObj(keyOfRow).toList();
        List<Integer> expected = IntStream.range(0, COUNT)
                .boxed()
                .sorted(Comparator.comparing(keys::get))
                .toList();
        Set<String> seen = new HashSet<>();

        assertThat(sort(keys, false)).isEqualTo(expected);
        assertThat(sort(keys, true))
                .isEqualTo(
                        expected.stream().filter(row -> seen.add(keys.get(row))).toList());
    }

    private static List<Integer> sort(List<String> keys, boolean distinct) {
        RecordWriter out = new RecordWriter(KeyOrder.NATURAL, 0);
        for (int row = 0; row < keys.size(); row++) {
            out.key().string(Text.of(keys.get(row)));
            FieldWriter value = out.value();
            value.integer(row);
            out.end();
        }
        List<Integer> rows = new ArrayList<>();
        try (Workspace workspace = new Workspace(8 << 20, 3, () -> Path.of("unused"));
                RecordSorter sorter = new RecordSorter(workspace, distinct)) {
            sorter.add(out.block());
            sorter.sorted().drainTo(block -> addRows(block, rows), 3);
        }
        return rows;
    }

    private static void addRows(Bytes block, List<Integer> rows) {
        assertThat(block.size()).isLessThan(2 * Blocks.SIZE);
        RecordView record = new RecordView();
        RowDecoder decoder = new RowDecoder();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            decoder.moveToValue(record);
            rows.add((int) decoder.integer());
        }
    }
}
