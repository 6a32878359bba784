package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.RecordMap;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The primary keys seen so far, each with a record if one is wanted. Keys mostly come from a sequence, and while those of
 * every view only rise none can be a duplicate; so they wait in a list, and are indexed when the first one falls.
 */
final class OwnKeys implements AutoCloseable {
    private final RecordStore rising;
    private final RecordMap index;
    private final Bytes[] highest;
    private final RecordWriter writer = ViewRecords.newWriter();
    private final RecordView found = new RecordView();
    private boolean indexed;

    OwnKeys(Workspace workspace, int views) {
        rising = new RecordStore(workspace);
        index = new RecordMap(workspace);
        highest = new Bytes[views];
        Arrays.setAll(highest, view -> new Bytes(64));
    }

    /** Whether the key, which lies in this record, has come before. If not, {@link #put} must follow. */
    boolean isKnown(int view, RecordView record, Text key) {
        if (!indexed) {
            // An identity holds its key's length before the key, so numbers rise as their bytes do.
            int from = ViewRecords.identity(record);
            int size = key.end() - from;
            Bytes last = highest[view];
            if (Words.compare(record.array(), from, last.array(), 0, Math.min(size, last.size())) > 0
                    || last.size() == 0) {
                last.setSize(0);
                last.add(record.array(), from, size);
                writer.copyKey(record.array(), from, size);
                return false;
            }
            buildIndex();
        }
        return find(record, key);
    }

    /** Searches the index, which is empty as long as no key can have come twice. */
    boolean find(RecordView record, Text key) {
        int from = ViewRecords.identity(record);
        writer.block().setSize(0);
        writer.copyKey(record.array(), from, key.end() - from);
        return index.find(record.array(), from, key.end() - from, found);
    }

    /** The record that was put with the key just found. */
    RecordView record() {
        RecordView record = new RecordView();
        record.moveTo(found.array(), found.keyEnd());
        return record;
    }

    /** Stores the key that was just asked for. */
    void put(@Nullable RecordView record) {
        writer.value();
        if (record != null) {
            record.appendTo(writer.block());
        }
        writer.end();
        if (indexed) {
            found.moveTo(writer.block().array(), 0);
            index.put(found);
        } else if (writer.block().size() > Blocks.SIZE) {
            rising.add(writer.block());
            writer.block().setSize(0);
        }
    }

    private void buildIndex() {
        indexed = true;
        rising.add(writer.block());
        rising.seal();
        RecordView entry = new RecordView();
        for (long address = rising.first(); address != RecordStore.END; address = rising.after(address)) {
            rising.load(address, entry);
            index.find(entry.array(), entry.keyStart(), entry.keySize(), found);
            index.put(entry);
        }
        rising.close();
    }

    @Override
    public void close() {
        rising.close();
        index.close();
    }
}
