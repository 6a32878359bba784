package io.powerlift.runtime.relational;

import io.powerlift.runtime.store.Keys;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.SessionFailure;
import java.util.Arrays;

/**
 * The order of input that is declared sorted. Each key column may ascend or descend, and have its NULLs at either end:
 * the first pair of rows that tells decides, and every later pair must agree.
 */
public final class InputOrder {
    private final String name;
    /** For each column, the sign that its successive values compare with, and the same for a value and a NULL. */
    private int[] signs = new int[16];

    public InputOrder(String name) {
        this.name = name;
    }

    /** Fails the session unless the second record may follow the first. */
    public void verify(RecordView previous, RecordView next, long row, String input) {
        int difference = firstDifference(previous, next);
        int index = Math.abs(difference) - 1;
        if (difference == 0) {
            return;
        }
        if (index >= signs.length) {
            signs = Arrays.copyOf(signs, 2 * index);
        }
        if (signs[index] == 0) {
            signs[index] = Integer.signum(difference);
        } else if (signs[index] != Integer.signum(difference)) {
            throw new SessionFailure(name + " has Sorted Input set, but row " + row + " of its " + input
                    + " is out of order in key port " + (index / 2 + 1)
                    + ". Sort the rows by the key ports, or clear Sorted Input.");
        }
    }

    /** Negative if the first record comes first. Where no rows have told, keys ascend. */
    int compare(RecordView left, RecordView right) {
        int difference = firstDifference(left, right);
        int index = Math.abs(difference) - 1;
        return difference != 0 && index < signs.length && signs[index] > 0 ? -difference : difference;
    }

    /** Zero for equal keys. Otherwise one more than the index into the signs, negated if the left key is lower. */
    private static int firstDifference(RecordView left, RecordView right) {
        if (left.hasKeyOf(right)) {
            return 0;
        }
        int order = left.compareKey(right);
        int at = left.keyStart();
        for (int column = 0; ; column++) {
            int rightAt = right.keyStart() + at - left.keyStart();
            int end = Keys.valueEnd(left.array(), at);
            int size = Math.min(end - at, right.keyEnd() - rightAt);
            if (Words.compare(left.array(), at, right.array(), rightAt, size) != 0) {
                boolean withNull = Keys.isNull(left.array(), at) || Keys.isNull(right.array(), rightAt);
                return Integer.signum(order) * (2 * column + (withNull ? 2 : 1));
            }
            at = end;
        }
    }
}
