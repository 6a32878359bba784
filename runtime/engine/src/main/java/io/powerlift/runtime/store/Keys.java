package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;

/** The form of an ascending key: a tag for each value, then bytes whose end can be found without knowing the type. */
public final class Keys {
    static final int NULL_LOW = 0x00;
    /** Plus the byte count of a whole number; a negative one counts down from one less. */
    static final int WHOLE = 0x20;

    static final int NUMBER = 0x30;
    /** Three bytes of date. Then a zero for midnight, or else a one and six bytes of time. */
    static final int DATE = 0x31;
    // The values with one of these two tags run to END, and their other bytes are higher than END.
    static final int STRING = 0x40;
    static final int BINARY = 0x41;
    static final int END = 0x00;

    /** Like {@link #WHOLE}, for {@link DecimalKeys}. It must be even. */
    static final int DECIMAL = 0x60;

    static final int NULL_HIGH = 0xFF;

    private Keys() {}

    public static boolean isNull(byte[] key, int at) {
        return key[at] == NULL_LOW || key[at] == (byte) NULL_HIGH;
    }

    /** Where the value that starts here ends. */
    public static int valueEnd(byte[] key, int at) {
        int tag = key[at] & 0xFF;
        return switch (tag) {
            case NULL_LOW, NULL_HIGH -> at + 1;
            case NUMBER -> at + 9;
            case DATE -> at + (key[at + 4] == 0 ? 5 : 11);
            case STRING, BINARY -> afterEnd(key, at);
            default -> tag < NUMBER ? wholeEnd(key, at, WHOLE) : DecimalKeys.end(key, at);
        };
    }

    public static boolean holdsNull(RecordView record) {
        for (int at = record.keyStart(); at < record.keyEnd(); at = valueEnd(record.array(), at)) {
            if (isNull(record.array(), at)) {
                return true;
            }
        }
        return false;
    }

    /** The index after the first END from here on. */
    static int afterEnd(byte[] key, int from) {
        int at = from;
        int found;
        while ((found = Octets.indexOf(Octets.getPadded(key, at), END)) == Long.BYTES) {
            at += Long.BYTES;
        }
        return at + found + 1;
    }

    /** Adds a whole number in as few bytes as it needs, after a tag that counts them from the base. */
    static void addWhole(Bytes out, int base, long value) {
        int size = (71 - Long.numberOfLeadingZeros(value ^ (value >> 63))) >>> 3;
        int at = out.size();
        byte[] array = out.reserve(1 + Long.BYTES);
        array[at] = (byte) (value < 0 ? base - 1 - size : base + size);
        Words.put(array, at + 1, value << (Long.SIZE - 8 * size));
        out.setSize(at + 1 + size);
    }

    static int wholeEnd(byte[] key, int at, int base) {
        return at + 1 + (key[at] >= base ? key[at] - base : base - 1 - key[at]);
    }

    static long whole(byte[] key, int at, int base) {
        long sign = key[at] < base ? -1 : 0;
        int size = wholeEnd(key, at, base) - at - 1;
        return size == 0 ? sign : ((Words.get(key, at + 1) ^ sign) >>> (Long.SIZE - 8 * size)) ^ sign;
    }
}
