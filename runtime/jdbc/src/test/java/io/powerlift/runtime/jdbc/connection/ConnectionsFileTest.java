package io.powerlift.runtime.jdbc.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionsFileTest {
    @TempDir
    Path folder;

    @Test
    void twoValuesWhoseNamesDifferOnlyInCaseAreRefused() {
        assertThatThrownBy(() -> file("dwh.url=jdbc:h2:mem:a\nDWH.url=jdbc:h2:mem:b"))
                .hasMessageContaining("in another case");
    }

    @Test
    void readsFileSavedOnWindows() throws IOException {
        Login login = file("\uFEFFdwh.url = jdbc:h2:mem:a \r\n*.user=CORP\\\\zoë\r\nDWH.password=${env:SECRET}")
                .login("Dwh");
        assertThat(List.of(login.url(), login.user(), login.password()))
                .containsExactly("jdbc:h2:mem:a", "CORP\\zoë", "a$1\\b");
    }

    @Test
    void namesTheLineOfABackslashThatWouldBeLost() {
        assertThatThrownBy(() -> file("# C:\\notes\nA.user=CORP\\nick")).hasMessageContainingAll(":2:", "backslash");
    }

    @Test
    void namesTheLineButNotTheTextOfAStraySetting() {
        assertThatThrownBy(() -> file("A.url=x\nhunter2\n"))
                .hasMessageContaining(":2:")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void namesQuotesAroundAUrl() throws IOException {
        assertThatThrownBy(() -> file("A.url=\"jdbc:h2:mem:x\"").login("A")).hasMessageContaining("is in quotes");
    }

    @Test
    void namesMissingConnectionsAndVariables() throws IOException {
        ConnectionsFile file = file("A.url=x\nA.password=${env:UNSET}");
        assertThatThrownBy(() -> file.login("B")).hasMessageContainingAll("Connection B", "B.url");
        assertThatThrownBy(() -> file.login("A")).hasMessageContainingAll("Connection A", "UNSET");
    }

    @Test
    void unknownDriverNamesTheFolderAndNoPassword() throws IOException {
        Login login = file("A.url=jdbc:oracle:thin:scott/hunter2@db").login("A");
        assertThatThrownBy(() -> new Database(login, "target T", Database.Surroundings.NONE))
                .hasMessageContainingAll(
                        "Connection A", "target T", folder.resolve("drivers").toString())
                .hasMessageNotContaining("hunter2");
        assertThat(login.withoutSecrets("no login for hunter2")).isEqualTo("no login for ***");
    }

    @Test
    void driversFolderComesBeforeTheShippedDrivers() throws Exception {
        Path jar = Path.of(org.h2.Driver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Files.copy(jar, Files.createDirectory(folder.resolve("drivers")).resolve("driver.jar"));
        try (Database database =
                new Database(file("A.url=jdbc:h2:mem:").login("A"), "a test", Database.Surroundings.NONE)) {
            assertThat(database.connection().getClass().getClassLoader())
                    .isNotSameAs(org.h2.Driver.class.getClassLoader());
        }
    }

    private ConnectionsFile file(String text) throws IOException {
        return new ConnectionsFile(
                Files.writeString(folder.resolve("c.properties"), text),
                folder.resolve("drivers"),
                Map.of("SECRET", "a$1\\b"));
    }
}
