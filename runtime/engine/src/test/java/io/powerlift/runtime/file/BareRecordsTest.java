package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Outcome.reading;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.row.Column;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Long runs of bare records are split in bulk. An odd record may come anywhere in a run. */
class BareRecordsTest {
    private static final List<List<String>> DELIMITERS =
            List.of(List.of(","), List.of(","), List.of(",", "|"), List.of(",", "~!"), List.of("§"), List.of("||"));

    @Property(tries = 300, seed = "1")
    void oddRecordsAmongManyBareOnesAreReadAsTheyWereMeant(@ForAll long seed) {
        Random random = new Random(seed);
        int width = pick(random, List.of(1, 2, 3, 9, 70));
        List<String> delimiters = pick(random, DELIMITERS);
        int longest = pick(random, List.of(1, 8, width < 9 ? 5_000 : 100));
        int count = Math.min(1_500, 300_000 / width / longest);
        int oddEvery = pick(random, List.of(20, count / 2, Integer.MAX_VALUE));
        List<String> lineEnds = pick(random, List.of(List.of("\n"), List.of("\r\n"), List.of("\n", "\r\n")));
        List<List<String>> expected = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < count; row++) {
            List<String> values = new ArrayList<>();
            for (int field = 0; field < width; field++) {
                boolean isNull = field > 0 && random.nextInt(9) == 0;
                values.add(isNull ? "" : pick(random, List.of("x", "é")).repeat(random.nextInt(longest)) + row % 10);
            }
            text.append(
                            random.nextInt(oddEvery) == 0
                                    ? odd(values, delimiters, random)
                                    : String.join(delimiters.get(0), values))
                    .append(pick(random, lineEnds));
            values.replaceAll(value -> value.isEmpty() ? null : value);
            expected.add(values);
        }
        FileLayout layout = file(new Delimited(delimiters, "\"", "", ""))
                .of(IntStream.range(0, width)
                        .mapToObj(field -> Column.string("F" + field, 6_000))
                        .toArray(Column[]::new));
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);

        Outcome outcome = reading(bytes, layout, layout.fields(), pick(random, List.of(5_000, 1 << 18)));

        assertThat(outcome.failure).isEmpty();
        assertThat(outcome.rows).isEqualTo(expected);
    }

    /** Spells a record in an unusual way, and changes the values to those that it then holds. */
    private static String odd(List<String> values, List<String> delimiters, Random random) {
        List<String> fields = new ArrayList<>(values);
        int at = random.nextInt(values.size());
        switch (random.nextInt(6)) {
            case 0 -> {
                fields.subList(at, fields.size()).clear();
                Collections.fill(values.subList(at, values.size()), "");
            }
            case 1 -> fields.addAll(Collections.nCopies(at + 1, "surplus"));
            case 2 -> {
                values.set(at, "a" + delimiters.get(0) + "b");
                fields.set(at, '"' + values.get(at) + '"');
            }
            case 3 -> {
                values.set(at, pick(random, List.of("5\" disk", "a~b", "", " x")));
                fields.set(at, values.get(at));
            }
            case 4 -> {
                fields.clear();
                Collections.fill(values, "");
            }
            default -> {
                return String.join(delimiters.get(delimiters.size() - 1), fields);
            }
        }
        return String.join(delimiters.get(0), fields);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
