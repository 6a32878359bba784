package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.Outcome;
import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An Aggregator behind a Joiner gives the same, whether its groups are joined or its rows. */
class GroupJoinTest {
    private static final String BY_SHOP = "key SHOP integer";
    private static final String BY_CITY = "key CITY string(10)";
    private static final String TOTAL = "TOTAL integer = SUM(QTY)";

    @TempDir
    Path root;

    /** Shop 4 sells nothing, shop 3 is unknown, and each side has a NULL key. */
    private final Export export = new Export("sales")
            .rows("SHOPS", "1,Rome,10", "2,Oslo,20", "4,Bern,40", ",Void,50", "5,,60")
            .rows("SALES", "2,1", "3,2", "1,4", ",8", "2,16", "5,32", "3,64");

    @Test
    void masterGivesKeysAndPortsToTheGroupsThatHaveOne() throws IOException {
        aggregate(joined(), BY_SHOP, BY_CITY, TOTAL, "MOST integer = MAX(RENT)", "BOTH integer = SUM(QTY) + RENT")
                .target("OUT", "SHOP", "CITY", "RENT", "TOTAL", "MOST", "BOTH");

        assertJoinsGroups("1,Rome,10,4,10,14", "2,Oslo,20,17,20,37", "5,,60,32,60,92");
    }

    @Test
    void masterOuterJoinKeepsTheGroupsThatHaveNone() throws IOException {
        aggregate(joined().set("Join Type", "Master Outer Join"), BY_SHOP, BY_CITY, TOTAL)
                .target("OUT", "SHOP", "CITY", "RENT", "TOTAL");

        assertJoinsGroups("1,Rome,10,4", "2,Oslo,20,17", "3,,,66", "5,,60,32", ",,,8");
    }

    @Test
    void duplicateMasterKeysMultiplyTheRows() throws IOException {
        export.rows("SHOPS", "2,Oslo,20", "1,Rome,10", "2,Bern,40", "2,Oslo,30");
        aggregate(joined(), BY_SHOP, BY_CITY, TOTAL).target("OUT", "SHOP", "CITY", "TOTAL");

        assertJoinsGroups("1,Rome,4", "2,Bern,17", "2,Oslo,34");
    }

    @Test
    void groupsThatDifferInCaseShareAMaster() throws IOException {
        export.rows("SHOPS", "Ab,Rome,10", "c,Oslo,20").rows("SALES", "ab,1", "AB,2", "x,4", "ab,8", "C,16");
        Node joiner = joined("string(5)", "string(5)").set("Case Sensitive String Comparison", "NO");
        aggregate(joiner, "key SHOP string(5)", TOTAL).target("OUT", "SHOP", "CITY", "TOTAL");

        assertJoinsGroups("AB,Rome,2", "C,Oslo,16", "ab,Rome,9");
    }

    @Test
    void keysOfDifferentTypesAreComparedAsNumbers() throws IOException {
        export.rows("SHOPS", "1.5,Rome,10", "2.0,Oslo,20");
        aggregate(joined("double", "integer"), BY_SHOP, TOTAL).target("OUT", "SHOP", "CITY", "TOTAL");

        assertJoinsGroups("2,Oslo,17");
    }

    @Test
    void onlyRowsThatHaveAMasterGiveErrorsAndTheyQuoteIt() throws IOException {
        Node checked = joined().filter("FIL", "QTY <> 4")
                .expression("EXP", "N integer = IIF(IN(QTY, 2, 4, 8, 16), ERROR('odd ' || QTY), QTY)");
        aggregate(checked, BY_SHOP, "TOTAL integer = SUM(N)").target("OUT", "SHOP", "CITY", "TOTAL");

        assertJoinsGroups("2,Oslo,1", "5,,32");
        assertThat(logged("odd ")).singleElement().asString().contains("row [5] of [SQ_SALES]", "odd 16");
        assertThat(linesUnder("BadFiles", "odd ")).singleElement().asString().contains("CITY='Oslo'");
    }

    @Test
    void errorsAfterTheAggregatorCountOnlyTheGroupsThatHaveAMaster() throws IOException {
        aggregate(joined(), BY_SHOP, "TOTAL integer = IIF(SUM(QTY) > 30, ERROR('much'), SUM(QTY))")
                .target("OUT", "SHOP", "CITY", "TOTAL");

        assertJoinsGroups("1,Rome,4", "2,Oslo,17");
        assertThat(logged("much")).singleElement().asString().contains("row [3] of [AGG]");
    }

    @Test
    void errorLimitPassesOverRowsWithoutAMaster() throws IOException {
        configure("Stop on errors", "1");
        Node checked = joined().expression("EXP", "N integer = IIF(SHOP = 3, ERROR('unknown'), QTY)");
        aggregate(checked, BY_SHOP, "TOTAL integer = SUM(N)").target("OUT", "SHOP", "TOTAL");

        assertJoinsGroups("1,4", "2,17", "5,32");
    }

    @Test
    void abortOnARowWithoutAMasterLeavesNoTrace() throws IOException {
        abortAt(2);

        assertJoinsGroups("1,Rome,4,4", "2,Oslo,17,17", "5,,32,32");
        assertThat(logged("halt")).isEmpty();
    }

