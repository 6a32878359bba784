package io.powerlift.runtime.engine;

import static io.powerlift.runtime.engine.TestSession.parallel;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.nullsLast;
import static java.util.Comparator.reverseOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.engine.Item.Data;
import io.powerlift.runtime.engine.TestSession.Setup;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.flow.SortOptions;
import io.powerlift.runtime.flow.SortOptions.Direction;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sorter, Aggregator and Rank against plain Java, in memory and spilling. */
class OperatorsTest {
    private static final List<Data> ROWS = Item.random(1, 3000, 400);
    private static final Comparator<Data> BY_NAME = comparing(Data::name, nullsLast(naturalOrder()));

    private static void assertGives(List<Data> input, Function<Flow, Rows<?>> mapping, List<?> expected) {
        for (Setup setup : Setup.all()) {
            List<Object> rows =
                    new TestSession(setup).with("S", input).run(flow -> flow.target("T", mapping.apply(flow)));
            assertThat(rows).as("%s", setup).isEqualTo(expected);
        }
    }

    private static Collection<List<Data>> groups(List<Data> rows) {
        Map<String, List<Data>> groups = new LinkedHashMap<>();
        rows.forEach(row ->
                groups.computeIfAbsent(row.name(), name -> new ArrayList<>()).add(row));
        return groups.values();
    }

    private static List<String> totals(List<Data> rows) {
        return groups(rows).stream()
                .map(group -> group.get(0).name() + " " + group.size() + " "
                        + group.get(group.size() - 1).id() + " "
                        + group.stream().map(Data::amount).reduce(0.0, Double::sum))
                .toList();
    }

