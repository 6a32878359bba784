package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.read.RecordStarts;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.spark.parquet.ParquetRows;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;

/** The bytes of one file. A target's folder counts as one, of which its parts are the segments. */
public record DataFile(String name, List<Segment> segments, boolean parquet) implements Serializable {
    record Segment(Place place, long length) implements Serializable {}

    long length() {
        return segments.stream().mapToLong(Segment::length).sum();
    }

    RecordStarts.Opener opener(Configuration hadoop) {
        return offset -> open(offset, length(), hadoop);
    }

    /** A Parquet file is one segment. */
    <R extends Row> ParquetRows<R> openParquet(
            FileSource source, Layout<R> layout, long from, long to, Configuration hadoop) throws IOException {
        return new ParquetRows<>(source, layout, segments.get(0).place().path(), name, from, to, hadoop);
    }

    InputStream open(long from, long to, Configuration hadoop) {
        return new Range(from, Math.min(to, length()), hadoop);
    }

    private final class Range extends InputStream {
        private final Iterator<Segment> rest = segments.iterator();
        private final Configuration hadoop;
        private final long end;
        private long at;
        private long segmentEnd;
        private InputStream current = InputStream.nullInputStream();

        Range(long from, long end, Configuration hadoop) {
            this.at = from;
            this.end = end;
            this.hadoop = hadoop;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            if (at >= end) {
                return -1;
            }
            while (at >= segmentEnd) {
                Segment segment = rest.next();
                segmentEnd += segment.length();
                if (at < segmentEnd) {
                    enter(segment);
                }
            }
            int count = current.read(target, offset, (int) Math.min(length, Math.min(end, segmentEnd) - at));
            if (count < 0) {
                throw new EOFException("it became shorter while it was read");
            }
            at += count;
            return count;
        }

        private void enter(Segment segment) throws IOException {
            current.close();
            FileSystem system = segment.place().fileSystem(hadoop);
            if (system.getFileStatus(segment.place().path()).getLen() != segment.length()) {
                throw new IOException("it is not the file that the driver found when the session started");
            }
            FSDataInputStream in = system.open(segment.place().path());
            current = in;
            in.seek(at - (segmentEnd - segment.length()));
        }

        @Override
        public void close() throws IOException {
            current.close();
        }
    }
}
