package io.powerlift.runtime.store;

import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Reads the values of an ascending key. Decimals come back without trailing zeros in their fraction. */
public final class KeyDecoder implements FieldReader {
    // Not final, for the same reason as in Text.
    private byte[] key;
    private int start;
    private int end;

    public KeyDecoder(byte[] key, int at) {
        this.key = key;
        end = at;
    }

    @Override
    public long integer() {
        return nextValue() ? Keys.whole(key, start, Keys.WHOLE) : Nulls.NULL_INTEGER;
    }

    @Override
    public @Nullable Long bigint() {
        return nextValue() ? Keys.whole(key, start, Keys.WHOLE) : null;
    }

    @Override
    public double number() {
        if (!nextValue()) {
            return Nulls.NULL_DOUBLE;
        }
        long bits = Words.get(key, start + 1);
        return Double.longBitsToDouble(bits ^ ((~bits >> 63) | Long.MIN_VALUE));
    }

    @Override
    public @Nullable BigDecimal decimal() {
        return nextValue() ? DecimalKeys.read(key, start, end) : null;
    }

    @Override
    public @Nullable Text string() {
        if (!nextValue()) {
            return null;
        }
        int size = end - start - 2;
        byte[] bytes = new byte[size + Long.BYTES];
        for (int i = 0; i < size; i += Long.BYTES) {
            // Only END borrows, and that spoils no byte before it.
            Octets.put(bytes, i, Octets.getPadded(key, start + 1 + i) - Octets.ONES);
        }
        return Text.wrap(bytes, 0, size);
    }

    @Override
    public @Nullable DateTime date() {
        if (!nextValue()) {
            return null;
        }
        long time = key[start + 4] == 0 ? 0 : Words.get(key, start + 5) >>> 16;
        return DateTime.unpack((int) (Words.get(key, start + 1) >>> 40), time);
    }

    @Override
    public byte @Nullable [] binary() {
        return nextValue()
                ? HexFormat.of().parseHex(new String(key, start + 1, end - start - 2, StandardCharsets.US_ASCII))
                : null;
    }

    /** Moves to the next value, and tells whether it is other than NULL. */
    private boolean nextValue() {
        start = end;
        end = Keys.valueEnd(key, start);
        return !Keys.isNull(key, start);
    }
}
