package io.powerlift.runtime.spark.wire;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowText;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.SessionFailure;

/** One entry of a {@link Tape} that is being played. It is a header, the rows since the last one, and values. */
public final class Entry extends Row {
    public static final Layout<Entry> LAYOUT = Layout.of(Entry::new);

    enum Kind {
        ROW,
        ERROR,
        FAILURE,
        READER_ERROR,
        READER_FAILURE,
        END
    }

    private static final Kind[] KINDS = Kind.values();

    private byte[] piece = {};
    private int start;
    private long header;

    static long header(int size, int edge, RowType type, Kind kind) {
        return (long) size << 32 | (long) edge << 8 | type.ordinal() << 4 | kind.ordinal();
    }

    /** One piece of a tape. What the origin's reader did, the chunk does itself. */
    public static Chunk<Entry> play(byte[] piece) {
        return (cursor, sink) -> {
            Entry entry = new Entry();
            RowDecoder in = new RowDecoder();
            entry.piece = piece;
            for (; entry.start < piece.length; entry.start += (int) (entry.header >>> 32)) {
                entry.header = Words.get(piece, entry.start);
                in.moveTo(piece, entry.start + Long.BYTES);
                cursor.moveTo(cursor.position() + (int) in.integer());
                cursor.setRowType(RowType.of(entry.header >> 4 & 0xF));
                if (entry.kind() == Kind.READER_ERROR || entry.kind() == Kind.READER_FAILURE) {
                    entry.raise(cursor);
                } else if (entry.kind() != Kind.END) {
                    sink.accept(entry);
                }
            }
        };
    }

    private Kind kind() {
        return KINDS[(int) header & 0xF];
    }

    public boolean isRow() {
        return kind() == Kind.ROW;
    }

    /** The number of the edge that the row travels on. */
    public int edge() {
        return (int) header >>> 8;
    }

    public FieldReader values() {
        RowDecoder in = new RowDecoder();
        in.moveTo(piece, start + Long.BYTES);
        in.integer();
        return in;
    }

    /** Repeats the row error or the failure. */
    public void raise(Cursor cursor) {
        FieldReader in = values();
        if (kind() == Kind.FAILURE || kind() == Kind.READER_FAILURE) {
            throw new SessionFailure(text(in));
        }
        cursor.reject(text(in), text(in), text(in), RowText.read(in));
    }

    private static String text(FieldReader in) {
        return String.valueOf(in.string());
    }

    @Override
    public void read(FieldReader values) {}

    @Override
    public void write(FieldWriter values) {}
}
