package io.powerlift.runtime.store;

import io.powerlift.runtime.format.Decimals;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads what {@link RowEncoder} wrote. Its texts are slices of the array, which must therefore never change. */
public final class RowDecoder implements FieldReader {
    private byte[] array = {};
    private int at;

    public void moveTo(byte[] array, int at) {
        // Storing a reference costs a collector's barrier, and most moves stay in one array.
        if (this.array != array) {
            this.array = array;
        }
        this.at = at;
    }

    public void moveToValue(RecordView record) {
        moveTo(record.array(), record.keyEnd());
    }

    @Override
    public long integer() {
        int head = array[at++] & 0xFF;
        if (head >= RowEncoder.SMALL_BASE) {
            return (long) head - RowEncoder.SMALL_BASE;
        }
        long value = Words.get(array, at) >> (64 - 8 * head);
        at += head;
        return value;
    }

    @Override
    public @Nullable Long bigint() {
        return skipNull() ? null : integer();
    }

    @Override
    public double number() {
        long bits = Words.get(array, at);
        at += Long.BYTES;
        return Double.longBitsToDouble(bits);
    }

    @Override
    public @Nullable BigDecimal decimal() {
        if (skipNull()) {
            return null;
        }
        int scale = (int) integer();
        return skipNull() ? new BigDecimal(new BigInteger(bytes()), scale) : Decimals.of(integer(), scale);
    }

    @Override
    public @Nullable Text string() {
        int size = (array[at] & 0xFF) - RowEncoder.SMALL_BASE;
        if (size < 0) {
            return skipNull() ? null : text((int) integer());
        }
        at++;
        return text(size);
    }

    private Text text(int size) {
        at += size;
        return Text.wrap(array, at - size, size);
    }

    @Override
    public @Nullable DateTime date() {
        if (skipNull()) {
            return null;
        }
        int head = (int) Octets.getPadded(array, at);
        at += Integer.BYTES;
        return DateTime.unpack(head >>> Byte.SIZE, (byte) head == RowEncoder.TIMED ? integer() : 0);
    }

    @Override
    public byte @Nullable [] binary() {
        return skipNull() ? null : bytes();
    }

    private byte[] bytes() {
        int size = (int) integer();
        at += size;
        return Arrays.copyOfRange(array, at - size, at);
    }

    private boolean skipNull() {
        if (array[at] != RowEncoder.NULL) {
            return false;
        }
        at++;
        return true;
    }
}
