package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.A;
import static io.powerlift.runtime.file.Layouts.B;
import static io.powerlift.runtime.file.Layouts.C;
import static io.powerlift.runtime.file.Layouts.HIRED;
import static io.powerlift.runtime.file.Layouts.NAME;
import static io.powerlift.runtime.file.Layouts.PAY;
import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Layouts.fixed;
import static io.powerlift.runtime.file.Outcome.reading;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FitTest {
    private static final FileLayout PEOPLE = file(Delimited.COMMA).of(NAME, PAY);
    private static final Column TOWN = Column.string("TOWN", 9);
    private static final FileLayout HEADED = file(Delimited.COMMA).skipping(1).of(NAME, PAY, TOWN);
    private static final FileLayout DATES = file(Delimited.COMMA)
            .spelt(new Notation("MM/DD/YYYY", "", "."), Map.of())
            .of(HIRED);

    @Test
    void anotherSeparatorIsNamed() {
        assertThat(reading("ann;1\nbob;2\n", PEOPLE).failure).contains("';'", "Column Delimiter is ','");
        assertThat(reading("ann\t1\n", PEOPLE).failure).contains("'\\t'");
    }

    @Test
    void decimalCommasDoNotHideAnotherSeparator() {
        assertThat(reading(
                                "NAME;PAY\nann;1,5\n",
                                file(Delimited.COMMA).skipping(1).of(NAME, PAY))
                        .failure)
                .contains("separated by ';'");
    }

    @Test
    void aBlankAfterEveryDelimiterIsPointedOut() {
        FileLayout layout = file(Delimited.COMMA).of(PAY, NAME);
        assertThat(reading("1, ann\n2, bob\n3, cy\n", layout).remarks)
                .singleElement()
                .asString()
                .contains("a blank follows");
        assertThat(reading("1, ann\n2,bob\n3, cy\n", layout).remarks).isEmpty();
    }

    @Test
    void aFileThatLacksEvenItsHeaderIsPointedOut() {
        assertThat(reading("", file(Delimited.COMMA).skipping(1).of(NAME)).remarks)
                .singleElement()
                .asString()
                .contains("Rows to Skip");
        assertThat(reading("", PEOPLE).remarks).isEmpty();
    }

    @Test
    void aHeaderThatWouldLoadAsDataFails() {
        FileLayout layout = file(Delimited.COMMA).of(NAME, Column.string("HOME_TOWN", 9));
        assertThat(reading("#Name,Home town\nann,Oslo\n", layout).failure).contains("header", "Rows to Skip is 0");
    }

    @Test
    void aHeaderThatIsARowErrorIsOnlyPointedOut() {
        Outcome outcome = reading("NAME,PAY\nann,1\n", PEOPLE);
        assertThat(outcome.lines()).containsExactly("ann/1.0");
        assertThat(outcome.remarks).singleElement().asString().contains("header", "Rows to Skip");
    }

    @Test
    void undeclaredQuotesFailOnlyIfTheyShiftFields() {
        assertThat(reading("\"Lee, Ann\",1\n", PEOPLE).failure).contains("Optional Quotes");
        assertThat(reading("\"Ann\",1\n", PEOPLE).remarks)
                .singleElement()
                .asString()
                .contains("kept as data");
    }

    @Test
    void aLineWithNoValuesIsPointedOut() {
        assertThat(reading("ann,1\n ,\n", PEOPLE).remarks).hasSize(1);
        assertThat(reading("ann,1\n\n", PEOPLE).remarks)
                .singleElement()
                .asString()
                .contains("row of NULLs");
    }

    @Test
    void aHeaderThatLacksAColumnIsNamed() {
        assertThat(reading("A,C\nx,y\n", file(Delimited.COMMA).skipping(1).of(A, B, C)).failure)
                .contains("other places");
    }

    @Test
    void aLineBreakInsideQuotesIsNamed() {
        assertThat(reading("\"x\ny\",z\n", file(Delimited.COMMA_QUOTED).of(A, B)).failure)
                .contains("MatchQuotesPastEndOfLine");
    }

    @Test
    void aTitleIsNamed() {
        assertThat(reading("Payroll\nann,1\nbob,2\neve,3\n", PEOPLE).failure).contains("'Payroll'", "title");
    }

    @Test
    void aHeaderInAnotherOrderIsNamed() {
        assertThat(reading("PAY,NAME\n1,2\n", file(Delimited.COMMA).skipping(1).of(NAME, PAY)).failure)
                .contains("other places");
    }

    @Test
    void datesInAnotherFormatAreNamed() {
        assertThat(reading("2020-01-02\n2020-01-03\n2020-01-04\n", DATES).failure)
                .contains("HIRED", "'2020-01-02'", "Datetime Format is 'MM/DD/YYYY'");
        assertThat(reading("01/02/2020\n13/02/2020\n14/02/2020\n15/02/2020\n", DATES).failure)
                .contains("'13/02/2020'", "Datetime Format");
    }

    @Test
    void decimalCommasAreNamed() {
        assertThat(reading(
                                "a;1,5\nb;2\nc;3,5\nd;4,5\n",
                                file(Delimited.SEMICOLON).of(NAME, PAY))
                        .failure)
                .contains("'1,5'", "Decimal Separator");
    }

    @Test
    void someBadValuesAreRowErrors() {
        Outcome outcome = reading("a,x\nb,y\nc,z\nd,1\n", PEOPLE);
        assertThat(outcome.failure).isEmpty();
        assertThat(outcome.errors).hasSize(3);
    }

    @Test
    void otherLineEndsAndUnmarkedUtf16AreNamed() {
        assertThat(reading("ann,1\rbob,2\r", PEOPLE).failure).contains("CR alone");
        assertThat(reading("ann,1\n".getBytes(StandardCharsets.UTF_16LE), PEOPLE).failure)
                .contains("UTF-16");
    }

    @Test
    void anotherAlphabetIsNamed() {
        String text = "ann lee,1\nbob ray,2\n";
        byte[] ebcdic = text.getBytes(Charset.forName("IBM037"));
        FileLayout lines = fixed(0, 2, 2).with(FileOption.LINE_SEQUENTIAL).of(A, B);

        assertThat(reading(
                                ebcdic,
                                file(Delimited.COMMA).in("MS1252").skipping(1).of(NAME, PAY))
                        .failure)
                .contains("EBCDIC", "MS1252");
        assertThat(reading(ebcdic, file(Delimited.COMMA).in("IBM037").of(NAME, PAY)).rows)
                .hasSize(2);
        assertThat(reading(text.getBytes(StandardCharsets.UTF_16BE), lines).failure)
                .contains("UTF-16");
        assertThat(reading("a\0b\0\nc\0\0\0\n", lines).failure).isEmpty();
    }

    @Test
    void aFileThatIsCutShortOrNeverEndsItsHeaderIsPointedOut() {
        assertThat(reading("ann,1\nbo", PEOPLE).remarks)
                .singleElement()
                .asString()
                .contains("cut short");
        assertThat(reading("ann\nbob,2", PEOPLE).remarks).isEmpty();
        assertThat(reading("ann,1,Oslo;".repeat(4000), HEADED).remarks)
                .singleElement()
                .asString()
                .contains("no row ends");
        assertThat(reading("\0\0\0\0", HEADED).remarks)
                .singleElement()
                .asString()
                .contains("'\\x00\\x00");
    }

    @Test
    void aWrongRecordLengthIsNamed() {
        assertThat(reading("ab123\ncd456\n", fixed(1, 2, 2).of(A, B)).failure).contains("5 bytes", "add up to 4");
        Cobol cobol = new Cobol(List.of(new Cobol.Item(0, 4, Cobol.Usage.TEXT)), 4, 1, List.of());
        assertThat(reading("ab123\ncd456\n", file(cobol).of(A)).failure).contains("add up to 4");
    }

    @Test
    void oddLinesOfAFixedWidthFileAreNeverSilent() {
        FileLayout lines = fixed(0, 2, 2).with(FileOption.LINE_SEQUENTIAL).of(A, B);
        assertThat(reading("ab12\rcd34\r", lines).failure).contains("CR alone");
        assertThat(reading("ab12\n  \n", lines).remarks)
                .singleElement()
                .asString()
                .contains("a line with no values");
        assertThat(reading("ab12\r\n  34", lines).remarks).isEmpty();

        FileLayout padded = fixed(1, 2, 2).of(A, B);
        assertThat(reading("ab12\ncd34\r\nef56\n", padded).remarks)
                .singleElement()
                .asString()
                .contains("shifted");
        assertThat(reading("ab12\r\ncd34\r\nef56", padded).remarks).isEmpty();
    }

    @Test
    void aLastColumnThatTheHeaderLacksTooIsNamed() {
        assertThat(reading("NAME,PAY\nann,1\n", HEADED).failure).contains("2 fields", "3 are declared", "TOWN would");
        assertThat(reading("who,wage\nann,1\n", HEADED).failure).contains("TOWN would be NULL");
        assertThat(reading("NAME\nann\n", HEADED).failure).contains("PAY to TOWN");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NAME,PAY,TOWN\nann,1\n", "HDR20240131\nann,1\n", "H,2024-01-31\nann,1\n"})
    void rowsThatAreAllShortLoadWithANotice(String text) {
        Outcome outcome = reading(text, HEADED);

        assertThat(outcome.rows).hasSize(1);
        assertThat(outcome.remarks).singleElement().asString().contains("NULL for TOWN");
    }

    @Test
    void aMissingColumnThatNothingUsesIsNoMisfit() {
        byte[] bytes = "NAME,PAY\nann,1\n".getBytes(StandardCharsets.UTF_8);

        assertThat(reading(bytes, HEADED, List.of(NAME, PAY), 100).lines()).containsExactly("ann/1.0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"NAME,TOWN|TOWN", "TOWN,PAY,NAME|NAME", "NAME,PAY,AGE,TOWN|TOWN", "ID,AGE,SEX,NAME,PAY,TOWN|NAME"})
    void theFirstFieldThatAHeaderHasElsewhereIsNamed(String header, String field) {
        String text = header + "\n" + header.replaceAll("\\w+", "1") + "\n";

        assertThat(reading(text, HEADED).failure).contains("other places, first " + field);
    }

    @Test
    void aHeaderIsComparedAboveItsUnderlineAndWhenItIsNotSkipped() {
        FileLayout underlined = file(Delimited.COMMA).skipping(2).of(NAME, PAY, TOWN);
        FileLayout bare = file(Delimited.COMMA).of(NAME, PAY, TOWN);

        assertThat(reading("TOWN,PAY,NAME\n--,--,--\nOslo,1,ann\n", underlined).failure)
                .contains("other places");
        assertThat(reading("TOWN,PAY,NAME\nOslo,1,ann\n", bare).failure).contains("other places");
    }

    @ParameterizedTest
    @ValueSource(strings = {"who,wage,age,place\nann,1,30,Oslo\n", "NAME,PAY,TOWN\nann,1,Oslo\nbob,2,Cork,Ireland\n"})
    void aSurplusFieldThatMayShiftOthersIsPointedOut(String text) {
        assertThat(reading(text, HEADED).remarks).singleElement().asString().contains("4 fields, but 3 are declared");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NAME,PAY,TOWN\nann,1\nbob,2,Cork\n",
                "NAME,PAY,TOWN,AGE\nann,1,Oslo,30\n",
                "NAME,PAY,TOWN,\nann,1,Oslo,\n",
                "who,wage,place\nann,1,Oslo\n",
                "<NAME>,<PAY>,<TOWN>\nann,1,Oslo\n",
                "NAME,PAY\nann,1,Oslo\n",
                "HDR20240131\nann,1,Oslo\n",
                "TOWN,2024-01-31\nann,1,Oslo\n",
                "<HDR>20240131</HDR>\nann,1,Oslo\n",
                "<NAME>,<PAY>,<TOWN>\nann,1,<b>x</b>\n",
                "-----BEGIN PAYROLL-----\nann,1,Oslo\n",
                "PK,PAY,TOWN\nann,1,Oslo\n",
                "NAME,PAY,TOWN\n"
            })
    void whatEstatesRightlyLoadPassesInSilence(String text) {
        Outcome outcome = reading(text, HEADED);

        assertThat(outcome.failure).isEmpty();
        assertThat(outcome.remarks).isEmpty();
    }

    @Test
    void aSkippedLineThatIsNoHeaderIsPointedOut() {
        assertThat(reading("ann,1,Oslo\nbob,2,Cork\n", HEADED).remarks)
                .singleElement()
                .asString()
                .contains("looks like data");
        assertThat(reading("404 Not Found", HEADED).remarks)
                .singleElement()
                .asString()
                .contains("no rows", "'404 Not Found'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<html><body>Sorry, not found, try later</body></html>",
                "\n<!DOCTYPE html>\r\n<title>Sign in",
                "<Error>\n<Code>404</Code>\n</Error>",
                "<?xml version='1.0'?>\n<Error/>\n"
            })
    void anErrorPageIsNamed(String page) {
        assertThat(reading(page, HEADED).failure).contains("HTML or XML");
        assertThat(reading(page, fixed(1, 2, 2).of(A, B)).failure).contains("HTML or XML");
        assertThat(reading(page, file(Delimited.SEMICOLON).of(A)).failure).isEmpty();
    }

    @Test
    void aHeaderThatComesAgainIsPointedOut() {
        String part = "NAME,TOWN\n" + "ann,Oslo\n".repeat(9);

        assertThat(reading(part + part, file(Delimited.COMMA).skipping(1).of(NAME, TOWN)).remarks)
                .singleElement()
                .asString()
                .contains("comes again");
    }

    @Test
    void markupInOneColumnIsData() {
        assertThat(reading("<b>a</b>,1\n", PEOPLE).lines()).containsExactly("<b>a</b>/1.0");
    }

    @Test
    void markupInEveryColumnOrByChanceInBinaryRecordsIsData() {
        Cobol packed = new Cobol(
                List.of(new Cobol.Item(0, 2, Cobol.Usage.TEXT), new Cobol.Item(2, 2, Cobol.Usage.TEXT)),
                4,
                0,
                List.of());

        assertThat(reading("<b>a</b>,<br>\n", file(Delimited.COMMA).of(A, B)).rows)
                .hasSize(1);
        assertThat(reading("<\1</".repeat(10_000), file(packed).of(A, B)).rows).hasSize(10_000);
    }

    @Test
    void aPackedFileIsNamed() throws IOException {
        var gzipped = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(gzipped)) {
            out.write('a');
        }
        var zipped = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(zipped)) {
            out.putNextEntry(new ZipEntry("xl/workbook.xml"));
        }

        assertThat(reading(gzipped.toByteArray(), HEADED).failure).contains("gzip");
        assertThat(reading(zipped.toByteArray(), fixed(0, 2, 2).of(A, B)).failure)
                .contains("zip archive or an Excel");
    }

    @Test
    void sequentialLinesOfOneOtherLengthArePointedOut() {
        FileLayout lines = fixed(0, 2, 2).with(FileOption.LINE_SEQUENTIAL).of(A, B);

        assertThat(reading("ab\ncd\r\nef", lines).remarks)
                .singleElement()
                .asString()
                .contains("2 bytes", "add up to 4");
        assertThat(reading("ab\ncd1\nef\n", lines).remarks).isEmpty();
    }
}
