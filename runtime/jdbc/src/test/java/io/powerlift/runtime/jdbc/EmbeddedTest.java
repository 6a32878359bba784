package io.powerlift.runtime.jdbc;

import static io.powerlift.runtime.jdbc.OnDatabase.ITEM;
import static io.powerlift.runtime.jdbc.OnDatabase.ITEM_PORTS;
import static io.powerlift.runtime.jdbc.OnDatabase.query;
import static io.powerlift.runtime.jdbc.OnDatabase.source;
import static io.powerlift.runtime.jdbc.OnDatabase.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.jdbc.connection.Database;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.Logins;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.row.Column;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbeddedTest {
    private static final Column ID = Column.integer("ID");
    private static final Column NAME = Column.string("NAME", 8);
    private static final TableSource ALL = source(ITEM, query("", ""));

    @TempDir
    Path root;

    private TestSession session;

    @BeforeEach
    void start() {
        session = new TestSession(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "en-DE"})
    void sqlIgnoresTheLocaleOfTheSystem(String language) throws SQLException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try (Database database = new Logins(root, Optional.empty(), Optional.empty()).open("A", "a test");
                Statement statement = database.connection().createStatement();
                ResultSet row = statement.executeQuery(
                        "SELECT UPPER('i') || TO_CHAR(1.5, '9D9') || TO_CHAR(DATE '2020-05-01', ' MON')")) {
            row.next();
            assertThat(row.getString(1)).isEqualTo("I 1.5 MAY");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void fillsAMissingTableFromAFileSavedOnWindows() throws IOException {
        table("pl_item.CSV", "\uFEFFname,id\r\n\" é,\"\"\r\n\",2\r\n#a ,1");
        assertThat(session.read(ALL, ID, NAME)).containsExactly("1|#a ", "2| é,\"\r\n");
    }

    @Test
    void missingSourceTableNamesTheFileThatWouldFillIt() {
        assertThatThrownBy(() -> session.read(ALL, ID))
                .hasMessageContainingAll(
                        "qualifier SQ",
                        "PL_ITEM.csv",
                        root.resolve("Tables/TEST").toString());
    }

    @Test
    void badRowNamesItsPlaceAndLeavesNoHalfTable() throws IOException {
        table("PL_ITEM.csv", "ID,NAME\n1,a\nx,b\n");
        assertThatThrownBy(() -> session.read(ALL, ID)).hasMessageContaining("PL_ITEM.csv, row 2");
        table("PL_ITEM.csv", "ID,NAME\n1,a\n2,b,c\n");
        assertThatThrownBy(() -> session.read(ALL, ID)).hasMessageContaining("PL_ITEM.csv, row 2");
        table("PL_ITEM.csv", "ID,NAME\n1,a\n2,b\n");
        assertThat(session.read(ALL, ID)).containsExactly("1", "2");
    }

    @Test
    void laterDefinitionCompletesATableThatALookupCreated() throws IOException {
        table("PL_ITEM.csv", "ID,NAME\n10,a\n9,b\n");
        TableDefinition names =
                new TableDefinition("PL_ITEM", "", List.of(ITEM.columns().get(1)));
        assertThat(session.read(
                        new TableLookup("LKP", OnDatabase.TEST, names, List.of("NAME"), List.of("NAME"), "", ""), NAME))
                .containsExactly("a", "b");
        assertThat(session.read(ALL, ID, NAME)).containsExactly("9|b", "10|a");
    }

    @Test
    void imitatesTheExportsDatabaseAndReadsTablesThatOnlyAnOverrideNames() throws IOException {
        table("CALENDAR.csv", "YEAR,VALUE\n2024,\n");
        String override =
                "SELECT YEAR + EXTRACT(YEAR FROM DATE '0001-01-01'), NVL(VALUE || '', 'none') FROM CALENDAR WHERE '' IS NULL";
        SourceQuery query = new SourceQuery(new DatabaseRef("TEST", Vendor.ORACLE), override, "", "", 0, false);
        assertThat(session.read(source(ITEM, query), ID, NAME)).containsExactly("2025|none");
    }

    @Test
    void targetTableIsCreatedUnderItsOwner() {
        TableDefinition owned = new TableDefinition("PL_ITEM", "STAGE", ITEM.columns());
        session.load(
                ITEM_PORTS,
                new GivenRows(Values.insert(1, "a"), Values.insert(1, "b")),
                target("T", owned, TargetOptions.DEFAULT, CommitOptions.DEFAULT));
        assertThat(session.read(source(owned, query("", "")), ID, NAME)).containsExactly("1|a");
    }

    @Test
    void productionAllowsNoEmbeddedDatabase() {
        session.runOptions.put("production", "true");
        assertThatThrownBy(() -> session.read(ALL, ID)).hasMessageContainingAll("Connection TEST", "--connections");
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void variableWithoutAUniqueConnectionFailsWithItsCode() {
        TableLookup lookup = new TableLookup(
                "LKP", new DatabaseRef("$Source", Vendor.ORACLE), ITEM, List.of("ID"), List.of(), "", "");
        assertThatThrownBy(() -> session.read(lookup, ID)).hasMessageContainingAll("TM_6190", "LKP");
    }

    @Test
    void boundFilesTakeThePlaceOfTablesAndKeepTheFilter() throws IOException {
        session.boundFiles.put("S", Files.writeString(root.resolve("in.csv"), "ID,NAME\n2,\"b,c\"\n1,a\n"));
        session.boundFiles.put("T", root.resolve("out.csv"));
        session.load(
                ITEM_PORTS, source(ITEM, query("", "ID > 1")), target(TargetOptions.DEFAULT, CommitOptions.DEFAULT));
        session.boundFiles.put("S", root.resolve("out.csv"));
        assertThat(session.read(ALL, ID, NAME)).containsExactly("2|b,c");
        assertThat(root.resolve("Databases")).doesNotExist();
    }

    @Test
    void sqlMayNameAnOwnerThatTheDefinitionLacksAndQuoteNamesInAnyCase() throws IOException {
        table("ITEM.csv", "ID,NAME\n1,nut\n");
        String override = "SELECT \"Id\", Item.NAME FROM dbo.\"Item\"";
        SourceQuery query = new SourceQuery(new DatabaseRef("TEST", Vendor.SQL_SERVER), override, "", "", 0, false);
        assertThat(session.read(source(ITEM, query), ID, NAME)).containsExactly("1|nut");
    }

    @Test
    void numberWithOnlyDecimalsTakesZero() throws IOException {
        table("RATE.csv", "ID\n0\n");
        var rate = new TableDefinition(
                "RATE", "", List.of(new TableColumn("ID", TableColumn.Type.NUMERIC, 2, 2, TableColumn.Rule.NULLABLE)));
        SourceQuery query = new SourceQuery(new DatabaseRef("TEST", Vendor.ORACLE), "", "", "", 0, false);
        assertThat(session.read(source(rate, query), ID)).containsExactly("0");
    }

    private void table(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(root.resolve("Tables/test")).resolve(name), text);
    }
}
