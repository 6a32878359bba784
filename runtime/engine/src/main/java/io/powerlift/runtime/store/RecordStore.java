package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.SessionFailure;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Records in their order of arrival, with random access. What does not fit in memory goes to a mapped file. One thread
 * fills and seals it; then any may read.
 */
public final class RecordStore implements AutoCloseable {
    /** The address after the last record. */
    public static final long END = -1;

    static final int ADDRESS_BITS = 40;
    /** Added to a position in the file, to make it an address. */
    private static final long SPILLED = 1L << (ADDRESS_BITS - 1);

    private final Workspace workspace;
    private Pages pages;
    private @Nullable TempFile file;
    private long spilledCount;
    private ByteBuffer[] mapped = {};
    private long mappedSize;

    public RecordStore(Workspace workspace) {
        this.workspace = workspace;
        pages = new Pages(workspace);
    }

    /** Copies the records of a block. */
    public void add(Bytes block) {
        byte[] records = block.array();
        int at = 0;
        while (file == null && (at = pages.fill(records, at, block.size())) < block.size()) {
            int size = pages.nextPageSize(RecordView.size(records, at));
            if (pages.pageCount() < Pages.page(SPILLED) && workspace.tryReserve(size)) {
                pages.addPage(size);
            } else {
                file = workspace.newFile();
            }
        }
        if (file != null) {
            file.append(records, at, block.size());
            for (; at < block.size(); at += RecordView.size(records, at)) {
                spilledCount++;
            }
        }
    }

    /** Ends the filling. */
    public void seal() {
        if (file != null && mappedSize == 0) {
            mappedSize = file.size();
            if (mappedSize >= SPILLED) {
                throw new SessionFailure("A Joiner or Lookup can hold at most 512 GB. Filter the rows that it caches.");
            }
            mapped = file.map();
        }
    }

    public long count() {
        return pages.recordCount() + spilledCount;
    }

    public long first() {
        return startOfPage(0);
    }

    /** Moves the view to a record, whose bytes will never change. */
    public void load(long address, RecordView record) {
        if (address < SPILLED) {
            record.moveTo(pages.array(Pages.page(address)), Pages.offset(address));
        } else {
            record.moveTo(read(address - SPILLED, spilledSize(address)), 0);
        }
    }

    /** Reads a record if it is in the heap. Any other number is passed over. */
    int touch(long address) {
        return address < SPILLED ? pages.touch(address) : 0;
    }

    public long after(long address) {
        if (address >= SPILLED) {
            long next = address + spilledSize(address);
            return next - SPILLED < mappedSize ? next : END;
        }
        int page = Pages.page(address);
        int offset = Pages.offset(address);
        int size = RecordView.size(pages.array(page), offset);
        return offset + size < pages.end(page) ? address + size : startOfPage(page + 1);
    }

    private long startOfPage(int page) {
        if (page < pages.pageCount()) {
            return Pages.address(page, 0);
        }
        return mappedSize > 0 ? SPILLED : END;
    }

    private int spilledSize(long address) {
        long position = address - SPILLED;
        int size = 0;
        for (long at = position; at < position + Integer.BYTES; at++) {
            size = (size << 8) | (segment(at).get((int) (at & TempFile.SEGMENT_MASK)) & 0xFF);
        }
        return size;
    }

    private byte[] read(long position, int size) {
        byte[] bytes = new byte[size];
        int done = 0;
        while (done < size) {
            ByteBuffer segment = segment(position + done);
            int offset = (int) ((position + done) & TempFile.SEGMENT_MASK);
            int count = Math.min(size - done, segment.limit() - offset);
            segment.get(offset, bytes, done, count);
            done += count;
        }
        return bytes;
    }

    private ByteBuffer segment(long position) {
        return mapped[(int) (position >>> TempFile.SEGMENT_BITS)];
    }

    @Override
    public void close() {
        workspace.release(pages.capacity());
        pages = new Pages(workspace);
        mapped = new ByteBuffer[0];
        if (file != null) {
            file.discard();
        }
    }
}
