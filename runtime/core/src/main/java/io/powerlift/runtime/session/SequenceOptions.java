package io.powerlift.runtime.session;

/**
 * A Sequence Generator's properties, or those of another generated key.
 *
 * @param key the full path of the object under which its value is saved
 * @param reset whether every run starts from the same value
 * @param cachedValues the size of the blocks that a run uses up, or 0
 */
public record SequenceOptions(
        String key,
        long currentValue,
        long startValue,
        long increment,
        long endValue,
        boolean cycle,
        boolean reset,
        long cachedValues) {
    /** The value that follows one. At the end it is the start value, which only a sequence that cycles gives out. */
    public long after(long value) {
        return value > endValue - increment ? startValue : value + increment;
    }
}
