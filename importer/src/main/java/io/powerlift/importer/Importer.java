package io.powerlift.importer;

import io.powerlift.importer.xml.Pool;
import io.powerlift.model.ExportFile;
import io.powerlift.model.Folder;
import io.powerlift.model.ImportNote;
import io.powerlift.model.Repository;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads PowerCenter exports. */
public final class Importer {
    private Importer() {}

    /**
     * Merges the exports in any mix of files, folders and archives. Bad input throws nothing: the file is among
     * {@link Repository#failures()}, and the others are read.
     */
    public static Repository read(List<Path> arguments) {
        var scanner = new ExportScanner(new Pool());
        List<ExportFile> files = new ArrayList<>();
        List<Folder> folders = new ArrayList<>();
        List<ImportNote> notes = new ArrayList<>();
        for (Export export : scanner.scan(arguments)) {
            files.add(export.file());
            folders.addAll(export.folders());
            notes.addAll(export.notes());
        }
        return new Repository(files, folders, notes);
    }
}
