package io.powerlift.model;

import io.powerlift.model.Catalog.Found;
import io.powerlift.model.Folder.Kind;
import io.powerlift.model.Folder.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The members of all folders by name. Equal definitions of one name become one object. */
final class FolderIndex {
    /** PowerCenter makes no shortcuts to shortcuts, so a longer chain is a cycle. */
    private static final int MAX_SHORTCUT_CHAIN = 8;

    /** The differing definitions of each name, first file first. */
    private final Map<String, List<Entry>> variants = new HashMap<>();

    private final Map<String, Map<String, Entry>> byFile = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<Folder> folders = new ArrayList<>();
    /** Each file's folders in full, with one object for equal definitions. */
    private final List<Folder> wholeFolders = new ArrayList<>();

    private final List<ImportNote> conflicts = new ArrayList<>();

    private record Entry(Kind kind, Declared definition, FolderCatalog catalog) {}

    @SuppressWarnings("ReferenceEquality") // A repeat equals the definition that takes its place.
    FolderIndex(List<Folder> declared) {
        for (Folder folder : declared) {
            var catalog = new FolderCatalog(
                    this, folder.repository(), folder.name(), folder.origin().file());
            List<Member> added = new ArrayList<>();
            List<Member> all = new ArrayList<>();
            for (Member member : folder.members()) {
                Declared definition = add(member, catalog);
                all.add(new Member(member.kind(), definition));
                if (definition == member.definition()) {
                    added.add(member);
                }
            }
            folders.add(folder.with(added));
            wholeFolders.add(folder.with(all));
        }
    }

    List<Folder> folders() {
        return List.copyOf(folders);
    }

    List<Folder> wholeFolders() {
        return wholeFolders;
    }

    List<ImportNote> conflicts() {
        return conflicts;
    }

    /** The definitions of a kind, once for each time that they are declared. */
    <T extends Declared> List<Found<T>> declared(Kind kind, Class<T> type) {
        List<Found<T>> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.kind() == kind && type.isInstance(entry.definition())) {
                found.add(new Found<>(type.cast(entry.definition()), entry.catalog()));
            }
        }
        return found;
    }

    <T extends Declared> Optional<Found<T>> find(
            FolderCatalog from, Kind kind, String database, String name, Class<T> type) {
        String file = from.file();
        String key = key(from.folderName(), kind, database, name);
        for (int hops = 0; hops < MAX_SHORTCUT_CHAIN; hops++) {
            List<Entry> known = variants.get(key);
            if (known == null) {
                break;
            }
            Entry entry = byFile.getOrDefault(file, Map.of()).getOrDefault(key, known.get(0));
            if (!(entry.definition() instanceof Shortcut shortcut)) {
                return Optional.of(new Found<>(type.cast(entry.definition()), entry.catalog()));
            }
            file = entry.catalog().file();
            key = key(shortcut.targetFolder(), kind, shortcut.targetDatabase(), shortcut.targetName());
        }
        return Optional.empty();
    }

    /** The one source of this name in the folder's own file. Exports exist whose instances carry an outdated label. */
    Optional<Table> onlySource(FolderCatalog from, String name) {
        List<Table> named = byFile.getOrDefault(from.file(), Map.of()).values().stream()
                .filter(entry -> entry.kind() == Kind.SOURCE
                        && entry.catalog().folderName().equalsIgnoreCase(from.folderName())
                        && entry.definition().name().equalsIgnoreCase(name))
                .map(Entry::definition)
                .filter(Table.class::isInstance)
                .map(Table.class::cast)
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    /** Gives the member's definition, or the earlier one that it repeats. */
    private Declared add(Member member, FolderCatalog catalog) {
        Declared definition = member.definition();
        String key = key(catalog.folderName(), member.kind(), database(definition), definition.name());
        List<Entry> known = variants.computeIfAbsent(key, unused -> new ArrayList<>(1));
        for (Entry earlier : known) {
            if (Sameness.same(earlier.definition(), definition)) {
                enter(key, new Entry(member.kind(), earlier.definition(), catalog));
                return earlier.definition();
            }
        }
        if (!known.isEmpty()) {
            conflicts.add(conflict(member, catalog, known.get(0).definition()));
        }
        var entry = new Entry(member.kind(), definition, catalog);
        known.add(entry);
        enter(key, entry);
        return definition;
    }

    private void enter(String key, Entry entry) {
        entries.add(entry);
        byFile.computeIfAbsent(entry.catalog().file(), unused -> new HashMap<>())
                .putIfAbsent(key, entry);
    }

    private static ImportNote conflict(Member member, Catalog catalog, Declared first) {
        return new ImportNote(
                ImportNote.Kind.DIFFERING_DUPLICATE,
                catalog.folderName() + " > " + member.definition().name(),
                "This " + member.kind().name().toLowerCase(Locale.ROOT) + " differs from the one at " + first.origin()
                        + ". Each file uses its own, and a file with none uses that one."
                        + " Leave out the export that is out of date.",
                member.definition().origin());
    }

    private static String database(Declared definition) {
        if (definition instanceof Shortcut shortcut) {
            return shortcut.database();
        }
        return definition instanceof Table table ? table.database() : "";
    }

    private static String key(String folder, Kind kind, String database, String name) {
        return (folder + '\0' + kind + '\0' + database + '\0' + name).toUpperCase(Locale.ROOT);
    }
}
