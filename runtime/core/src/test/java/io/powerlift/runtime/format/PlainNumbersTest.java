package io.powerlift.runtime.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainNumbersTest {
    private static final String CHARACTERS = "01234567890123456789012345678901234567890123456789..-+ e/:\u00b0";

    @Test
    void plainTextsAreReadAsTheJdkReadsThemWhateverSurroundsThem() {
        Random random = new Random(1);
        for (int i = 0; i < 30_000; i++) {
            String before = text(random, 3);
            String text = text(random, 19);
            byte[] bytes = (before + text + text(random, 10)).getBytes(StandardCharsets.ISO_8859_1);
            int from = before.length();
            int to = from + text.length();
            boolean fits = text.replaceFirst("^-", "").length() <= 16;

            long whole = fits && text.matches("-?\\d+") ? Long.parseLong(text) : PlainNumbers.OTHER;
            assertThat(PlainNumbers.whole(bytes, from, to)).as(text).isEqualTo(whole);

            long scaled = PlainNumbers.scaled(bytes, from, to);
            if (fits && text.matches("-?(\\d+\\.?\\d*|\\.\\d+)")) {
                assertThat(PlainNumbers.toDecimal(scaled)).as(text).isEqualTo(new BigDecimal(text));
                assertThat(PlainNumbers.toDouble(scaled)).as(text).isEqualTo(Double.parseDouble(text) + 0.0);
            } else {
                assertThat(scaled).as(text).isEqualTo(PlainNumbers.OTHER);
            }
        }
    }

    private static String text(Random random, int longest) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(longest + 1), 0, CHARACTERS.length())
                .forEach(i -> text.append(CHARACTERS.charAt(i)));
        return text.toString();
    }
}
