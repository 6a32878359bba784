package io.powerlift.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.analyzer.password.WithheldPasswords;
import io.powerlift.analyzer.program.Program;
import io.powerlift.analyzer.program.ProgramPlanner;
import io.powerlift.cli.Outcome;
import io.powerlift.cli.TestFiles;
import io.powerlift.codegen.program.ProgramGenerator;
import io.powerlift.executor.SourceCompiler;
import io.powerlift.importer.Importer;
import io.powerlift.model.Repository;
import io.powerlift.runtime.workflow.options.RunOptions;
import io.powerlift.runtime.workflow.options.Selection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Random bytes seldom make XML, so here they choose a sample export and edits to its attributes. Every command must then
 * answer without a fault, and what is judged ready must compile. Nothing is run.
 */
final class EditedExportTarget implements Target {
    private static final int EDIT_BYTES = 4;
    private static final Pattern ATTRIBUTE = Pattern.compile(" (\\w+) ?=\"([^\"]*)\"");
    private static final List<String> ODD_VALUES = List.of(
            "",
            " ",
            "0",
            "-1",
            "1",
            "2",
            "29",
            "2147483647",
            "99999999999",
            "YES",
            "NO",
            "$$X",
            "$ParamX",
            "'",
            "(",
            "NULL",
            "class",
            "a.b",
            "../x",
            "*/",
            "&#xA;",
            "&#x6F22;",
            "\\",
            "1.5");

    private List<String> exports;

    @Override
    public Stream<byte[]> seeds() throws IOException {
        exports = ExportTarget.sampleExports();
        return IntStream.range(0, exports.size()).mapToObj(index -> new byte[] {(byte) index, 0, 99, 0, 0});
    }

    @Override
    public void test(byte[] input, Path scratch) throws IOException {
        if (input.length == 0) {
            return;
        }
        ByteBuffer edits = ByteBuffer.wrap(input);
        String xml = exports.get(Byte.toUnsignedInt(edits.get()) % exports.size());
        for (int count = 0; count < 4 && edits.remaining() >= EDIT_BYTES; count++) {
            xml = edited(xml, edits.getChar(), edits.getChar());
        }
        Path file = Files.writeString(scratch.resolve("export.xml"), xml, StandardCharsets.ISO_8859_1);
        Repository repository = Importer.read(List.of(file));
        ExportTarget.judge(repository);
        Program program = new ProgramPlanner(WithheldPasswords.of(repository), RunOptions.NONE).all(Selection.NONE);
        var sources = ProgramGenerator.generate(program, "etl");
        assertNoFault("lineage", file);
        if (Target.oneIn(8, input)) {
            SourceCompiler.STRICT.compile(sources);
            assertNoFault("diff", TestFiles.PAYROLL.resolve("payroll.xml"), file);
            assertNoFault("report", file, "--output", scratch.resolve("audit"));
        }
    }

    /** Drops or repeats the attribute's element, or gives the attribute an odd value or that of another. */
    private static String edited(String xml, int place, int choice) {
        List<MatchResult> attributes = ATTRIBUTE.matcher(xml).results().toList();
        MatchResult attribute = attributes.get(place % attributes.size());
        int pick = choice / 4;
        if (choice % 4 == 0) {
            int start = xml.lastIndexOf('<', attribute.start());
            int end = xml.indexOf('>', attribute.end()) + 1;
            String element = xml.substring(start, end);
            return element.endsWith("/>")
                    ? xml.substring(0, start) + element.repeat(pick % 2 * 2) + xml.substring(end)
                    : xml;
        }
        List<String> values = choice % 4 == 1
                ? ODD_VALUES
                : attributes.stream()
                        .filter(other -> choice % 4 == 2 || other.group(1).equals(attribute.group(1)))
                        .map(other -> other.group(2))
                        .distinct()
                        .toList();
        return xml.substring(0, attribute.start(2))
                + values.get(pick % values.size())
                + xml.substring(attribute.end(2));
    }

    private static void assertNoFault(Object... words) {
        assertThat(Outcome.of(words).err()).doesNotContain("fault in Powerlift");
    }
}
