package io.powerlift.runtime.store;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** An array of longs, all zero at first: in the heap if the workspace has room, or else in a mapped file. */
public final class Longs implements AutoCloseable {
    private static final long[] NONE = {};

    private final Workspace workspace;
    private long[] heap = NONE;
    private ByteBuffer[] mapped = {};
    private @Nullable TempFile file;

    public Longs(Workspace workspace, long length) {
        this.workspace = workspace;
        if (length <= 1 << 30 && workspace.tryReserve(length * Long.BYTES)) {
            heap = new long[(int) length];
        } else {
            file = workspace.newFile();
            file.appendZeros(length * Long.BYTES);
            mapped = file.map();
        }
    }

    public long get(long index) {
        return index < heap.length ? heap[(int) index] : segment(index).getLong(offset(index));
    }

    public void set(long index, long value) {
        if (index < heap.length) {
            heap[(int) index] = value;
        } else {
            segment(index).putLong(offset(index), value);
        }
    }

    /** The first index of a range, which is in unsigned order, whose value is not below this one; or else its end. */
    public long firstNotBelow(long value, long from, long to) {
        // The second bound of a band leaves only the last row of what the first bound kept.
        long low = to - from > 2 && Long.compareUnsigned(get(to - 2), value) < 0 ? to - 1 : from;
        // Which half comes next is a coin toss, so it is computed rather than branched on.
        for (long count = to - low; count > 0; count >>>= 1) {
            long middle = get(low + (count >>> 1));
            long below = ((~middle & value) | (~(middle ^ value) & (middle - value))) >> 63;
            low += below & (count - (count >>> 1));
        }
        return low;
    }

    private ByteBuffer segment(long index) {
        return mapped[(int) ((index * Long.BYTES) >>> TempFile.SEGMENT_BITS)];
    }

    private static int offset(long index) {
        return (int) ((index * Long.BYTES) & TempFile.SEGMENT_MASK);
    }

    @Override
    public void close() {
        workspace.release((long) heap.length * Long.BYTES);
        heap = NONE;
        mapped = new ByteBuffer[0];
        if (file != null) {
            file.discard();
        }
    }
}
