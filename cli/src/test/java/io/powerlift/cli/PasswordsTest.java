package io.powerlift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A password that an export spells out stays out of all that is written, and a generated job takes it when it runs. */
class PasswordsTest {
    private static final String PASSWORD = "tiger9";

    @TempDir
    Path root;

    private final Export export = new Export("pay").rows("EMP", "ann");
    private final Node employees = export.source("EMP", "NAME string(10)");

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            LOGIN    # 'ftp://scott:tiger9@files'                   # ftp://scott:tiger9@files
            LOGIN    # 'Uid=' || NAME || ';Pwd=' || 'tiger9' || ';' # Uid=ann;Pwd=tiger9;
            DB_PWD   # 'tiger9' -- was password=tiger9              # tiger9
            PASSWORD # IIF(NAME = 'ann', 'tiger9', NULL)            # tiger9
            LOGIN    # AES_DECRYPT(AES_ENCRYPT(NAME, 'tiger9'), 'tiger' || 9) # ann
            """)
    void anExpressionTakesItsPasswordAsAParameter(String port, String expression, String value) throws Exception {
        employees.expression("EXP", port + " string(40) = " + expression).target("OUT", port);
        String standIn = "$ParamPassword_m_pay_EXP_" + port + "_";

        assertWithheld(standIn + 1, value, "--param", standIn + "2=tiger");
    }

    @ParameterizedTest
    @CsvSource({"$$DbPassword, tiger9", "$$Url, jdbc:h2:x;PASSWORD=tiger9;MODE=Oracle"})
    void anInitialValueTakesItsPasswordAsAParameter(String name, String value) throws Exception {
        export.parameter(name + " string(40)", value);
        employees.expression("EXP", "LOGIN string(40) = " + name).target("OUT", "LOGIN");

        assertWithheld("$ParamPassword_m_pay_" + name.substring(2) + "_1", value);
        assertThat(runGenerated("--param", name + "=other").exitCode()).isZero();
        assertThat(Export.written(root, "OUT")).containsExactly("other");
    }

    @Test
    void soDoesAnInitialValueThatIsCode() throws Exception {
        export.parameter("$$Login string(40)", "'pwd=tiger9'");
        export.mapping().children("MAPPINGVARIABLE").get(0).set("ISEXPRESSIONVARIABLE", "YES");
        employees.expression("EXP", "LOGIN string(40) = $$Login").target("OUT", "LOGIN");

        assertWithheld("$ParamPassword_m_pay_Login_1", "pwd=tiger9");
    }

    @Test
    void soDoesAWorkflowsCondition() throws Exception {
        employees.target("OUT");
        export.workflow()
                .add("WORKFLOWVARIABLE", "NAME", "$$Pwd", "DATATYPE", "nstring", "USERDEFINED", "YES")
                .set("DEFAULTVALUE", PASSWORD);
        export.workflow().children("WORKFLOWLINK").get(0).set("CONDITION", "$$Pwd = 'tiger9'");

        assertWithheld(
                "$ParamPassword_wf_pay_Start_s_pay_1", "ann", "--param", "$ParamPassword_wf_pay_Pwd_1=" + PASSWORD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"String password = \"tiger9\"; NAME = password;", "NAME = \"pwd=tiger9\".substring(4);"})
    void javaCodeTakesItsPasswordFromTheEnvironment(String code) throws Exception {
        Node java = employees.then("Custom Transformation", "JTX").set("OnInputRow_Method_Snippet", code);
        java.definition().set("TEMPLATENAME", "Java Transformation");
        java.target("OUT");

        assertThat(writeEverything().err()).contains("environment variable POWERLIFT_PASSWORD_m_pay_JTX_1");
        assertThat(Export.written(root, "OUT")).containsExactly(PASSWORD);
        Outcome without = runGenerated();
        assertThat(without.exitCode()).isEqualTo(3);
        assertThat(without.err()).contains("Set the environment variable POWERLIFT_PASSWORD_m_pay_JTX_1");
        assertThat(runGenerated(Map.of("POWERLIFT_PASSWORD_m_pay_JTX_1", "other"))
                        .exitCode())
                .isZero();
        assertThat(Export.written(root, "OUT")).containsExactly("other");
    }

    @Test
    void whatOnlyTellsAboutAPasswordStays() {
        export.parameter("$$PasswordFile string(40)", "keys.txt").parameter("$$Pwd string(9)", "");
        employees
                .expression(
                        "EXP",
                        "PWD_EXPIRED string(1) = 'N'",
                        "SECRETARY string(9) = 'nobody'",
                        "TOKEN1 string(9) = SUBSTR(NAME, INSTR(NAME, '-->'))",
                        "LOGIN string(40) = 'pwd=' || $$Pwd || ';password=$$Pwd'")
                .target("OUT");

        assertThat(generate().err()).isEmpty();
    }

    private void assertWithheld(String standIn, String row, String... options) throws Exception {
        assertThat(writeEverything().err()).contains("as the parameter " + standIn + ".");
        assertThat(Export.written(root, "OUT")).containsExactly(row);
        Files.delete(root.resolve("TgtFiles/OUT.out"));

        Outcome without = runGenerated(options);
        assertThat(without.exitCode()).isIn(3, 18);
        assertThat(without.err()).contains("--param '" + standIn + "=VALUE'");

        Outcome with = runGenerated(Stream.concat(Stream.of(options), Stream.of("--param", standIn + "=" + PASSWORD))
                .toArray(String[]::new));
        assertThat(with.exitCode()).as(with.err()).isZero();
        assertThat(Export.written(root, "OUT")).containsExactly(row);
    }

    /** Gives what generate said. */
    private Outcome writeEverything() throws Exception {
        Path file = export.writeTo(root);
        Outcome generate = generate();
        List.of(
                        generate,
                        export.run(root),
                        export.run(root, "--dry-run"),
                        Outcome.of("report", file, "--output", root.resolve("audit")),
                        Outcome.of("validate", file),
                        Outcome.of("inspect", file, "--format", "json"),
                        Outcome.of("lineage", file, "--format", "json"))
                .forEach(outcome -> {
                    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
                    assertThat((outcome.out() + outcome.err()).lines().filter(line -> line.contains(PASSWORD)))
                            .isEmpty();
                });
        assertThat(TestFiles.under(root))
                .filteredOn(written -> !written.equals(file) && !written.endsWith("OUT.out"))
                .allSatisfy(written ->
                        assertThat(written).content(StandardCharsets.ISO_8859_1).doesNotContainIgnoringCase(PASSWORD));
        return generate;
    }

    private Outcome generate() {
        return Outcome.of("generate", export.writeTo(root), "--output", root.resolve("project"));
    }

    private Outcome runGenerated(String... options) throws Exception {
        return runGenerated(Map.of(), options);
    }

    private Outcome runGenerated(Map<String, String> environment, String... options) throws Exception {
        Path classes = root.resolve("classes");
        String classPath = System.getProperty("java.class.path");
        if (Files.notExists(classes)) {
            Stream<String> sources = TestFiles.under(root.resolve("project/jobs/src/main")).stream()
                    .map(Path::toString);
            String[] arguments = Stream.concat(
                            Stream.of("-proc:none", "-d", classes.toString(), "-cp", classPath), sources)
                    .toArray(String[]::new);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        }
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin/java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes + File.pathSeparator + classPath,
                "etl.Main");
        return Processes.run(
                root, environment, Stream.concat(java, Stream.of(options)).toArray());
    }
}
