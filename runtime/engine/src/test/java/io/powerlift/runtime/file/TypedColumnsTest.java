package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Outcome.reading;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DateTime;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Columns are read in bulk, by a guess from their first value. Any other value may follow it. */
class TypedColumnsTest {
    private static final List<String> DATE_FORMATS = List.of(
            "MM/DD/YYYY", "YYYY-MM-DD", "YYYYMMDD", "DDMMYYYY", "DD.YYYY.MM", "YYYY-MMDD", "MMDD-YYYY", "YYYYMMDD.");

    @Property(tries = 150, seed = "1")
    void numbersAreReadAsTheJdkReadsThem(@ForAll long seed) {
        Random random = new Random(seed);
        int usual = 1 + random.nextInt(17);
        int oddEvery = random.nextBoolean() ? 5 : 200;
        Supplier<String> whole = () -> random.nextInt(oddEvery) > 0
                ? digits(random, usual)
                : (random.nextBoolean() ? "-" : "") + digits(random, 1 + random.nextInt(19));
        Supplier<String> scaled = () -> new StringBuilder(digits(random, random.nextInt(oddEvery) > 0 ? usual : 2))
                .insert(1, random.nextInt(oddEvery) > 0 ? "." : "")
                .insert(0, random.nextInt(oddEvery) > 0 ? "" : "-")
                .toString();

        // A file with hardly any valid value is refused as a whole.
        if (usual <= 10) {
            check(Column.integer("V"), "", whole, text -> "" + Integer.parseInt(text), random);
        }
        check(Column.bigint("V"), "", whole, text -> "" + Long.parseLong(text), random);
        check(Column.decimal("V", 28, 18), "", scaled, text -> new BigDecimal(text).toString(), random);
    }

    @Property(tries = 100, seed = "1")
    void datesAreReadAsTheJdkReadsThem(@ForAll long seed) {
        Random random = new Random(seed);
        String format = DATE_FORMATS.get(random.nextInt(DATE_FORMATS.size()));
        DateTimeFormatter jdk = DateTimeFormatter.ofPattern(
                        format.replace('Y', 'u').replace('D', 'd'))
                .withResolverStyle(ResolverStyle.STRICT);
        Supplier<String> dates = () -> format.replace("YYYY", "%04d".formatted(1 + random.nextInt(9999)))
                .replace("MM", "%02d".formatted(random.nextInt(14)))
                .replace("DD", "%02d".formatted(random.nextBoolean() ? random.nextInt(33) : 29));

        check(
                Column.date("V"),
                format,
                dates,
                text -> DateTime.of(LocalDate.parse(text, jdk).atStartOfDay()).toString(),
                random);
    }

    /** A bad value drops its row whether or not the column is in use. */
    private static void check(
            Column column, String dateFormat, Supplier<String> texts, UnaryOperator<String> meaning, Random random) {
        int spoilEvery = random.nextBoolean() ? 10 : 300;
        StringBuilder text = new StringBuilder();
        List<List<String>> expected = new ArrayList<>();
        for (int row = 0; row < 400; row++) {
            StringBuilder value = new StringBuilder(random.nextInt(spoilEvery) == 0 ? "" : texts.get());
            if (!value.isEmpty() && random.nextInt(spoilEvery) == 0) {
                value.setCharAt(random.nextInt(value.length()), 'x');
            }
            text.append("r").append(row).append(',').append(value).append('\n');
            try {
                expected.add(Arrays.asList("r" + row, value.isEmpty() ? null : meaning.apply(value.toString())));
            } catch (NumberFormatException | DateTimeParseException dropped) {
                // The reader must drop the row.
            }
        }
        FileLayout layout = file(Delimited.COMMA)
                .spelt(dateFormat.isEmpty() ? Notation.DEFAULT : new Notation(dateFormat, "", "."), Map.of())
                .of(Layouts.A, column);
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);

        Outcome used = reading(bytes, layout, layout.fields(), 1 << 18);
        assertThat(used.failure).isEmpty();
        assertThat(used.rows).isEqualTo(expected);
        assertThat(reading(bytes, layout, List.of(Layouts.A), 1 << 18).lines())
                .isEqualTo(expected.stream().map(row -> row.get(0)).toList());
    }

    private static String digits(Random random, int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }
}
