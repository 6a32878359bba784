package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.A;
import static io.powerlift.runtime.file.Layouts.B;
import static io.powerlift.runtime.file.Layouts.HIRED;
import static io.powerlift.runtime.file.Layouts.ID;
import static io.powerlift.runtime.file.Layouts.NAME;
import static io.powerlift.runtime.file.Layouts.PAY;
import static io.powerlift.runtime.file.Layouts.file;
import static io.powerlift.runtime.file.Layouts.fixed;
import static io.powerlift.runtime.file.Layouts.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.RejectFile;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileTargetTest {
    private static final Location OUT = Location.file("", "t.out");
    private static final Column FILE_NAME = Column.string("FileName", 255);

    @TempDir
    Path root;

    private FolderSession session;
    private final Outcome cursor = new Outcome();
    private FileLayout layout = file(new Delimited(List.of(","), "", "", "\n")).of(ID, NAME, PAY);
    private List<Column> linked = List.of(NAME);

    @BeforeEach
    void startSession() {
        session = new FolderSession(root);
    }

    @Test
    void stringsAreQuotedAndNumbersRoundedToTheirScale() {
        FileLayout quoted = file(Delimited.COMMA_QUOTED).of(A, B, PAY, HIRED, Column.binary("RAW", 2));
        assertThat(line(quoted, quoted.fields(), "5\" disk", null, "2.675", "2020-01-31 08:00:00.5", "0aff"))
                .isEqualTo("\"5\"\" disk\",,2.68,01/31/2020 08:00:00,\"0AFF\"");
        FileLayout german = file(Delimited.SEMICOLON)
                .spelt(new Notation("YYYY", ".", ","), Map.of())
                .of(PAY, ID);
        assertThat(line(german, german.fields(), "-123456.5", "1000")).isEqualTo("-123.456,50;1.000");
    }

    @Test
    void aCharacterThatTheCodePageLacksFailsTheSession() {
        for (String codePage : List.of("MS1252", "MS936")) {
            assertThatThrownBy(() -> line(file(Delimited.COMMA).in(codePage).of(A), List.of(A), "x😀"))
                    .isInstanceOf(SessionFailure.class)
                    .hasMessageContainingAll("TGT", codePage, "U+1F600");
        }
    }

    @Test
    void theFileAppearsOnCommitWithItsHeader() {
        Target<Values> target = load(WriteOptions.FIELD_NAMES, OUT, "ann");
        assertThat(root.resolve("t.out")).doesNotExist();
        target.commit();
        assertThat(root.resolve("t.out")).hasContent("#ID,NAME,PAY\n,ann,\n");
        assertThat(root.resolve("t.out.partial")).doesNotExist();
    }

    @Test
    void aFailedLoadLeavesThePreviousFile() throws IOException {
        for (WriteOptions options : List.of(WriteOptions.APPEND, WriteOptions.PLAIN)) {
            Files.writeString(root.resolve("t.out"), "old\n");
            load(options, OUT, "ann").abandon();
            assertThat(root.resolve("t.out")).hasContent("old\n");
            assertThat(root.resolve("t.out.partial")).hasContent(",ann,\n");
            assertThat(session.stale).contains(root.resolve("t.out"));
        }
    }

    @Test
    void twoTargetsAppendToOneFileOnLinesOfTheirOwn() throws IOException {
        Files.writeString(root.resolve("t.out"), "old");
        List.of(load(WriteOptions.APPEND, OUT, "ann"), load(WriteOptions.APPEND, OUT, "bob"))
                .forEach(Target::commit);
        assertThat(root.resolve("t.out")).hasContent("old\n,ann,\n,bob,\n");
    }

    @Test
    void targetsThatReplaceOneFileLoseNoRowsToEachOther() throws IOException {
        Files.writeString(root.resolve("t.out"), "old");
        WriteOptions named = WriteOptions.FIELD_NAMES;
        List.of(load(named, OUT, "ann"), load(named, OUT, "bob"), load(named, OUT))
                .forEach(Target::commit);

        assertThat(root.resolve("t.out")).hasContent("#ID,NAME,PAY\n,ann,\n,bob,\n");
        assertThat(session.notices).first().asString().contains("t.out more than once");

        load(named, OUT, "cy").commit();
        assertThat(root.resolve("t.out")).hasContent("#ID,NAME,PAY\n,cy,\n");
    }

    @Test
    void aDocumentSharesItsFileWithNothing() {
        Target<Values> rows = load(WriteOptions.PLAIN, OUT, "ann");

        assertThatThrownBy(new Outputs("DOC", OUT, session)::openDefault)
                .hasMessageContainingAll("DOC", "a file of its own");
        rows.abandon();
    }

    @Test
    void rejectedRowsGoToTheRejectFileAndRowsPastTheLimitNowhere() {
        linked = List.of(NAME, PAY);
        Target<Values> target = open(WriteOptions.PLAIN, OUT);
        Batch<Values> batch = target.newBatch(cursor);
        for (RowType type : List.of(RowType.REJECT, RowType.UPDATE, RowType.INSERT, RowType.REJECT)) {
            cursor.advance();
            cursor.setRowType(type);
            batch.accept(Values.of(linked, List.of(type.name(), "3")));
        }
        batch.deliver(3);
        target.flush(cursor);
        target.commit();
        assertThat(root.resolve("t.out")).hasContent(",UPDATE,3.00\n");
        assertThat(root.resolve("t.bad")).hasContent("3,D,,N,REJECT,D,3.00,D\n");
        assertThat(target.counts()).isEqualTo(new TargetCounts(2, 1, 1, 1));
    }

    @Test
    void aNumberThatIsTooWideRejectsItsRow() {
        layout = fixed(0, 2).of(ID);
        linked = List.of(ID);
        load(WriteOptions.FIELD_NAMES, OUT, "1", "100", "2").commit();
        assertThat(root.resolve("t.out")).hasContent("#I\n 1\n 2\n");
        assertThat(root.resolve("t.bad")).hasContent("0,D,100,D\n");
        assertThat(cursor.errors).singleElement().asString().startsWith("ID: '100' does not fit");
    }

    @Test
    void theFirstRowNamesTheFileWhichCannotLeaveTheDirectory() {
        linked = List.of(NAME, FILE_NAME);
        load(WriteOptions.PLAIN, OUT, "ann;a.dat", "bob;b.dat", "eve;null").commit();
        assertThat(root.resolve("a.dat")).hasContent(",ann,\n,bob,\n");
        assertThat(root.resolve("t.out")).doesNotExist();
        assertThat(cursor.errors).singleElement().asString().contains("NULL");
        assertThatThrownBy(() -> load(WriteOptions.PLAIN, Location.file("out", "t.out"), "ann;..\\a.dat"))
                .hasMessageContaining("outside the output directory");
    }

    @Test
    void aTestLoadWritesNothing() {
        session.options = new SessionOptions(RowType.INSERT, 0, 1);
        load(WriteOptions.PLAIN, OUT, "ann").commit();
        assertThat(root.resolve("t.out")).doesNotExist();
    }

    @Test
    void inProductionADirectoryIsCreatedOnlyOnRequest() {
        session.production = true;
        Location nested = Location.file("new", "t.out");
        assertThatThrownBy(() -> open(WriteOptions.PLAIN, nested)).hasMessageContaining("Create Target Directory");
        load(new WriteOptions(false, true, WriteOptions.Names.NONE, "", ""), nested, "ann")
                .commit();
        assertThat(root.resolve("new/t.out")).hasContent(",ann,\n");
    }

    @Test
    void anUnwritablePlaceFailsTheSession() throws IOException {
        Files.writeString(root.resolve("file"), "");
        assertThatThrownBy(() -> open(WriteOptions.PLAIN, Location.file("file", "t.out")))
                .isInstanceOf(SessionFailure.class)
                .hasMessageContaining("The target TGT cannot write");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void commandsGiveHeaderAndFooterAndTakeTheOutput() {
        WriteOptions options = new WriteOptions(false, false, WriteOptions.Names.NONE, "echo top", "echo end");
        Location command = new Location(Location.Kind.COMMAND, "", "tee piped");
        load(options, command, "ann").commit();
        assertThat(root.resolve("piped")).hasContent("top\n,ann,\nend\n");
        assertThat(target(options, command).touches(session))
                .filteredOn(touch -> touch.kind() == Binding.Touch.Kind.RUNS_COMMAND)
                .hasSize(3);
    }

    private FileTarget target(WriteOptions options, Location location) {
        return new FileTarget("TGT", List.of(location), options, new RejectFile("", "t.bad", "YYYY"), layout);
    }

    private Target<Values> open(WriteOptions options, Location location) {
        return target(options, location).open(Values.layout(linked), session);
    }

    private Target<Values> load(WriteOptions options, Location location, String... rows) {
        Target<Values> target = open(options, location);
        Batch<Values> batch = target.newBatch(cursor);
        for (String row : rows) {
            cursor.advance();
            batch.accept(Values.of(
                    linked,
                    Stream.of(row.split(";", -1))
                            .map(text -> text.equals("null") ? null : text)
                            .toList()));
        }
        batch.deliver(Integer.MAX_VALUE);
        target.flush(cursor);
        return target;
    }
}
