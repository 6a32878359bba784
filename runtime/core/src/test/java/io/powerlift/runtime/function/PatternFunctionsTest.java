package io.powerlift.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.value.Text;
import org.junit.jupiter.api.Test;

class PatternFunctionsTest {
    @Test
    void anEmptyMatchNeverSplitsACharacter() {
        assertThat(replaced("a 😀 b", "\\s*", "")).isEqualTo("a😀b");
        assertThat(replaced("😀😀", "x*", "-")).isEqualTo("-😀-😀-");
        assertThat(replaced("a😀b", "\\B", "-")).isEqualTo("a😀b");
    }

    private static String replaced(String text, String pattern, String replacement) {
        return String.valueOf(PatternFunctions.regReplace(Text.of(text), Regex.of(pattern), Text.of(replacement)));
    }
}
