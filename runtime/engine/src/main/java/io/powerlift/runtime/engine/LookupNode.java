package io.powerlift.runtime.engine;

import io.powerlift.runtime.cache.CacheWriter;
import io.powerlift.runtime.cache.SavedCaches;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.flow.DynamicLookup;
import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupService;
import io.powerlift.runtime.relational.DynamicCache;
import io.powerlift.runtime.relational.LookupCache;
import io.powerlift.runtime.relational.LookupStore;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.Bytes;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A cached lookup, which is filled for the first load order group that uses it and lasts until the last. */
final class LookupNode<R extends KeyedRow> implements Flow.LookupTable {
    private final String name;
    private final Layout<R> layout;
    private final LookupStore store;
    private final SavedCaches savedCaches;
    private SavedCaches.@Nullable Cache<R> saved;
    private @Nullable LoadGroup lastUser;
    private boolean filled;

    @Nullable
    Consumer<Bytes> watcher;

    LookupNode(String name, Layout<R> layout, LookupStore store, SavedCaches savedCaches) {
        this.name = name;
        this.layout = layout;
        this.store = store;
        this.savedCaches = savedCaches;
    }

    void useIn(LoadGroup group) {
        lastUser = group;
    }

    void fill(LoadGroup group) {
        if (filled) {
            return;
        }
        Inlet<R> toStore = RecordInlet.plain(store.keyOrder(), this::add);
        saved = savedCaches.of(name, layout).orElse(null);
        if (saved == null) {
            readSource(group, toStore);
        } else {
            if (!saved.isUsable()) {
                try (CacheWriter<R> writer = saved.write()) {
                    readSource(group, Inlet.serial(writer));
                    writer.finish();
                }
            }
            read(group, saved::read, toStore);
        }
        store.seal();
        filled = true;
    }

    private void add(Bytes block) {
        store.add(block);
        if (watcher != null) {
            watcher.accept(block);
        }
    }

    /** The source may be the qualifier of a pipeline lookup, which has Pre SQL and Post SQL. */
    private void readSource(LoadGroup group, Inlet<R> inlet) {
        SourceBinding source = group.session.binding(name, SourceBinding.class);
        source.beforeLoad(group.session);
        read(group, () -> source.open(layout, group.session), inlet);
        source.afterLoad(group.session);
    }

    private void read(LoadGroup group, Supplier<Source<R>> source, Inlet<R> inlet) {
        Link<R> rows = new Link<>(new Node(group) {}, layout);
        rows.feed(inlet);
        group.drive(name, rows, source);
    }

    <T extends Row> Lookup<T> newView(Lane lane) {
        Lookup<T> view = ((LookupCache) store).newView(lane::countFanOut);
        lane.wantsHints |= view.wantsHints();
        return view;
    }

    @SuppressWarnings("unchecked") // The mapping declared the lookup with the same layout.
    <T extends Row> DynamicLookup<T> newDynamicView(Lane lane, Layout<T> rows, LoadGroup group) {
        DynamicCache<T> cache = (DynamicCache<T>) store;
        // The cache may yet grow large.
        lane.wantsHints = true;
        return cache.newView(
                lane, cache.synchronizes() ? ((LookupService) group.service(name)).inserts(rows) : row -> {});
    }

    @SuppressWarnings("unchecked") // The store holds rows of this layout.
    void releaseAfter(LoadGroup group) {
        if (!group.equals(lastUser)) {
            return;
        }
        if (saved != null && store instanceof DynamicCache) {
            try (CacheWriter<R> writer = saved.write()) {
                ((DynamicCache<R>) store).sendTo(writer);
                writer.finish();
            }
        }
        store.close();
    }
}
