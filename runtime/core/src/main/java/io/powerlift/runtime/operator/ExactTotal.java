package io.powerlift.runtime.operator;

import io.powerlift.runtime.format.Decimals;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The state of a SUM of decimals. It adds most values in place, where {@link BigDecimal} would make an object for each. */
public final class ExactTotal {
    /** Below it, adding a short value cannot overflow. */
    private static final long ROOM = 1L << 62;

    /** That of the first value. */
    private int scale;

    private long units;

    /** The sum of the values that did not fit in the units. */
    private @Nullable BigDecimal rest;

    private ExactTotal() {}

    public static @Nullable ExactTotal totalOf(@Nullable BigDecimal value) {
        if (value == null) {
            return null;
        }
        ExactTotal total = new ExactTotal();
        total.scale = value.scale();
        return total.add(value);
    }

    public static @Nullable BigDecimal amount(@Nullable ExactTotal total) {
        if (total == null) {
            return null;
        }
        return Totals.sum(total.rest, BigDecimal.valueOf(total.units, total.scale));
    }

    ExactTotal add(BigDecimal value) {
        if (fits(value)) {
            units += Decimals.units(value);
        } else {
            rest = Totals.sum(rest, value);
        }
        return this;
    }

    ExactTotal subtract(BigDecimal value) {
        if (fits(value)) {
            units -= Decimals.units(value);
        } else {
            rest = Totals.subtract(rest, value);
        }
        return this;
    }

    private boolean fits(BigDecimal value) {
        return value.scale() == scale && Decimals.isShort(value) && Math.abs(units) < ROOM;
    }
}
