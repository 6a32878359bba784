package io.powerlift.runtime.engine;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Phaser;
import org.jspecify.annotations.Nullable;

/** Takes the chunks of one origin through their lanes on all threads, and has them committed in order. */
final class Pipeline<R extends Row> {
    /** Each thread keeps a few chunks and their output alive, so a small heap bears only so many. */
    private static final long HEAP_PER_THREAD = 16L << 20;

    private final LoadGroup group;
    private final String origin;
    private final Source<R> source;
    private final Link<R> output;
    private final Committer committer;
    private final int threads;
    private final Phaser workers = new Phaser(1);

    private final Object readLock = new Object();
    private long issued;
    private boolean exhausted;
    private int started = 1;

    /** Finished chunks that wait for their turn. This object's lock guards them and the two fields below. */
    private final List<@Nullable Job> window;

    private long committed;
    private @Nullable Throwable failure;

    Pipeline(LoadGroup group, String origin, Source<R> source, Link<R> output, Committer committer, int threads) {
        this.group = group;
        this.origin = origin;
        this.source = source;
        this.output = output;
        this.committer = committer;
        this.threads = (int) Math.max(1, Math.min(threads, Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD));
        window = new ArrayList<>(Collections.nCopies(2 * this.threads + 2, null));
    }

    void run() {
        work();
        workers.awaitAdvance(0);
        synchronized (this) {
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure != null) {
                throw (RuntimeException) failure;
            }
        }
    }

    private void work() {
        try {
            for (Job job = nextJob(); job != null; job = nextJob()) {
                job.run();
                commitReady(job);
                group.doChores();
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        } finally {
            workers.arriveAndDeregister();
        }
    }

    private @Nullable Job nextJob() {
        synchronized (readLock) {
            if (exhausted || !awaitCommitted(issued - window.size() + 1)) {
                return null;
            }
            Job job = new Job(issued++);
            exhausted = !job.read();
            if (!exhausted && started < threads) {
                startWorker();
            }
            return job;
        }
    }

    private void startWorker() {
        Thread thread = new Thread(this::work, "powerlift-" + started++);
        thread.setDaemon(true);
        workers.register();
        try {
            thread.start();
        } catch (OutOfMemoryError e) {
            workers.arriveAndDeregister();
            throw e;
        }
    }

    /** False if the pipeline has failed. */
    private synchronized boolean awaitCommitted(long count) {
        while (failure == null && committed < count) {
            try {
                wait();
            } catch (InterruptedException e) {
                fail(group.stopped());
            }
        }
        return failure == null;
    }

    private void commitReady(Job finished) {
        for (Job job = offer(finished); job != null; job = advance()) {
            committer.commit(job.lane, job.error);
            committer.endChunk();
            if (job.done > 0) {
                group.session.report().progress(origin, job.done, job.total);
            }
        }
    }

    private synchronized @Nullable Job offer(Job job) {
        window.set((int) (job.number % window.size()), job);
        return takeNext();
    }

    private synchronized @Nullable Job advance() {
        committed++;
        notifyAll();
        return takeNext();
    }

    /** The next chunk leaves the window while it is committed, so no other thread finds one to commit meanwhile. */
    private synchronized @Nullable Job takeNext() {
        return failure == null ? window.set((int) (committed % window.size()), null) : null;
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        notifyAll();
    }

    /** One chunk on its way through its lane. */
    private final class Job implements Sink<R> {
        private final long number;
        private final Lane lane = new Lane(this::commitEarly);
        private @Nullable Chunk<R> chunk;
        private Sink<R> sink = row -> {};
        private @Nullable RuntimeException error;
        private long done;
        private long total;

        Job(long number) {
            this.number = number;
        }

        /** False if no chunk will follow. */
        boolean read() {
            try {
                if (group.session.stopRequested()) {
                    throw group.stopped();
                }
                chunk = source.next();
                done = source.done();
                total = source.total();
            } catch (RuntimeException e) {
                error = e;
            }
            return chunk != null;
        }

        void run() {
            if (chunk == null) {
                return;
            }
            try {
                sink = new Hop<>(lane.sink(output));
                lane.setRowType(group.rowType);
                lane.reading = true;

                if (lane.wantsHints) {
                    emitWithLookahead(chunk, new Lookahead<>(lane, sink, this));
                } else {
                    // With only a stage and a target for receivers, the compiler would inline both into the Hop.
                    chunk.emit(lane, new Hop<>(this));
                }
            } catch (RuntimeException e) {
                error = e;
            }
        }

        /** The rows before a reader's failure still go on, and may fail first. */
        private void emitWithLookahead(Chunk<R> rows, Lookahead<R> lookahead) {
            lane.lookahead = lookahead;
            try {
                rows.emit(lane, new Hop<>(lookahead));
            } finally {
                lookahead.flush();
            }
        }

        @Override
        public void accept(R row) {
            lane.reading = false;
            sink.accept(row);
            if (lane.isSwollen()) {
                commitEarly();
            }
            lane.reading = true;
            lane.setRowType(group.rowType);
        }

        private void commitEarly() {
            try {
                if (!awaitCommitted(number)) {
                    throw group.stopped();
                }
                committer.commit(lane, group.session.stopRequested() ? group.stopped() : null);
                group.doChores();
            } catch (RuntimeException e) {
                fail(e);
                throw e;
            }
        }
    }
}
