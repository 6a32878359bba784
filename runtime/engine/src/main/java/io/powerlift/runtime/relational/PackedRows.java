package io.powerlift.runtime.relational;

import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.RowEncoder;
import io.powerlift.runtime.value.Bytes;
import java.util.Arrays;

/** Rows that can be replaced, numbered from zero. They lie encoded in pages, so the garbage collector has few objects to trace. */
final class PackedRows {
    private static final int PAGE_BYTES = 1 << 15;

    // What the places hold for each row.
    private static final int PAGE = 0;
    private static final int OFFSET = 1;
    private static final int ROOM = 2;
    private static final int PLACE = 3;

    private final Bytes encoded = new Bytes(64);
    private final RowEncoder encoder = new RowEncoder(encoded);
    private byte[][] pages = {{}};
    private int lastPage;
    private int used;
    private long pageBytes;
    private int[] places = {};
    private int count;

    int count() {
        return count;
    }

    /** The bytes that it takes. */
    long size() {
        return pageBytes + (long) places.length * Integer.BYTES;
    }

    /** Reads where a row lies, to bring that into the processor's cache. The result means nothing. */
    int touchPlace(int number) {
        return places[PLACE * number + PAGE] + places[PLACE * number + ROOM];
    }

    /** Likewise, both ends of the row. */
    int touch(int number) {
        int place = PLACE * number;
        byte[] page = pages[places[place + PAGE]];
        return page[places[place + OFFSET]] + page[places[place + OFFSET] + places[place + ROOM] - 1];
    }

    /** The row's texts hold until it is replaced. */
    void read(int number, Row row, RowDecoder decoder) {
        decoder.moveTo(pages[places[PLACE * number + PAGE]], places[PLACE * number + OFFSET]);
        row.read(decoder);
    }

    /** Replaces a row, or adds one under the number after the last. */
    void write(int number, Row row) {
        encoded.setSize(0);
        row.write(encoder);
        int size = encoded.size();
        int place = PLACE * number;
        if (number == count) {
            count++;
            places = place < places.length ? places : Arrays.copyOf(places, 2 * place + PLACE);
            allot(place, size + size / 4 + Long.BYTES);
        } else if (size > places[place + ROOM]) {
            allot(place, size + size / 2);
        }
        System.arraycopy(encoded.array(), 0, pages[places[place + PAGE]], places[place + OFFSET], size);
    }

    private void allot(int place, int room) {
        if (room > pages[lastPage].length - used) {
            pages = ++lastPage < pages.length ? pages : Arrays.copyOf(pages, 2 * lastPage);
            pages[lastPage] = new byte[(int) Math.max(room, Math.min(PAGE_BYTES, pageBytes))];
            pageBytes += pages[lastPage].length;
            used = 0;
        }
        places[place + PAGE] = lastPage;
        places[place + OFFSET] = used;
        places[place + ROOM] = room;
        used += room;
    }
}
