package io.powerlift.runtime.row;

/**
 * A {@link GroupRow} that may be joined in place of its rows, which is faster and changes no result. Its rows come through
 * one stage from a Joiner, whose detail key is part of the group's key. That stage has no other output and no side effect.
 * It only copies the master's values, to keys that follow the Joiner's or to states that keep one row's value.
 */
public interface JoinedGroup<M extends Row> {
    /** Gives the Joiner's key, as the group's detail rows would. */
    void writeJoinKey(FieldWriter key);

    /** Takes the values that come from the master, which were NULL while the rows were folded. */
    void join(M master);
}
