package io.powerlift.model;

import io.powerlift.model.Catalog.Found;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Any number of exports, merged. Every list is in the order of the files, and holds a repeated definition once. */
public final class Repository {
    private final List<ExportFile> files;
    private final FolderIndex index;
    private final List<ImportNote> notes;

    public Repository(List<ExportFile> files, List<Folder> folders, List<ImportNote> notes) {
        this.files = List.copyOf(files);
        this.index = new FolderIndex(folders);
        this.notes = List.copyOf(notes);
    }

    /** The repository that exports with these edits to their folders' objects would give. */
    public Repository edited(UnaryOperator<Declared> edit) {
        List<Folder> folders = index.wholeFolders().stream()
                .map(folder -> folder.with(folder.members().stream()
                        .map(member -> new Folder.Member(member.kind(), edit.apply(member.definition())))
                        .toList()))
                .toList();
        return new Repository(files, folders, notes);
    }

    /** Every file that was given or found. */
    public List<ExportFile> files() {
        return files;
    }

    /** The files that could not be read. */
    public List<ExportFile> failures() {
        return files.stream()
                .filter(file -> file.status() == ExportFile.Status.FAILED)
                .toList();
    }

    public List<ImportNote> notes() {
        return Stream.concat(notes.stream(), index.conflicts().stream()).toList();
    }

    /** Each file's folders, without the members that an earlier file declares equally. */
    public List<Folder> folders() {
        return index.folders();
    }

    public List<Found<Mapping>> mappings() {
        return distinct(Folder.Kind.MAPPING, Mapping.class);
    }

    public List<Found<Mapping>> mapplets() {
        return distinct(Folder.Kind.MAPPLET, Mapping.class);
    }

    /** The reusable sessions. The others are in their workflows and worklets. */
    public List<Found<Session>> sessions() {
        return distinct(Folder.Kind.SESSION, Session.class);
    }

    /** The reusable worklets. */
    public List<Found<Workflow>> worklets() {
        return distinct(Folder.Kind.WORKLET, Workflow.class);
    }

    public List<Found<Workflow>> workflows() {
        return distinct(Folder.Kind.WORKFLOW, Workflow.class);
    }

    private <T extends Declared> List<Found<T>> distinct(Folder.Kind kind, Class<T> type) {
        return Uses.distinct(index.declared(kind, type));
    }
}
