package io.powerlift.runtime.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.LookupService;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.jdbc.call.LiveLookup;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.ConnectionGroups;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.session.DroppedRow;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.value.RowError;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a load does and reports is what one thread taking one row at a time would. */
class ChunkSizeTest extends OnDatabase {
    private static final List<Integer> CHUNK_SIZES = List.of(1, 3, 1000);
    private static final Layout<Values> LAYOUT = Values.layout(ITEM_PORTS);

    @Test
    void uncachedLookupSeesEachCommitOfTheTargetBehindIt() {
        assertLastCommitted(CommitOptions.Type.TARGET, true, 1, 0, 0, 2, 2, 4, 4, 6);
    }

    @Test
    void uncachedLookupSeesEachCommitOfATargetOnAnotherBranch() {
        assertLastCommitted(CommitOptions.Type.TARGET, false, 1, 0, 0, 2, 2, 4, 4, 6);
    }

    @Test
    void uncachedLookupSeesEachSourceBasedCommit() {
        assertLastCommitted(CommitOptions.Type.SOURCE, true, 1, 0, 0, 2, 2, 4, 4, 6);
        assertLastCommitted(CommitOptions.Type.SOURCE, false, 1, 0, 0, 2, 2, 4, 4, 6);
    }

    @Test
    void uncachedLookupSeesCommitsAmongTheRowsThatOneSourceRowBecomes() {
        assertLastCommitted(CommitOptions.Type.TARGET, true, 7, 0, 0, 2, 2, 4, 4, 6);
    }

    @Test
    void refusedRowsAreReportedWithTheirNumbersInOrderAmongOtherErrors() {
        createItems();
        for (int chunkSize : CHUNK_SIZES) {
            sql("DELETE FROM PL_ITEM; INSERT INTO PL_ITEM VALUES (2, 'old'); INSERT INTO PL_ITEM VALUES (8, 'old')");
            session.errors.clear();
            session.run(
                    List.of(
                            new GivenRows(numbered(10), chunkSize, first -> {}),
                            target(TargetOptions.DEFAULT, CommitOptions.DEFAULT)),
                    flow -> flow.target(
                            "T",
                            flow.parallel(flow.source("SQ", LAYOUT), FailsOnFive::new)
                                    .to("T", LAYOUT)));
            assertThat(session.errors)
                    .map(error -> error.substring(0, error.indexOf(':')))
                    .containsExactly("2 T", "5 EXP", "8 T");
            assertThat(session.counts).containsEntry("T", new TargetCounts(9, 7, 7, 2));
        }
    }

    @Test
    void refusedRowRollsBackOnlyItsOwnIntervalWhileALookupWatches() {
        createItems();
        for (int chunkSize : CHUNK_SIZES) {
            sql("DELETE FROM PL_ITEM; INSERT INTO PL_ITEM VALUES (2, 'old')");
            load(new CommitOptions(CommitOptions.Type.SOURCE, 2, true, true, 0, ""), true, 1, 5, chunkSize);
            assertThat(items()).containsExactly("2,old", "3,n3", "4,n4", "5,n5");
        }
    }

    @Test
    void refusedRowsBehindAUnionAreReportedWithTheirOwnOrigins() {
        createItems();
        for (int chunkSize : CHUNK_SIZES) {
            sql("DELETE FROM PL_ITEM; INSERT INTO PL_ITEM VALUES (9, 'old'); INSERT INTO PL_ITEM VALUES (12, 'old')");
            session.dropped.clear();
            session.run(
                    List.of(
                            new GivenRows("A", numbered(9), chunkSize, first -> {}),
                            new GivenRows("B", numbered(14).subList(10, 14), chunkSize, first -> {}),
                            target(TargetOptions.DEFAULT, CommitOptions.DEFAULT)),
                    flow -> flow.target(
                            "T", flow.union("UN", List.of(flow.source("A", LAYOUT), flow.source("B", LAYOUT)))));

            assertThat(session.dropped).map(row -> row.origin() + row.row()).containsExactly("A9", "B2");
        }
    }

