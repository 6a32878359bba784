package io.powerlift.cli;

import static io.powerlift.cli.TestFiles.PAYROLL;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Node;

/** The sample gives its expected rows however it was saved, and wherever it runs. */
@Isolated("Changes the default locale and time zone")
class MessyInputTest {
    private static final String MARK = "\ufeff";

    @TempDir
    Path scratch;

    private Path root;
    private Path export;
    private String xml;

    @BeforeEach
    void copyTheSample() throws IOException {
        root = scratch.resolve("my data (1) & 100% #2");
        export = root.resolve("pay roll.XML.txt");
        TestFiles.copy(PAYROLL.resolve("root/SrcFiles"), root.resolve("SrcFiles"));
        TestFiles.copy(PAYROLL.resolve("root/LkpFiles"), root.resolve("LkpFiles"));
        xml = Files.readString(PAYROLL.resolve("payroll.xml"));
    }

    @Test
    void filesSavedOnWindowsGiveTheSameRows() throws IOException {
        for (Path file : TestFiles.under(root)) {
            Files.writeString(file, onWindows(Files.readString(file)));
        }
        Path parameters = TestFiles.write(root.resolve("pay.prm"), onWindows("[Global]\n$PMTargetFileDir=TgtFiles\n"));
        Files.writeString(export, onWindows(xml), UTF_8);

        assertRuns("--param-file", parameters);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20_000})
    void dataSavedAsUtf8IsNotReadInAnotherCodePage(int plainRows) throws IOException {
        Files.writeString(export, xml);
        Files.writeString(
                root.resolve("SrcFiles/dept.csv"),
                MARK + "DEPTNO,DNAME,LOC\n" + "99,STORES,CORK\n".repeat(plainRows) + "10,FINANCE,ZÜRICH\n");

        Outcome run = Outcome.of("run", export, "--root", root);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("dept.csv", "byte-order mark of UTF-8", "its Code Page is MS1252");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, 0, true", "UTF-8, 20000, true", "windows-1252, 0, false"})
    void utf8WithoutAMarkIsReadAsDeclaredWithANotice(String savedAs, int plainRows, boolean noticed)
            throws IOException {
        Files.writeString(export, xml);
        Path departments = root.resolve("SrcFiles/dept.csv");
        String rows = Files.readString(departments) + "99,STORES,CORK\n".repeat(plainRows) + "98,FINANCE,ZÜRICH";
        Files.writeString(departments, rows, Charset.forName(savedAs));

        String said = assertRuns().err();

        if (noticed) {
            assertThat(said).contains("dept.csv", "looks like UTF-8", "Ü", "its Code Page is MS1252");
        } else {
            assertThat(said).doesNotContain("UTF-8");
        }
    }

    @ParameterizedTest
    @CsvSource({"--param-file, UTF-16", "--param-file, UTF-16LE", "--profile, UTF-16LE"})
    void settingsSavedAsUtf16AreNeverIgnored(String option, String encoding) throws IOException {
        Files.writeString(export, xml);
        Path file = Files.writeString(root.resolve("settings"), "[Global]\n$$X=1\n", Charset.forName(encoding));

        assertFails(option, file).contains(file.toString(), "Save it as UTF-8");
    }

    @Test
    void parameterFilesThatWereJoinedKeepTheirHeadings() throws IOException {
        Files.writeString(export, xml);
        Files.move(root.resolve("LkpFiles"), root.resolve("rates"));
        String joined = onWindows("[s_other]\n$$X=1") + "\r\n" + onWindows("[Global]\n$PMLookupFileDir=rates");

        assertRuns("--param-file", TestFiles.write(root.resolve("pay.prm"), joined));
    }

    @ParameterizedTest
    @CsvSource({"[s_payroll, is no heading", "[ s_payroll ], its blank", "$$Rate: 5, has no ="})
    void aSlipInAParameterFileIsPointedOut(String line, String remark) throws IOException {
        Files.writeString(export, xml);
        Path file = TestFiles.write(root.resolve("pay.prm"), "[Global]\n" + line);

        assertThat(assertRuns("--param-file", file).err()).contains("pay.prm:2: ", remark);
    }

    @Test
    void aColumnMissingFromTheHeaderAndEveryRowFails() throws IOException {
        Files.writeString(export, xml);
        Path employees = root.resolve("SrcFiles/emp.csv");
        Files.writeString(employees, Files.readString(employees).replaceAll("(?m),\\w*$", ""));

        assertFails().contains("emp.csv", "DEPTNO would be NULL");
    }

    @Test
    void anErrorPageInThePlaceOfALookupFileFails() throws IOException {
        Files.writeString(export, xml);
        Files.writeString(root.resolve("LkpFiles/bonus_rates.csv"), "<html><body>404 Not Found</body></html>\n");

        assertFails().contains("bonus_rates.csv", "HTML");
    }

    @Test
    void anExportSavedAsUtf16GivesTheSameRows() throws IOException {
        Files.writeString(export, onWindows(xml), UTF_16LE);

        assertRuns();
    }

    @Test
    void anExportWithItsElementsInAnotherOrderGivesTheSameRows() throws Exception {
        Files.writeString(export, xml.replaceFirst("<!DOCTYPE[^>]*>", ""));
        Node document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(export.toFile());
        reverseAllButPorts(document.getFirstChild());
        var text = new StringWriter();
        TransformerFactory.newInstance().newTransformer().transform(new DOMSource(document), new StreamResult(text));
        Files.writeString(export, text.toString());

        assertRuns();
    }

    /** Turkish has another capital I, and Arabic has other digits. */
    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "ar-EG"})
    void theLocaleAndTimeZoneChangeNothing(String language) throws IOException {
        Files.writeString(export, xml);
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
        try {
            assertRuns();
            assertSucceeds("report", export, "--output", scratch.resolve("audit"));
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../../../", "*/ \\u000a &quot;&#xA;"})
    void namesStayTextAndWriteNothingOutsideTheirFolders(String prefix) throws IOException {
        for (String name : List.of("HR", "m_payroll", "s_payroll", "wf_payroll", "EXP_PAY", "T_STAFF_PAY", "SENIOR")) {
            xml = xml.replace('"' + name + '"', '"' + prefix + name + '"');
        }
        Path deep = scratch.resolve("a/b/c/d/e");
        TestFiles.copy(root, deep.resolve("root"));
        export =
                TestFiles.write(deep.resolve("export.xml"), xml.replace("DESCRIPTION =\"", "DESCRIPTION =\"" + prefix));
        root = deep.resolve("root");
        List<Path> before = TestFiles.under(scratch);

        assertRuns();
        assertSucceeds("generate", export, "--output", deep.resolve("jobs"));
        assertSucceeds("report", export, "--output", deep.resolve("audit"));
        assertSucceeds("scaffold", export, "--root", deep.resolve("try"));

        assertThat(TestFiles.under(scratch))
                .filteredOn(file -> !before.contains(file))
                .allSatisfy(file ->
                        assertThat(deep.relativize(file).getName(0).toString()).isIn("root", "jobs", "audit", "try"));
    }

    private Object[] runWith(Object... options) {
        return Stream.concat(Stream.of("run", export, "--root", root), Stream.of(options))
                .toArray();
    }

    private AbstractStringAssert<?> assertFails(Object... options) {
        Outcome run = Outcome.of(runWith(options));
        assertThat(run.exitCode()).isEqualTo(3);
        return assertThat(run.err());
    }

    private Outcome assertRuns(Object... options) throws IOException {
        Outcome run = assertSucceeds(runWith(options));
        for (Path expected : TestFiles.under(PAYROLL.resolve("expected"))) {
            assertThat(root.resolve("TgtFiles").resolve(expected.getFileName())).hasSameTextualContentAs(expected);
        }
        return run;
    }

    private static Outcome assertSucceeds(Object... words) {
        Outcome outcome = Outcome.of(words);
        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        return outcome;
    }

    private static String onWindows(String text) {
        return MARK + text.strip().replace("\n", "\r\n");
    }

    /** The order of ports is part of their meaning. */
    private static void reverseAllButPorts(Node parent) {
        for (Node child = parent.getLastChild(); child != null; ) {
            Node previous = child.getPreviousSibling();
            if (!child.getNodeName().equals("TRANSFORMFIELD")) {
                parent.appendChild(child);
            }
            reverseAllButPorts(child);
            child = previous;
        }
    }
}
