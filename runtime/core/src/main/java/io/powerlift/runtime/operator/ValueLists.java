package io.powerlift.runtime.operator;

import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.value.Text;
import org.jspecify.annotations.Nullable;

/** IN, INDEXOF, GREATEST and LEAST. */
public final class ValueLists {
    private ValueLists() {}

    @SafeVarargs
    public static <T extends Comparable<T>> long in(@Nullable T value, @Nullable T... list) {
        if (value == null) {
            return NULL_INTEGER;
        }
        for (T item : list) {
            if (item != null && value.compareTo(item) == 0) {
                return 1;
            }
        }
        return 0;
    }

    public static long inNumbers(double value, double... list) {
        for (double item : list) {
            if (value == item) {
                return 1;
            }
        }
        return isNull(value) ? NULL_INTEGER : 0;
    }

    public static long inStrings(boolean caseSensitive, @Nullable Text value, @Nullable Text... list) {
        return Math.min(indexOfString(caseSensitive, value, list), 1);
    }

    public static long indexOfString(boolean caseSensitive, @Nullable Text value, @Nullable Text... list) {
        if (value == null) {
            return NULL_INTEGER;
        }
        for (int i = 0; i < list.length; i++) {
            Text item = list[i];
            if (item != null && (caseSensitive ? value.equals(item) : compareIgnoringCase(value, item) == 0)) {
                return i + 1L;
            }
        }
        return 0;
    }

    @SafeVarargs
    public static <T extends Comparable<T>> @Nullable T greatest(@Nullable T first, @Nullable T... others) {
        T greatest = first;
        for (T other : others) {
            greatest = greatest == null || other == null ? null : other.compareTo(greatest) > 0 ? other : greatest;
        }
        return greatest;
    }

    @SafeVarargs
    public static <T extends Comparable<T>> @Nullable T least(@Nullable T first, @Nullable T... others) {
        T least = first;
        for (T other : others) {
            least = least == null || other == null ? null : other.compareTo(least) < 0 ? other : least;
        }
        return least;
    }

    public static double greatestNumber(double first, double... others) {
        double greatest = first;
        for (double other : others) {
            greatest = Math.max(greatest, other);
        }
        return greatest;
    }

    public static double leastNumber(double first, double... others) {
        double least = first;
        for (double other : others) {
            least = Math.min(least, other);
        }
        return least;
    }

    public static @Nullable Text greatestString(boolean caseSensitive, @Nullable Text first, @Nullable Text... others) {
        return extreme(1, caseSensitive, first, others);
    }

    public static @Nullable Text leastString(boolean caseSensitive, @Nullable Text first, @Nullable Text... others) {
        return extreme(-1, caseSensitive, first, others);
    }

    private static @Nullable Text extreme(
            int sign, boolean caseSensitive, @Nullable Text first, @Nullable Text[] others) {
        Text best = first;
        for (Text other : others) {
            if (best == null || other == null) {
                return null;
            }
            int order = caseSensitive ? other.compareTo(best) : compareIgnoringCase(other, best);
            best = order * sign > 0 ? other : best;
        }
        return best;
    }

    private static int compareIgnoringCase(Text left, Text right) {
        for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
            int mine = left.array()[left.offset() + i];
            int theirs = right.array()[right.offset() + i];
            if ((mine | theirs) < 0) {
                return left.toString().compareToIgnoreCase(right.toString());
            }
            int order = Character.toLowerCase(mine) - Character.toLowerCase(theirs);
            if (order != 0) {
                return order;
            }
        }
        return left.size() - right.size();
    }
}
