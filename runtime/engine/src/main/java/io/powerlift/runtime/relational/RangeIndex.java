package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.LookupOptions.Policy;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Serves any condition, from rows sorted by key. */
final class RangeIndex implements LookupIndex {
    private final Workspace workspace;
    private final LookupOptions options;
    private final RecordSorter sorter;
    private @Nullable RangeTree tree;

    RangeIndex(Workspace workspace, LookupOptions options) {
        this.workspace = workspace;
        this.options = options;
        sorter = new RecordSorter(workspace, false);
    }

    @Override
    public void add(Bytes block) {
        sorter.add(block);
    }

    @Override
    public void seal() {
        RecordStore rows = new RecordStore(workspace);
        sorter.sorted().drainTo(rows::add, workspace.threads());
        sorter.close();
        rows.seal();
        tree = new RangeTree(workspace, options, rows);
    }

    @Override
    public Search newSearch(RecordView match) {
        return new RangeSearch(Objects.requireNonNull(tree), options.onMultipleMatch() == Policy.LAST, match);
    }

    @Override
    public void close() {
        if (tree != null) {
            tree.close();
        }
    }
}
