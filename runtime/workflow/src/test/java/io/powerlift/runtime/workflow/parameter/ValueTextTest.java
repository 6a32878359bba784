package io.powerlift.runtime.workflow.parameter;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.value.DataType;
import org.junit.jupiter.api.Test;

class ValueTextTest {
    @Test
    void aBinaryValueIsSavedAsTheTextThatGaveIt() {
        assertThat(ValueText.exact(ValueText.parse("zoë", DataType.BINARY))).isEqualTo("zoë");
    }
}