    /** A lookup on SQL Server or DB2 asks for that connection before each search. */
    @Test
    void askingForTheWritersConnectionOnManyThreadsLosesNoRowOrError() {
        createItems();
        session.threads = 4;
        for (int chunkSize : CHUNK_SIZES) {
            sql("DELETE FROM PL_ITEM; INSERT INTO PL_ITEM VALUES (3, 'old'); INSERT INTO PL_ITEM VALUES (97, 'old')");
            session.dropped.clear();
            session.run(
                    List.of(
                            new GivenRows(numbered(100), chunkSize, first -> {}),
                            lookup(),
                            target(TargetOptions.DEFAULT, CommitOptions.DEFAULT)),
                    flow -> {
                        Flow.Outputs branches = flow.parallel(
                                flow.source("SQ", LAYOUT), stage -> new Copies<>(stage, LAYOUT, List.of("T", "LKP")));
                        flow.serial(branches.to("LKP", LAYOUT), AsksForWriter::new);
                        flow.target("T", branches.to("T", LAYOUT));
                    });

            assertThat(session.dropped).map(DroppedRow::row).containsExactly(3L, 97L);
            assertThat(items()).hasSize(100);
        }
    }

    /** With a commit every two rows, the highest ID that each row's search finds. */
    private void assertLastCommitted(CommitOptions.Type type, boolean behind, int fanOut, Integer... expected) {
        assumeTrue(
                database.vendor() != Vendor.SQL_SERVER && database.vendor() != Vendor.DB2,
                "Lookups see open transactions");
        for (int chunkSize : CHUNK_SIZES) {
            sql("CREATE TABLE PL_ITEM (" + ITEM_COLUMNS + ")");
            try {
                assertThat(load(
                                new CommitOptions(type, 2, true, false, 0, ""),
                                behind,
                                fanOut,
                                expected.length / fanOut,
                                chunkSize))
                        .as("in chunks of %d", chunkSize)
                        .containsExactly(expected);
            } finally {
                sql("DROP TABLE PL_ITEM");
            }
        }
    }

    private List<Integer> load(CommitOptions commits, boolean behind, int fanOut, int rows, int chunkSize) {
        List<Integer> seen = new ArrayList<>();

        session.run(
                List.of(
                        new GivenRows(numbered(rows), chunkSize, first -> {}),
                        lookup(),
                        target(TargetOptions.DEFAULT, commits)),
                flow -> {
                    Flow.Outputs branches = flow.parallel(
                            flow.source("SQ", LAYOUT), stage -> new Copies<>(stage, LAYOUT, List.of("T", "LKP")));
                    Flow.Outputs searched =
                            flow.serial(branches.to("LKP", LAYOUT), stage -> new Searches(stage, fanOut, seen));
                    flow.target("T", (behind ? searched : branches).to("T", LAYOUT));
                });
        return seen;
    }

    private static LiveLookup lookup() {
        return new LiveLookup(
                new TableLookup("LKP", TEST, ITEM, List.of("ID", "NAME"), List.of("ID"), "", ""),
                List.of("ID"),
                new LookupOptions(List.of(LookupOptions.Comparison.GREATER), LookupOptions.Policy.LAST, true, false),
                false);
    }

    private final class AsksForWriter extends Stage<Values> {
        AsksForWriter(StageContext context) {
            super(context);
            context.service("LKP", LookupService.class);
        }

        @Override
        public void accept(Values row) {
            assertThat(ConnectionGroups.of(session)
                            .holdingLocks(database.login())
                            .isPresent())
                    .isEqualTo(!row.values().get(0).equals(1));
        }
    }

    /** Makes some rows of each, and before each of them searches for the highest ID. */
    private static final class Searches extends Stage<Values> {
        private final Lookup<Values> lookup =
                context.service("LKP", LookupService.class).uncached(LAYOUT);
        private final Sink<Values> out = context.sink("T", LAYOUT);
        private final int fanOut;
        private final List<Integer> seen;

        Searches(StageContext context, int fanOut, List<Integer> seen) {
            super(context);
            this.fanOut = fanOut;
            this.seen = seen;
        }

        @Override
        public void accept(Values row) {
            for (int i = 0; i < fanOut; i++) {
                Values found = LAYOUT.newRow();
                lookup.key().integer(0);
                seen.add(lookup.find(found) ? ((Double) found.values().get(0)).intValue() : 0);
                out.accept(Values.insert(seen.size(), "n" + seen.size()).in(LAYOUT));
            }
        }
    }

    private static final class FailsOnFive extends Stage<Values> {
        private final Sink<Values> out = context.sink("T", LAYOUT);

        FailsOnFive(StageContext context) {
            super(context);
        }

        @Override
        public void accept(Values row) {
            if (row.values().get(0).equals(5)) {
                reject("EXP", "ID", new RowError("five"), row);
            } else {
                out.accept(row);
            }
        }
    }
}
