package io.powerlift.runtime.workflow.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ConsoleTest {
    @Test
    void passwordThatHoldsAnotherIsHiddenWhole() {
        Console console = Console.standard();
        console.guard("$$TestPassword", "winter");
        console.guard("$$LivePassword", "winter-2031!");

        assertThat(console.hide("winter-2031! or winter")).isEqualTo("*** or ***");
    }
}
