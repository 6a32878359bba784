package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.LookupOptions.Comparison;
import io.powerlift.runtime.flow.LookupOptions.Policy;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.RowError;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** The rows of a static lookup. One thread fills and seals it; then each thread searches through a view of its own. */
public final class LookupCache implements LookupStore {
    private final String name;
    private final Policy policy;
    private final KeyOrder order;
    private final LookupIndex index;

    public LookupCache(String name, LookupOptions options, Workspace workspace) {
        this.name = name;
        policy = options.onMultipleMatch();
        order = keyOrder(options);
        boolean onlyEqualities = Collections.frequency(options.terms(), Comparison.EQUAL)
                == options.terms().size();
        index = onlyEqualities && policy != Policy.ALL
                ? new EqualityIndex(workspace, policy)
                : new RangeIndex(workspace, options);
    }

    public static KeyOrder keyOrder(LookupOptions options) {
        return KeyOrder.ascending(options.nullsLow(), options.caseSensitive());
    }

    @Override
    public KeyOrder keyOrder() {
        return order;
    }

    @Override
    public void add(Bytes block) {
        index.add(block);
    }

    @Override
    public void seal() {
        index.seal();
    }

    /** A view for one thread, which calls {@code onFurtherMatch} for each match after a key's first. */
    public <R extends Row> Lookup<R> newView(Runnable onFurtherMatch) {
        return newView(new Bytes(64), onFurtherMatch);
    }

    /** A view that searches for whatever key the buffer holds, which may have been encoded elsewhere. */
    public <R extends Row> Lookup<R> newView(Bytes key, Runnable onFurtherMatch) {
        return new View<>(key, onFurtherMatch);
    }

    @Override
    public void close() {
        index.close();
    }

    private final class View<R extends Row> implements Lookup<R> {
        private final Bytes key;
        private final KeyEncoder encoder;
        private final RecordView match = new RecordView();
        private final LookupIndex.Search search = index.newSearch(match);
        private final @Nullable Prefetcher prefetcher = search.prefetcher();
        private final RowDecoder decoder = new RowDecoder();
        private final Runnable onFurtherMatch;

        View(Bytes key, Runnable onFurtherMatch) {
            this.key = key;
            encoder = new KeyEncoder(key, order);
            this.onFurtherMatch = onFurtherMatch;
        }

        @Override
        public FieldWriter key() {
            key.setSize(0);
            return encoder.start();
        }

        @Override
        public boolean wantsHints() {
            return prefetcher != null;
        }

        @Override
        public void expect() {
            if (prefetcher != null) {
                prefetcher.expect(key);
            }
        }

        @Override
        public boolean find(R row) {
            if (prefetcher != null) {
                prefetcher.fetch();
            }
            if (!search.find(key)) {
                row.read(NullFields.INSTANCE);
                return false;
            }
            read(row);
            if (policy == Policy.REPORT_ERROR && search.findNext()) {
                throw new RowError(
                        "Lookup " + name + " found more than one matching row, and its policy is Report Error");
            }
            return true;
        }

        @Override
        public boolean findNext(R row) {
            if (policy != Policy.ALL || !search.findNext()) {
                return false;
            }
            read(row);
            onFurtherMatch.run();
            return true;
        }

        private void read(R row) {
            decoder.moveToValue(match);
            row.read(decoder);
        }
    }
}
