package io.powerlift.runtime.row;

/**
 * One group of an Aggregator: its key, and the running state of each aggregate. The input's layout leaves the key out,
 * so the key is decoded once for a group and not once for every row.
 */
public abstract class GroupRow<I extends KeyedRow> extends Row {
    /** Takes the values that the input's {@link KeyedRow#writeKey} gave. */
    public abstract void readKey(FieldReader key);

    /** Folds in the next row, whose key fields may be unset. It raises no row error and keeps no slice of the row. */
    public abstract void add(I row);

    /** About how much each row adds to the group's memory. Only MEDIAN and PERCENTILE add any. */
    public int bytesPerRow() {
        return 0;
    }

    /** Whether {@link #write} and {@link #read} carry its whole state, so that the engine may keep it as bytes. */
    public boolean isPlain() {
        return false;
    }
}
