package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.jdbc.connection.DatabaseBinding.Role;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding.TableUse;
import io.powerlift.runtime.jdbc.sql.SqlText;
import io.powerlift.runtime.jdbc.sql.Vendor;
import io.powerlift.runtime.jdbc.table.TableDefinition;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.h2.store.fs.FileUtils;

/** One session's databases. It checks every connection's name before the first is opened, and closes them all. */
public final class Databases implements AutoCloseable {
    private final SessionContext session;
    private final Path root;
    private final Logins logins;
    private final Map<String, List<TableUse>> usesByConnection = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> adviceByConnection = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Database> byHolder = new HashMap<>();
    private final List<Database> opened = new ArrayList<>();
    private final List<Path> scratchFolders = new ArrayList<>();

    private Databases(SessionContext session) {
        this.session = session;
        root = Path.of(session.runOption("root").orElse("")).toAbsolutePath();
        logins = new Logins(
                root,
                session.runOption("connections").map(Path::of),
                session.runOption("drivers").map(Path::of));
        for (DatabaseBinding binding : ConnectionNames.bindings(session)) {
            for (TableUse use : binding.isBoundToFile(session) ? List.<TableUse>of() : binding.tables()) {
                usesByConnection
                        .computeIfAbsent(login(use.database(), binding.name()).name(), name -> new ArrayList<>())
                        .add(new TableUse(use.database(), use.table().expand(session), use.role()));
            }
        }
    }

    public static Databases of(SessionContext session) {
        return session.resource(Databases.class, () -> new Databases(session));
    }

    public boolean areEmbedded() {
        return logins.areEmbedded();
    }

    public Login login(DatabaseRef database, String purpose) {
        String name = ConnectionNames.resolve(database, purpose, session);
        if (logins.areEmbedded() && session.production()) {
            throw new SessionFailure("Connection " + name + ", " + purpose
                    + ": --production allows no embedded database. Give the connection in a --connections file.");
        }
        return logins.login(name);
    }

    /** The holder's own connection, the same until {@link #release}. Messages call the holder by this text. */
    public synchronized Database connect(DatabaseRef database, String holder) {
        Login login = login(database, holder);
        return byHolder.computeIfAbsent(holder + "\n" + login.name(), key -> {
            String advice = logins.areEmbedded() ? setUpEmbedded(login, holder) : "";
            return open(login, holder, advice);
        });
    }

    /** A database of the holder's own, in which each table holds the rows of a CSV file. */
    public synchronized Database connectToFiles(Map<TableDefinition, Path> files, Vendor dialect, String holder) {
        return byHolder.computeIfAbsent(holder + "\n", key -> {
            Database database = open(Embedded.login(scratchFolder(), "--file"), holder, "");
            Embedded.imitate(database, dialect);
            EmbeddedTables tables = new EmbeddedTables(database);
            files.forEach((table, file) -> {
                session.requireFresh(file);
                tables.provide(table, Optional.of(file), false);
            });
            return database;
        });
    }

    public synchronized void release(String holder) {
        for (String key : List.copyOf(byHolder.keySet())) {
            if (key.startsWith(holder + "\n")) {
                Database database = Objects.requireNonNull(byHolder.remove(key));
                opened.remove(database);
                database.close();
            }
        }
    }

    private Path scratchFolder() {
        try {
            Path folder = Files.createTempDirectory("powerlift");
            scratchFolders.add(folder);
            return folder;
        } catch (IOException e) {
            throw new SessionFailure("Cannot create a temporary folder: " + e, e);
        }
    }

    /** The databases, tables and SQL that a binding reads, wherever the root may lie. */
    public String identity(DatabaseBinding binding) {
        List<String> parts = new ArrayList<>();
        for (TableUse use : binding.tables()) {
            Login login = login(use.database(), binding.name());
            parts.add(areEmbedded() ? login.name().toUpperCase(Locale.ROOT) : login.user() + "@" + login.url());
            parts.add(use.table().expand(session).fullName());
        }
        binding.statements(session).forEach(parts::add);
        return String.join("\n", parts);
    }

    /** Whether a query on this connection names a table that the session writes through the same URL. */
    public boolean readsTarget(Login login, String query) {
        SqlText text = new SqlText(query);
        return usesByConnection.entrySet().stream()
                .filter(entry -> logins.login(entry.getKey()).url().equals(login.url()))
                .flatMap(entry -> entry.getValue().stream())
                .anyMatch(use ->
                        use.role() == Role.TARGET && text.mentions(use.table().name()));
    }

    private Database open(Login login, String holder, String advice) {
        Path words = root.resolve("reswords.txt");
        Database database = new Database(
                login,
                holder,
                new Database.Surroundings(
                        session::expand,
                        session::log,
                        vendor -> ReservedWords.read(words, vendor),
                        advice,
                        session.runOption("shadow").orElse("")));
        opened.add(database);
        return database;
    }

    /** Gives the advice for a missing table. The connection that it opens keeps the database open for the session. */
    private String setUpEmbedded(Login login, String holder) {
        return adviceByConnection.computeIfAbsent(login.name(), name -> {
            session.notice(logins.embeddedNotice(name));
            List<TableUse> uses = new ArrayList<>(usesByConnection.getOrDefault(name, List.of()));
            uses.sort(Comparator.comparing(TableUse::role));
            // Sessions that run side by side may miss the same table.
            synchronized (Databases.class) {
                Database database = open(login, holder, "");
                Embedded.imitate(
                        database,
                        uses.stream()
                                .map(use -> use.database().dialect())
                                .min(Comparator.naturalOrder())
                                .orElse(Vendor.UNKNOWN));
                return new EmbeddedSetup(session, database, new TableFiles(root, name)).provideTables(uses);
            }
        });
    }

    @Override
    public synchronized void close() {
        opened.forEach(Database::close);
        scratchFolders.forEach(folder -> FileUtils.deleteRecursive(folder.toString(), true));
    }
}
