package io.powerlift.runtime.engine;

import static io.powerlift.runtime.flow.LookupOptions.Comparison.EQUAL;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.engine.Item.Data;
import io.powerlift.runtime.engine.TestSession.Setup;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.LookupOptions.Comparison;
import io.powerlift.runtime.flow.LookupOptions.Policy;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.RowError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Every kind of condition and policy against a scan. The terms compare NAME (if at all), LOW, HIGH and AMOUNT. */
class LookupTest {
    private static final List<Comparator<Data>> COLUMNS = List.of(
            comparing(Data::name, nullsLast(naturalOrder())),
            comparing(Data::low, nullsLast(naturalOrder())),
            comparing(Data::high),
            comparing(Data::amount));
    private static final List<BiConsumer<Item, FieldWriter>> WRITERS = List.of(
            (item, key) -> key.string(item.name),
            (item, key) -> key.integer(item.low),
            (item, key) -> key.integer(item.high),
            (item, key) -> key.number(item.amount));
    private static final long MISS = Nulls.NULL_INTEGER;
    private static final long ERROR = -1;

    @Property(tries = 300, seed = "1")
    void findsWhatAScanFinds(
            @ForAll boolean byName,
            @ForAll @Size(max = 3) List<Comparison> further,
            @ForAll Policy policy,
            @ForAll @IntRange(max = 300) int cachedRows,
            @ForAll boolean bands,
            @ForAll boolean spilling) {
        List<Comparison> terms = new ArrayList<>(byName ? List.of(EQUAL) : List.of());
        terms.addAll(further);
        int first = byName ? 0 : 1;
        List<Data> cached = Item.random(cachedRows, cachedRows, 9).stream()
                .map(row -> bands ? row.withHigh(row.low() == null ? 9 : row.low() / 2 + 1) : row)
                .toList();
        List<Data> input = Item.random(-1, 40, 10);
        Layout<Item> layout = Item.keyedBy((item, key) ->
                WRITERS.subList(first, first + terms.size()).forEach(writer -> writer.accept(item, key)));

        List<Object> found = new TestSession(spilling ? new Setup(2, 16, 6000) : Setup.PLAIN)
                .with("LKP", cached)
                .with("S", input)
                .run(flow -> {
                    Flow.LookupTable table = flow.lookup("LKP", layout, new LookupOptions(terms, policy, true, false));
                    flow.target(
                            "T",
                            TestSession.parallel(
                                    flow,
                                    flow.source("S", layout),
                                    (row, out, context) -> lookUp(row, layout, out, context),
                                    table));
                });

        List<Comparator<Data>> columns = COLUMNS.subList(first, first + terms.size());
        List<Data> ordered = cached.stream()
                .sorted(columns.stream().reduce(comparing(unused -> 0), Comparator::thenComparing))
                .toList();
        assertThat(found)
                .isEqualTo(input.stream()
                        .flatMap(row -> pick(policy, scan(ordered, row, terms, columns)).stream()
                                .map(row::withHigh))
                        .toList());
    }

    private static void lookUp(Item row, Layout<Item> layout, Sink<Item> out, StageContext context) {
        Lookup<Item> lookup = context.lookup("LKP", layout);
        Item match = layout.newRow();
        row.writeKey(lookup.key());
        try {
            lookup.find(match);
        } catch (RowError e) {
            match.id = ERROR;
        }
        do {
            row.high = match.id;
            out.accept(row);
        } while (lookup.findNext(match));
    }

    private static List<Long> scan(
            List<Data> cached, Data row, List<Comparison> terms, List<Comparator<Data>> columns) {
        return cached.stream()
                .filter(other -> IntStream.range(0, terms.size())
                        .allMatch(i -> holds(terms.get(i), columns.get(i).compare(other, row))))
                .map(Data::id)
                .toList();
    }

    private static boolean holds(Comparison term, int order) {
        String name = term.name();
        return term == Comparison.NOT_EQUAL
                ? order != 0
                : name.contains(order < 0 ? "LESS" : order > 0 ? "GREATER" : "EQUAL");
    }

    private static List<Long> pick(Policy policy, List<Long> ids) {
        if (ids.isEmpty()) {
            return List.of(MISS);
        }
        return switch (policy) {
            case FIRST, ANY -> ids.subList(0, 1);
            case LAST -> ids.subList(ids.size() - 1, ids.size());
            case REPORT_ERROR -> ids.size() > 1 ? List.of(ERROR) : ids;
            case ALL -> ids;
        };
    }
}
