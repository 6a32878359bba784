package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows blocks to a function one at a time and in their order, while other threads get the later ones ready. */
public final class BlockScan<T> {
    private final Blocks blocks;
    private final Function<@Nullable Bytes, T> function;
    private @Nullable Step last;
    private boolean ended;

    /** The function keeps state, so it must not see a block again, or a later one, once it has failed. */
    private volatile @Nullable Throwable failure;

    /** The function is given null after the last block. */
    public BlockScan(Blocks blocks, Function<@Nullable Bytes, T> function) {
        this.blocks = blocks;
        this.function = function;
    }

    /** The next result, or null at the end. Calls come one at a time, but any thread may then get the result. */
    public @Nullable Supplier<T> next() {
        if (ended) {
            return null;
        }
        Supplier<Bytes> block = blocks.next();
        ended = block == null;
        last = new Step(last, block);
        return last;
    }

    private T apply(@Nullable Bytes records) {
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        try {
            return function.apply(records);
        } catch (RuntimeException | Error e) {
            failure = e;
            throw e;
        }
    }

    private final class Step implements Supplier<T> {
        private final @Nullable Supplier<Bytes> block;
        private @Nullable Step previous;
        private @Nullable T result;

        Step(@Nullable Step previous, @Nullable Supplier<Bytes> block) {
            this.previous = previous;
            this.block = block;
        }

        @Override
        public synchronized T get() {
            if (result == null) {
                Bytes records = block == null ? null : block.get();
                if (previous != null) {
                    // This waits for the thread that is at it, or else does its work.
                    previous.get();
                    previous = null;
                }
                result = apply(records);
            }
            return result;
        }
    }
}
