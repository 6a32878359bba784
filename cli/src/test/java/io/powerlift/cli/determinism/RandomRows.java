package io.powerlift.cli.determinism;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines for {@link RandomMapping#COLUMNS}, with all that makes it hard to cut a file into chunks. */
final class RandomRows {
    private static final List<String> PIECES =
            List.of("a", "B", "word", " ", ",", "\"\"", "\n", "\r\n", "é", "ß", "郵便", "😀", "a-rather-long-prefix-");

    private final Random random;
    private final int keys;

    RandomRows(Random random, int keys) {
        this.random = random;
        this.keys = keys;
    }

    String[] lines(int count) {
        String lineEnd = random.nextBoolean() ? "\r" : "";
        return IntStream.range(0, count).mapToObj(id -> line(id) + lineEnd).toArray(String[]::new);
    }

    private String line(int id) {
        return String.join(
                ",",
                Long.toString(id * 7_000_000_019L % 1_000_003),
                field(random.nextInt(keys) - keys / 4),
                text(new Random(random.nextInt(keys)), 5),
                text(random, 9),
                field(random.nextGaussian() * Math.pow(10, random.nextInt(6))),
                field(BigDecimal.valueOf(random.nextInt(200_000) - 50_000, 2)),
                field(LocalDate.ofEpochDay(random.nextInt(20_000))));
    }

    /** Now and then NULL, or text that the reader rejects. */
    private String field(Object value) {
        int luck = random.nextInt(200);
        return luck == 0 ? "né" : luck < 10 ? "" : value.toString();
    }

    private static String text(Random source, int mostPieces) {
        String text = source.ints(source.nextInt(mostPieces + 1), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
        return text.matches("[^,\"\r\n]*") && source.nextBoolean() ? text : '"' + text + '"';
    }
}
