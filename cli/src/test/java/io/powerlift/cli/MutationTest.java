package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.powerlift.cli.export.Element;
import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Breaks a valid mapping in one way at a time, at a place that a seed picks, and expects the code at that line. */
class MutationTest {
    private static final int SEEDS = 3;
    private static final String CULPRIT = "the culprit";

    @TempDir
    Path root;

    /** The change gives the element at which the fault must be reported. */
    private record Mutation(String name, String code, Function<Pay, Element> change) {}

    private static final List<Mutation> FAULTS = List.of(
            new Mutation(
                    "a link from no port",
                    "LINK_UNKNOWN_PORT",
                    pay -> pay.anyLink().set("FROMFIELD", "NOPE")),
            new Mutation(
                    "a link to no port",
                    "LINK_UNKNOWN_PORT",
                    pay -> pay.anyLink().set("TOFIELD", "NOPE")),
            new Mutation(
                    "a link from no instance",
                    "LINK_UNKNOWN_INSTANCE",
                    pay -> pay.anyLink().set("FROMINSTANCE", "NOPE")),
            new Mutation("a renamed port", "EXPR_UNKNOWN_PORT", pay -> {
                pay.expression.port("V_YEAR").set("NAME", "V_OTHER");
                return pay.expression.port("PAY");
            }),
            new Mutation(
                    "a link into an output",
                    "LINK_DIRECTION",
                    pay -> pay.link(pay.filter, "SAL", pay.expression, "PAY")),
            new Mutation(
                    "a link from a variable",
                    "LINK_DIRECTION",
                    pay -> pay.link(pay.expression, "V_YEAR", pay.sorter, "SPARE")),
            new Mutation(
                    "two links into a port",
                    "LINK_DUPLICATE",
                    pay -> pay.link(pay.filter, "DEPTNO", pay.expression, "SAL")),
            new Mutation("a cycle", "LINK_CYCLE", pay -> {
                pay.link(pay.sorter, "SAL", pay.expression, "SPARE_IN");
                return pay.expression.definition();
            }),
            new Mutation("two active branches", "LINK_ACTIVE_BRANCHES", pay -> {
                pay.link(pay.employees, "SAL", pay.sorter, "SPARE");
                return pay.sorter.definition();
            }),
            new Mutation(
                    "a date linked to a number",
                    "LINK_TYPE_MISMATCH",
                    pay -> pay.link(pay.expression, "HIRED", pay.sorter, "SPARE")),
            new Mutation(
                    "a source without a qualifier",
                    "SOURCE_UNQUALIFIED",
                    pay -> pay.link(pay.filter, "SAL", pay.sorter, "SPARE")
                            .set("FROMINSTANCE", "EMP", "FROMINSTANCETYPE", "Source Definition")),
            new Mutation(
                    "two ports of one name",
                    "DUPLICATE_NAME",
                    pay -> pay.expression.port("LABEL").set("NAME", "PAY")),
            new Mutation(
                    "a missing definition",
                    "DEFINITION_MISSING",
                    pay -> pay.pick(pay.export.mapping().children("INSTANCE")).set("TRANSFORMATION_NAME", "NOPE")),
            expression("an open bracket", "EXPR_SYNTAX", "(SAL + 1"),
            expression("an open string", "EXPR_SYNTAX", "LENGTH('a)"),
            expression("a block comment", "EXPR_SYNTAX", "SAL /* monthly */"),
            expression("an unknown function", "EXPR_UNKNOWN_FUNCTION", "NVL(SAL, 0)"),
            expression("too many arguments", "EXPR_ARGUMENT_COUNT", "LENGTH(NAME, 2)"),
            expression("an undeclared parameter", "EXPR_UNKNOWN_VARIABLE", "SAL * $$RATE"),
            expression("arithmetic on a string", "EXPR_TYPE_MISMATCH", "NAME + 1"),
            expression("a string compared with a number", "EXPR_TYPE_MISMATCH", "IIF(NAME = 1, 1, 0)"),
            expression("results of two kinds", "EXPR_TYPE_MISMATCH", "IIF(SAL > 0, SAL, HIRED)"),
            expression("a date for a number port", "EXPR_TYPE_MISMATCH", "HIRED"),
            expression("a read of an output", "EXPR_OUTPUT_PORT_READ", "LENGTH(LABEL)"),
            expression("an aggregate in an Expression", "EXPR_NOT_ALLOWED", "SUM(SAL)"),
            expression("a call of no Lookup", "CALL_UNKNOWN", ":LKP.NOPE(SAL)"),
            expression("a call with an argument too many", "CALL_ARGUMENTS", ":LKP.LKP_RATE(DEPTNO, SAL)"),
            new Mutation("a call of a linked Lookup", "CALL_CONNECTED", pay -> {
                pay.link(pay.filter, "DEPTNO", pay.lookup, "IN_DEPTNO");
                return pay.expression.port("PAY");
            }),
            new Mutation(
                    "a default that reads a port",
                    "DEFAULT_NOT_CONSTANT",
                    pay -> pay.expression.port("SAL").set("DEFAULTVALUE", "DEPTNO")),
            new Mutation(
                    "a Filter on no port",
                    "EXPR_UNKNOWN_PORT",
                    pay -> pay.filter.set("Filter Condition", "SALARY > 0").definition()),
            new Mutation("a Sorter without a key", "KEY_MISSING", pay -> {
                pay.sorter.port("DEPTNO").set("ISSORTKEY", "NO");
                return pay.sorter.definition();
            }),
            join("an empty join condition", "KEY_MISSING", "Join Condition", ""),
            join("a join on an inequality", "CONDITION_INVALID", "Join Condition", "ID < DEPTNO"),
            join("a join of two detail ports", "CONDITION_INVALID", "Join Condition", "SAL = DEPTNO"),
            join("a join of a string with a number", "CONDITION_TYPE_MISMATCH", "Join Condition", "DNAME = DEPTNO"),
            join("an unknown join type", "PROPERTY_INVALID", "Join Type", "Cross Join"),
            new Mutation("aggregates of which only some nest", "AGGREGATE_NESTING", pay -> {
                pay.aggregator.port(pay.pick(List.of("TOTAL", "TOP"))).set("EXPRESSION", "MAX(SUM(PAY))");
                return pay.aggregator.definition();
            }),
            new Mutation(
                    "grouping by an aggregate",
                    "AGGREGATE_MISPLACED",
                    pay -> pay.aggregator
                            .port(pay.pick(List.of("TOTAL", "TOP")))
                            .set("EXPRESSIONTYPE", "GROUPBY")),
            new Mutation(
                    "a workflow link to no task",
                    "TASK_UNKNOWN",
                    pay -> pay.export.workflow().add("WORKFLOWLINK", "FROMTASK", "Start", "TOTASK", "NOPE")));

