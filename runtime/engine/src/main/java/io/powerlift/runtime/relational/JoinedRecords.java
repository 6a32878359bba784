package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.NullFields;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import java.util.Arrays;

/** A chunk of a {@link MergeJoin}'s output, as addresses. The side that an outer join lacks has the end for its address. */
final class JoinedRecords<M extends Row, D extends Row> implements Chunk<Joined<M, D>> {
    private final RecordStore masters;
    private final RecordStore details;
    private final Layout<Joined<M, D>> layout;
    private long[] addresses = new long[64];
    private int count;
    private int bytes;

    JoinedRecords(RecordStore masters, RecordStore details, Layout<Joined<M, D>> layout) {
        this.masters = masters;
        this.details = details;
        this.layout = layout;
    }

    /** Adds a row whose records have so many bytes. */
    void add(long master, long detail, int size) {
        addresses = count < addresses.length ? addresses : Arrays.copyOf(addresses, 4 * count);
        addresses[count++] = master;
        addresses[count++] = detail;
        bytes += size;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isFull() {
        return bytes >= Blocks.SIZE;
    }

    @Override
    public void emit(Cursor cursor, Sink<Joined<M, D>> sink) {
        Joined<M, D> row = layout.newRow();
        RecordView record = new RecordView();
        RowDecoder decoder = new RowDecoder();
        for (int i = 0; i < count; i += 2) {
            read(masters, addresses[i], row.master, record, decoder);
            read(details, addresses[i + 1], row.detail, record, decoder);
            cursor.advance();
            sink.accept(row);
        }
    }

    private static void read(RecordStore store, long address, Row row, RecordView record, RowDecoder decoder) {
        if (address == RecordStore.END) {
            row.read(NullFields.INSTANCE);
        } else {
            store.load(address, record);
            decoder.moveToValue(record);
            row.read(decoder);
        }
    }
}
