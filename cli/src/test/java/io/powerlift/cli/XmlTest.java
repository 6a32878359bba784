package io.powerlift.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xmlunit.builder.DiffBuilder;

/** Variations on the XML sample. */
class XmlTest {
    private static final Path SAMPLE = Path.of("../samples-xml/xml-garden");
    private static final String OPEN = "<Garden xmlns='urn:example:garden'>";
    private static final String MINT = "<Bed code='a'><Plants><Plant><Name>Mint</Name></Plant></Plants></Bed>";
    private static final String DILL = "<Bed code='b'><Plants><Plant><Name>Dill</Name></Plant></Plants></Bed>";

    @TempDir
    Path root;

    private String export;

    @BeforeEach
    void copySample() throws IOException {
        export = Files.readString(SAMPLE.resolve("xml-garden.xml"));
        Files.createDirectories(root.resolve("SrcFiles"));
        Files.createDirectories(root.resolve("TgtFiles"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<Bed></Bad></Garden>|Unexpected close tag",
                "<Bed>|Unexpected EOF",
                "<Bed><Soil>a</Soil><Soil>b</Soil></Bed></Garden>|Garden/Bed/Soil occurs again",
                "</Garden><Garden/>|multiple roots"
            })
    void badXmlFailsWithFileAndLineAndKeepsTheOldTarget(String rest, String reason) throws IOException {
        Files.writeString(target("catalogue.xml"), "old");
        Outcome outcome = run(OPEN + MINT + "\n" + rest);
        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.out() + outcome.err()).contains("garden.xml: line 2", reason);
        assertThat(target("catalogue.xml")).hasContent("old");
    }

