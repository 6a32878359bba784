package io.powerlift.runtime.row;

/** Receives rows. It must not keep the object, which the sender reuses. */
public interface Sink<R extends Row> {
    void accept(R row);

    /** Hints that a row with this key will soon come. It must change no result, and its errors are ignored. */
    default void expect(R row) {}
}
