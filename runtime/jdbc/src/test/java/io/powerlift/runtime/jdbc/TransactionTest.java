package io.powerlift.runtime.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.SessionOptions;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class TransactionTest extends OnDatabase {
    private static final CommitOptions EVERY_TEN = new CommitOptions(CommitOptions.Type.TARGET, 10, true, false, 0, "");

    @Test
    void errorLimitKeepsEarlierCommitsAndNothingAfter() {
        createItems("25, 'old'");
        session.options = new SessionOptions(RowType.INSERT, 1, 0);
        assertThatThrownBy(() -> load(numbered(60), EVERY_TEN)).hasMessageContaining("limit");
        assertThat(items()).hasSize(21);
        assertThat(session.counts).containsEntry("T", new TargetCounts(25, 20, 20, 1));
    }

    @Test
    void errorRollsBackItsWholeTransactionIntoTheRejectFile() throws IOException {
        createItems("4, 'old'");
        load(numbered(7), new CommitOptions(CommitOptions.Type.SOURCE, 3, true, true, 0, ""));
        assertThat(items()).containsExactly("1,n1", "2,n2", "3,n3", "4,old", "7,n7");
        assertThat(rejected()).containsExactly("0,D,4,D,n4,D", "4,D,5,D,n5,D", "4,D,6,D,n6,D");
        assertThat(session.counts).containsEntry("T", new TargetCounts(7, 4, 4, 3));
    }

    @Test
    void openTransactionIsRolledBackWithoutCommitOnEndOfFile() {
        createItems();
        load(numbered(5), new CommitOptions(CommitOptions.Type.SOURCE, 2, false, false, 0, ""));
        assertThat(items()).hasSize(4);
        sql("DELETE FROM PL_ITEM");
        load(numbered(6), new CommitOptions(CommitOptions.Type.SOURCE, 2, false, false, 0, ""));
        assertThat(items()).hasSize(6);
    }

    @Test
    void sourceIntervalCountsFilteredRowsAndRollsBackForTransformationErrors() {
        createItems();
        Layout<Values> layout = Values.layout(ITEM_PORTS);
        TableTarget target =
                target(TargetOptions.DEFAULT, new CommitOptions(CommitOptions.Type.SOURCE, 4, true, true, 0, ""));
        session.run(
                List.of(new GivenRows(numbered(12), 5, first -> {}), target),
                flow -> flow.target(
                        "T",
                        flow.parallel(flow.source("SQ", layout), context -> new OddRows(context, layout))
                                .to("T", layout)));
        assertThat(items()).containsExactly("1,n1", "3,n3", "9,n9", "11,n11");
    }

    @Test
    void testLoadWritesAndEmptiesNothing() {
        createItems("99, 'old'");
        session.options = new SessionOptions(RowType.INSERT, 0, 15);
        TargetOptions truncating = new TargetOptions(
                true, TargetOptions.Update.AS_UPDATE, true, TargetOptions.Truncate.TRUNCATE, "", false);
        session.load(ITEM_PORTS, new GivenRows(numbered(30), 7, first -> {}), target(truncating, EVERY_TEN));
        assertThat(items()).containsExactly("99,old");
        assertThat(session.counts.get("T").requested()).isEqualTo(15);
    }

    @Test
    void wrongPasswordIsNamedButNotShown() throws IOException {
        configure("TEST.password=wr0ng-Secret");
        assertThatThrownBy(() -> load(numbered(1), EVERY_TEN))
                .hasMessageContainingAll("Connection TEST", "target T")
                .hasMessageFindingMatch("(?i)password|login")
                .hasMessageNotContaining("wr0ng")
                .hasNoCause();
    }

    @Test
    void missingTableFailsEvenWithoutRows() {
        assertThatThrownBy(() -> load(List.of(), EVERY_TEN))
                .hasMessageContainingAll("Connection TEST", "target T", "PL_ITEM")
                .hasMessageFindingMatch("(?i)exist|not found|invalid object");
    }

    @Test
    void killedConnectionLeavesCommittedRowsAndCountsThemExactly() throws IOException {
        String ownId = switch (database.vendor()) {
            case POSTGRESQL -> "pg_backend_pid()";
            case MYSQL -> "CONNECTION_ID()";
            case H2 -> "SESSION_ID()";
            default -> "";
        };
        assumeTrue(!ownId.isEmpty(), "No way to end a connection is known for this database");
        createItems();
        create("PL_SESSION", "ID INTEGER");
        configure("TEST.environmentSql=INSERT INTO PL_SESSION VALUES (" + ownId + ")");
        GivenRows rows = new GivenRows(numbered(500), 125, first -> {
            if (first == 250) {
                kill(sql("SELECT ID FROM PL_SESSION").get(0));
            }
        });
        assertThatThrownBy(() -> session.load(
                        ITEM_PORTS,
                        rows,
                        target(
                                TargetOptions.DEFAULT,
                                new CommitOptions(CommitOptions.Type.TARGET, 100, true, false, 0, ""))))
                .isInstanceOf(SessionFailure.class)
                .hasMessageContainingAll("Connection TEST", "target T")
                .hasMessageFindingMatch("(?i)terminat|closed|socket|I/O|killed")
                .hasMessageNotContaining(database.login().password());
        assertThat(items()).hasSize(200);
        assertThat(session.counts).containsEntry("T", new TargetCounts(200, 200, 200, 0));
    }

    private void kill(String id) {
        sql(
                switch (database.vendor()) {
                    case POSTGRESQL -> "SELECT pg_terminate_backend(" + id + ", 60000)";
                    case MYSQL -> "KILL " + id;
                    default -> "CALL ABORT_SESSION(" + id + ")";
                });
    }

    private void load(List<Values> rows, CommitOptions commits) {
        session.load(ITEM_PORTS, new GivenRows(rows, 35, first -> {}), target(TargetOptions.DEFAULT, commits));
    }

    /** Passes the rows whose ID is odd, and fails on 6. */
    private static final class OddRows extends Stage<Values> {
        private final Sink<Values> out;

        OddRows(StageContext context, Layout<Values> layout) {
            super(context);
            out = context.sink("T", layout);
        }

        @Override
        public void accept(Values row) {
            int id = (int) row.values().get(0);
            if (id == 6) {
                reject("EXP", "ID", new RowError("six"), row);
            } else if (id % 2 == 1) {
                out.accept(row);
            }
        }
    }
}
