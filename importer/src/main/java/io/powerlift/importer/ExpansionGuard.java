package io.powerlift.importer;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Watches what comes out of one archive: that it is intact, and not out of all proportion to its size. */
final class ExpansionGuard {
    private static final long ALWAYS_ALLOWED = 64L << 20;
    private static final int MAX_RATIO = 300;

    private long remaining;

    ExpansionGuard(long archiveSize) {
        remaining = Math.max(ALWAYS_ALLOWED, archiveSize * MAX_RATIO);
    }

    /** The entry's bytes, checked at their end: {@link ZipFile} leaves checksums to its callers. */
    InputStream ofEntry(ZipFile zip, ZipEntry entry) throws IOException {
        return of(new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("wrong checksum");
                }
                return count;
            }
        });
    }

    InputStream of(InputStream expanded) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = expanded.read(bytes, offset, length);
                remaining -= Math.max(count, 0);
                if (remaining < 0) {
                    throw new IOException("the archive expands to more than " + MAX_RATIO
                            + " times its size, which is the limit. If you trust it, unpack it first.");
                }
                return count;
            }

            @Override
            public void close() throws IOException {
                expanded.close();
            }
        };
    }
}
