package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.A;
import static io.powerlift.runtime.file.Layouts.B;
import static io.powerlift.runtime.file.Layouts.C;
import static io.powerlift.runtime.file.Layouts.ID;
import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Layouts.fixed;
import static io.powerlift.runtime.file.layout.FileOption.LINE_SEQUENTIAL;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Cobol.Item;
import io.powerlift.runtime.file.layout.Cobol.Usage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.read.RecordStarts;
import io.powerlift.runtime.file.read.StreamReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilePartsTest {
    private static final Cobol VARYING = new Cobol(
            List.of(
                    new Item(0, 1, Usage.UNSIGNED_ZONED),
                    new Item(1, 2, Usage.TEXT),
                    new Item(3, 2, Usage.TEXT),
                    new Item(5, 1, Usage.TEXT)),
            6,
            0,
            List.of(new Cobol.VaryingTable(1, 2, 2, 0)));

    @Test
    void fixedRecordsAreCutByTheirLength() throws IOException {
        FileLayout padded = fixed(1, 2, 2).skipping(1).of(ID, A);
        assertParts("----\n01aa\n02bb\n03cc".getBytes(UTF_8), padded, "1/aa", "2/bb", "3/cc");
        assertParts("\uFEFF----\r\n01aa\r\n02bb\r\n".getBytes(UTF_8), padded, "1/aa", "2/bb");
        assertParts("01aa02bb0".getBytes(UTF_8), fixed(0, 2, 2).of(ID, A), "1/aa", "2/bb");
    }

    @Test
    void linesAreCutAtLineEndsThatAreWholeCharacters() throws IOException {
        FileLayout wide = fixed(0, 2, 4).in("UTF-16LE").with(LINE_SEQUENTIAL).of(ID, A);
        // These two characters hold the bytes of a line feed between them.
        assertParts("\uFEFF1\u0A41\u4E00\r\n2b\n3cc".getBytes(UTF_16LE), wide, "1/\u0A41\u4E00", "2/b", "3/cc");
        FileLayout ebcdic = fixed(0, 1, 1).in("IBM037").with(LINE_SEQUENTIAL).of(ID, A);
        assertParts(HexFormat.of().parseHex("F1C115F2C225F3C3"), ebcdic, "1/A", "2/B", "3/C");
    }

    @Test
    void binaryRecordsAreNotCutAtBytesThatLookLikeLineEnds() throws IOException {
        Cobol binary = new Cobol(List.of(new Item(0, 2, Usage.BINARY)), 2, 0, List.of());
        assertParts(HexFormat.of().parseHex("000A0A000025"), file(binary).of(ID), "10", "2560", "37");
    }

    @Test
    void recordsOfVaryingLengthNeedLineEnds() throws IOException {
        assertThat(reader(file(VARYING).of(ID, A, B, C)).readsParts()).isFalse();
        FileLayout lines = file(VARYING).with(LINE_SEQUENTIAL).of(ID, A, B, C);
        assertParts("1aax\n0y\n2aabbz\n".getBytes(UTF_8), lines, "1/aa/null/x", "0/null/null/y", "2/aa/bb/z");
    }

    @Test
    void aMarkThatContradictsTheCodePageIsHeededInEveryPart() {
        byte[] bytes = ("\uFEFF" + "1,a\n".repeat(10_000) + "2,é\n").getBytes(UTF_8);
        FileLayout layout = file(Delimited.COMMA_QUOTED).in("MS1252").of(ID, A);

        assertThatThrownBy(() -> inParts(bytes, layout, 35_000)).hasMessageContaining("byte-order mark of UTF-8");
    }

    private static void assertParts(byte[] bytes, FileLayout layout, String... lines) throws IOException {
        Outcome whole = Outcome.reading(bytes, layout);
        for (int size = 1; size <= bytes.length; size++) {
            Outcome parts = inParts(bytes, layout, size);
            assertThat(parts.lines())
                    .as("parts of %d bytes", size)
                    .containsExactly(lines)
                    .isEqualTo(whole.lines());
            assertThat(parts.remarks).isEqualTo(whole.remarks);
        }
    }

    private static Outcome inParts(byte[] bytes, FileLayout layout, int size) throws IOException {
        Outcome outcome = new Outcome();
        StreamReader<Values> reader = reader(layout);
        RecordStarts starts =
                reader.recordStarts(at -> new ByteArrayInputStream(bytes, (int) at, bytes.length - (int) at), outcome);
        for (long from = starts.afterRecords(layout.skipRows()); from < bytes.length; from += size) {
            int start = (int) starts.atOrAfter(from);
            int end = (int) starts.atOrAfter(Math.min(from + size, bytes.length));
            var chunks =
                    reader.readPart(starts, new ByteArrayInputStream(bytes, start, end - start), "data.txt", outcome);
            for (Chunk<Values> chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                outcome.take(chunk);
            }
        }
        return outcome;
    }

    private static StreamReader<Values> reader(FileLayout layout) {
        return new StreamReader<>("SRC", layout, Values.layout(layout.fields()), StreamReader.CHUNK_BYTES);
    }
}
