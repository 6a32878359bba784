package io.powerlift.runtime.store;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.powerlift.runtime.value.SessionFailure;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that only its owner can read, and that the system removes however the process ends. */
final class TempFile {
    /** A mapped file is cut into segments of two to this power, since one buffer holds under 2 GB. */
    static final int SEGMENT_BITS = 30;

    static final long SEGMENT_MASK = (1L << SEGMENT_BITS) - 1;
    /** The JDK copies each write through a native buffer of the write's size, and keeps that buffer. */
    private static final int WRITE_SIZE = 1 << 18;

    /** It refuses to cut a mapped file. */
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private final Path directory;
    private final FileChannel channel;
    private long size;

    TempFile(Path directory) {
        this.directory = directory;
        try {
            Files.createDirectories(directory);
            channel =
                    FileChannel.open(Files.createTempFile(directory, "powerlift", null), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    long size() {
        return size;
    }

    void append(byte[] array, int from, int to) {
        try {
            int at = from;
            while (at < to) {
                at += channel.write(ByteBuffer.wrap(array, at, Math.min(to - at, WRITE_SIZE)));
            }
            size += to - from;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Writes them out, so that a full disk shows here and not as a fault in mapped memory. */
    void appendZeros(long count) {
        byte[] zeros = new byte[(int) Math.min(count, WRITE_SIZE)];
        for (long left = count; left > 0; left -= zeros.length) {
            append(zeros, 0, (int) Math.min(left, zeros.length));
        }
    }

    void read(long position, byte[] array, int at, int count) {
        try {
            ByteBuffer buffer = ByteBuffer.wrap(array, at, count);
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, position + buffer.position() - at) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** The buffers outlive {@link #close}, but must not be used after {@link #discard}. */
    ByteBuffer[] map() {
        try {
            ByteBuffer[] segments = new ByteBuffer[(int) ((size + SEGMENT_MASK) >>> SEGMENT_BITS)];
            for (int i = 0; i < segments.length; i++) {
                long start = (long) i << SEGMENT_BITS;
                segments[i] = channel.map(
                                FileChannel.MapMode.READ_WRITE, start, Math.min(size - start, SEGMENT_MASK + 1))
                        .order(ByteOrder.nativeOrder());
            }
            return segments;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Frees the space of a mapped file now. Its buffers would hold it until they are collected, maybe sessions later. */
    void discard() {
        try (channel) {
            if (channel.isOpen() && !WINDOWS) {
                channel.truncate(0);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private SessionFailure failure(IOException cause) {
        return new SessionFailure(
                "Rows that do not fit in memory cannot be kept in " + directory + " (" + cause
                        + "). Point $PMTempDir at a writable folder with enough space, or raise --memory.",
                cause);
    }
}
