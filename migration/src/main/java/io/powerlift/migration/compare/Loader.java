package io.powerlift.migration.compare;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.value.Text;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Sorts one side's rows so that equal ones meet. A key is a checksum and the row; its value is the row's number. */
final class Loader implements Side.Receiver {
    static final int CHECKSUM_BYTES = Integer.BYTES;

    private static final int LONGEST_EXCERPT = 500;

    private final Pair pair;
    private final Pair.Input input;
    private final Rules rules;
    private final SortedRecords records;
    private final int[] places;
    private final boolean byValue;
    private final boolean hasEmptyText;
    private final CRC32C checksum = new CRC32C();
    private final List<Result.Unreadable> examples = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private long rows;
    private long unreadable;

    Loader(Pair pair, Pair.Input input, Rules rules, SortedRecords records) {
        this.pair = pair;
        this.input = input;
        this.rules = rules;
        this.records = records;
        places = input.places().stream().mapToInt(Integer::intValue).toArray();
        byValue = pair.isByValue();
        hasEmptyText = pair.hasEmptyText();
    }

    Result.Read load() {
        input.side().read(input.fields(), byValue, this);
        records.sort();
        return new Result.Read(input.side().name(), rows, unreadable, examples);
    }

    List<String> problems() {
        return problems;
    }

    @Override
    public void row(long number, @Nullable Text[] values) {
        rows++;
        Bytes out = records.startKey();
        // The checksum spreads the keys, so that sorting seldom looks past their first bytes.
        int start = out.size() + CHECKSUM_BYTES;
        out.reserve(CHECKSUM_BYTES);
        out.setSize(start);
        for (int column = 0; column < places.length; column++) {
            Text value = values[places[column]];
            RowBytes.write(byValue && value != null ? canonical(value, column) : value, out);
        }
        checksum.reset();
        checksum.update(out.array(), start, out.size() - start);
        ByteBuffer.wrap(out.array()).putInt(start - CHECKSUM_BYTES, (int) checksum.getValue());
        records.startValue();
        RowBytes.writeLong(number, out);
        records.endRecord();
    }

    private @Nullable Text canonical(Text value, int column) {
        Text canonical = input.fields()
                .get(places[column])
                .canonical(value, pair.columns().get(column).field().kind());
        return canonical.size() == 0 && !hasEmptyText ? null : canonical;
    }

    @Override
    public void unreadable(long number, String reason, String text) {
        if (unreadable++ < rules.examples()) {
            examples.add(new Result.Unreadable(
                    number,
                    reason,
                    rules.masked().isEmpty()
                            ? Text.of(text).cut(LONGEST_EXCERPT).toString()
                            : Secrets.MASK));
        }
    }

    @Override
    public void problem(String message) {
        problems.add(rules.quoting(message));
    }
}
