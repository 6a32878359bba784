package io.powerlift.importer;

import static io.powerlift.importer.Exports.export;
import static io.powerlift.importer.Exports.failure;
import static io.powerlift.importer.Exports.gzip;
import static io.powerlift.importer.Exports.read;
import static io.powerlift.importer.Exports.zip;
import static io.powerlift.model.ExportFile.Status.FAILED;
import static io.powerlift.model.ExportFile.Status.READ;
import static io.powerlift.model.ExportFile.Status.SKIPPED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.powerlift.model.ExportFile;
import io.powerlift.model.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportFilesTest {
    @TempDir
    Path dir;

    private static byte[] mapping(String name) {
        return export("<MAPPING NAME='" + name + "'/>").getBytes(UTF_8);
    }

    @Test
    void everyFileOfAFolderIsAccountedForAndABadOneHidesNothing() throws IOException {
        Files.write(dir.resolve("a cut.xml"), Arrays.copyOf(mapping("m_cut"), 160));
        Files.write(dir.resolve("b.txt"), mapping("m_b"));
        Files.write(dir.resolve("c.xml.gz"), gzip(mapping("m_c")));
        zip(
                dir.resolve("d.ZIP"),
                Map.of("in/d.xml", mapping("m_d"), "e.gz", gzip(mapping("m_e")), "notes", new byte[] {1}));
        Files.writeString(Files.createDirectory(dir.resolve("f")).resolve("pom.xml"), "<project/>");
        Files.write(Files.createDirectory(dir.resolve(".git")).resolve("old.xml"), mapping("m_old"));

        Repository repository = read(dir);

        assertThat(repository.files())
                .extracting(file -> file.path().substring(dir.toString().length() + 1), ExportFile::status)
                .containsExactly(
                        tuple("a cut.xml", FAILED),
                        tuple("b.txt", READ),
                        tuple("c.xml.gz", READ),
                        tuple("d.ZIP!/e.gz", READ),
                        tuple("d.ZIP!/in/d.xml", READ),
                        tuple("d.ZIP!/notes", SKIPPED),
                        tuple(Path.of("f", "pom.xml").toString(), SKIPPED));
        assertThat(repository.mappings())
                .extracting(found -> found.definition().name())
                .containsExactly("m_b", "m_c", "m_e", "m_d");
    }

    @Test
    void aFileGivenTwiceIsReadOnce() throws IOException {
        Path file = Files.write(dir.resolve("a.xml"), mapping("m_a"));
        assertThat(read(file, dir).files()).extracting(ExportFile::status).containsExactly(READ);
    }

    @Test
    void candidatesLeaveOutTheDataFilesOfAFolder() throws IOException {
        Path export = Files.write(dir.resolve("export"), mapping("m_a"));
        Path archive = Files.write(dir.resolve("more.gz"), gzip(mapping("m_b")));
        Files.writeString(dir.resolve("data.csv"), "a,b\n");
        Path missing = dir.resolve("missing.xml");
        assertThat(ExportFiles.candidates(List.of(dir, missing))).containsExactly(export, archive, missing);
    }

    @Test
    void aMissingFileIsNamed() {
        Path missing = dir.resolve("missing.xml");
        assertThat(failure(missing).message()).isEqualTo(missing + ": No such file or folder.");
    }

    @Test
    void aFolderWithoutExportsFails() throws IOException {
        Files.writeString(dir.resolve("README"), "Nothing here");
        assertThat(failure(dir).reason()).startsWith("It holds no PowerCenter export.");
    }

    @Test
    void everyTruncationFailsWithALineAndGivesNoObjects() throws IOException {
        byte[] whole = export("<MAPPING NAME='m_a'/>\n<MAPPING NAME='m_b'><ERPINFO/></MAPPING>")
                .strip()
                .getBytes(UTF_8);
        for (int length = export("").indexOf("<POWERMART"); length < whole.length; length++) {
            Repository repository = read(Files.write(dir.resolve("cut.xml"), Arrays.copyOf(whole, length)));
            assertThat(repository.mappings()).isEmpty();
            assertThat(repository.failures())
                    .as("%d bytes", length)
                    .singleElement()
                    .satisfies(file -> {
                        assertThat(file.line()).isPositive();
                        assertThat(file.reason()).contains("cut short");
                    });
        }
    }

    @Test
    void malformedXmlIsReportedAtItsLine() throws IOException {
        ExportFile file = failure(Files.writeString(dir.resolve("a.xml"), export("<MAPPING>\n</SOURCE>")));
        assertThat(file.line()).isEqualTo(5);
        assertThat(file.reason()).startsWith("Not well-formed XML").doesNotContain("\n");
    }

    @Test
    void aStrayAmpersandBetweenElementsIsReportedAtItsLine() throws IOException {
        ExportFile file = failure(Files.writeString(dir.resolve("a.xml"), export("<MAPPING>\nR& D</MAPPING>")));
        assertThat(file.line()).isEqualTo(5);
        assertThat(file.reason()).startsWith("Not well-formed XML");
    }

    @Test
    void aSecondExportInOneFileIsNotDroppedSilently() throws IOException {
        assertThat(failure(Files.writeString(dir.resolve("a.xml"), export("") + export("")))
                        .line())
                .isEqualTo(5);
    }

    @Test
    void aDamagedArchiveIsNamedAsSuch() throws IOException {
        byte[] packed = gzip(mapping("m_a"));
        assertThat(failure(Files.write(dir.resolve("a.gz"), Arrays.copyOf(packed, 60)))
                        .reason())
                .contains("archive is cut short");
        assertThat(failure(Files.write(dir.resolve("a.zip"), packed)).reason()).contains("cannot be unpacked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.xml   | <project/>                                        | the root element is project
            a.xml   | <imx:IMX xmlns:imx="http://com.informatica.imx"/> | Informatica Developer
            a.csv   | id,name                                           | it is not XML
            a.xml   | ''                                                | is empty
            DEV.rep | backup                                            | repository backup
            """)
    void anotherFormatIsNamed(String name, String content, String reason) throws IOException {
        assertThat(failure(Files.writeString(dir.resolve(name), content)).reason())
                .contains(reason);
    }

    @Test
    void aCloudPackageIsNamed() throws IOException {
        Path archive = zip(dir.resolve("a.zip"), Map.of("exportMetadata.v2.json", "{}".getBytes(UTF_8)));
        assertThat(failure(archive).reason()).contains("Informatica Cloud");
    }
}
