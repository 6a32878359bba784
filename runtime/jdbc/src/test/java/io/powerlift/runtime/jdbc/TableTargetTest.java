package io.powerlift.runtime.jdbc;

import static io.powerlift.runtime.jdbc.Values.insert;
import static io.powerlift.runtime.jdbc.Values.row;
import static io.powerlift.runtime.row.RowType.DELETE;
import static io.powerlift.runtime.row.RowType.REJECT;
import static io.powerlift.runtime.row.RowType.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.connector.RejectFile;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.table.TableColumn;
import io.powerlift.runtime.jdbc.table.TableColumn.Rule;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions.Truncate;
import io.powerlift.runtime.jdbc.write.TargetOptions.Update;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.session.TargetCounts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableTargetTest extends OnDatabase {
    private static final TargetOptions TRUNCATING =
            new TargetOptions(true, Update.AS_UPDATE, true, Truncate.TRUNCATE, "", false);

    @Test
    void refusesOnlyTheOffendingRowsOfABatch() throws IOException {
        createItems("70, 'old'");
        List<Values> rows = numbered(200);
        rows.set(149, insert(150, null));
        load(TargetOptions.DEFAULT, new GivenRows(rows, 1000, first -> {}));
        assertThat(items()).hasSize(199).contains("69,n69", "70,old", "71,n71", "200,n200");
        assertThat(session.counts).containsEntry("T", new TargetCounts(200, 198, 198, 2));
        assertThat(rejected()).containsExactly("0,D,70,D,n70,D", "0,D,150,D,,N");
        assertThat(session.errors)
                .extracting(error -> error.substring(0, error.indexOf(':')))
                .containsExactly("70 T", "150 T");
    }

    @Test
    void mixedOperationsGiveWhatOneRowAtATimeWould() {
        createItems();
        Random random = new Random(7);
        for (Update update : List.of(Update.AS_UPDATE, Update.ELSE_INSERT)) {
            Map<Integer, String> expected = new TreeMap<>();
            List<Values> rows = new ArrayList<>();
            long affected = 0;
            for (int i = 0; i < 500; i++) {
                int id = random.nextInt(40);
                boolean exists = expected.containsKey(id);
                // Few inserts repeat a key, so that most batches succeed as they were grouped.
                RowType type = RowType.values()[exists && i % 50 != 0 ? 1 + random.nextInt(2) : random.nextInt(3)];
                rows.add(row(type, id, "v" + i));
                if (type == DELETE) {
                    affected += expected.remove(id) == null ? 0 : 1;
                } else if (type == UPDATE ? exists || update == Update.ELSE_INSERT : !exists) {
                    expected.put(id, "v" + i);
                    affected++;
                }
            }
            load(
                    new TargetOptions(true, update, true, Truncate.TRUNCATE, "", false),
                    new GivenRows(rows, 120, first -> {}));
            assertThat(items())
                    .isEqualTo(expected.entrySet().stream()
                            .map(row -> row.getKey() + "," + row.getValue())
                            .toList());
            assertThat(session.counts.get("T").affected()).isEqualTo(affected);
        }
    }

    @Test
    void manyUpdatesKeepTheirOrderOnAKeyAndRefuseOnlyTheOffender() throws IOException {
        createItems();
        load(TargetOptions.DEFAULT, new GivenRows(numbered(50), 1000, first -> {}));
        List<Values> rows = new ArrayList<>();
        for (String name : List.of("first", "NULL", "{\\ }")) {
            for (int id = 1; id <= 60; id++) {
                rows.add(row(UPDATE, id, name));
            }
        }
        rows.set(126, row(UPDATE, 7, null));
        load(TargetOptions.DEFAULT, new GivenRows(rows, 1000, first -> {}));
        assertThat(items())
                .hasSize(50)
                .filteredOn(item -> !item.endsWith(",{\\ }"))
                .containsExactly("7,NULL");
        assertThat(session.counts).containsEntry("T", new TargetCounts(180, 179, 149, 1));
        assertThat(rejected()).containsExactly("1,D,7,D,,N");
    }

    @Test
    void updatesOfAUniqueColumnAreJudgedInTheirOrder() {
        create("PL_ITEM", ITEM_COLUMNS + " UNIQUE");
        load(TargetOptions.DEFAULT, new GivenRows(numbered(40), 1000, first -> {}));
        List<Values> rows = new ArrayList<>();
        for (int id = 40; id > 0; id--) {
            rows.add(row(UPDATE, id, "n" + (id - 1)));
        }
        load(TargetOptions.DEFAULT, new GivenRows(rows, 1000, first -> {}));
        assertThat(session.counts).containsEntry("T", new TargetCounts(40, 1, 1, 39));
    }

    @Test
    void twoInstancesOfOneTableKeepTheOrderOfRows() {
        createItems();
        TargetOptions onlyInserts = new TargetOptions(true, Update.REJECT, false, Truncate.NO, "", false);
        TargetOptions noInserts = new TargetOptions(false, Update.AS_UPDATE, true, Truncate.NO, "", false);
        session.load(
                ITEM_PORTS,
                new GivenRows(insert(1, "a"), row(DELETE, 1, "a"), insert(1, "b"), row(UPDATE, 2, "x"), insert(2, "c")),
                target("T", ITEM, onlyInserts, CommitOptions.DEFAULT),
                target("U", ITEM, noInserts, CommitOptions.DEFAULT));
        assertThat(items()).containsExactly("1,b", "2,c");
    }

    @Test
    void rowOrderHoldsAlsoWhenOneInstanceFollowsASerialStage() {
        createItems();
        Layout<Values> layout = Values.layout(ITEM_PORTS);
        TargetOptions onlyInserts = new TargetOptions(true, Update.REJECT, false, Truncate.NO, "", false);
        TargetOptions noInserts = new TargetOptions(false, Update.AS_UPDATE, true, Truncate.NO, "", false);
        List<Binding> bindings = List.of(
                new GivenRows(insert(1, "a"), row(UPDATE, 1, "b")),
                target("T", ITEM, onlyInserts, CommitOptions.DEFAULT),
                target("U", ITEM, noInserts, CommitOptions.DEFAULT));
        session.run(bindings, flow -> {
            Flow.Outputs both =
                    flow.parallel(flow.source("SQ", layout), stage -> new Copies<>(stage, layout, List.of("T", "U")));
            flow.target("U", both.to("U", layout));
            flow.target(
                    "T",
                    flow.serial(both.to("T", layout), stage -> new Copies<>(stage, layout, List.of("T")))
                            .to("T", layout));
        });
        assertThat(items()).containsExactly("1,b");
    }

    @Test
    void flaggedRowsAndTypesThatAreSwitchedOffGoToTheRejectFile() throws IOException {
        createItems("1, 'a'");
        load(
                new TargetOptions(true, Update.REJECT, false, Truncate.NO, "", false),
                new GivenRows(row(UPDATE, 1, "b"), row(DELETE, 1, "c"), row(REJECT, 2, "d")));
        assertThat(items()).containsExactly("1,a");
        assertThat(rejected()).containsExactly("1,D,1,D,b,D", "2,D,1,D,c,D", "3,D,2,D,d,D");
    }

    @Test
    void updateOverrideBindsValuesAndCountsAffectedRows() {
        createItems("1, 'a'", "2, 'b'", "3, 'c'");
        String override = "UPDATE PL_ITEM SET NAME = :TU.NAME WHERE ID >= :TU.ID";
        load(
                new TargetOptions(true, Update.AS_UPDATE, true, Truncate.NO, override, false),
                new GivenRows(row(UPDATE, 1, "x"), row(UPDATE, 2, "'; --")));
        assertThat(items()).containsExactly("1,x", "2,'; --", "3,'; --");
        assertThat(session.counts).containsEntry("T", new TargetCounts(2, 2, 5, 0));
    }

    @Test
    void updateWithoutAKeyFailsTheSession() {
        createItems("1, 'a'");
        TableDefinition keyless = new TableDefinition(
                "PL_ITEM",
                "",
                List.of(
                        new TableColumn("ID", TableColumn.Type.NUMERIC, 9, 0, Rule.NULLABLE),
                        ITEM.columns().get(1)));
        assertThatThrownBy(() -> session.load(
                        ITEM_PORTS,
                        new GivenRows(row(UPDATE, 1, "b")),
                        target("T", keyless, TargetOptions.DEFAULT, CommitOptions.DEFAULT)))
                .hasMessageContainingAll("target T", "no primary key");
    }

    @Test
    void misfitsAreCutUnlessTheTargetRejectsThem() throws IOException {
        createItems();
        load(TargetOptions.DEFAULT, new GivenRows(insert(1.5, "äbcdefghij")));
        load(
                new TargetOptions(true, Update.AS_UPDATE, true, Truncate.NO, "", true),
                new GivenRows(insert(3, "abcdefghij"), insert(1e9, "a")));
        assertThat(items()).containsExactly("2,äbcdefgh");
        assertThat(rejected()).containsExactly("0,D,3,D,abcdefghij,T", "0,D,1000000000,O,a,D");
    }

    @Test
    void valuesOfEveryTypeComeBackAsTheyWereWritten() {
        String timestamp = switch (database.vendor()) {
            case MYSQL -> "DATETIME(6)";
            case SQL_SERVER -> "DATETIME2(6)";
            default -> "TIMESTAMP(6)";
        };
        create(
                "PL_ALL",
                "ID INTEGER, BIG NUMERIC(19), AMOUNT NUMERIC(28, 2), RATIO DOUBLE PRECISION, "
                        + database.names().column("ORDER") + " VARCHAR(20), SEEN " + timestamp);
        TableDefinition table = new TableDefinition(
                "PL_ALL",
                "",
                List.of(
                        new TableColumn("ID", TableColumn.Type.INTEGER, 10, 0, Rule.NULLABLE),
                        new TableColumn("BIG", TableColumn.Type.BIGINT, 19, 0, Rule.NULLABLE),
                        new TableColumn("AMOUNT", TableColumn.Type.NUMERIC, 28, 2, Rule.NULLABLE),
                        new TableColumn("RATIO", TableColumn.Type.DOUBLE, 15, 0, Rule.NULLABLE),
                        new TableColumn("ORDER", TableColumn.Type.VARCHAR, 20, 0, Rule.NULLABLE),
                        new TableColumn("SEEN", TableColumn.Type.TIMESTAMP, 26, 6, Rule.NULLABLE)));
        // Few rows go by INSERT, and many by COPY where there is one.
        for (int count : List.of(3, 40)) {
            List<Values> rows = IntStream.range(0, count)
                    .mapToObj(id -> switch (id % 3) {
                        case 0 ->
                            insert(
                                    id,
                                    Long.MIN_VALUE,
                                    "-12345678901234567890123456.78",
                                    0.1,
                                    "a\tb\\N\r\n'é€\\.",
                                    "2021-03-28 02:30:00.000123");
                        case 1 -> insert(id, Long.MAX_VALUE, "0.05", -1e100, " x ", "1582-10-10 00:00:00");
                        default -> insert(id, null, null, null, null, null);
                    })
                    .toList();
            session.load(
                    table.fields(),
                    new GivenRows(rows, 1000, first -> {}),
                    target("T", table, TRUNCATING, CommitOptions.DEFAULT));
            assertThat(session.read(source(table, query("", "")), table.fields().toArray(Column[]::new)))
                    .isEqualTo(rows.stream().map(Values::toString).toList());
        }
    }

    @Test
    void constraintBasedLoadingEmptiesChildrenAndFillsParentsFirst() {
        createItems("9, 'old'");
        create("PL_CHILD", ITEM_COLUMNS + ", FOREIGN KEY (ID) REFERENCES PL_ITEM (ID)");
        sql("INSERT INTO PL_CHILD VALUES (9, 'old')");
        TableTarget parent = target(TRUNCATING, CommitOptions.DEFAULT);
        TableTarget child = target(
                "C",
                new TableDefinition("PL_CHILD", "", ITEM.columns()),
                TRUNCATING,
                new CommitOptions(CommitOptions.Type.TARGET, 10_000, true, false, 1, ""));
        for (TableTarget[] targets : new TableTarget[][] {{parent, child}, {child, parent}}) {
            session.load(ITEM_PORTS, new GivenRows(insert(1, "a"), insert(2, "b")), targets);
            assertThat(sql("SELECT ID FROM PL_CHILD ORDER BY ID")).containsExactly("1", "2");
            assertThat(items()).containsExactly("1,a", "2,b");
        }
    }

    @Test
    void updatesTheTableThatItReads() {
        createItems();
        load(TargetOptions.DEFAULT, new GivenRows(numbered(4200), 1000, first -> {}));
        session.options = new SessionOptions(UPDATE, 0, 0);
        load(TargetOptions.DEFAULT, source(ITEM, query("SELECT ID, 'new' FROM PL_ITEM", "")));
        assertThat(sql("SELECT COUNT(*) FROM PL_ITEM WHERE NAME = 'new'")).containsExactly("4200");
    }

    @Test
    void failingPreSqlStopsTheSessionUnlessItIsSetToContinue() {
        createItems();
        String script = "INSERT INTO PL_NONE VALUES (1); INSERT INTO PL_ITEM VALUES (7, 'pre')";
        assertThatThrownBy(() -> loadWith(new LoadSql(script, "", false)))
                .hasMessageContainingAll("Connection TEST", "Pre SQL of target T", "PL_NONE");
        assertThat(items()).isEmpty();
        loadWith(new LoadSql(script, "UPDATE PL_ITEM SET NAME = 'post' WHERE ID = 1", true));
        assertThat(items()).containsExactly("1,post", "7,pre");
    }

    @Test
    void refusalInTheFirstBatchUndoesNeitherPreSqlNorTruncation() {
        createItems("99, 'old'");
        create("PL_NOTE", "ID INTEGER");
        List<Values> rows = numbered(40);
        rows.set(0, insert(1, null));
        LoadSql pre = new LoadSql("INSERT INTO PL_NOTE VALUES (7)", "", false);
        RejectFile rejects = new RejectFile("", "T.bad", "YYYY");
        session.load(
                ITEM_PORTS,
                new GivenRows(rows, 1000, first -> {}),
                new TableTarget("T", TEST, ITEM, List.of(), TRUNCATING, CommitOptions.DEFAULT, pre, rejects));

        assertThat(items()).hasSize(39).doesNotContain("99,old");
        assertThat(sql("SELECT ID FROM PL_NOTE")).containsExactly("7");
    }

    private void loadWith(LoadSql sql) {
        RejectFile rejects = new RejectFile("", "T.bad", "YYYY");
        session.load(
                ITEM_PORTS,
                new GivenRows(insert(1, "a")),
                new TableTarget(
                        "T", TEST, ITEM, List.of(), TargetOptions.DEFAULT, CommitOptions.DEFAULT, sql, rejects));
    }

    private void load(TargetOptions options, SourceBinding source) {
        session.load(ITEM_PORTS, source, target(options, CommitOptions.DEFAULT));
    }
}
