package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.A;
import static io.powerlift.runtime.file.Layouts.B;
import static io.powerlift.runtime.file.Layouts.C;
import static io.powerlift.runtime.file.Layouts.HIRED;
import static io.powerlift.runtime.file.Layouts.ID;
import static io.powerlift.runtime.file.Layouts.NAME;
import static io.powerlift.runtime.file.Layouts.PAY;
import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Outcome.reading;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DelimitedReadingTest {
    private static final FileLayout QUOTED = file(Delimited.COMMA_QUOTED).of(A, B, C);

    @Test
    void markCarriageReturnsAndAMissingLastLineEndChangeNothing() {
        assertThat(reading("\uFEFF1,x,y\r\n2,x,\"z\"\r\n3,x,y", QUOTED).lines())
                .containsExactly("1/x/y", "2/x/z", "3/x/y");
    }

    @Test
    void missingAndEmptyFieldsAreNullAndSurplusOnesAreIgnored() {
        assertThat(reading("1,,\"\"\n2\n\n3, x ,y,z\n", QUOTED).lines())
                .containsExactly("1/null/null", "2/null/null", "null/null/null", "3/ x /y");
    }

    @Test
    void aQuoteCountsOnlyAtTheStartOfAField() {
        assertThat(reading("\"1,\"\"2\"\"\"lost,5\" disk, \"x\"\n", QUOTED).lines())
                .containsExactly("1,\"2\"/5\" disk/ \"x\"");
    }

    @Test
    void theEscapeProtectsOnlyDelimitersAndQuotes() {
        Delimited format = new Delimited(List.of(","), "'", "\\", "");
        String text = "x\\,y,'it\\'s',c:\\tmp\\\n";
        assertThat(reading(text, file(format).of(A, B, C)).lines()).containsExactly("x,y/it's/c:\\tmp\\");
        assertThat(reading(text, file(format).with(FileOption.KEEP_ESCAPE).of(A, B, C))
                        .lines())
                .containsExactly("x\\,y/it\\'s/c:\\tmp\\");
    }

    @Test
    void severalDelimitersAreAlternativesOrOneString() {
        Delimited either = new Delimited(List.of("~", "!"), "", "", "");
        assertThat(reading("1~2~!3\n", file(either).of(A, B, C)).lines()).containsExactly("1/2/null");
        assertThat(reading(
                                "1~2~!3\n",
                                file(either).with(FileOption.MERGE_DELIMITERS).of(A, B, C))
                        .lines())
                .containsExactly("1/2/3");
        assertThat(reading("1~2~!3\n", file(Delimited.of("~!", "")).of(A, B)).lines())
                .containsExactly("1~2/3");
    }

    @Test
    void aLineEndInQuotesEndsTheRowUnlessQuotesSpanLines() {
        String text = "1,\"x\ny\",z\n";
        Outcome cut = reading("1,\"x\ny,z\n", QUOTED);
        assertThat(cut.lines()).containsExactly("1/x/null", "y/z/null");
        assertThat(cut.remarks).last().asString().contains("MatchQuotesPastEndOfLine");
        FileLayout spanning =
                file(Delimited.COMMA_QUOTED).with(FileOption.QUOTES_SPAN_LINES).of(A, B, C);
        assertThat(reading(text, spanning).lines()).containsExactly("1/x\ny/z");
        assertThat(reading("1,\"x\n2,y\n", spanning).failure).contains("never closed");
    }

    @Test
    void stringsAreCutToTheirPrecisionInCharacters() {
        assertThat(reading("Größenwahn\n", file(Delimited.COMMA).of(NAME)).lines())
                .containsExactly("Größenwa");
    }

    @Test
    void aBadValueDropsTheRowOnceEvenIfItsFieldIsUnused() {
        byte[] text = "1,ann,2.5\nx,bob,y\n3,eve, \n".getBytes(StandardCharsets.UTF_8);
        Outcome outcome = reading(text, file(Delimited.COMMA).of(ID, NAME, PAY), List.of(NAME), 64);
        assertThat(outcome.lines()).containsExactly("ann", "eve");
        assertThat(outcome.errors).singleElement().asString().startsWith("ID: ").contains("PAY: ", "x,bob,y");
    }

    @Test
    void aFieldsOwnNotationWinsOverTheFiles() {
        FileLayout layout = file(Delimited.SEMICOLON)
                .spelt(new Notation("YYYY-MM-DD", ".", ","), Map.of("HIRED", new Notation("DD.MM.YYYY", "", ".")))
                .of(PAY, HIRED, Column.date("LEFT"));
        assertThat(reading("1.234,5;31.01.2020;2021-02-28\n", layout).lines())
                .containsExactly("1234.5/2020-01-31 00:00:00/2021-02-28 00:00:00");
    }

    @Test
    void theSecondByteOfAChineseCharacterIsNoDelimiter() {
        byte[] text = {(byte) 0x81, '|', '|', 'x', '\n'};
        assertThat(reading(text, file(Delimited.PIPE).in("MS936").of(A, B)).lines())
                .containsExactly("\u4E85/x");
    }

    @Test
    void aMarkTellsTheByteOrderOfUtf16() {
        for (String order : List.of("UTF-16LE", "UTF-16BE")) {
            byte[] text = "\uFEFFé,x\r\n".getBytes(Charset.forName(order));
            assertThat(reading(text, file(Delimited.COMMA).in("UTF-16").of(A, B))
                            .lines())
                    .containsExactly("é/x");
            assertThat(reading(text, file(Delimited.COMMA).in(order).of(A, B)).lines())
                    .containsExactly("é/x");
            assertThat(reading(text, file(Delimited.COMMA).of(A, B)).failure).contains(order, "Code Page");
        }
    }

    @Test
    void anInvalidByteEndsTheReadingAfterTheRowsBeforeIt() {
        byte[] text = "1,x\n2,café\n3,y\n".getBytes(StandardCharsets.ISO_8859_1);
        for (int chunkBytes : new int[] {1, 7, 1000}) {
            FileLayout layout = file(Delimited.COMMA).of(A, B);
            Outcome outcome = reading(text, layout, layout.fields(), chunkBytes);
            assertThat(outcome.lines()).containsExactly("1/x");
            assertThat(outcome.failure).contains("0xE9", "'2,caf'", "UTF-8");
        }
    }

    @Test
    void aLinePastTheLimitIsRefused() {
        byte[] text = new byte[17 << 20];
        Arrays.fill(text, (byte) 'x');
        assertThat(reading(text, QUOTED).failure).contains("longer than the limit of 16 MB");
    }
}
