package io.powerlift.importer;

import static io.powerlift.importer.Exports.export;
import static io.powerlift.importer.Exports.exportOf;
import static io.powerlift.importer.Exports.folder;
import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.model.Catalog;
import io.powerlift.model.ImportNote;
import io.powerlift.model.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergingTest {
    private static final String MAPPING =
            "<MAPPING NAME='m'><INSTANCE NAME='T' TYPE='TARGET' TRANSFORMATION_NAME='T'/></MAPPING>";

    @TempDir
    Path dir;

    private Repository merge(String... exports) throws IOException {
        for (int i = 0; i < exports.length; i++) {
            Files.writeString(dir.resolve(i + ".xml"), exports[i]);
        }
        return Exports.read(dir);
    }

    private static String target(String system) {
        return "<TARGET NAME='T' DATABASETYPE='" + system + "'/>";
    }

    @Test
    void aWorkflowFindsItsMappingInAnotherFileIgnoringCase() throws IOException {
        Catalog catalog = merge(export("<WORKFLOW NAME='wf'/>"), export(MAPPING))
                .workflows()
                .get(0)
                .catalog();
        assertThat(catalog.mapping("M").orElseThrow().catalog().file()).endsWith("1.xml");
        assertThat(catalog.mapping("other")).isEmpty();
    }

    @Test
    void equalDefinitionsMergeWhateverTheirLinesAndAttributeOrder() throws IOException {
        Repository repository = merge(
                export(target("Oracle") + MAPPING),
                export("\n\n" + MAPPING + "<TARGET DATABASETYPE='Oracle' NAME='T'/>"));
        assertThat(repository.mappings()).hasSize(1);
        assertThat(repository.notes()).isEmpty();
        assertThat(repository.folders())
                .extracting(folder -> folder.members().size())
                .containsExactly(2, 0);
    }

    @Test
    void differingDefinitionsStayWithTheirOwnFiles() throws IOException {
        Repository repository = merge(export(target("Oracle") + MAPPING), export(target("DB2") + MAPPING));
        assertThat(repository.mappings())
                .extracting(found -> found.catalog().target("T").orElseThrow().databaseType())
                .containsExactly("Oracle", "DB2");
        assertThat(repository.notes()).singleElement().satisfies(note -> {
            assertThat(note.kind()).isEqualTo(ImportNote.Kind.DIFFERING_DUPLICATE);
            assertThat(note.origin().file()).endsWith("1.xml");
            assertThat(note.message()).contains("0.xml:4");
        });
    }

    @Test
    void equalWorkflowsOverDifferingFunctionsStayApart() throws IOException {
        String objects = """
                <EXPRMACRO NAME='Tidy' EXPRESSION='%s'/>
                <MAPPING NAME='m'><TRANSFORMATION NAME='E' TYPE='Expression'>
                  <TRANSFORMFIELD NAME='P' EXPRESSION=':UDF.TIDY()'/></TRANSFORMATION></MAPPING>
                <WORKFLOW NAME='wf'><SESSION NAME='s' MAPPINGNAME='m'/></WORKFLOW>
                """;
        assertThat(merge(export(objects.formatted(1)), export(objects.formatted(2)), export(objects.formatted(1)))
                        .workflows())
                .hasSize(2);
    }

    @Test
    void functionInADefaultValueKeepsMappingsApartToo() throws IOException {
        String objects = """
                <EXPRMACRO NAME='Fallback' EXPRESSION='%s'/>
                <MAPPING NAME='m'><TRANSFORMATION NAME='E' TYPE='Expression'>
                  <TRANSFORMFIELD NAME='P' DEFAULTVALUE=':UDF.FALLBACK()'/></TRANSFORMATION></MAPPING>
                """;
        assertThat(merge(export(objects.formatted(1)), export(objects.formatted(2)))
                        .mappings())
                .hasSize(2);
    }

    @Test
    void shortcutsLeadAcrossFoldersAndFiles() throws IOException {
        String user = MAPPING + """
                <SHORTCUT NAME='sc_EMP' DBDNAME='LOCAL' OBJECTTYPE='SOURCE' FOLDERNAME='SHARED' REFOBJECTNAME='EMP' REFERENCEDDBD='HR'/>
                <SHORTCUT NAME='sc_tax' OBJECTTYPE='MAPPLET' FOLDERNAME='SHARED' REFOBJECTNAME='tax'/>
                <SHORTCUT NAME='loop' OBJECTTYPE='TARGET' FOLDERNAME='SALES' REFOBJECTNAME='loop'/>
                """;
        String shared = "<SOURCE NAME='EMP' DBDNAME='PAY'/><SOURCE NAME='EMP' DBDNAME='HR'/><MAPPLET NAME='tax'/>";
        Catalog catalog = merge(export(user), exportOf(folder("SHARED", shared)))
                .mappings()
                .get(0)
                .catalog();

        assertThat(catalog.source("LOCAL", "sc_EMP").orElseThrow().database()).isEqualTo("HR");
        assertThat(catalog.mapplet("sc_tax").orElseThrow().catalog().folderName())
                .isEqualTo("SHARED");
        assertThat(catalog.mapplet("tax")).isEmpty();
        assertThat(catalog.target("loop")).isEmpty();
    }
}
