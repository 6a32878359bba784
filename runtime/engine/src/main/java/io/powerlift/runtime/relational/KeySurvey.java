package io.powerlift.runtime.relational;

import java.util.HashSet;
import java.util.Set;

/** Tells from a sample of the keys whether records repeat them often enough for folding to cost less than sorting. */
final class KeySurvey {
    private static final int KEYS_PER_SAMPLE = 256;
    private static final int FEWEST_ROWS = 1 << 13;
    private static final int ROWS_PER_GROUP = 8;

    /** If an eighth of so many rows repeat a key, there are likely under half a million groups. */
    private static final int TELLING_ROWS = 1 << 17;

    private final Set<Long> sampledKeys = new HashSet<>();
    private long sampledRows;
    private long rows;
    private boolean repeatedEarly;

    void add(long hash) {
        if (hash % KEYS_PER_SAMPLE == 0) {
            sampledKeys.add(hash);
            sampledRows++;
        }
        if (++rows == TELLING_ROWS) {
            repeatedEarly = repeats();
        }
    }

    private boolean repeats() {
        return sampledKeys.size() <= sampledRows - sampledRows / 8;
    }

    boolean opposesFolding() {
        return rows >= TELLING_ROWS && !repeats();
    }

    boolean favoursFolding() {
        return repeatedEarly || (rows >= FEWEST_ROWS && rows / ROWS_PER_GROUP / KEYS_PER_SAMPLE >= sampledKeys.size());
    }
}
