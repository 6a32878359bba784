package io.powerlift.runtime.relational;

import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The groups of an Aggregator in one table. They are objects, which are quick, until there is such a crowd that all are packed. */
final class GroupStates<I extends KeyedRow, G extends GroupRow<I>> implements Reducer {
    private static final int BYTES_PER_COLUMN = 32;

    /** With more objects than this in each table, collecting garbage costs more than packing. */
    private static final int CROWD = 1 << 13;

    /** The same for groups that keep several texts of their rows, since every row may then leave garbage that has grown old. */
    private static final int CROWD_WITH_TEXTS = 1 << 8;

    /** An object that keeps the text of a shorter record stays near its estimate. */
    private static final int LONG_RECORD = 256;

    private final int table;
    private final Layout<G> groups;
    private final GroupRecords<I> records;
    private final int bytesPerObject;
    private final int bytesPerRow;
    private final long crowd;
    private final ArrayList<@Nullable G> objects = new ArrayList<>();
    private PackedRows packed = new PackedRows();
    private final RowDecoder unpacker = new RowDecoder();
    private long objectBytes;

    /** The packed group that is being folded into. */
    private G inHand;

    /** For each object, the size of its longest record, if that was a long one. */
    private int[] longest = {};

    GroupStates(int table, Layout<I> input, Layout<G> groups, Workspace workspace) {
        this.table = table;
        this.groups = groups;
        records = new GroupRecords<>(input);
        inHand = groups.newRow();
        bytesPerObject = BYTES_PER_COLUMN
                * (Math.max(groups.columns().size(), input.columns().size() + 1) + 2);
        bytesPerRow = inHand.bytesPerRow();
        int most = hasSeveralTexts(input) && hasSeveralTexts(groups) ? CROWD_WITH_TEXTS : CROWD;
        crowd = inHand.isPlain()
                ? Math.min(most, workspace.share() / Grouping.PARTITIONS / bytesPerObject)
                : Long.MAX_VALUE;
    }

    private static boolean hasSeveralTexts(Layout<?> layout) {
        int texts = 0;
        for (Column column : layout.columns()) {
            texts += column.type() == DataType.STRING ? 1 : 0;
        }
        return texts > 1;
    }

    @Override
    public long size() {
        return objectBytes + packed.size();
    }

    @Override
    public int touch(int[] numbers, int count) {
        int sum = 0;
        if (isPacked()) {
            for (int i = 0; i < count; i++) {
                sum += packed.touchPlace(Math.max(numbers[i], 0));
            }
        }
        for (int i = 0; i < count; i++) {
            sum += touch(Math.max(numbers[i], 0));
        }
        return sum;
    }

    /** Reads one group's state. The result means nothing. */
    int touch(int group) {
        if (isPacked()) {
            return packed.touch(group);
        }
        Object object = objects.get(group);
        return object instanceof GroupRow ? 1 : 0;
    }

    private boolean isPacked() {
        return packed.count() > 0;
    }

    @Override
    public void add(int group, RecordView record, Bytes unfolded) {
        if (isPacked()) {
            addToPacked(group, record);
        } else if (group < objects.size()) {
            addToObject(group, record);
        } else {
            start(record);
        }
    }

    private void addToPacked(int group, RecordView record) {
        if (group < packed.count()) {
            packed.read(group, inHand, unpacker);
        } else {
            inHand = groups.newRow();
        }
        records.fold(record, inHand);
        packed.write(group, inHand);
    }

    private void start(RecordView record) {
        objects.add(groups.newRow());
        objectBytes += bytesPerObject + (record.size() < LONG_RECORD ? record.size() : 0);
        addToObject(objects.size() - 1, record);
        if (objects.size() > crowd) {
            pack();
        }
    }

    private void addToObject(int group, RecordView record) {
        records.fold(record, Objects.requireNonNull(objects.get(group)));
        objectBytes += bytesPerRow;
        if (record.size() >= LONG_RECORD) {
            lengthen(group, record.size());
        }
    }

    private void pack() {
        for (int group = 0; group < objects.size(); group++) {
            packed.write(group, Objects.requireNonNull(objects.set(group, null)));
        }
        objects.clear();
        objects.trimToSize();
        objectBytes = 0;
    }

    /** Charges what a long record has more than all earlier ones of its group, which may keep its text. */
    private void lengthen(int group, int size) {
        if (group >= longest.length) {
            longest = Arrays.copyOf(longest, 2 * group + 1);
        }
        objectBytes += Math.max(0, size - longest[group]);
        longest[group] = Math.max(longest[group], size);
    }

    @Override
    public void finish(int group, byte[] key, int at, int size, RecordWriter out) {
        out.copyKey(key, at, size);
        GroupRecords.folded(table, out).integer(group);
        out.end();
    }

    /** Hands over a finished group. Threads may take different ones at once. */
    G take(int group) {
        if (!isPacked()) {
            return Objects.requireNonNull(objects.set(group, null));
        }
        G state = groups.newRow();
        packed.read(group, state, new RowDecoder());
        return state;
    }

    @Override
    public void clear() {
        objects.clear();
        objects.trimToSize();
        packed = new PackedRows();
    }
}
