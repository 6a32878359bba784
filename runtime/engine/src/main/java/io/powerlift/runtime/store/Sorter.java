package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;

/** Takes records, and gives them back in key order. */
public interface Sorter extends AutoCloseable {
    /** Copies the records of a block. */
    void add(Bytes block);

    /** Ends the input. */
    Blocks sorted();

    @Override
    void close();
}