    private static final List<Mutation> RISKS = List.of(
            new Mutation("a narrower string", "LINK_CUTS_STRING", pay -> {
                pay.expression.port("NAME").set("PRECISION", 1 + pay.random.nextInt(19));
                return pay.linkInto("EXP_PAY", "NAME");
            }),
            new Mutation("a narrower number", "LINK_OVERFLOWS_NUMBER", pay -> {
                pay.expression.port("DEPTNO").set("DATATYPE", "small integer");
                return pay.linkInto("EXP_PAY", "DEPTNO");
            }),
            new Mutation("a long decimal", "DECIMAL_LOSES_DIGITS", pay -> {
                pay.employees.port("SAL").set("PRECISION", 16 + pay.random.nextInt(12));
                return pay.employees.definition();
            }),
            new Mutation("a sort on another key", "SORT_NOT_GUARANTEED", pay -> {
                pay.sorter.port("NAME").set("ISSORTKEY", "YES");
                return pay.aggregator.definition();
            }),
            new Mutation(
                    "an unlinked NOT NULL column",
                    "NOT_NULL_UNLINKED",
                    pay -> pay.table()
                            .add(
                                    "TARGETFIELD",
                                    "NAME",
                                    "ID",
                                    "DATATYPE",
                                    "number(p,s)",
                                    "PRECISION",
                                    5,
                                    "NULLABLE",
                                    "NOTNULL",
                                    "FIELDNUMBER",
                                    9)),
            expression("a bare number as a condition", "CONDITION_CONSTANT", "IIF(SAL = 18 AND 30, 1, 0)"),
            expression("a comparison with NULL", "COMPARISON_WITH_NULL", "IIF(SAL = NULL, 0, SAL)"),
            expression("a password", "HARD_CODED_CREDENTIAL", "LENGTH('user=a;password=hunter2')"),
            new Mutation(
                    "an output that feeds nothing",
                    "UNUSED_PORT",
                    pay -> pay.expression
                            .definition()
                            .add(
                                    "TRANSFORMFIELD",
                                    "NAME",
                                    "EXTRA",
                                    "DATATYPE",
                                    "integer",
                                    "PORTTYPE",
                                    "OUTPUT",
                                    "EXPRESSION",
                                    "SAL")),
            new Mutation(
                    "a definition that nothing uses",
                    "UNUSED_DEFINITION",
                    pay -> pay.export.folder().add("TARGET", "NAME", "OLD", "DATABASETYPE", "Oracle")),
            new Mutation("a fixed directory", "HARD_CODED_PATH", pay -> {
                Element extension = pay.pick(pay.export.session().children("SESSIONEXTENSION"));
                extension.children("ATTRIBUTE").get(0).set("VALUE", "C:\\data");
                return extension;
            }));

