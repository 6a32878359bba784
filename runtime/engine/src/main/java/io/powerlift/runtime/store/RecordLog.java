package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records that may be read while more are added. What does not fit in memory goes to a file. */
final class RecordLog implements AutoCloseable {
    /** Added to a position in the file, to make it an address. */
    private static final long SPILLED = 1L << 62;

    private static final int TAIL_SIZE = 1 << 16;

    /** Most records are shorter, and so take a single read. */
    private static final int FIRST_READ = 256;

    private final Workspace workspace;
    private Pages pages;
    private @Nullable TempFile file;

    /** The newest spilled records, which are not in the file yet. */
    private final Bytes tail = new Bytes(0);

    RecordLog(Workspace workspace) {
        this.workspace = workspace;
        pages = new Pages(workspace);
    }

    /** Copies a record, and gives its address. */
    long add(RecordView record) {
        while (file == null) {
            if (pages.fill(record.array(), record.start(), record.end()) == record.end()) {
                int page = pages.pageCount() - 1;
                return Pages.address(page, pages.end(page) - record.size());
            }
            int size = pages.nextPageSize(record.size());
            if (workspace.tryReserve(size)) {
                pages.addPage(size);
            } else {
                file = workspace.newFile();
            }
        }
        if (tail.size() > TAIL_SIZE) {
            file.append(tail.array(), 0, tail.size());
            tail.setSize(0);
        }
        long address = SPILLED + file.size() + tail.size();
        record.appendTo(tail);
        return address;
    }

    /** Moves the view to a record, whose bytes will never change. */
    void load(long address, RecordView record) {
        if (address < SPILLED) {
            record.moveTo(pages.array(Pages.page(address)), Pages.offset(address));
        } else {
            record.moveTo(read(Objects.requireNonNull(file), address - SPILLED), 0);
        }
    }

    /** Reads a record if it is in the heap. The result means nothing. */
    int touch(long address) {
        return address < SPILLED ? pages.touch(address) : 0;
    }

    private byte[] read(TempFile spilled, long position) {
        if (position >= spilled.size()) {
            int start = (int) (position - spilled.size());
            return Arrays.copyOfRange(tail.array(), start, start + RecordView.size(tail.array(), start));
        }
        byte[] head = new byte[(int) Math.min(FIRST_READ, spilled.size() - position)];
        spilled.read(position, head, 0, head.length);
        byte[] bytes = Arrays.copyOf(head, RecordView.size(head, 0));
        if (bytes.length > head.length) {
            spilled.read(position + head.length, bytes, head.length, bytes.length - head.length);
        }
        return bytes;
    }

    @Override
    public void close() {
        workspace.release(pages.capacity());
        pages = new Pages(workspace);
        if (file != null) {
            file.close();
        }
    }
}
