package io.powerlift.runtime.jdbc.read;

import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines in the text format of PostgreSQL's COPY, which are split on the chunk's thread into the text of each value. */
final class CopiedLines implements Fetched {
    private static final String ESCAPES = "bfnrtv";
    private static final String ESCAPED = "\b\f\n\r\t\013";

    private final byte[][] lines;
    private final int rows;
    private final int[] places;
    private final int[] starts;

    /** The places are those of the ports' values among the columns. */
    CopiedLines(byte[][] lines, int rows, int columns, int[] places) {
        this.lines = lines;
        this.rows = rows;
        this.places = places;
        starts = new int[columns + 1];
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public void get(int row, @Nullable Object[] into) {
        byte[] line = lines[row];
        long backslashes = 0;
        int column = 1;
        for (int from = 0; from < line.length; from += Long.SIZE) {
            // With the tabs of 64 bytes in one mask, no branch depends on where they stand.
            long tabs = 0;
            for (int at = from; at < Math.min(from + Long.SIZE, line.length); at += Long.BYTES) {
                long octets = Octets.getPadded(line, at);
                backslashes |= Octets.matches(octets, '\\');
                tabs |= Octets.gather(Octets.matches(octets, '\t')) << (at - from);
            }
            for (; tabs != 0; tabs &= tabs - 1) {
                starts[column++] = from + Long.numberOfTrailingZeros(tabs) + 1;
            }
        }
        boolean plain = backslashes == 0;
        starts[column] = line.length;
        for (int i = 0; i < places.length; i++) {
            int start = starts[places[i]];
            int end = starts[places[i] + 1] - 1;
            into[i] = plain ? Text.wrap(line, start, end - start) : unescape(Arrays.copyOfRange(line, start, end));
        }
    }

    private static @Nullable Text unescape(byte[] value) {
        if (value.length == 2 && value[0] == '\\' && value[1] == 'N') {
            return null;
        }
        int size = 0;
        for (int i = 0; i < value.length; i++) {
            byte next = value[i];
            if (next == '\\') {
                int escape = ESCAPES.indexOf(value[++i]);
                next = escape < 0 ? value[i] : (byte) ESCAPED.charAt(escape);
            }
            value[size++] = next;
        }
        return Text.wrap(value, 0, size);
    }
}
