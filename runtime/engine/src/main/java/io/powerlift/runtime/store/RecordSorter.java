package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A stable sort of records by key. What does not fit in memory is written out as sorted runs, and merged. */
public final class RecordSorter implements Sorter {
    /** Keeps the blocks of a run, which grow with it, small. */
    private static final long LARGEST_RUN = 32L << 30;

    private final Workspace workspace;
    private final boolean distinct;
    private final List<Long> runEnds = new ArrayList<>();
    private Pages pages;
    private long reserved;
    private boolean closed;
    private @Nullable TempFile file;

    /** With {@code distinct}, only the first record of each key comes out. */
    public RecordSorter(Workspace workspace, boolean distinct) {
        this.workspace = workspace;
        this.distinct = distinct;
        workspace.countSorters(1);
        pages = new Pages(workspace);
    }

    @Override
    public synchronized void add(Bytes block) {
        int at = 0;
        while ((at = pages.fill(block.array(), at, block.size())) < block.size()) {
            long needed = pages.capacity();
            boolean fits = workspace.reserve(needed - reserved);
            reserved = needed;
            // However much the others hold, a run gets a share of the memory: tiny runs would never finish merging.
            if ((!fits && reserved > workspace.share()) || reserved > LARGEST_RUN) {
                spill();
            }
            pages.addPage(pages.nextPageSize(RecordView.size(block.array(), at)));
        }
    }

    public synchronized boolean hasSpilled() {
        return file != null;
    }

    /** Whether it is far from spilling. */
    public synchronized boolean hasRoom() {
        return reserved < workspace.share() / 2 || !workspace.isHalfFull();
    }

    /** Gives up its records, in their order of arrival. It must not have spilled. */
    public synchronized Queue<Bytes> takeBack() {
        Queue<Bytes> blocks = new ArrayDeque<>();
        for (int page = 0; page < pages.pageCount(); page++) {
            blocks.add(new Bytes(pages.array(page), pages.end(page)));
        }
        dropPages();
        return blocks;
    }

    @Override
    public synchronized Blocks sorted() {
        if (file == null) {
            return new SortedPages(pages, distinct, workspace);
        }
        spill();
        return new RunMerge(file, runEnds, workspace.share(), distinct);
    }

    private void spill() {
        if (file == null) {
            file = workspace.newFile();
        }
        TempFile runs = file;
        new SortedPages(pages, distinct, workspace)
                .drainTo(block -> runs.append(block.array(), 0, block.size()), workspace.threads());
        runEnds.add(file.size());
        dropPages();
    }

    private void dropPages() {
        workspace.release(reserved);
        reserved = 0;
        pages = new Pages(workspace);
    }

    @Override
    public synchronized void close() {
        workspace.countSorters(closed ? 0 : -1);
        closed = true;
        dropPages();
        if (file != null) {
            file.close();
        }
    }
}
