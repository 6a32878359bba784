package io.powerlift.runtime.operator;

import io.powerlift.runtime.value.Octets;
import io.powerlift.runtime.value.SessionFailure;
import io.powerlift.runtime.value.Text;
import org.jspecify.annotations.Nullable;

/** The {@code ||} operator. */
public final class Concatenation {
    /** The longest string that a port can hold, were each character to take four bytes. */
    private static final int MAX_BYTES = 4 * 104_857_600;

    private Concatenation() {}

    /** Passes over NULL parts, and is NULL only if all are. */
    public static @Nullable Text concat(@Nullable Text... parts) {
        long size = 0;
        Text last = null;
        for (Text part : parts) {
            if (part != null) {
                size += part.size();
                last = part;
            }
        }
        if (last == null || last.size() == size) {
            return last;
        }
        if (size > MAX_BYTES) {
            throw new SessionFailure("A || expression made a string of " + size + " bytes, more than any port holds.");
        }
        byte[] joined = new byte[(int) size + Octets.SPARE];
        int end = 0;
        for (Text part : parts) {
            if (part != null) {
                Octets.copy(part.array(), part.offset(), joined, end, part.size());
                end += part.size();
            }
        }
        return Text.wrap(joined, 0, end);
    }
}
