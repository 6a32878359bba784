package io.powerlift.migration.compare;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pairs the rows that have no identical partner: by key, or without one by being the same within the tolerances. */
final class RowMatcher implements AutoCloseable {
    /** In a sort key, what stands for any number that has a tolerance. No valid text is like it. */
    private static final Text ANY_NUMBER = Text.wrap(new byte[] {(byte) 0xFF}, 0, 1);

    private final List<Pair.Compared> columns;
    private final boolean keyed;
    private final int[] tolerant;
    private final Tally tally;
    private final SortedRecords expected;
    private final SortedRecords actual;

    RowMatcher(List<Pair.Compared> columns, Tally tally, Workspace workspace) {
        this.columns = columns;
        this.tally = tally;
        keyed = columns.stream().anyMatch(Pair.Compared::key);
        tolerant = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).tolerance() != null)
                .toArray();
        expected = new SortedRecords(workspace);
        actual = new SortedRecords(workspace);
    }

    /** Takes a {@link Loader}'s record. Its new key is its group, and then its numbers, which order the group. */
    void add(RecordView loaded, boolean isExpected) {
        SortedRecords records = isExpected ? expected : actual;
        int start = loaded.keyStart() + Loader.CHECKSUM_BYTES;
        @Nullable Text[] values = RowBytes.read(loaded.array(), start, columns.size());
        @Nullable BigDecimal[] numbers = new BigDecimal[values.length];
        for (int column : tolerant) {
            numbers[column] = columns.get(column).field().number(values[column]);
        }
        Bytes out = records.startKey();
        for (int i = 0; i < values.length; i++) {
            if (!keyed || columns.get(i).key()) {
                RowBytes.write(numbers[i] == null ? values[i] : ANY_NUMBER, out);
            }
        }
        for (int column : tolerant) {
            BigDecimal number = numbers[column];
            long bits = Double.doubleToLongBits(number == null ? 0 : number.doubleValue());
            RowBytes.writeLong(bits < 0 ? ~bits : bits | Long.MIN_VALUE, out);
        }
        records.startValue();
        out.add(loaded.array(), start, loaded.end() - start);
        records.endRecord();
    }

    void match() {
        expected.sort();
        actual.sort();
        while (!expected.hasEnded() || !actual.hasEnded()) {
            if (isSameGroup() && pairs(row(expected), row(actual))) {
                expected.advance();
                actual.advance();
            } else if (expected.compareKey(actual) <= 0) {
                tally.missing(row(expected));
                expected.advance();
            } else {
                tally.extra(row(actual));
                actual.advance();
            }
        }
    }

    private boolean isSameGroup() {
        RecordView one = expected.record();
        RecordView other = actual.record();
        int numbers = tolerant.length * Long.BYTES;
        return !expected.hasEnded()
                && !actual.hasEnded()
                && Arrays.equals(
                        one.array(),
                        one.keyStart(),
                        one.keyEnd() - numbers,
                        other.array(),
                        other.keyStart(),
                        other.keyEnd() - numbers);
    }

    private boolean pairs(Tally.NumberedRow one, Tally.NumberedRow other) {
        List<Integer> changed = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            if (!agree(columns.get(i), one.values().get(i), other.values().get(i))) {
                changed.add(i);
            }
        }
        if (changed.isEmpty()) {
            tally.withinTolerance();
        } else if (keyed) {
            tally.changed(one, other, changed);
        }
        return keyed || changed.isEmpty();
    }

    private static boolean agree(Pair.Compared column, @Nullable Text one, @Nullable Text other) {
        BigDecimal tolerance = column.tolerance();
        boolean equal = Objects.equals(one, other);
        if (equal || tolerance == null) {
            return equal;
        }
        BigDecimal first = column.field().number(one);
        BigDecimal second = column.field().number(other);
        return first != null && second != null && first.subtract(second).abs().compareTo(tolerance) <= 0;
    }

    private Tally.NumberedRow row(SortedRecords records) {
        RecordView record = records.record();
        return new Tally.NumberedRow(
                RowBytes.readLong(record.array(), record.end() - Long.BYTES),
                Arrays.asList(RowBytes.read(record.array(), record.keyEnd(), columns.size())));
    }

    @Override
    public void close() {
        expected.close();
        actual.close();
    }
}
