package io.powerlift.runtime.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.powerlift.runtime.connector.RejectFile;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Rows;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.connection.LoadSql;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.write.CommitOptions;
import io.powerlift.runtime.jdbc.write.TargetOptions;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.session.TargetCounts;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailedCommitTest extends OnDatabase {
    @Test
    void rejectFilesTellWhatStaysWhenOnlyOneConnectionCanCommit() throws IOException {
        assumeTrue(database.vendor() == Vendor.POSTGRESQL, "Only a deferred constraint makes a commit fail at will");
        create("PL_ITEM", "ID NUMERIC(9), NAME VARCHAR(8) UNIQUE DEFERRABLE INITIALLY DEFERRED");
        sql("INSERT INTO PL_ITEM VALUES (0, 'n4')");
        configure("OTHER.url=jdbc:h2:mem:other\nOTHER.environmentSql=CREATE TABLE PL_ITEM (" + ITEM_COLUMNS + ")");
        CommitOptions commits = new CommitOptions(CommitOptions.Type.USER_DEFINED, 0, true, false, 0, "TC");
        TableTarget first = new TableTarget(
                "FIRST",
                new DatabaseRef("OTHER", Vendor.UNKNOWN),
                ITEM,
                List.of(),
                TargetOptions.DEFAULT,
                commits,
                LoadSql.NONE,
                new RejectFile("", "FIRST.bad", "YYYY"));
        Layout<Values> layout = Values.layout(ITEM_PORTS);
        Layout<Pair> pairs = new Layout<>(() -> new Pair(layout.newRow()), ITEM_PORTS);

        assertThatThrownBy(() -> session.run(
                        List.of(
                                new GivenRows(numbered(6), 35, start -> {}),
                                first,
                                target(TargetOptions.DEFAULT, commits)),
                        flow -> {
                            Rows<Pair> paired = flow.parallel(
                                            flow.source("SQ", layout), stage -> Pair.stage(stage, pairs))
                                    .to("TC", pairs);
                            Flow.Outputs outputs = flow.parallel(
                                    flow.transactionControl("TC", paired),
                                    stage -> new Copies<>(stage, pairs, List.of("FIRST", "T")));
                            flow.target("FIRST", outputs.to("FIRST", pairs));
                            flow.target("T", outputs.to("T", pairs));
                        }))
                .hasMessageContainingAll("Connection TEST", "committing target T");

        assertThat(root.resolve("FIRST.bad")).hasContent("7,D,3,D,n3,D\n7,D,4,D,n4,D");
        assertThat(rejected()).containsExactly("4,D,3,D,n3,D", "4,D,4,D,n4,D");
        assertThat(items()).containsExactly("0,n4", "1,n1", "2,n2");
        assertThat(session.counts)
                .containsEntry("FIRST", new TargetCounts(4, 4, 4, 0))
                .containsEntry("T", new TargetCounts(4, 2, 2, 2));
    }
}
