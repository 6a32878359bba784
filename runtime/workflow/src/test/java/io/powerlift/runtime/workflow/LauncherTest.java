package io.powerlift.runtime.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.workflow.options.ExitCode;
import org.junit.jupiter.api.Test;

class LauncherTest {
    @Test
    void aJarFailsInOrderOnAPathThatTheSystemCannotName() {
        assertThat(Launcher.execute(null, null, "history", "--root", "caf\u00e9\0"))
                .isEqualTo(ExitCode.FAILED);
    }
}
