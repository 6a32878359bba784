package io.powerlift.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.parameter.Expander;
import io.powerlift.runtime.workflow.parameter.Given;
import io.powerlift.runtime.workflow.parameter.ParameterFile;
import io.powerlift.runtime.workflow.parameter.Place;
import io.powerlift.runtime.workflow.parameter.ValueText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A parameter file is refused with a reason, or each of its values can be pasted and read as any type. */
final class ParameterFileTarget implements Target {
    private static final Place SESSION = Place.of("F", "w").worklet("l").session("s");

    @Override
    public Stream<byte[]> seeds() {
        return Target.utf8(
                Stream.of(
                        "[Global]\n$$A=1\n$$B=$$A_x/$PMRootDir\n[F.WF:w.WT:l.ST:s]\nm.$$A=<null>\n$$D=01/31/2024 10:00:00\n",
                        "\ufeff$$Lost=1\r\n[Service:is.ND:n]\r\n$ParamX=$$A$$A\r\n[Service:is]\r\n$$A=$ParamX\r\n[s]\r\n# c=d"));
    }

    @Override
    public void test(byte[] input, Path scratch) throws IOException {
        try {
            ParameterFile file = ParameterFile.read(Files.write(scratch.resolve("fuzz.prm"), input));
            for (ParameterFile.Section section : file.sections()) {
                for (Given given : section.entries().values()) {
                    readAsEveryType(Expander.expand(given.text(), name -> file.find(name, SESSION, Optional.empty())));
                }
            }
        } catch (ExitException refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }

    private static void readAsEveryType(String text) {
        for (DataType type : DataType.values()) {
            try {
                Object value = ValueText.parse(text, type);
                assertThat(ValueText.exact(ValueText.parse(ValueText.exact(value), type)))
                        .isEqualTo(ValueText.exact(value));
            } catch (RowError refused) {
                // It is of another type.
            }
        }
    }
}
