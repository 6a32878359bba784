package io.powerlift.runtime.file;

import java.lang.reflect.Field;
import java.nio.ByteBuffer;

/**
 * Ends a mapping at once. Left to the garbage collector, hundreds of megabytes of a file that has been read would count as
 * resident.
 */
final class Unmapper {
    /** From this release on, Java warns of the only call that does it. */
    private static final int DEPRECATED_SINCE = 23;

    private Unmapper() {}

    /** Nothing may use the buffer afterwards. */
    static void unmap(ByteBuffer buffer) {
        if (Runtime.version().feature() < DEPRECATED_SINCE) {
            try {
                Class<?> unsafe = Class.forName("sun.misc.Unsafe");
                Field instance = unsafe.getDeclaredField("theUnsafe");
                instance.setAccessible(true);
                unsafe.getMethod("invokeCleaner", ByteBuffer.class).invoke(instance.get(null), buffer);
            } catch (ReflectiveOperationException e) {
                // A runtime that was cut down to other modules leaves it to the collector.
            }
        }
    }
}
