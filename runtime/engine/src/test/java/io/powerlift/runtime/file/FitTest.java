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
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FitTest {
    private static final FileLayout PEOPLE = file(Delimited.COMMA).of(NAME, PAY);
    private static final FileLayout DATES = file(Delimited.COMMA)
            .spelt(new Notation("MM/DD/YYYY", "", "."), Map.of())
            .of(HIRED);

    @Test
    void anotherSeparatorIsNamed() {
        assertThat(reading("ann;1\nbob;2\n", PEOPLE).failure).contains("';'", "Column Delimiter is ','");
        assertThat(reading("ann\t1\n", PEOPLE).failure).contains("'\\t'");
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
}