    private static List<Data> sorted(List<Data> rows, Comparator<Data> order) {
        return rows.stream().sorted(order).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 40, 30_000})
    void sorterIsStableAndPutsNullHighest(int count) {
        List<Data> rows = Item.random(2, count, 50);
        SortOptions options = new SortOptions(List.of(Direction.ASCENDING, Direction.DESCENDING), false, true, false);
        List<Data> expected = sorted(rows, BY_NAME.thenComparing(Data::low, nullsFirst(reverseOrder())));
        Function<Flow, Rows<?>> mapping = flow -> flow.sort("SRT", flow.source("S", Item.BY_NAME_AND_LOW), options);

        assertGives(rows, mapping, expected);
        assertThat(new TestSession(new Setup(4, 1000, 1 << 30))
                        .with("S", rows)
                        .run(flow -> flow.target("T", mapping.apply(flow))))
                .isEqualTo(expected);
    }

    @Test
    void distinctSorterIgnoringCaseKeepsTheFirstRowOfEachKey() {
        TreeSet<Data> expected = new TreeSet<>(comparing(Data::name, nullsFirst(String.CASE_INSENSITIVE_ORDER)));
        ROWS.forEach(expected::add);
        SortOptions options = new SortOptions(List.of(Direction.ASCENDING), true, false, true);

        assertGives(ROWS, flow -> flow.sort("SRT", flow.source("S", Item.BY_NAME), options), List.copyOf(expected));
    }

    @Test
    void sorterTakesRowsLargerThanAPage() {
        Data large = new Data(1, "x".repeat(9 << 20), 0L, 0, 0);
        Data small = new Data(2, "x", 0L, 0, 0);
        SortOptions options = new SortOptions(List.of(Direction.ASCENDING), false, true, false);

        assertGives(
                List.of(small, large, small),
                flow -> flow.sort("SRT", flow.source("S", Item.BY_NAME), options),
                List.of(small, small, large));
    }

    @Test
    void aggregatorGivesGroupsInKeyOrderAndAddsInRowOrder() {
        assertGives(
                ROWS,
                flow -> flow.aggregate("AGG", flow.source("S", Item.BY_NAME), Total.LAYOUT),
                totals(sorted(ROWS, BY_NAME)));
    }

    /** Enough rows for the keys to decide: folded early, sorted throughout, taken back late, spilt, and taken back for room. */
    @ParameterizedTest
    @CsvSource({
        "20000, 150000, 30",
        "900000, 150000, 30",
        "135000, 1200000, 30",
        "400000, 600000, 25",
        "140000, 600000, 26"
    })
    void groupsAreTheSameWhetherTheirRowsAreFoldedOrSorted(int names, int count, int memoryBits) {
        List<Data> rows = IntStream.range(0, count)
                .mapToObj(i -> new Data(i + 1, "n" + (i % 50 == 0 ? 7 : i * 7919L % names), 0L, 0, 1.0 / (i + 1)))
                .toList();
        List<Data> byName = sorted(rows, BY_NAME);
        TestSession session = new TestSession(new Setup(3, 5000, 1L << memoryBits)).with("S", rows);

        session.run(flow -> {
            List<Rows<Item>> both = TestSession.split(flow, flow.source("S", Item.BY_NAME));
            flow.target("T", flow.aggregate("AGG", both.get(0), Total.LAYOUT));
            flow.target(
                    "FIRSTS",
                    flow.sort("SRT", both.get(1), new SortOptions(List.of(Direction.ASCENDING), false, true, true)));
        });

        assertThat(session.loaded.get("T")).isEqualTo(totals(byName));
        assertThat(session.loaded.get("FIRSTS"))
                .isEqualTo(groups(byName).stream().map(group -> group.get(0)).toList());
    }

    @Test
    void aggregatorOfNoRowsGivesNoRow() {
        assertGives(List.of(), flow -> flow.aggregate("AGG", flow.source("S", Item.BY_NAME), Total.LAYOUT), List.of());
    }

    @Test
    void sortedAggregatorTakesEitherDirectionAndEitherPlaceForNull() {
        for (Comparator<String> order : List.<Comparator<String>>of(
                nullsFirst(naturalOrder()), nullsFirst(reverseOrder()), nullsLast(reverseOrder()))) {
            List<Data> rows = sorted(ROWS, comparing(Data::name, order));
            assertGives(
                    rows,
                    flow -> flow.aggregateSorted("AGG", flow.source("S", Item.BY_NAME), Total.LAYOUT),
                    totals(rows));
        }
    }

    @Test
    void sortedAggregatorFailsOnTheFirstRowOutOfOrder() {
        List<Data> rows = Stream.of("a", "b", "b", "a")
                .map(name -> new Data(1, name, 0L, 0, 0))
                .toList();

        assertThatThrownBy(() -> assertGives(
                        rows,
                        flow -> flow.aggregateSorted("AGG", flow.source("S", Item.BY_NAME), Total.LAYOUT),
                        List.of()))
                .isInstanceOf(SessionFailure.class)
                .hasMessageContainingAll("AGG", "row 4", "Sorted Input");
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "true, 4", "false, 3", "false, 2147483647"})
    void rankSharesAnIndexAmongTiesAndKeepsTheEarlierRow(boolean top, int count) {
        Comparator<Data> best = comparing(
                Data::low, nullsLast(top ? Comparator.<Long>reverseOrder() : Comparator.<Long>naturalOrder()));
        List<Data> expected = new ArrayList<>();
        for (List<Data> group : groups(sorted(ROWS, BY_NAME.thenComparing(best)))) {
            group.stream()
                    .limit(count)
                    .map(row -> row.withHigh(1
                            + group.stream()
                                    .filter(other -> best.compare(other, row) < 0)
                                    .count()))
                    .forEach(expected::add);
        }

        assertGives(
                ROWS,
                flow -> parallel(
                        flow,
                        flow.rank(
                                "RNK",
                                flow.source("S", Item.BY_NAME),
                                new RankOptions(top, String.valueOf(count), true)),
                        (row, out, context) -> {
                            row.high = row.rankIndex;
                            out.accept(row);
                        }),
                expected);
    }

    @Test
    void spillingLeavesNoFileBehind(@TempDir Path directory) {
        TestSession session = new TestSession(Setup.SPILLING).with("S", ROWS);
        session.tempDirectory = directory.resolve("Temp");

        session.run(flow -> flow.target("T", flow.aggregate("AGG", flow.source("S", Item.BY_NAME), Total.LAYOUT)));

        assertThat(session.tempDirectory).isEmptyDirectory();
    }

    @Test
    void unusableTempDirectoryIsNamed(@TempDir Path directory) throws IOException {
        TestSession session = new TestSession(Setup.SPILLING).with("S", ROWS);
        session.tempDirectory = Files.createFile(directory.resolve("file"));

        assertThatThrownBy(() -> session.run(flow ->
                        flow.target("T", flow.aggregate("AGG", flow.source("S", Item.BY_NAME), Total.LAYOUT))))
                .isInstanceOf(SessionFailure.class)
                .hasMessageContainingAll(session.tempDirectory.toString(), "$PMTempDir");
    }
}
