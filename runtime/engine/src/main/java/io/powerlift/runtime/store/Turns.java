package io.powerlift.runtime.store;

import io.powerlift.runtime.value.SessionFailure;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does pieces of work on several threads, and lets each hand on its result in the order in which the pieces came. */
public final class Turns<T> {
    private final Supplier<@Nullable T> pieces;
    private final Supplier<Worker<T>> workers;
    private final Phaser running = new Phaser(1);
    private final Object takeLock = new Object();
    private int spareThreads;
    private long taken;

    /** This object's lock guards these two. */
    private long finished;

    private @Nullable Throwable failure;

    /** Serves one thread. */
    public interface Worker<T> {
        /** Once {@code awaitTurn} has returned, all earlier pieces are finished, and later ones wait for this one. */
        void work(T piece, Runnable awaitTurn);
    }

    private Turns(int threads, Supplier<@Nullable T> pieces, Supplier<Worker<T>> workers) {
        this.pieces = pieces;
        this.workers = workers;
        spareThreads = threads - 1;
    }

    /** Asks for one piece at a time until it gets null, and returns when all are finished or one has failed. */
    public static <T> void run(int threads, Supplier<@Nullable T> pieces, Supplier<Worker<T>> workers) {
        Turns<T> turns = new Turns<>(threads, pieces, workers);
        turns.work();
        turns.running.awaitAdvance(0);
        turns.throwFailure();
    }

    private void work() {
        try {
            Worker<T> worker = workers.get();
            while (true) {
                T piece;
                long number;
                synchronized (takeLock) {
                    piece = pieces.get();
                    if (piece == null) {
                        return;
                    }
                    number = taken++;
                    if (number > 0 && spareThreads > 0) {
                        startThread();
                    }
                }
                worker.work(piece, () -> await(number));
                finish(number);
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        } finally {
            running.arriveAndDeregister();
        }
    }

    private void startThread() {
        Thread thread = new Thread(this::work, "powerlift-turn-" + spareThreads--);
        thread.setDaemon(true);
        running.register();
        try {
            thread.start();
        } catch (OutOfMemoryError e) {
            running.arriveAndDeregister();
            throw e;
        }
    }

    private synchronized void await(long number) {
        while (failure == null && finished < number) {
            try {
                wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                fail(new SessionFailure("The session was stopped."));
            }
        }
        if (failure != null) {
            throw new CancellationException();
        }
    }

    private synchronized void finish(long number) {
        await(number);
        finished++;
        notifyAll();
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
        notifyAll();
    }

    private synchronized void throwFailure() {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
    }
}
