package io.powerlift.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.format.NumberText;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A number is refused as a row error, or read as the JDK reads it. */
final class NumberTarget implements Target {
    @Override
    public Stream<byte[]> seeds() {
        return Target.utf8(
                Stream.of("-12.50", " 9223372036854775807 ", "1.7e308", ".000000000000000000000123456789012345678"));
    }

    @Override
    public void test(byte[] input, Path scratch) {
        Text text = Text.of(new String(input, UTF_8));
        List<Runnable> readings = List.of(
                () -> NumberText.of(NumberParser.parseInteger(input, 0, input.length)),
                () -> NumberText.of(NumberParser.parseLong(input, 0, input.length)),
                () -> NumberText.of(NumberParser.parseDecimal(input, 0, input.length)),
                () -> NumberText.of(NumberParser.leadingLong(text, input.length % 2 == 0)),
                () -> NumberText.of(NumberParser.leadingDouble(text, input.length % 2 == 0)),
                () -> NumberText.of(NumberParser.leadingDecimal(text)),
                () -> checkDouble(input));
        for (Runnable reading : readings) {
            try {
                reading.run();
            } catch (RowError refused) {
                // The next reading may accept it.
            }
        }
    }

    private static void checkDouble(byte[] input) {
        double number = NumberParser.parseDouble(input, 0, input.length);
        assertThat(number)
                .isCloseTo(Double.parseDouble(new String(input, UTF_8).replaceFirst("[dD]", "e")), within(0.0));
        NumberText.of(number);
        NumberText.writeFixed(new Bytes(1), number, input.length % 20);
    }
}
