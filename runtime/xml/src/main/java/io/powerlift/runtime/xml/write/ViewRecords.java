package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.RowEncoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlField;
import io.powerlift.runtime.xml.view.XmlLayout;
import io.powerlift.runtime.xml.view.XmlView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows as records. The key is the view and the parent's key. The value is a place for the number of the row's arrival,
 * its identity, which is the view and its own key, and the markup of the view's fields.
 */
public final class ViewRecords {
    private final int fieldCount;

    /** For each view, the fields that show in the document. */
    private final int[][] shown;

    /** For each view, the field of its key and that of its parent's, or -1. */
    final int[] keys;

    final int[] parentKeys;
    private final int[] parents;

    ViewRecords(XmlLayout layout) {
        fieldCount = layout.fields().size();
        List<XmlView> views = layout.views();
        shown = Arrays.stream(layout.fieldsOfViews())
                .map(fields -> IntStream.of(fields)
                        .filter(field -> isShown(layout.fields().get(field)))
                        .toArray())
                .toArray(int[][]::new);
        keys = views.stream().mapToInt(view -> layout.field(view.key())).toArray();
        parentKeys =
                views.stream().mapToInt(view -> layout.field(view.parentKey())).toArray();
        parents = IntStream.range(0, views.size()).map(layout::parent).toArray();
    }

    private static boolean isShown(XmlField field) {
        return !field.path().isEmpty() && field.counter() == null;
    }

    public static RecordWriter newWriter() {
        return new RecordWriter(KeyOrder.NATURAL, 1 << 10);
    }

    /** Any thread may call it. */
    void write(TextRow row, @Nullable Text parentKey, RecordWriter out) {
        out.key();
        writeKey(row.view, parentKey, out.block());
        FieldWriter value = out.value();
        value.number(0);
        value.integer(row.view);
        value.string(row.key);
        for (int field : shown[row.view]) {
            value.string(row.markup[field]);
        }
        out.end();
    }

    /** Writes the key of a view's rows that lie in one parent. No order of keys is needed, so they take the shorter form. */
    void writeKey(int view, @Nullable Text parentKey, Bytes out) {
        RowEncoder key = new RowEncoder(out);
        key.integer(view);
        key.string(parentKeys[view] < 0 ? Text.EMPTY : parentKey);
    }

    /** Whether the view's rows lie directly in those of the other, with no key to tell in which. */
    boolean liesKeylessIn(int view, int other) {
        return parents[view] == other && parentKeys[view] < 0;
    }

    static long arrival(RecordView record) {
        return Words.get(record.array(), record.keyEnd());
    }

    static void setArrival(RecordView record, long arrival) {
        Words.put(record.array(), record.keyEnd(), arrival);
    }

    /** Where the row's identity starts. */
    static int identity(RecordView record) {
        return record.keyEnd() + Long.BYTES;
    }

    /** Gives the record's view, and leaves the decoder at its own key. */
    static int view(RecordView record, RowDecoder in) {
        in.moveTo(record.array(), identity(record));
        return (int) in.integer();
    }

    TextRow read(RecordView record, RowDecoder in) {
        TextRow row = new TextRow(fieldCount);
        row.view = view(record, in);
        row.key = in.string();
        for (int field : shown[row.view]) {
            row.markup[field] = in.string();
        }
        return row;
    }
}
