package io.powerlift.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JavaSyntaxTest {
    private static final List<String> MEMBERS = List.of(
            "\\w", "\\d", "\\s", "\\W", "a-f", "f-a", "0-9", "A-Z", "-", "-", "_", "k", "3", "\\.", "\\-", "\\\\", "^",
            " ", "é");

    @Test
    void listingTheMembersOfAClassKeepsItsMeaning() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String members = random.ints(1 + random.nextInt(4), 0, MEMBERS.size())
                    .mapToObj(MEMBERS::get)
                    .collect(Collectors.joining());
            String source = random.nextInt(4) == 0 ? members + "*" : "[" + members + "]";
            assertThat(matched(JavaSyntax.of(source))).as(source).isEqualTo(matched(source));
        }
    }

    @Test
    void aQuotedRunWithoutItsEndStaysPlainText() {
        assertThat("a\\d[0-9]").matches(JavaSyntax.of("a\\Q\\d[0-9]"));
    }

    private static String matched(String source) {
        try {
            Pattern pattern = Pattern.compile(source);
            return IntStream.range(0, 260)
                    .mapToObj(Character::toString)
                    .filter(pattern.asMatchPredicate())
                    .collect(Collectors.joining());
        } catch (PatternSyntaxException e) {
            return "invalid";
        }
    }
}