    @Test
    void abortOnARowWithAMasterFailsTheSession() throws IOException {
        abortAt(16);

        assertThat(generatesJoinedGroup()).isTrue();
        assertThat(export.run(root).exitCode()).isEqualTo(3);
        assertThat(logged("halt at 16")).isNotEmpty();
    }

    @Test
    void sumOfAMasterPortNeedsEachRowJoined() throws IOException {
        aggregate(joined(), BY_SHOP, "TOTAL integer = SUM(RENT)").target("OUT", "SHOP", "TOTAL");

        assertJoinsRows("1,10", "2,40", "5,60");
    }

    @Test
    void masterKeyBeforeTheJoinKeyDecidesTheOrder() throws IOException {
        aggregate(joined(), BY_CITY, BY_SHOP, TOTAL).target("OUT", "CITY", "SHOP", "TOTAL");

        assertJoinsRows("Oslo,2,17", "Rome,1,4", ",5,32");
    }

    @Test
    void groupWithoutTheJoinKeyHasSeveralMasters() throws IOException {
        export.rows("SALES", "1,7", "2,7", "3,7");
        aggregate(joined(), "key QTY integer", TOTAL).target("OUT", "CITY", "TOTAL");

        assertJoinsRows("Oslo,14");
    }

    @Test
    void filterSeesTheMaster() throws IOException {
        aggregate(joined().filter("FIL", "RENT > 10"), BY_SHOP, TOTAL).target("OUT", "SHOP", "TOTAL");

        assertJoinsRows("2,17", "5,32");
    }

    @Test
    void expressionMayFailOnTheMaster() throws IOException {
        Node checked = joined().expression("EXP", "N integer = IIF(RENT = 20, ERROR('dear'), QTY)");
        aggregate(checked, BY_SHOP, "TOTAL integer = SUM(N)").target("OUT", "SHOP", "TOTAL");

        assertJoinsRows("1,4", "5,32");
    }

    @Test
    void secondOutputGetsJoinedRows() throws IOException {
        Node joiner = joined();
        aggregate(joiner, BY_SHOP, TOTAL).target("OUT", "SHOP", "TOTAL");
        joiner.target("EACH", "CITY", "QTY");

        assertJoinsRows("1,4", "2,17", "5,32");
        assertThat(Export.written(root, "EACH")).containsExactly("Oslo,1", "Rome,4", "Oslo,16", ",32");
    }

    @Test
    void defaultValueStandsInForAMissingMaster() throws IOException {
        Node joiner = joined().set("Join Type", "Master Outer Join");
        joiner.port("RENT").set("DEFAULTVALUE", "99");
        aggregate(joiner, BY_SHOP, TOTAL).target("OUT", "SHOP", "RENT", "TOTAL");

        assertJoinsRows("1,10,4", "2,20,17", "3,99,66", "5,60,32", ",99,8");
    }

    private Node joined() {
        return joined("integer", "integer");
    }

    private Node joined(String masterKey, String detailKey) {
        Node shops = export.source("SHOPS", "ID " + masterKey, "CITY string(10)", "RENT integer");
        return export.source("SALES", "SHOP " + detailKey, "QTY integer").join("JNR", shops, "ID = SHOP");
    }

    private static Node aggregate(Node rows, String... ports) {
        return rows.then("Aggregator", "AGG", ports);
    }

    private void configure(String property, String value) {
        export.session()
                .add("CONFIGREFERENCE", "REFOBJECTNAME", "default_session_config")
                .add("ATTRIBUTE", "NAME", property, "VALUE", value);
    }

    /** One port of the row has an error before the next aborts. */
    private void abortAt(int quantity) {
        Node checked = joined().expression(
                        "EXP",
                        "A integer = IIF(QTY = " + quantity + ", ERROR('before the halt'), QTY)",
                        "B integer = IIF(QTY = " + quantity + ", ABORT('halt at ' || QTY), QTY)");
        aggregate(checked, BY_SHOP, "X integer = SUM(A)", "Y integer = SUM(B)").target("OUT", "SHOP", "CITY", "X", "Y");
    }

    private void assertJoinsGroups(String... rows) throws IOException {
        assertWrites(rows);
        assertThat(generatesJoinedGroup()).isTrue();
    }

    private void assertJoinsRows(String... rows) throws IOException {
        assertWrites(rows);
        assertThat(generatesJoinedGroup()).isFalse();
    }

    private void assertWrites(String... rows) throws IOException {
        Outcome outcome = export.run(root);
        assertThat(outcome.exitCode()).as(outcome.toString()).isZero();
        assertThat(Export.written(root, "OUT")).containsExactly(rows);
    }

    private boolean generatesJoinedGroup() throws IOException {
        Outcome outcome = Outcome.of("generate", export.writeTo(root), "--output", root.resolve("project"));
        assertThat(outcome.exitCode()).as(outcome.toString()).isZero();
        return !linesUnder("project", "implements JoinedGroup<").isEmpty();
    }

    private List<String> logged(String text) throws IOException {
        return linesUnder("SessLogs", text);
    }

    private List<String> linesUnder(String folder, String text) throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                lines.addAll(Files.readAllLines(file));
            }
        }
        return lines.stream().filter(line -> line.contains(text)).toList();
    }
}
