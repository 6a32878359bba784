package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records in order, cut into blocks whose bytes never change. */
public interface Blocks {
    /** The size that blocks aim for: small enough to stay in a core's cache. */
    int SIZE = 1 << 18;

    /** The next block, or null at the end. Calls come one at a time, but any thread may then get the bytes. */
    @Nullable
    Supplier<Bytes> next();

    /** Gets the remaining blocks on so many threads, and gives them to the sink in order. */
    default void drainTo(Consumer<Bytes> sink, int threads) {
        Turns.<Supplier<Bytes>>run(threads, this::next, () -> (block, awaitTurn) -> {
            Bytes records = block.get();
            awaitTurn.run();
            sink.accept(records);
        });
    }
}
