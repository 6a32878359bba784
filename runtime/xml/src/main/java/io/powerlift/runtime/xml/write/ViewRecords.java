package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.xml.view.XmlLayout;
import io.powerlift.runtime.xml.view.XmlView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rows as records. The key is the view and the parent's key. The value is a place for the number of the row's arrival, the
 * view, the row's own key, and the view's fields.
 */
public final class ViewRecords {
    private final int fieldCount;
    private final int[][] fields;
    private final int[] keys;
    private final int[] parentKeys;
    private final int[] parents;

    ViewRecords(XmlLayout layout) {
        fieldCount = layout.fields().size();
        List<XmlView> views = layout.views();
        fields = layout.fieldsOfViews();
        keys = views.stream().mapToInt(view -> layout.field(view.key())).toArray();
        parentKeys =
                views.stream().mapToInt(view -> layout.field(view.parentKey())).toArray();
        parents = IntStream.range(0, views.size()).map(layout::parent).toArray();
    }

    public static RecordWriter newWriter() {
        return new RecordWriter(KeyOrder.NATURAL, 1 << 10);
    }

    /** Any thread may call it. */
    public void write(TextRow row, RecordWriter out) {
        int view = row.view();
        writeKey(view, parentKeys[view] < 0 ? Text.EMPTY : row.texts().get(parentKeys[view]), out);
        FieldWriter value = out.value();
        value.number(0);
        value.integer(view);
        value.string(keys[view] < 0 ? null : row.texts().get(keys[view]));
        for (int field : fields[view]) {
            value.string(row.texts().get(field));
        }
        out.end();
    }

    static void writeKey(int view, @Nullable Text key, RecordWriter out) {
        FieldWriter columns = out.key();
        columns.integer(view);
        columns.string(key);
    }

    /** What the rows of the view that lie in this row have as their parent's key. */
    @Nullable
    Text keyAround(int view, TextRow parent) {
        return parentKeys[view] < 0 ? Text.EMPTY : parent.texts().get(keys[parents[view]]);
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

    /** Gives the record's view, and leaves the decoder at its own key. */
    static int view(RecordView record, RowDecoder in) {
        in.moveTo(record.array(), record.keyEnd() + Long.BYTES);
        return (int) in.integer();
    }

    TextRow read(RecordView record, RowDecoder in) {
        int view = view(record, in);
        in.string();
        @Nullable Text[] texts = new Text[fieldCount];
        for (int field : fields[view]) {
            texts[field] = in.string();
        }
        return new TextRow(view, Arrays.asList(texts));
    }
}
