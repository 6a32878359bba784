package io.powerlift.runtime.store;

import io.powerlift.runtime.flow.SortOptions.Direction;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Writes keys whose unsigned bytes compare as their values do, and of which none is the start of another. */
public final class KeyEncoder implements FieldWriter {

    /** The bytes of text that are written at a time. */
    private static final int STEP = 3 * Long.BYTES;

    private final Bytes out;
    private final boolean[] descending;
    private final int nullTag;
    private final boolean caseSensitive;
    private int column;
    private boolean holdsNull;

    public KeyEncoder(Bytes out, KeyOrder order) {
        this.out = out;
        nullTag = order.nullsLow() ? Keys.NULL_LOW : Keys.NULL_HIGH;
        caseSensitive = order.caseSensitive();
        descending = new boolean[order.directions().size()];
        for (int i = 0; i < descending.length; i++) {
            descending[i] = order.directions().get(i) == Direction.DESCENDING;
        }
    }

    /** Starts a key at the end of the buffer. */
    public FieldWriter start() {
        column = 0;
        holdsNull = false;
        return this;
    }

    public boolean holdsNull() {
        return holdsNull;
    }

    @Override
    public void integer(long value) {
        if (Nulls.isNull(value)) {
            writeNull();
        } else {
            writeWhole(value);
        }
    }

    @Override
    public void bigint(@Nullable Long value) {
        if (value == null) {
            writeNull();
        } else {
            writeWhole(value);
        }
    }

    private void writeWhole(long value) {
        int at = out.size();
        Keys.addWhole(out, Keys.WHOLE, value);
        endValue(at, out.size());
    }

    @Override
    public void number(double value) {
        if (Nulls.isNull(value)) {
            writeNull();
            return;
        }
        long bits = Double.doubleToRawLongBits(value + 0.0); // The sum turns -0.0 into 0.0.
        int at = out.size();
        byte[] array = out.reserve(9);
        array[at] = Keys.NUMBER;
        Words.put(array, at + 1, bits ^ ((bits >> 63) | Long.MIN_VALUE));
        endValue(at, at + 9);
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        if (value == null) {
            writeNull();
            return;
        }
        int at = out.size();
        DecimalKeys.write(value, out);
        endValue(at, out.size());
    }

    @Override
    public void string(@Nullable Text value) {
        if (value == null) {
            writeNull();
            return;
        }
        Text text = caseSensitive ? value : foldCase(value);
        int size = text.size();
        int at = out.size();
        byte[] array = out.reserve(size + 2 + STEP);
        array[at] = Keys.STRING;
        // Most texts need no turn of the loop, so the processor guesses right whatever their length.
        raise(text.array(), text.offset(), array, at + 1);
        for (int done = STEP; done < size; done += STEP) {
            raise(text.array(), text.offset() + done, array, at + 1 + done);
        }
        array[at + 1 + size] = Keys.END;
        endValue(at, at + size + 2);
    }

    /** UTF-8 has no byte 0xFF, so adding one to each keeps them all above END, with no escapes and no carry. */
    private static void raise(byte[] source, int from, byte[] target, int at) {
        Octets.put(target, at, Octets.getPadded(source, from) + Octets.ONES);
        Octets.put(target, at + Long.BYTES, Octets.getPadded(source, from + Long.BYTES) + Octets.ONES);
        Octets.put(target, at + 2 * Long.BYTES, Octets.getPadded(source, from + 2 * Long.BYTES) + Octets.ONES);
    }

    private static Text foldCase(Text text) {
        byte[] upper = new byte[text.size()];
        for (int i = 0; i < upper.length; i++) {
            byte next = text.array()[text.offset() + i];
            if (next < 0) {
                int[] folded = text.toString()
                        .codePoints()
                        .map(character -> Character.toUpperCase(Character.toLowerCase(character)))
                        .toArray();
                return Text.of(new String(folded, 0, folded.length));
            }
            upper[i] = next >= 'a' && next <= 'z' ? (byte) (next - ('a' - 'A')) : next;
        }
        return Text.wrap(upper, 0, upper.length);
    }

    @Override
    public void date(@Nullable DateTime value) {
        if (value == null) {
            writeNull();
            return;
        }
        int at = out.size();
        byte[] array = out.reserve(12);
        Words.put(array, at, ((long) Keys.DATE << 56) | ((long) value.packedDate() << 32));
        if (value.nanoOfDay() == 0) {
            endValue(at, at + 5);
        } else {
            Words.put(array, at + 4, (1L << 56) | (value.nanoOfDay() << 8));
            endValue(at, at + 11);
        }
    }

    @Override
    public void binary(byte @Nullable [] value) {
        if (value == null) {
            writeNull();
            return;
        }
        int at = out.size();
        out.add(Keys.BINARY);
        out.add(Text.of(HexFormat.of().formatHex(value)));
        out.add(Keys.END);
        endValue(at, out.size());
    }

    private void writeNull() {
        holdsNull = true;
        out.add(nullTag);
        endValue(out.size() - 1, out.size());
    }

    private void endValue(int start, int end) {
        out.setSize(end);
        if (column < descending.length && descending[column++]) {
            invert(start, end);
        }
    }

    private void invert(int from, int to) {
        byte[] array = out.array();
        for (int i = from; i < to; i++) {
            array[i] = (byte) ~array[i];
        }
    }
}
