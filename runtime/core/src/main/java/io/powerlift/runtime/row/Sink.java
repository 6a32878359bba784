package io.powerlift.runtime.row;

/** Receives rows. It must not keep the object, which the sender reuses. */
public interface Sink<R extends Row> {
    void accept(R row);

    /** Hints that a row with this key will soon come. It must change no result. The engine ignores a row error from it. */
    default void expect(R row) {}
}
