package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Outcome;
import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransactionControlTest extends OnDatabase {
    @BeforeEach
    void createItems() {
        items();
    }

    private Node controlled(String... rows) {
        return export.rows("IN", rows)
                .source("IN", "ID integer", "NAME string(10)")
                .then("Transaction Control", "TC")
                .set(
                        "Transaction Control Condition",
                        "DECODE(NAME, 'cb', TC_COMMIT_BEFORE, 'ca', TC_COMMIT_AFTER, 'rb', TC_ROLLBACK_BEFORE, 'ra', TC_ROLLBACK_AFTER, TC_CONTINUE_TRANSACTION)");
    }

    @Test
    void boundaryOfAFilteredRowStillReachesEveryTarget() throws IOException {
        List<Node> groups = controlled("1,go", "2,go", "0,ca", "3,go", "4,go", "5,rb")
                .route("RTR", "ID > 0 AND MOD(ID, 2) = 0", "MOD(ID, 2) = 1");
        toTable(groups.get(0).target("EVEN"));
        toTable(groups.get(1).target("ODD"));

        run();

        assertThat(storedItems()).containsExactly("1,go", "2,go", "5,rb");
        assertThat(root.resolve("BadFiles/even.bad")).hasContent("4,D,4,D,go,D");
        assertThat(root.resolve("BadFiles/odd.bad")).hasContent("4,D,3,D,go,D");
    }

    @Test
    void errorBehindTheControlRollsItsTransactionBackAndTheLastIsKeptOnlyOnRequest() {
        export.set("Rollback Transactions on Errors", "YES").set("Commit On End Of File", "NO");
        toTable(controlled("1,ca", "x,go", "2,go", "3,cb", "4,bad", "5,cb", "6,ca", "7,go")
                .filter("FIL", "IIF(NAME = 'bad', ERROR('bad'), TRUE)")
                .target("OUT"));

        run();

        assertThat(storedItems()).containsExactly("1,ca", "2,go", "5,cb", "6,ca");
    }

    @Test
    void sorterOverAllInputMakesTheControlIneffective() {
        Node sorter = controlled("1,ra").then("Sorter", "SRT", "key ID integer");
        toTable(sorter.target("OUT", "ID", "NAME"));
        run();
        assertThat(storedItems()).containsExactly("1,ra");
        assertThat(Outcome.of("validate", export.writeTo(root)).out()).contains("TRANSACTION_CONTROL_INEFFECTIVE");
    }

    @Test
    void sorterByTransactionSortsEachAndPassesTheBoundariesOn() throws IOException {
        Node sorter = controlled("3,go", "2,ca", "9,go", "8,ra", "5,cb", "1,go")
                .then("Sorter", "SRT", "key ID integer")
                .set("Transformation Scope", "Transaction");
        sorter.target("OUT", "ID");
        toTable(sorter.target("KEPT", "ID", "NAME"));

        run();

        assertThat(written()).containsExactly("2", "3", "8", "9", "1", "5");
        assertThat(storedItems()).containsExactly("1,go", "2,ca", "3,go", "5,cb");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NO", "YES"})
    void aggregatorByTransactionStartsAfreshAtEachBoundary(String sorted) throws IOException {
        controlled("1,a", "2,a", "4,ca", "8,a", "16,b", "32,cb", "64,d")
                .then("Aggregator", "AGG", "key NAME string(10)", "TOTAL integer = SUM(ID)")
                .set("Transformation Scope", "Transaction")
                .set("Sorted Input", sorted)
                .target("OUT", "NAME", "TOTAL");

        run();

        assertThat(written()).containsExactly("a,3", "ca,4", "a,8", "b,16", "cb,32", "d,64");
    }

    @Test
    void rankByTransactionTakesTransactionsOfManyChunks() throws IOException {
        Node rank = controlled(IntStream.rangeClosed(1, 50_000)
                        .mapToObj(id -> id + (id % 20_000 == 0 ? ",ca" : ",go"))
                        .toArray(String[]::new))
                .then("Rank", "RNK")
                .set("Number of Ranks", "2")
                .set("Transformation Scope", "Transaction");
        rank.port("ID").set("EXPRESSIONTYPE", "RANKPORT");
        rank.target("OUT", "ID");

        run();

        assertThat(written()).containsExactly("20000", "19999", "40000", "39999", "50000", "49999");
    }

    @Test
    void errorInATransactionsTotalRollsBackItsDetailsToo() {
        export.set("Rollback Transactions on Errors", "YES");
        Node control = controlled("1,go", "2,ca", "3,go", "4,ca", "5,go");
        toTable(control.target("DETAIL"));
        toTable(control.then("Aggregator", "AGG", "TOTAL integer = IIF(SUM(ID) > 4, ERROR('much'), 100 + SUM(ID))")
                .set("Transformation Scope", "Transaction")
                .feed(export.transformation(
                        "Expression", "EXP", "in TOTAL integer", "ID integer = TOTAL", "NAME string(10) = 'total'"))
                .target("SUMS"));

        run();

        assertThat(storedItems()).containsExactly("1,go", "2,ca", "103,total");
    }

    @Test
    void scopeTransactionIsRefusedWithSourceBasedCommits() {
        export.set("Commit Type", "Source")
                .rows("IN", "1")
                .source("IN", "ID integer")
                .then("Sorter", "SRT", "key ID integer")
                .set("Transformation Scope", "Transaction")
                .target("OUT");

        assertThat(attempt().err())
                .contains("Transformation Scope Transaction is not supported with the Commit Type Source");
    }

    @Test
    void everyRelationalTargetMustObeyAControlIfOneDoes() {
        Node control = controlled("1,ca");
        toTable(control.target("FIRST"));
        toTable(control.then("Sorter", "SRT", "key ID integer").target("SECOND"));

        assertThat(attempt().err()).contains("TRANSACTION_CONTROL_MIXED");
    }

    @Test
    void eachTransactionGetsAFileAndANameUsedAgainIsOverwritten() {
        Node target = controlled("1,go", "2,ca", "3,go", "4,cb")
                .expression("EXP", "FileName string(20) = IIF(ID = 3, 'b.txt', 'a.txt')")
                .target("OUT", "ID", "FileName");
        target.definition().children("TARGETFIELD").get(1).set("ISFILENAMEFIELD", "YES");

        run();

        assertThat(root.resolve("TgtFiles/a.txt")).hasContent("4");
        assertThat(root.resolve("TgtFiles/b.txt")).hasContent("3");
        assertThat(root.resolve("TgtFiles")).isDirectoryNotContaining("glob:**.partial");
    }
}
