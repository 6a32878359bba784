package io.powerlift.runtime.relational;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.flow.SortOptions;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.value.Bytes;
import java.util.function.Supplier;

/** A block of a Sorter's records as a chunk. A record's value is its row's type, and then the row. */
public record SortedRows<R extends Row>(Supplier<Bytes> records, Layout<R> layout) implements Chunk<R> {
    public static KeyOrder keyOrder(SortOptions options) {
        return new KeyOrder(options.directions(), options.nullsLow(), options.caseSensitive());
    }

    /** Writes a row's record, and gives the size of its key. */
    public static int write(KeyedRow row, RowType type, RecordWriter out) {
        row.writeKey(out.key());
        int keySize = out.keySize();
        FieldWriter value = out.value();
        value.integer(type.ordinal());
        row.write(value);
        out.end();
        return keySize;
    }

    @Override
    public void emit(Cursor cursor, Sink<R> sink) {
        Bytes block = records.get();
        R row = layout.newRow();
        RecordView record = new RecordView();
        RowDecoder decoder = new RowDecoder();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            decoder.moveToValue(record);
            cursor.advance();
            cursor.setRowType(RowType.of(decoder.integer()));
            row.read(decoder);
            sink.accept(row);
        }
    }
}
