package io.powerlift.runtime.file;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads a large file through mapped windows. The system's read call takes up to a tenth of a whole session, and only one
 * thread can make it.
 */
final class MappedInput extends InputStream {
    static final int WINDOW_BYTES = 16 << 20;
    private static final int SMALLEST_FILE = 4 << 20;

    /** It refuses to move or delete a mapped file, which is what a post-session command is likely to do. */
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private final FileChannel channel;
    private ByteBuffer window;
    private long windowEnd;

    private MappedInput(FileChannel channel) throws IOException {
        this.channel = channel;
        window = mapNext();
    }

    static InputStream open(Path file) throws IOException {
        if (WINDOWS || !Files.isRegularFile(file) || Files.size(file) < SMALLEST_FILE) {
            return Files.newInputStream(file);
        }
        FileChannel channel = FileChannel.open(file);
        try {
            return new MappedInput(channel);
        } catch (IOException e) {
            // Some mounted stores cannot map files.
            return Channels.newInputStream(channel);
        }
    }

    private ByteBuffer mapNext() throws IOException {
        long start = windowEnd;
        windowEnd += Math.min(WINDOW_BYTES, sizeOfWholeFile() - start);
        return channel.map(FileChannel.MapMode.READ_ONLY, start, windowEnd - start);
    }

    private long sizeOfWholeFile() throws IOException {
        long size = channel.size();
        if (size < windowEnd) {
            throw new IOException("it was cut short while it was read");
        }
        return size;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (!window.hasRemaining()) {
            ByteBuffer spent = window;
            window = mapNext();
            Unmapper.unmap(spent);
        }
        int count = Math.min(length, window.remaining());
        try {
            window.get(target, offset, count);
            raiseFault();
        } catch (InternalError e) {
            throw new IOException("it was cut short or became unreadable while it was read", e);
        }
        // The rest of a page that was cut off reads as zeros, with no fault.
        sizeOfWholeFile();
        return count == 0 && length > 0 ? -1 : count;
    }

    /** Java 17 raises a fault in mapped memory only at the next call into the VM, which making a table of arrays is. */
    private static byte[][] raiseFault() {
        return new byte[Long.SIZE][0];
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
