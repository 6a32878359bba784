package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.Prefetcher;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.value.Bytes;

/** Searches the indexed master of a Joiner, for one thread. */
public final class MasterSearch {
    final RecordView match = new RecordView();
    private final HashIndex keys;
    private final Bytes key = new Bytes(64);
    private final KeyEncoder encoder;
    private final Prefetcher prefetcher;
    private final RowDecoder decoder = new RowDecoder();

    public MasterSearch(HashIndex keys, JoinOptions options) {
        this.keys = keys;
        prefetcher = new Prefetcher(keys);
        encoder = new KeyEncoder(key, JoinProbe.keyOrder(options));
    }

    /** Starts the key for {@link #expect} or {@link #find}. */
    public FieldWriter key() {
        key.setSize(0);
        return encoder.start();
    }

    public void expect() {
        prefetcher.expect(key);
    }

    /** The key's slot in the index, or {@link HashIndex#NONE}. */
    public long find() {
        prefetcher.fetch();
        return encoder.holdsNull() ? HashIndex.NONE : keys.find(key.array(), 0, key.size(), match);
    }

    /** Fills a row from the match. */
    public void read(Row master) {
        decoder.moveToValue(match);
        master.read(decoder);
    }
}
