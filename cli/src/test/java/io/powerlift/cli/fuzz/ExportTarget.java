package io.powerlift.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.validation.Validator;
import io.powerlift.cli.TestFiles;
import io.powerlift.importer.Importer;
import io.powerlift.model.Repository;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Any file is read or is among the failures, and what was read can be judged. */
final class ExportTarget implements Target {
    @Override
    public Stream<byte[]> seeds() throws IOException {
        return Target.utf8(sampleExports().stream());
    }

    static List<String> sampleExports() throws IOException {
        List<String> exports = new ArrayList<>();
        for (Path folder : List.of(TestFiles.PAYROLL.getParent(), Path.of("src/test/resources/cases"))) {
            for (Path file : TestFiles.under(folder)) {
                String text = Files.readString(file, StandardCharsets.ISO_8859_1);
                if (text.contains("<POWERMART")) {
                    exports.add(text);
                }
            }
        }
        return exports;
    }

    @Override
    public void test(byte[] input, Path scratch) throws IOException {
        judge(Importer.read(List.of(Files.write(scratch.resolve("export.xml"), input))));
    }

    static void judge(Repository repository) {
        assertThat(Validator.validate(repository, RunOptions.NONE).diagnostics())
                .noneMatch(finding -> finding.code() == Code.PLANNER_FAULT);
    }
}
