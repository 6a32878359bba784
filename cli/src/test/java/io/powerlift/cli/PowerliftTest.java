package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Console.Style;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PowerliftTest {
    @ParameterizedTest
    @EnumSource(Commands.class)
    void everyCommandIsListedAndHasHelpWithExamples(Commands command) {
        Outcome help = Outcome.of(command.word(), "--help");

        assertThat(help.exitCode()).isZero();
        assertThat(help.out()).contains("Usage:", "Examples:\n  powerlift " + command.word());
        assertThat(Outcome.of("--help").out()).contains("\n  " + command.word() + " ");
    }

    @Test
    void printsItsVersion() {
        assertThat(Outcome.of("--version").out()).matches("powerlift \\d+\\.\\d+\\.\\d+\\R");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            genrate                          | Did you mean generate?
            --verison                        | Did you mean --version?
            run a.xml --workflwo x           | Did you mean --workflow?
            run a.xml --root                 | --root needs a value
            run                              | Name at least one export
            generate a.xml                   | --output DIR is required
            generate a.xml --output x --package 1.class | not a Java package name
            inspect a.xml --format jsno      | Did you mean json?
            state sohw                       | Did you mean show?
            pmcmd startwrkflow wf            | Did you mean startworkflow?
            completion fish                  | bash and zsh only
            """)
    void aMistakeInTheCommandLineExitsWithFour(String line, String message) {
        Outcome outcome = Outcome.of((Object[]) line.split(" "));

        assertThat(outcome.exitCode()).isEqualTo(4);
        assertThat(outcome.err()).contains(message, "--help");
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void coloursOnlyATerminalThatWantsIt() {
        assertThat(red(true, Map.of())).isEqualTo("\033[31mx\033[0m");
        assertThat(red(false, Map.of())).isEqualTo("x");
        assertThat(red(true, Map.of("NO_COLOR", "1"))).isEqualTo("x");
    }

    private static String red(boolean terminal, Map<String, String> environment) {
        return new Console(System.in, System.out, System.err, environment, terminal).styled(Style.RED, "x");
    }
}
