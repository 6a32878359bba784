package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Utf8Scan;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Passes a stream on, and shows once how it goes on from its first byte beyond ASCII. */
final class AsciiWatch extends FilterInputStream {
    private static final int SAMPLE_BYTES = 256;

    private final Consumer<ByteBuffer> alarm;
    private final ByteBuffer sample = ByteBuffer.allocate(SAMPLE_BYTES);
    private boolean raised;

    AsciiWatch(InputStream in, Consumer<ByteBuffer> alarm) {
        super(in);
        this.alarm = alarm;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
        int count = in.read(bytes, from, length);
        if (!raised && count > 0 && (sample.position() > 0 || !Utf8Scan.isAscii(bytes, from, from + count))) {
            int start = sample.position() > 0 ? from : Utf8Scan.skipAscii(bytes, from, from + count);
            sample.put(bytes, start, Math.min(from + count - start, sample.remaining()));
        }
        if (!raised && sample.position() > 0 && (count < 0 || !sample.hasRemaining())) {
            raised = true;
            alarm.accept(sample.flip());
        }
        return count;
    }
}
