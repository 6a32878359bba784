package io.powerlift.runtime.spark.wire;

import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Holds a task's output until Spark takes it: in memory while it fits, and then in a temporary file. */
public final class Spool {
    private final RecordStore store;
    private final Checksum checksum = new CRC32C();
    private final RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 1 << 12);

    /** Bytes on one of a task's channels. */
    public record Piece(int channel, byte[] bytes) implements Serializable {}

    public Spool(Workspace workspace) {
        store = new RecordStore(workspace);
    }

    public void add(int channel, byte[] bytes, int size) {
        byte[] key = new byte[Long.BYTES];
        Words.put(key, 0, channel);
        writer.block().setSize(0);
        writer.copyKey(key, 0, key.length);
        writer.value();
        writer.block().add(bytes, 0, size);
        writer.end();
        store.add(writer.block());
        checksum.update(writer.block().array(), 0, writer.block().size());
    }

    /** Of the pieces so far, and then these bytes. */
    public long checksumWith(byte[] last) {
        checksum.update(last);
        return checksum.getValue();
    }

    /** Ends the filling. The pieces outlast the workspace. */
    public Stream<Piece> pieces() {
        store.seal();
        return Stream.iterate(store.first(), address -> address != RecordStore.END, store::after)
                .map(address -> {
                    RecordView record = new RecordView();
                    store.load(address, record);
                    return new Piece(
                            (int) Words.get(record.array(), record.keyStart()),
                            Arrays.copyOfRange(record.array(), record.keyEnd(), record.end()));
                });
    }

    /** The bytes as a block, for a store. */
    public static Bytes block(byte[] bytes) {
        Bytes block = new Bytes(bytes.length + Long.BYTES);
        block.add(bytes, 0, bytes.length);
        return block;
    }
}
