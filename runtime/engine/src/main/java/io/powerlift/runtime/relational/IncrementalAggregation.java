package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.IncrementalOptions;
import io.powerlift.runtime.row.BoxedFields;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.store.KeyDecoder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Aggregator that goes on from the groups of earlier runs. Those and the new rows are records in one stable sort, so
 * a single pass finds each saved group right before its rows.
 */
public final class IncrementalAggregation<I extends KeyedRow, G extends GroupRow<I>> {
    private final GroupRecords<I> records;
    private final Layout<G> groups;
    private final int keyColumns;
    private final BoxedFields fields = new BoxedFields();
    private final RecordView openKey = new RecordView();
    private @Nullable G open;
    private boolean openWasSaved;
    private boolean openIsTouched;

    /** A group that got rows in this run: an insert if it is new, and otherwise an update. */
    public record Touched<G>(G group, RowType type) {}

    public IncrementalAggregation(Layout<I> input, Layout<G> groups, IncrementalOptions options) {
        records = new GroupRecords<>(input);
        this.groups = groups;
        keyColumns = options.keyColumns();
    }

    /** Writes the record of a saved group. Calls come one at a time. */
    public void writeSaved(G group, RecordWriter out) {
        List<@Nullable Object> values = fields.of(group);
        FieldWriter key = out.key();
        for (int i = 0; i < keyColumns; i++) {
            BoxedFields.write(values.get(i), groups.columns().get(i).type(), key);
        }
        group.write(GroupRecords.folded(0, out));
        out.end();
    }

    /** Takes the next block in key order, or null at the end. Every group that is thereby complete goes to the sink. */
    public List<Touched<G>> complete(@Nullable Bytes block, Sink<G> saved) {
        List<Touched<G>> touched = new ArrayList<>();
        if (block == null) {
            closeGroup(saved, touched);
            return touched;
        }
        RecordView record = new RecordView();
        RowDecoder decoder = new RowDecoder();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            if (open == null || !record.hasKeyOf(openKey)) {
                closeGroup(saved, touched);
                open = groups.newRow();
                open.readKey(new KeyDecoder(record.array(), record.keyStart()));
                openKey.moveTo(block.array(), at);
            }
            if (GroupRecords.table(record, decoder) < 0) {
                records.fold(record, open);
                openIsTouched = true;
            } else {
                open.read(decoder);
                openWasSaved = true;
            }
        }
        return touched;
    }

    private void closeGroup(Sink<G> saved, List<Touched<G>> touched) {
        if (open != null) {
            saved.accept(open);
            if (openIsTouched) {
                touched.add(new Touched<>(open, openWasSaved ? RowType.UPDATE : RowType.INSERT));
            }
        }
        open = null;
        openWasSaved = false;
        openIsTouched = false;
    }
}
