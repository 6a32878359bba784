package io.powerlift.cli.transformation;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupsTest {
    @TempDir
    Path root;

    private final Export export = new Export("groups").rows("IN", "a,5", "a,0", "b,2", "b,", "a,5");
    private final Node rows = export.source("IN", "G string", "N integer");

    @Test
    void aComputedKeyThatFailsTakesItsDefault() throws IOException {
        Node aggregator = rows.then("Aggregator", "AGG", "Q integer = 10 / N", "C integer = COUNT(*)");
        aggregator.port("Q").set("EXPRESSIONTYPE", "GROUPBY", "DEFAULTVALUE", "-1");
        aggregator.target("OUT", "Q", "C");

        run();

        assertThat(written("OUT")).containsExactly("-1,1", "2,2", "5,1", ",1");
    }

    @Test
    void groupsThatOutgrowTheMemoryGoOnAfterASpill() throws IOException {
        export.rows(
                "IN",
                IntStream.range(0, 90_003).mapToObj(n -> "g" + n % 3 + "," + n).toArray(String[]::new));
        rows.then("Aggregator", "AGG", "key G string", "M integer = MEDIAN(N)", "F integer = FIRST(N)")
                .target("OUT", "G", "F", "M", "N");

        assertThat(export.run(root, "--memory", "1m").exitCode()).isZero();

        assertThat(root.resolve("Temp")).isEmptyDirectory();
        assertThat(written("OUT")).containsExactly("g0,0,45000,90000", "g1,1,45001,90001", "g2,2,45002,90002");
    }

    @Test
    void keysMayRepeatAPortOrBeConstant() throws IOException {
        Node aggregator = rows.then(
                "Aggregator",
                "AGG",
                "key G string",
                "AGAIN string = G",
                "ONE integer = 1",
                "var V integer = V + 1",
                "AT integer = V",
                "S decimal(20,2) = DECODE(G, 'a', SUM(N), MAX(N) + SUM(1))",
                "F string = IIF(COUNT(N) > 1, MAX('x') || G, 'few')");
        List.of("AGAIN", "ONE").forEach(port -> aggregator.port(port).set("EXPRESSIONTYPE", "GROUPBY"));
        aggregator.target("OUT", "AGAIN", "ONE", "AT", "S", "F");
        export.set("Enable high precision", "YES");

        run();

        assertThat(written("OUT")).containsExactly("a,1,5,10.00,xa", "b,1,4,4.00,few");
    }

    @Test
    void anAggregatorMayFeedOnlyAConstant() throws IOException {
        rows.then("Aggregator", "AGG", "ONE integer = 1").target("OUT", "ONE");

        run();

        assertThat(written("OUT")).containsExactly("1");
    }

    @Test
    void aRankOrdersAnExpressionWithNullLast() throws IOException {
        Node rank = rows.then("Rank", "RNK", "key G string", "NEG integer = -N", "out RANKINDEX integer")
                .set("Number of Ranks", "2");
        rank.port("NEG").set("EXPRESSIONTYPE", "RANKPORT");
        rank.port("RANKINDEX").set("EXPRESSIONTYPE", "RANKINDEX", "EXPRESSION", "RANKINDEX");
        rank.target("OUT", "G", "N", "RANKINDEX");

        run();

        assertThat(written("OUT")).containsExactly("a,0,1", "a,5,2", "b,2,1", "b,,2");
    }

    @Test
    void aParameterMayGiveTheNumberOfRanks() throws IOException {
        Node rank = rows.then("Rank", "RNK").set("Number of Ranks", "$$TOP");
        rank.port("N").set("EXPRESSIONTYPE", "RANKPORT");
        rank.target("OUT", "N");
        export.parameter("$$TOP integer", "1");

        run("--param", "$$TOP=3");

        assertThat(written("OUT")).containsExactly("5", "5", "2");
        assertThat(export.run(root, "--param", "$$TOP=0").err())
                .contains("Number of Ranks is $$TOP, whose value is '0'");
    }

    private void run(Object... options) {
        var outcome = export.run(root, options);
        assertThat(outcome.exitCode()).as(outcome.toString()).isZero();
    }

    private List<String> written(String target) throws IOException {
        return Export.written(root, target);
    }
}
