package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.A;
import static io.powerlift.runtime.file.Layouts.B;
import static io.powerlift.runtime.file.Layouts.C;
import static io.powerlift.runtime.file.Layouts.HIRED;
import static io.powerlift.runtime.file.Layouts.ID;
import static io.powerlift.runtime.file.Layouts.NAME;
import static io.powerlift.runtime.file.Layouts.PAY;
import static io.powerlift.runtime.file.Layouts.fixed;
import static io.powerlift.runtime.file.Layouts.line;
import static io.powerlift.runtime.file.Outcome.reading;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.value.RowError;
import java.util.List;
import org.junit.jupiter.api.Test;

class FixedWidthTest {
    @Test
    void eitherLineEndIsThePadding() {
        for (String text : List.of("ann 1\nbob 2\n", "ann 1\r\nbob 2\r\n", "\uFEFFann 1\r\nbob 2")) {
            assertThat(reading(text, fixed(1, 3, 2).of(NAME, ID)).lines()).containsExactly("ann/1", "bob/2");
            assertThat(reading(text, fixed(2, 3, 2).of(NAME, ID)).lines()).containsExactly("ann/1", "bob/2");
        }
    }

    @Test
    void aBlankNumberIsZeroAndAnIncompleteLastRecordIsDropped() {
        Outcome outcome = reading("ann  \nbo", fixed(1, 3, 2).of(NAME, ID));
        assertThat(outcome.lines()).containsExactly("ann/0");
        assertThat(outcome.remarks).singleElement().asString().contains("not complete");
    }

    @Test
    void theNullCharacterStartsOrFillsAField() {
        assertThat(reading("*x**\n", fixed(1, 2, 2).of(A, B)).lines()).containsExactly("null/null");
        assertThat(reading(
                                "*x**\n",
                                fixed(1, 2, 2).with(FileOption.NULL_REPEATS).of(A, B))
                        .lines())
                .containsExactly("*x/null");
    }

    @Test
    void aLineEndShortensALineSequentialRecord() {
        FileLayout layout = fixed(1, 3, 3, 3)
                .with(FileOption.LINE_SEQUENTIAL, FileOption.STRIP_TRAILING_BLANKS)
                .skipping(1)
                .of(A, B, C);
        assertThat(reading("title\r\nx  yy\r\n", layout).lines()).containsExactly("x/yy/null");
    }

    @Test
    void aCharacterAcrossAnEdgeDropsTheRow() {
        Outcome outcome = reading("éxy\nxéy\n", fixed(1, 2, 2).of(A, B));
        assertThat(outcome.lines()).containsExactly("é/xy");
        assertThat(outcome.errors).singleElement().asString().contains("across the edge");
    }

    @Test
    void aCharacterAcrossAnEdgeIsOnlyARowErrorAfterSkippedRows() {
        FileLayout layout =
                fixed(0, 2, 2).with(FileOption.LINE_SEQUENTIAL).skipping(1).of(A, ID);
        Outcome outcome = reading("title".repeat(40) + "\nab12\nxé1\n", layout);
        assertThat(outcome.lines()).containsExactly("ab/12");
        assertThat(outcome.errors).singleElement().asString().contains("across the edge");
    }

    @Test
    void textIsCutToWholeCharactersAndNumbersAlignRight() {
        FileLayout layout = fixed(0, 3, 6, 3).of(NAME, PAY, ID);
        assertThat(line(layout, layout.fields(), "ééé", "9.5", null)).isEqualTo("é   9.50*  ");
        assertThat(line(layout, List.of(ID), "-12")).isEqualTo("-12");
    }

    @Test
    void aValueThatIsTooWideIsARowError() {
        assertThatThrownBy(() -> line(fixed(0, 3).of(ID), List.of(ID), "-123")).isInstanceOf(RowError.class);
        assertThatThrownBy(() -> line(fixed(0, 10).of(HIRED), List.of(HIRED), "2020-01-31 08:00:00"))
                .isInstanceOf(RowError.class);
        assertThat(line(fixed(0, 10).with(FileOption.CUT_DATES).of(HIRED), List.of(HIRED), "2020-01-31 08:00:00"))
                .isEqualTo("01/31/2020");
    }
}
