package io.powerlift.runtime.file;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MappedInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1, MappedInput.WINDOW_BYTES, MappedInput.WINDOW_BYTES + 77})
    void givesEveryByteWhereverTheFileEnds(int beyondOneWindow) throws IOException {
        Path file = file(MappedInput.WINDOW_BYTES + beyondOneWindow);
        try (InputStream in = MappedInput.open(file)) {
            assertThat(in.readAllBytes()).isEqualTo(Files.readAllBytes(file));
            assertThat(in.read()).isEqualTo(-1);
        }
    }

    @Test
    void readsWhatIsAppendedMeanwhile() throws IOException {
        Path file = file(MappedInput.WINDOW_BYTES + 5);
        try (InputStream in = MappedInput.open(file)) {
            in.readNBytes(MappedInput.WINDOW_BYTES + 5);
            Files.writeString(file, "more", APPEND);
            assertThat(in).hasContent("more");
        }
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(ints = {0, 150, 1 << 20})
    void failsIfTheFileIsCutShortMeanwhile(int size) throws IOException {
        Path file = file(2 * MappedInput.WINDOW_BYTES);
        try (InputStream in = MappedInput.open(file);
                FileChannel other = FileChannel.open(file, WRITE)) {
            in.readNBytes(100);
            other.truncate(size);
            assertThatIOException().isThrownBy(in::readAllBytes).withMessageContaining("cut short");
        }
    }

    private Path file(int size) throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return Files.write(folder.resolve("data"), bytes);
    }
}