    @Test
    void theUnchangedMappingHasNoFindings() throws Exception {
        assertThat(diagnostics(new Pay(0).export)).isEmpty();
    }

    @Test
    void theColumnsOfSourcesAndFilesAreNotHeldToTheRulesOfATargetTable() throws Exception {
        Export export = new Export("copy");
        export.source("EMP", "SAL decimal(9,2)").target("PAID", "SAL");
        Element target = export.folder().children("TARGET").get(0);
        export.folder().children("SOURCE").get(0).children("SOURCEFIELD").get(0).set("NULLABLE", "NOTNULL");
        target.children("TARGETFIELD").get(0).set("PRECISION", 5);
        target.add("TARGETFIELD", "NAME", "ID", "DATATYPE", "string", "PRECISION", 5)
                .set("NULLABLE", "NOTNULL", "FIELDNUMBER", 2);

        assertThat(diagnostics(export)).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> eachFaultIsAnErrorAtItsLine() {
        return tests(FAULTS, List.of("error"));
    }

    @TestFactory
    Stream<DynamicTest> eachRiskIsNotedAtItsLineAndIsNoError() {
        return tests(RISKS, List.of("warning", "info"));
    }

    private Stream<DynamicTest> tests(List<Mutation> mutations, List<String> severities) {
        return mutations.stream()
                .map(mutation -> DynamicTest.dynamicTest(mutation.name(), () -> {
                    for (int seed = 0; seed < SEEDS; seed++) {
                        Pay pay = new Pay(31L * seed + mutation.name().hashCode());
                        mutation.change().apply(pay).set("DESCRIPTION", CULPRIT);
                        long line = pay.export
                                        .toString()
                                        .lines()
                                        .takeWhile(text -> !text.contains(CULPRIT))
                                        .count()
                                + 1;
                        assertThat(diagnostics(pay.export).stream()
                                        .filter(found -> severities.contains(
                                                found.get("severity").asText()))
                                        .map(found -> found.get("code").asText() + " at " + found.get("line")))
                                .contains(mutation.code() + " at " + line);
                    }
                }));
    }

    private List<JsonNode> diagnostics(Export export) throws Exception {
        String json =
                Outcome.of("validate", export.writeTo(root), "--format", "json").out();
        return StreamSupport.stream(
                        new ObjectMapper().readTree(json).get("diagnostics").spliterator(), false)
                .toList();
    }

    private static Mutation expression(String name, String code, String text) {
        return new Mutation(
                name,
                code,
                pay -> pay.expression.port(pay.pick(List.of("PAY", "V_YEAR"))).set("EXPRESSION", text));
    }

    private static Mutation join(String name, String code, String property, String value) {
        return new Mutation(name, code, pay -> pay.joiner.set(property, value).definition());
    }

    /** A valid mapping: join, filter, expression with a lookup, sort, and a sorted aggregate. */
    private static final class Pay {
        final Export export = new Export("pay");
        final Node employees =
                export.source("EMP", "NAME string(20)", "SAL decimal(9,2)", "HIRED date", "DEPTNO integer");
        final Node joiner =
                employees.join("JNR_DEPT", export.source("DEPT", "ID integer", "DNAME string(10)"), "ID = DEPTNO");
        final Node filter = joiner.filter("FIL_PAID", "SAL > 0");
        final Node lookup = export.lookup(
                "LKP_RATE",
                "RATE_DEPTNO = IN_DEPTNO",
                "lookup RATE_DEPTNO integer",
                "return RATE double",
                "in IN_DEPTNO integer");
        final Node expression = filter.expression(
                "EXP_PAY",
                "in SPARE_IN decimal(9,2)",
                "var V_YEAR double = SAL * 12",
                "PAY double = V_YEAR * :LKP.LKP_RATE(DEPTNO)",
                "LABEL string(20) = UPPER(NAME)");
        final Node sorter = expression.then("Sorter", "SRT_DEPT", "key DEPTNO integer", "in SPARE decimal(9,2)");
        final Node aggregator = sorter.then(
                        "Aggregator",
                        "AGG_DEPT",
                        "key DEPTNO integer",
                        "TOTAL double = SUM(PAY)",
                        "TOP double = MAX(PAY)")
                .set("Sorted Input", "YES");
        final Random random;

        Pay(long seed) {
            random = new Random(seed);
            aggregator.target("TOTALS", "DEPTNO", "TOTAL", "TOP");
        }

        <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        Element anyLink() {
            return pick(links());
        }

        Element link(Node from, String output, Node to, String input) {
            from.link(output, to, input);
            return links().get(links().size() - 1);
        }

        Element linkInto(String instance, String port) {
            return links().stream()
                    .filter(link -> link.get("TOINSTANCE").equals(instance)
                            && link.get("TOFIELD").equals(port))
                    .findFirst()
                    .orElseThrow();
        }

        /** Adds a target in a database, fed by the Filter. */
        Element table() {
            Element table = export.folder().add("TARGET", "NAME", "AUDIT", "DATABASETYPE", "Oracle");
            table.add(
                    "TARGETFIELD",
                    "NAME",
                    "NAME",
                    "DATATYPE",
                    "varchar2",
                    "PRECISION",
                    20,
                    "NULLABLE",
                    "NULL",
                    "FIELDNUMBER",
                    1);
            export.mapping()
                    .add(
                            "INSTANCE",
                            "NAME",
                            "AUDIT",
                            "TYPE",
                            "TARGET",
                            "TRANSFORMATION_NAME",
                            "AUDIT",
                            "TRANSFORMATION_TYPE",
                            "Target Definition");
            link(filter, "NAME", sorter, "NAME").set("TOINSTANCE", "AUDIT", "TOINSTANCETYPE", "Target Definition");
            return table;
        }

        private List<Element> links() {
            return export.mapping().children("CONNECTOR");
        }
    }
}
