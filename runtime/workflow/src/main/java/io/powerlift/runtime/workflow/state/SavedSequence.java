package io.powerlift.runtime.workflow.state;

import io.powerlift.runtime.session.Sequence;
import io.powerlift.runtime.session.SequenceOptions;
import io.powerlift.runtime.workflow.options.ExitException;
import java.math.BigInteger;

/**
 * A sequence that goes on from run to run. Values are reserved on disk before they are given out, so that a killed run
 * leaves a gap and never a repeat; {@link #close} gives back what was not used.
 */
public final class SavedSequence implements Sequence {
    private static final long FIRST_RESERVATION = 1 << 12;
    private static final long LARGEST_RESERVATION = 1 << 22;

    /** A killed run may cost a sequence that ends no more than this fraction of what it has left. */
    private static final BigInteger LOSS_DIVISOR = BigInteger.valueOf(16);

    private final SequenceOptions options;
    private final StateStore store;
    private final BigInteger increment;
    private final long block;
    private long reservation = FIRST_RESERVATION;
    private BigInteger first;
    private long reserved;
    private long left;
    private long next;

    public SavedSequence(SequenceOptions options, StateStore store, boolean production) {
        this.options = options;
        this.store = store;
        increment = BigInteger.valueOf(options.increment());
        block = Math.max(1, options.cachedValues());
        SavedState state = store.read();
        if (production && !options.reset()) {
            requireConfirmed(options.key(), state);
        }
        first = counter(state).next();
    }

    /** An export's Current Value is as old as the export, so production must not start from it. */
    public static void requireConfirmed(String key, SavedState state) {
        SavedState.Counter saved = state.sequences().get(key);
        if (saved == null || !saved.confirmed()) {
            throw ExitException.failure("The sequence " + key + " was never imported or set, and the export's"
                    + " value may give out keys that are in use. Run 'state import' on a fresh export, or 'state set "
                    + key + " VALUE'.");
        }
    }

    @Override
    public long next() {
        if (left == 0) {
            reserve();
        }
        left--;
        long value = next;
        next = options.after(value);
        return value;
    }

    @Override
    public long peek() {
        return left > 0
                ? next
                : advance(first, reserved)
                        .min(BigInteger.valueOf(Long.MAX_VALUE))
                        .longValue();
    }

    /** Gives back the whole blocks that are left, unless another session has reserved values since. */
    public void close() {
        long unused = left - (block - (reserved - left) % block) % block;
        if (unused > 0 && !options.reset()) {
            store.update(state -> {
                if (counter(state).next().equals(advance(first, reserved))) {
                    save(state, advance(first, reserved - unused));
                }
            });
        }
        left = 0;
    }

    private void reserve() {
        if (options.reset()) {
            take(advance(first, reserved));
        } else {
            store.update(state -> {
                take(counter(state).next());
                save(state, advance(first, reserved));
            });
        }
        // Only now are the values safe to give out.
        left = reserved;
        reservation = Math.min(reservation * 8, LARGEST_RESERVATION);
    }

    private void take(BigInteger from) {
        BigInteger start = advance(from, 0);
        BigInteger remaining = valuesFrom(start);
        if (remaining.signum() == 0) {
            throw ExitException.failure("TT_11009 The sequence " + options.key() + " overflows its End Value of "
                    + options.endValue() + ". Raise that or turn on Cycle, or use 'state set'.");
        }
        long wanted = options.cycle() || options.reset()
                ? reservation
                : remaining
                        .divide(LOSS_DIVISOR)
                        .min(BigInteger.valueOf(reservation))
                        .longValue();
        long blocks = Math.max(1, wanted / block) * block;
        first = start;
        next = start.longValueExact();
        reserved = options.cycle()
                ? blocks
                : remaining.min(BigInteger.valueOf(blocks)).longValue();
    }

    /** The value that comes so many steps later. */
    private BigInteger advance(BigInteger value, long steps) {
        BigInteger count = BigInteger.valueOf(steps);
        BigInteger beyondEnd = count.subtract(valuesFrom(value));
        if (!options.cycle() || beyondEnd.signum() < 0) {
            return value.add(count.multiply(increment));
        }
        BigInteger start = BigInteger.valueOf(options.startValue());
        return start.add(beyondEnd.mod(valuesFrom(start).max(BigInteger.ONE)).multiply(increment));
    }

    /** How many values there are from this one up to the end value. */
    private BigInteger valuesFrom(BigInteger value) {
        BigInteger distance = BigInteger.valueOf(options.endValue()).subtract(value);
        return distance.signum() < 0
                ? BigInteger.ZERO
                : distance.divide(increment).add(BigInteger.ONE);
    }

    private SavedState.Counter counter(SavedState state) {
        return state.sequences()
                .getOrDefault(options.key(), new SavedState.Counter(BigInteger.valueOf(options.currentValue()), false));
    }

    private void save(SavedState state, BigInteger value) {
        state.sequences()
                .put(options.key(), new SavedState.Counter(value, counter(state).confirmed()));
    }
}
