package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalCommandTest {
    @TempDir
    Path folder;

    @Test
    void printsAValue() {
        Outcome outcome = Outcome.of("eval", "--high-precision", "0.1 + 0.2");
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.out()).isEqualToIgnoringNewLines("0.3");
    }

    @Test
    void pointsAtAMistake() {
        Outcome outcome = Outcome.of("eval", "1 + LENGHT('a')");
        assertThat(outcome.exitCode()).isEqualTo(3);
        assertThat(outcome.err()).contains("Did you mean LENGTH?", "  1 + LENGHT('a')\n      ^^^^^^");
    }

    @Test
    void aFailingLineDoesNotStopAFileSavedOnWindows() throws IOException {
        Path file = Files.writeString(folder.resolve("lines.txt"), "\uFEFF'é\"'\r\n1 / 0\r\n\r\n1e20");
        Outcome outcome = Outcome.of("eval", "--file", file, "--format", "json");
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.out().lines())
                .containsExactly(
                        "{\"type\":\"string\",\"value\":\"é\\\"\"}",
                        "{\"error\":\"Division by zero\"}",
                        "{\"type\":\"string\",\"value\":null}",
                        "{\"type\":\"double\",\"value\":\"100000000000000000000\"}");
    }

    @Test
    void aFileInAnotherEncodingIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("lines.txt"), "'é'", StandardCharsets.ISO_8859_1);
        assertThat(Outcome.of("eval", "--file", file).err()).contains("lines.txt", "not UTF-8");
    }

    @Test
    void anUnquotedExpressionIsAUsageError() {
        assertThat(Outcome.of("eval", "1", "+", "2").exitCode()).isEqualTo(4);
    }
}
