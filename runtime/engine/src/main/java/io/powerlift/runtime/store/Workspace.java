package io.powerlift.runtime.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The memory, temporary files and threads that stores may use. Closing it removes every file. */
public final class Workspace implements AutoCloseable {
    private final long limit;
    private final int threads;
    private final Supplier<Path> directory;
    private final AtomicLong used = new AtomicLong();
    private final AtomicInteger sorters = new AtomicInteger();
    private final List<TempFile> files = new ArrayList<>();

    /** The directory is asked for, and created, only if something spills. */
    public Workspace(long limit, int threads, Supplier<Path> directory) {
        this.limit = limit;
        this.threads = threads;
        this.directory = directory;
    }

    public long limit() {
        return limit;
    }

    /**
     * What each operator that sorts may take for a run, and again for buffers, however much the others hold. Together they
     * take at most half the limit.
     */
    public long share() {
        return limit / Math.max(8, 4 * sorters.get());
    }

    void countSorters(int change) {
        sorters.addAndGet(change);
    }

    public int threads() {
        return threads;
    }

    /** Takes memory for something long-lived, if that leaves a third of the limit for sorting. */
    public boolean tryReserve(long bytes) {
        if (used.addAndGet(bytes) <= limit - limit / 3) {
            return true;
        }
        release(bytes);
        return false;
    }

    /** Takes memory in any case, and tells whether the limit still holds. */
    boolean reserve(long bytes) {
        return used.addAndGet(bytes) <= limit;
    }

    boolean isHalfFull() {
        return used.get() >= limit / 2;
    }

    public void release(long bytes) {
        used.addAndGet(-bytes);
    }

    synchronized TempFile newFile() {
        TempFile file = new TempFile(directory.get());
        files.add(file);
        return file;
    }

    @Override
    public synchronized void close() {
        for (TempFile file : files) {
            file.close();
        }
    }
}
