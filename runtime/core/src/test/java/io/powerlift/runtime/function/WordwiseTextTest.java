package io.powerlift.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.operator.Concatenation;
import io.powerlift.runtime.value.Text;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** These functions read eight bytes at a time, so they are tried on slices with all kinds of neighbours. */
class WordwiseTextTest {
    private static final int[] CHARACTERS =
            "@AMZ[`amz{ 09@AMZ[`amz{ 09éÉßÿıİжЖⱥ郵ａ😀".codePoints().toArray();

    private final Random random = new Random(1);

    @Test
    void theyAgreeWithTheJdk() {
        for (int i = 0; i < 10_000; i++) {
            String one = string(40);
            String other = random.nextBoolean() ? string(40) : one + string(2);
            int[] characters = one.codePoints().toArray();
            int start = random.nextInt(characters.length + 1);
            int count = random.nextInt(20);

            assertThat(slice(one).length()).isEqualTo(characters.length);
            assertThat(TextFunctions.upper(slice(one))).hasToString(map(one, Character::toUpperCase));
            assertThat(TextFunctions.lower(slice(one))).hasToString(map(one, Character::toLowerCase));
            assertThat(Concatenation.concat(slice(one), slice(other), slice(one)))
                    .hasToString(one + other + one);
            assertThat(PositionFunctions.substr(slice(one), start + 1, count))
                    .hasToString(new String(characters, start, Math.min(count, characters.length - start)));
            assertThat(Integer.signum(slice(one).compareTo(slice(other))))
                    .isEqualTo(Integer.signum(
                            Arrays.compare(characters, other.codePoints().toArray())));
        }
    }

    private String string(int longest) {
        int[] characters = random.ints(random.nextInt(longest + 1), 0, random.nextBoolean() ? 13 : CHARACTERS.length)
                .map(i -> CHARACTERS[i])
                .toArray();
        return new String(characters, 0, characters.length);
    }

    private Text slice(String string) {
        String before = string(3);
        return Text.wrap(utf8(before + string + string(20)), utf8(before).length, utf8(string).length);
    }

    private static byte[] utf8(String string) {
        return string.getBytes(StandardCharsets.UTF_8);
    }

    private static String map(String string, IntUnaryOperator change) {
        int[] characters = string.codePoints().map(change).toArray();
        return new String(characters, 0, characters.length);
    }
}
