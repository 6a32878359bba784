package io.powerlift.runtime.file;

import static io.powerlift.runtime.file.Layouts.ID;
import static io.powerlift.runtime.file.Layouts.NAME;
import static io.powerlift.runtime.file.Layouts.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSourceTest {
    @TempDir
    Path root;

    private FolderSession session;

    @BeforeEach
    void startSession() throws IOException {
        session = new FolderSession(root);
        Files.writeString(root.resolve("one.txt"), "header\n1,ann");
        Files.writeString(root.resolve("two.txt"), "header\n2,bob\n");
    }

    @Test
    void listedFilesAreReadInOrderEachWithItsHeaderAndName() throws IOException {
        Files.writeString(root.resolve("list"), "\uFEFFtwo.txt\r\n\r\n  one.txt");
        List<Column> used = List.of(NAME, Column.string("CurrentlyProcessedFileName", 256));
        assertThat(read(used, new Location(Location.Kind.LIST, "", "list")))
                .containsExactly("bob/" + root.resolve("two.txt"), "ann/" + root.resolve("one.txt"));
    }

    @Test
    void aListPastItsLimitIsRefused() throws IOException {
        try (var list = new RandomAccessFile(root.resolve("list").toFile(), "rw")) {
            list.setLength((64 << 20) + 1);
        }
        assertThatThrownBy(() -> read(List.of(ID), new Location(Location.Kind.LIST, "", "list")))
                .hasMessageContainingAll("limit of 64 MB", root.resolve("list").toString(), "Direct");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandThatListsWithoutEndIsStopped() {
        assertThatThrownBy(() -> read(List.of(ID), new Location(Location.Kind.COMMAND_LIST, "", "yes one.txt")))
                .hasMessageContaining("limit of 64 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16"})
    void aListThatIsNotUtf8IsNamed(String encoding) throws IOException {
        Files.write(root.resolve("list"), "zürich.txt".getBytes(encoding));
        assertThatThrownBy(() -> read(List.of(ID), new Location(Location.Kind.LIST, "", "list")))
                .hasMessageContainingAll(root.resolve("list").toString(), "Save it as UTF-8");
    }

    @Test
    void everyPartitionsFileIsRead() {
        assertThat(read(List.of(ID), Location.file("", "one.txt"), Location.file("", "two.txt")))
                .containsExactly("1", "2");
    }

    @Test
    void aMissingFileSaysWhereAndHowToBindIt() {
        assertThatThrownBy(() -> read(List.of(ID), Location.file("", "none.txt")))
                .isInstanceOf(SessionFailure.class)
                .hasMessageContainingAll(root.resolve("none.txt").toString(), "pay.xml:7", "--file EMP=PATH");
        session.bound.put("SQ_EMP", root.resolve("two.txt"));
        assertThat(read(List.of(ID), Location.file("", "none.txt"))).containsExactly("2");
    }

    @Test
    void aStaleFileIsRefused() {
        session.stale.add(root.resolve("one.txt"));
        assertThatThrownBy(() -> read(List.of(ID), Location.file("", "one.txt")))
                .hasMessageContaining("stale");
    }

    @Test
    void aMisfitIsReadOnlyOnRequest() throws IOException {
        Files.writeString(root.resolve("one.txt"), "header\n1;ann\n");
        assertThatThrownBy(() -> read(List.of(ID), Location.file("", "one.txt")))
                .hasMessageContainingAll("one.txt", "Column Delimiter", "--accept-misfits");
        session.runOptions.put("accept-misfits", "true");
        assertThat(read(List.of(ID), Location.file("", "one.txt"))).isEmpty();
        assertThat(session.notices).singleElement().asString().contains("Column Delimiter");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandGivesDataOrAListAndMustSucceed() {
        assertThat(read(List.of(ID), new Location(Location.Kind.COMMAND, "", "cat two.txt")))
                .containsExactly("2");
        assertThat(read(List.of(ID), new Location(Location.Kind.COMMAND_LIST, "", "ls *.txt")))
                .containsExactly("1", "2");
        assertThatThrownBy(() -> read(List.of(ID), new Location(Location.Kind.COMMAND, "", "cat two.txt; exit 4")))
                .hasMessageContaining("exit code 4");
    }

    private List<String> read(List<Column> used, Location... locations) {
        FileLayout layout = file(Delimited.COMMA).skipping(1).of(ID, NAME);
        Outcome outcome = new Outcome();
        try (Source<Values> source = new FileSource("SQ_EMP", "EMP", "pay.xml:7", List.of(locations), layout)
                .open(Values.layout(used), session)) {
            for (Chunk<Values> chunk = source.next(); chunk != null; chunk = source.next()) {
                outcome.take(chunk);
            }
        }
        return outcome.lines();
    }
}
