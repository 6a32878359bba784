package io.powerlift.migration.compare;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A row's texts as bytes. Equal rows give equal bytes, and none is the start of another with as many values. */
final class RowBytes {
    /** A first byte from this on says that the size follows in full. */
    private static final int LONG_FORM = 0xFF;

    private RowBytes() {}

    static void write(@Nullable Text value, Bytes out) {
        if (value == null) {
            out.add(0);
            return;
        }
        if (value.size() + 1 < LONG_FORM) {
            out.add(value.size() + 1);
        } else {
            out.add(LONG_FORM);
            writeLong(value.size(), out);
        }
        out.add(value);
    }

    static @Nullable Text[] read(byte[] array, int from, int count) {
        @Nullable Text[] values = new Text[count];
        int at = from;
        for (int i = 0; i < count; i++) {
            int first = array[at++] & 0xFF;
            int size = first - 1;
            if (first == LONG_FORM) {
                size = (int) readLong(array, at);
                at += Long.BYTES;
            }
            if (size >= 0) {
                values[i] = Text.wrap(array, at, size);
                at += size;
            }
        }
        return values;
    }

    static void writeLong(long value, Bytes out) {
        ByteBuffer.wrap(out.reserve(Long.BYTES)).putLong(out.size(), value);
        out.setSize(out.size() + Long.BYTES);
    }

    static long readLong(byte[] array, int at) {
        return ByteBuffer.wrap(array).getLong(at);
    }
}
