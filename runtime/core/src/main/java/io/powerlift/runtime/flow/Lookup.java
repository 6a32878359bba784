package io.powerlift.runtime.flow;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;

/** One stage's view of a lookup. */
public interface Lookup<R extends Row> {
    /** Starts a search. The writer takes an input value for each term of the condition. */
    FieldWriter key();

    /** Whether {@link #expect} makes its searches faster. */
    default boolean wantsHints() {
        return false;
    }

    /** In place of a search, hints that this key will soon be searched for. */
    default void expect() {}

    /** Reads the match into the row. On a miss, sets its every field to NULL and returns false. */
    boolean find(R row);

    /** Under the policy ALL, reads the next match into the row. */
    boolean findNext(R row);
}
