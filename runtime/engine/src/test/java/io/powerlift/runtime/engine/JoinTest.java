package io.powerlift.runtime.engine;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static java.util.Comparator.reverseOrder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.engine.Item.Data;
import io.powerlift.runtime.engine.TestSession.Setup;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JoinTest {
    private static final List<Data> MASTER = Item.random(3, 600, 300);
    private static final List<Data> DETAIL = Item.random(4, 700, 400);

    private record Pair(Data master, Data detail) {
        String name() {
            return (master == null ? detail : master).name();
        }

        @Override
        public String toString() {
            return (master == null ? null : master.id()) + "+" + (detail == null ? null : detail.id());
        }
    }

    private static boolean match(Data master, Data detail) {
        return master.name() != null && master.name().equals(detail.name());
    }

    private static List<Pair> nestedLoops(
            List<Data> master, List<Data> detail, JoinOptions.Type type, boolean newestFirst) {
        List<Pair> pairs = new ArrayList<>();
        for (Data row : detail) {
            int start = pairs.size();
            master.stream()
                    .filter(other -> match(other, row))
                    .forEach(other -> pairs.add(newestFirst ? start : pairs.size(), new Pair(other, row)));
            if (pairs.size() == start
                    && (type == JoinOptions.Type.MASTER_OUTER || type == JoinOptions.Type.FULL_OUTER)) {
                pairs.add(new Pair(null, row));
            }
        }
        if (type == JoinOptions.Type.DETAIL_OUTER || type == JoinOptions.Type.FULL_OUTER) {
            master.stream()
                    .filter(row -> detail.stream().noneMatch(other -> match(row, other)))
                    .forEach(row -> pairs.add(new Pair(row, null)));
        }
        return pairs;
    }

    private static List<String> text(List<Pair> pairs) {
        return pairs.stream().map(Pair::toString).toList();
    }

    private static List<Object> join(Setup setup, List<Data> master, List<Data> detail, JoinOptions options) {
        return new TestSession(setup).with("M", master).with("D", detail).run(flow -> {
            Rows<Item> details = flow.source("D", Item.BY_NAME);
            flow.target("T", flow.join("JNR", flow.source("M", Item.BY_NAME), details, options));
        });
    }

    @ParameterizedTest
    @EnumSource
    void unsortedJoinFollowsTheDetailWithTheNewestMasterFirst(JoinOptions.Type type) {
        for (Setup setup : Setup.all()) {
            assertThat(join(setup, MASTER, DETAIL, new JoinOptions(type, false, true)))
                    .isEqualTo(text(nestedLoops(MASTER, DETAIL, type, true)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void sortedJoinGivesKeyOrderInEitherDirection(JoinOptions.Type type) {
        for (Comparator<String> order :
                List.<Comparator<String>>of(nullsLast(naturalOrder()), nullsLast(reverseOrder()))) {
            List<Data> master =
                    MASTER.stream().sorted(comparing(Data::name, order)).toList();
            List<Data> detail =
                    DETAIL.stream().sorted(comparing(Data::name, order)).toList();
            List<Pair> expected = nestedLoops(master, detail, type, false);
            expected.sort(comparing(Pair::name, order).thenComparing(pair -> pair.master() == null));
            for (Setup setup : Setup.all()) {
                assertThat(join(setup, master, detail, new JoinOptions(type, true, true)))
                        .isEqualTo(text(expected));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void sortedJoinTakesAscendingKeysWithoutNulls(JoinOptions.Type type) {
        List<Data> master = ascending(MASTER);
        List<Data> detail = ascending(DETAIL);
        List<Pair> expected = nestedLoops(master, detail, type, false);
        expected.sort(comparing(Pair::name));

        for (Setup setup : Setup.all()) {
            assertThat(join(setup, master, detail, new JoinOptions(type, true, true)))
                    .isEqualTo(text(expected));
        }
    }

    private static List<Data> ascending(List<Data> rows) {
        return rows.stream()
                .filter(row -> row.name() != null)
                .sorted(comparing(Data::name))
                .toList();
    }

    @Test
    void sortedJoinFindsADescentBetweenTwoChunks() {
        List<Data> detail = new ArrayList<>(ascending(DETAIL).subList(0, 100));
        detail.addAll(List.copyOf(detail));
        JoinOptions options = new JoinOptions(JoinOptions.Type.NORMAL, true, true);

        assertThatThrownBy(() -> join(new Setup(2, 50, 1 << 30), ascending(MASTER), detail, options))
                .hasMessageContaining("row 101 of its detail is out of order");
    }

    @Test
    void sortedJoinFailsOnUnsortedInput() {
        assertThatThrownBy(() ->
                        join(Setup.PLAIN, List.of(), DETAIL, new JoinOptions(JoinOptions.Type.NORMAL, true, true)))
                .isInstanceOf(SessionFailure.class)
                .hasMessageContainingAll("JNR", "detail", "out of order");
    }

    @Test
    void joinMayIgnoreCase() {
        List<Data> master = List.of(new Data(1, "zoË", 0L, 0, 0));
        List<Data> detail = List.of(new Data(2, "ZOë", 0L, 0, 0), new Data(3, "zoe", 0L, 0, 0));

        assertThat(join(Setup.PLAIN, master, detail, new JoinOptions(JoinOptions.Type.NORMAL, false, false)))
                .containsExactly("1+2");
    }

    @Test
    void rowsThatMultiplyAreCommittedInOrderBeforeTheirChunkEnds() {
        List<Data> rows = Item.random(5, 300, 1);

        assertThat(join(new Setup(2, 140, 1 << 30), rows, rows, new JoinOptions(JoinOptions.Type.NORMAL, false, true)))
                .isEqualTo(text(nestedLoops(rows, rows, JoinOptions.Type.NORMAL, true)));
    }

    @Test
    void aRowWithVeryManyMatchesIsCommittedInOrderBeforeItEnds() {
        List<Data> master = Item.random(5, 80_000, 1);
        List<Data> detail = Item.random(6, 3, 1);
        JoinOptions options = new JoinOptions(JoinOptions.Type.NORMAL, false, true);

        List<?> joined = join(new Setup(2, 2, 1 << 30), master, detail, options);

        assertThat(joined.size()).isGreaterThan(1 << 16);
        assertThat(joined.equals(text(nestedLoops(master, detail, JoinOptions.Type.NORMAL, true))))
                .isTrue();
    }

    @Test
    void sourceJoinsWithItself() {
        for (Setup setup : Setup.all()) {
            List<Object> rows = new TestSession(setup).with("M", MASTER).run(flow -> {
                List<Rows<Item>> both = TestSession.split(flow, flow.source("M", Item.BY_NAME));
                flow.target(
                        "T",
                        flow.join(
                                "JNR",
                                both.get(0),
                                both.get(1),
                                new JoinOptions(JoinOptions.Type.FULL_OUTER, false, true)));
            });
            assertThat(rows).isEqualTo(text(nestedLoops(MASTER, MASTER, JoinOptions.Type.FULL_OUTER, true)));
        }
    }

    @Test
    void twoSourcesAreEachTheOthersMaster() {
        TestSession session = new TestSession(Setup.SPILLING).with("M", MASTER).with("D", DETAIL);
        JoinOptions options = new JoinOptions(JoinOptions.Type.NORMAL, false, true);

        session.run(flow -> {
            List<Rows<Item>> m = TestSession.split(flow, flow.source("M", Item.BY_NAME));
            List<Rows<Item>> d = TestSession.split(flow, flow.source("D", Item.BY_NAME));
            flow.target("T", flow.join("JNR_1", m.get(0), d.get(0), options));
            flow.target("U", flow.join("JNR_2", d.get(1), m.get(1), options));
        });

        assertThat(session.loaded.get("T")).isEqualTo(text(nestedLoops(MASTER, DETAIL, JoinOptions.Type.NORMAL, true)));
        assertThat(session.loaded.get("U")).isEqualTo(text(nestedLoops(DETAIL, MASTER, JoinOptions.Type.NORMAL, true)));
    }
}
