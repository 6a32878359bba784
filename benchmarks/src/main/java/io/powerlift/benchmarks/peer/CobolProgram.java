package io.powerlift.benchmarks.peer;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The {@code cobol} workload as one would write it for this copybook alone: one thread, and no check of the data. */
public final class CobolProgram {
    private static final Charset EBCDIC = Charset.forName("IBM037");
    private static final int RECORD_LENGTH = 62;

    private CobolProgram() {}

    public static void main(String[] arguments) throws IOException {
        try (InputStream in = Files.newInputStream(Path.of("SrcFiles/host_orders.dat"));
                OutputStream out = Files.newOutputStream(Path.of("TgtFiles/large_orders.out"))) {
            byte[] block = new byte[RECORD_LENGTH * 4096];
            var lines = new StringBuilder();
            for (int size; (size = in.readNBytes(block, 0, block.length)) > 0; ) {
                lines.setLength(0);
                for (int at = 0; at < size; at += RECORD_LENGTH) {
                    convert(block, at, lines);
                }
                out.write(lines.toString().getBytes(StandardCharsets.ISO_8859_1));
            }
        }
    }

    private static void convert(byte[] bytes, int at, StringBuilder out) {
        long quantity = zoned(bytes, at + 44, 3);
        if (quantity > 5) {
            out.append(packed(bytes, at, 6)).append(',');
            out.append(ByteBuffer.wrap(bytes).getInt(at + 6)).append(',');
            out.append(new String(bytes, at + 10, 24, EBCDIC).stripTrailing()).append(',');
            out.append(new String(bytes, at + 34, 10, EBCDIC).stripTrailing()).append(',');
            out.append(quantity).append(',');
            out.append(BigDecimal.valueOf(packed(bytes, at + 47, 5), 2)).append(',');
            out.append(BigDecimal.valueOf(packed(bytes, at + 52, 2), 2)).append(',');
            out.append(zoned(bytes, at + 54, 8)).append('\n');
        }
    }

    private static long zoned(byte[] bytes, int from, int length) {
        long value = 0;
        for (int at = from; at < from + length; at++) {
            value = value * 10 + (bytes[at] & 0xF);
        }
        return (bytes[from + length - 1] & 0xF0) == 0xD0 ? -value : value;
    }

    private static long packed(byte[] bytes, int from, int length) {
        long value = 0;
        int last = from + length - 1;
        for (int at = from; at < last; at++) {
            value = value * 100 + (bytes[at] >> 4 & 0xF) * 10L + (bytes[at] & 0xF);
        }
        value = value * 10 + (bytes[last] >> 4 & 0xF);
        return (bytes[last] & 0xF) == 0xD ? -value : value;
    }
}
