package io.powerlift.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the fuzz targets in working order between the runs of the fuzzer. */
class TargetsTest {
    static Set<String> names() {
        return Fuzz.TARGETS.keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void theFirstSeedsAreNoFindings(String name, @TempDir Path scratch) throws IOException {
        Target target = Fuzz.TARGETS.get(name);

        assertThat(target.seeds().limit(3))
                .isNotEmpty()
                .allSatisfy(
                        seed -> assertThatCode(() -> target.test(seed, scratch)).doesNotThrowAnyException());
    }
}
