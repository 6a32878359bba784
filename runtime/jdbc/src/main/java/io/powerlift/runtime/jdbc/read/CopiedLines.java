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
        boolean plain = true;
        int column = 1;
        for (int at = 0; at < line.length; at += Long.BYTES) {
            long octets = Octets.getPadded(line, at);
            plain &= Octets.indexOf(octets, '\\') == Long.BYTES;
            for (int tab = Octets.indexOf(octets, '\t'); tab < Long.BYTES; tab = Octets.indexOf(octets, '\t')) {
                starts[column++] = at + tab + 1;
                octets |= 0xFFL << (tab * Byte.SIZE);
            }
        }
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