    @Test
    void aRootInAnotherNamespaceFails() throws IOException {
        Outcome outcome = run("<Garden>" + MINT + "</Garden>");
        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.out() + outcome.err()).contains("the definition's is {urn:example:garden}Garden");
    }

    @ParameterizedTest
    @CsvSource({"<bed/>, true", "<Bed xmlns=\"\"/>, true", "<bed/><Bed/>, false", "<Shed/>, false"})
    void anElementThatComesOnlyInAnotherCaseOrNamespaceIsPointedOut(String beds, boolean noticed) throws IOException {
        Outcome outcome = run(OPEN + beds + "</Garden>");
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.err().contains("no element {urn:example:garden}Bed")).isEqualTo(noticed);
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-1", "windows-1252", "UTF-8"})
    void theMarkOfUtf8OutranksTheDeclaration(String declared) throws IOException {
        run("\uFEFF<?xml version='1.0' encoding='" + declared + "'?>" + OPEN + DILL.replace("'b'", "'é'")
                + "</Garden>");
        assertCatalogue("<Section id='é'><Item><Title>Dill</Title></Item></Section>");
    }

    @Test
    void readsNeitherDtdNorEntity() throws IOException {
        assertThat(run("<!DOCTYPE Garden SYSTEM 'absent.dtd'>" + OPEN + MINT + "</Garden>")
                        .exitCode())
                .isZero();
        Path other = Files.writeString(root.resolve("other.txt"), "peat");
        Outcome outcome = run("<!DOCTYPE Garden [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>" + OPEN
                + "<Bed><Soil>&e;</Soil></Bed></Garden>");
        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.out() + outcome.err()).contains("Undeclared general entity");
    }

    @Test
    void aValueOfTheWrongTypeDropsItsRow() throws IOException {
        run(OPEN + MINT.replace("</Name>", "</Name><Price>free</Price>") + DILL + "</Garden>");
        assertCatalogue("<Section id='a'/><Section id='b'><Item><Title>Dill</Title></Item></Section>");
    }

    @Test
    void readsAListOfFilesInTheEncodingOfEach() throws IOException {
        change("VALUE =\"Direct\"", "VALUE =\"Indirect\"");
        Files.writeString(root.resolve("SrcFiles/1.xml"), "\uFEFF" + OPEN + "\r\n" + MINT + "</Garden>");
        Files.writeString(root.resolve("SrcFiles/2.xml"), OPEN + DILL.replace("'b'", "'é'") + "</Garden>", UTF_16);
        run("1.xml\n2.xml\n");
        assertCatalogue(
                "<Section id='a'><Item><Title>Mint</Title></Item></Section><Section id='é'><Item><Title>Dill</Title></Item></Section>");
    }

    @Test
    void theCommandLineBindsBothFiles() throws IOException {
        Path source = Files.writeString(root.resolve("in.xml"), OPEN + MINT + "</Garden>");
        run("", "--file", "GARDEN=" + source, "--file", "CATALOGUE=" + root.resolve("out.xml"));
        assertThat(root.resolve("out.xml")).content().contains("<Title>Mint</Title>");
    }

    @Test
    void emptyContentCanBeNullAndNullCanHaveATag() throws IOException {
        change("as NULL\" VALUE =\"NO\"", "as NULL\" VALUE =\"YES\"");
        change("VALUE =\"No Tag\"", "VALUE =\"Tag with Empty Content\"");
        run(OPEN + "<Bed code=''/></Garden>");
        assertCatalogue("<Section><Ground/></Section>");
    }

    @ParameterizedTest
    @CsvSource({"Reset,1|10|Mint||||", "Restart,1|1|Mint||||"})
    void keysStartAgain(String property, String row) throws IOException {
        change(property + "\" VALUE =\"NO\"", property + "\" VALUE =\"YES\"");
        run(OPEN + MINT + "</Garden>");
        run(OPEN + MINT + "</Garden>");
        assertThat(target("plants.out")).hasContent(row);
    }

    @ParameterizedTest
    @CsvSource({"First Row,a,Mint", "Last Row,b,Dill"})
    void rowsOfOneKeyBecomeOneElement(String handling, String section, String title) throws IOException {
        keyItemsByPrice();
        change("Handling\" VALUE =\"Error\"", "Handling\" VALUE =\"" + handling + "\"");
        run((OPEN + MINT + DILL + "</Garden>").replace("</Name>", "</Name><Price>2</Price>"));
        assertCatalogue("<Section id='a'></Section><Section id='b'></Section>"
                .replace(
                        section + "'>",
                        section + "'><Item><Title>" + title + "</Title><Offer><Cost>2.00</Cost></Offer></Item>"));
    }

    @Test
    void theLastRowOfAKeyTakesThePlaceOfTheFirstThatCameToItsParent() throws IOException {
        keyItemsByPrice();
        change("Handling\" VALUE =\"Error\"", "Handling\" VALUE =\"Last Row\"");
        String plant = "<Plant><Name>%s</Name><Price>%d</Price></Plant>";
        String item = "<Item><Title>%s</Title><Offer><Cost>%d.00</Cost></Offer></Item>";
        run(OPEN + "<Bed code='a'><Plants>" + (plant + plant).formatted("Mint", 1, "Rue", 3)
                + "</Plants></Bed><Bed code='b'><Plants>"
                + plant.repeat(3).formatted("Dill", 1, "Sage", 2, "Thyme", 1) + "</Plants></Bed></Garden>");
        assertCatalogue("<Section id='a'>" + item.formatted("Rue", 3) + "</Section><Section id='b'>"
                + (item + item).formatted("Thyme", 1, "Sage", 2) + "</Section>");
    }

    @Test
    void everyKindOfCharacterComesBackFromTheDocument() throws IOException {
        String text = "&gt;&lt;&amp;]]&gt;&quot;&#9;&#10;&#13;&#x85;&#x7f;é€郵😀";
        run(OPEN + MINT.replace("'a'", "'" + text + "'").replace("Mint", text + "<![CDATA[<b>]]>") + "</Garden>");
        assertCatalogue("<Section id='" + text.replace("&#x85;", "\u0085") + "'><Item><Title>" + text
                + "&lt;b></Title></Item></Section>");
    }

    @Test
    void aDocumentThatSpillsKeepsItsOrder() throws IOException {
        var beds = new StringBuilder(OPEN);
        var sections = new StringBuilder();
        for (int bed = 0; bed < 1200; bed++) {
            String name = "<%1$s>p" + bed + "</%1$s>";
            beds.append("<Bed code='" + bed + "'><Plants>")
                    .append(("<Plant>" + name.formatted("Name") + "</Plant>").repeat(bed % 3))
                    .append("</Plants></Bed>");
            sections.append("<Section id='" + bed + "'>")
                    .append(("<Item>" + name.formatted("Title") + "</Item>").repeat(bed % 3))
                    .append("</Section>");
        }
        run(beds + "</Garden>", "--memory", "32k");
        assertThat(root.resolve("Temp")).isEmptyDirectory();
        assertCatalogue(sections.toString());
    }

    @Test
    void aLargeDocumentIsTheSameOnAnyNumberOfThreads() throws IOException {
        var beds = new StringBuilder(OPEN);
        for (int bed = 0; bed < 30_000; bed++) {
            beds.append("<Bed code='" + bed + "'><Plants>")
                    .append(("<Plant><Name>p" + bed + "</Name></Plant>").repeat(bed % 3))
                    .append("</Plants></Bed>");
        }
        run(beds + "</Garden>", "--threads", "1");
        String alone = Files.readString(target("catalogue.xml"));

        Outcome shared = run(beds + "</Garden>", "--threads", "4");

        assertThat(alone).hasSizeGreaterThan(2 << 20).contains("<Title>p29999</Title>");
        assertThat(shared.out() + shared.err()).contains("succeeded").doesNotContain("no parent row");
        assertThat(Files.readString(target("catalogue.xml")).equals(alone)).isTrue();
    }

    @Test
    void rowsOfOneKeyFailByDefault() throws IOException {
        keyItemsByPrice();
        Outcome outcome = run((OPEN + MINT + DILL + "</Garden>").replace("</Name>", "</Name><Price>2</Price>"));
        assertThat(outcome.out() + outcome.err()).contains("two rows whose XPK_Item is '2'");
        assertThat(target("catalogue.xml")).doesNotExist();
    }

    @Test
    void aRowWithoutParentIsReportedAndLeftOut() throws IOException {
        export = export.replaceAll("\"FK_Bed\"( [^>]*\"FK_Section\")", "\"XPK_Plant\"$1");
        Outcome outcome = run(OPEN + MINT + "</Garden>");
        assertThat(outcome.out() + outcome.err()).contains("1 row has no parent row");
        assertCatalogue("<Section id='a'/>");
    }

    @Test
    void eachRowOfTheRootIsAFileOnOneLine() throws IOException {
        change("Catalogue/Section", "Section");
        change("output\" VALUE =\"YES\"", "output\" VALUE =\"NO\"");
        run(OPEN + MINT + DILL + "</Garden>");
        assertThat(Files.readString(target("catalogue.1.xml")))
                .isEqualTo("<?xml version=\"1.0\" encoding=\"Windows-1252\" standalone=\"no\"?>"
                        + "<Section xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" id=\"b\">"
                        + "<Item><Title>Dill</Title></Item></Section>");
        assertThat(target("catalogue.xml")).content().contains("Mint");
    }

    @Test
    void writesPrefixedNames() throws IOException {
        change("NAMESPACE=&quot;&quot; PREFIX=&quot;&quot;", "NAMESPACE=&quot;urn:shop&quot; PREFIX=&quot;s&quot;");
        change("./Title", "./s:Title");
        change("./@id", "./@s:id");
        run(OPEN + MINT + "</Garden>");
        assertCatalogue("<Section xmlns:s='urn:shop' s:id='a'><Item><s:Title>Mint</s:Title></Item></Section>");
    }

    @Test
    void scaffoldMakesUpADocumentThatReachesTheTargets() throws IOException {
        Path file = Files.writeString(root.resolve("export.xml"), export);
        assertThat(Outcome.of("scaffold", file, "--workflow", "wf_catalogue", "--root", root)
                        .exitCode())
                .isZero();
        assertThat(Outcome.of("run", file, "--workflow", "wf_catalogue", "--root", root)
                        .exitCode())
                .isZero();
        assertThat(target("catalogue.xml")).content().contains("<Title>", "<Cost>", "<Since>");
    }

    private void keyItemsByPrice() {
        export = export.replaceAll("\"XPK_Plant\"( [^>]*\"XPK_Item\")", "\"Price\"$1");
    }

    private void change(String from, String to) {
        assertThat(export).contains(from);
        export = export.replace(from, to);
    }

    private Outcome run(String source, String... options) throws IOException {
        Files.writeString(root.resolve("SrcFiles/garden.xml"), source);
        Path file = Files.writeString(root.resolve("export.xml"), export);
        return Outcome.of(
                Stream.concat(Stream.of("run", file, "--workflow", "wf_catalogue", "--root", root), Stream.of(options))
                        .toArray());
    }

    private Path target(String name) {
        return root.resolve("TgtFiles").resolve(name);
    }

    private void assertCatalogue(String sections) {
        assertThat(DiffBuilder.compare("<Catalogue>" + sections + "</Catalogue>")
                        .withTest(target("catalogue.xml"))
                        .ignoreElementContentWhitespace()
                        .checkForSimilar()
                        .build()
                        .getDifferences())
                .isEmpty();
    }
}
