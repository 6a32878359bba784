package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.A;
import static io.powerlift.runtime.file.Layouts.B;
import static io.powerlift.runtime.file.Layouts.C;
import static io.powerlift.runtime.file.Layouts.ID;
import static io.powerlift.runtime.file.Layouts.NAME;
import static io.powerlift.runtime.file.Layouts.PAY;
import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Layouts.line;
import static io.powerlift.runtime.file.Outcome.reading;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Cobol.Item;
import io.powerlift.runtime.file.layout.Cobol.Usage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.RowError;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CobolTest {
    @ParameterizedTest
    @CsvSource({
        "IBM037, ZONED, F1F2C3, 2, 1.23",
        "IBM037, ZONED, F1F2D0, 0, -120",
        "IBM037, UNSIGNED_ZONED, F0F5, 3, 0.005",
        "IBM037, ZONED, 404040, 0, null",
        "IBM037, ZONED, C1C2C3, 0, null",
        "IBM037, ZONED_SIGN_LEADING, D1F2, 0, -12",
        "IBM037, SEPARATE_SIGN_LEADING, 60F1F2, 1, -1.2",
        "IBM037, SEPARATE_SIGN_TRAILING, F1F24E, 0, 12",
        "MS1252, ZONED, 31324C, 0, -123",
        "MS1252, ZONED, 31327B, 0, 120",
        "MS1252, ZONED, 313273, 0, -123",
        "IBM037, PACKED, 12345D, 2, -123.45",
        "IBM037, PACKED, 001F, 0, 1",
        "IBM037, PACKED, 4040, 0, null",
        "IBM037, BINARY, FF85, 1, -12.3",
        "IBM037, UNSIGNED_BINARY, FF85, 0, 65413",
        "IBM037, FLOAT, C276A000, 0, -118.625",
        "MS1252, FLOAT, 3FF8000000000000, 0, 1.5"
    })
    void storedNumbersAreDecoded(String codePage, Usage usage, String hex, int scale, String expected) {
        byte[] record = HexFormat.of().parseHex(hex);
        Cobol format = new Cobol(List.of(new Item(0, record.length, usage)), record.length, 0, List.of());
        assertThat(reading(record, file(format).in(codePage).of(Column.decimal("N", 9, scale)))
                        .lines())
                .containsExactly(expected);
    }

    @Test
    void everyViewOfRedefinedBytesIsDecoded() {
        Cobol format = new Cobol(List.of(new Item(0, 2, Usage.TEXT), new Item(0, 2, Usage.ZONED)), 2, 0, List.of());
        assertThat(reading(
                                HexFormat.of().parseHex("C1C2F4F2"),
                                file(format).in("IBM037").of(A, ID))
                        .lines())
                .containsExactly("AB/null", "42/42");
    }

    @Test
    void aVaryingTableShortensTheRecord() {
        Cobol format = new Cobol(
                List.of(
                        new Item(0, 1, Usage.UNSIGNED_ZONED),
                        new Item(1, 2, Usage.TEXT),
                        new Item(3, 2, Usage.TEXT),
                        new Item(5, 1, Usage.TEXT)),
                6,
                0,
                List.of(new Cobol.VaryingTable(1, 2, 2, 0)));
        FileLayout layout = file(format).of(ID, A, B, C);
        for (int chunkBytes : new int[] {1, 5, 14, 100}) {
            byte[] records = "1aax0y2aabbz7aabbz".getBytes(StandardCharsets.UTF_8);
            Outcome outcome = reading(records, layout, layout.fields(), chunkBytes);
            assertThat(outcome.lines()).containsExactly("1/aa/null/x", "0/null/null/y", "2/aa/bb/z");
            assertThat(outcome.failure).contains("ID is not a count from 0 to 2");
        }
    }

    @Test
    void zonedNumbersAreWrittenWithAnOverpunchedSign() {
        Cobol format = new Cobol(
                List.of(new Item(0, 3, Usage.TEXT), new Item(3, 5, Usage.ZONED), new Item(8, 2, Usage.UNSIGNED_ZONED)),
                12,
                0,
                List.of());
        FileLayout layout = file(format).of(NAME, PAY, ID);
        assertThat(line(layout, layout.fields(), "x", "-12.31", "7")).isEqualTo("x  0123J07  ");
        assertThat(line(layout, List.of(PAY), "0.5")).isEqualTo("   0005{00  ");
        assertThatThrownBy(() -> line(layout, List.of(PAY), "1000")).isInstanceOf(RowError.class);
        assertThatThrownBy(() -> line(layout, List.of(ID), "-1")).hasMessageContaining("unsigned");
    }
}
