package io.powerlift.runtime.store;

import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Writes a row's values compactly, for {@link RowDecoder}. */
public final class RowEncoder implements FieldWriter {
    /** In place of a whole number's byte count. */
    static final int NULL = 9;
    /** The numbers below this one take a single byte, which holds their sum with {@link #SMALL_BASE}. */
    static final int SMALL = 246;

    static final int SMALL_BASE = 10;

    /** Before the three bytes of a date, it says that a time follows. */
    static final int TIMED = 1;

    private static final int LONGEST_INTEGER = 1 + Long.BYTES;

    private final Bytes out;

    public RowEncoder(Bytes out) {
        this.out = out;
    }

    @Override
    public void integer(long value) {
        out.setSize(put(out.reserve(LONGEST_INTEGER), out.size(), value));
    }

    private static int put(byte[] array, int at, long value) {
        if (value >= 0 && value < SMALL) {
            array[at] = (byte) (value + SMALL_BASE);
            return at + 1;
        }
        int size = (72 - Long.numberOfLeadingZeros(value ^ (value >> 63))) >>> 3;
        array[at] = (byte) size;
        Words.put(array, at + 1, value << (64 - 8 * size));
        return at + 1 + size;
    }

    @Override
    public void bigint(@Nullable Long value) {
        if (value == null) {
            out.add(NULL);
        } else {
            integer(value);
        }
    }

    @Override
    public void number(double value) {
        Words.put(out.reserve(Long.BYTES), out.size(), Double.doubleToRawLongBits(value));
        out.setSize(out.size() + Long.BYTES);
    }

    @Override
    public void decimal(@Nullable BigDecimal value) {
        if (value == null) {
            out.add(NULL);
            return;
        }
        byte[] array = out.reserve(2 * LONGEST_INTEGER);
        int at = put(array, out.size(), value.scale());
        if (Decimals.isShort(value)) {
            out.setSize(put(array, at, Decimals.units(value)));
        } else {
            out.setSize(at);
            out.add(NULL);
            binary(value.unscaledValue().toByteArray());
        }
    }

    @Override
    public void string(@Nullable Text value) {
        if (value == null) {
            out.add(NULL);
            return;
        }
        int size = value.size();
        byte[] array = out.reserve(LONGEST_INTEGER + size + Octets.SPARE);
        int at = put(array, out.size(), size);
        Octets.copy(value.array(), value.offset(), array, at, size);
        out.setSize(at + size);
    }

    @Override
    public void date(@Nullable DateTime value) {
        if (value == null) {
            out.add(NULL);
            return;
        }
        boolean timed = value.nanoOfDay() != 0;
        Octets.put(out.reserve(Long.BYTES), out.size(), value.packedDate() << Byte.SIZE | (timed ? TIMED : 0));
        out.setSize(out.size() + Integer.BYTES);
        if (timed) {
            integer(value.nanoOfDay());
        }
    }

    @Override
    public void binary(byte @Nullable [] value) {
        if (value == null) {
            out.add(NULL);
        } else {
            integer(value.length);
            out.add(value, 0, value.length);
        }
    }
}
