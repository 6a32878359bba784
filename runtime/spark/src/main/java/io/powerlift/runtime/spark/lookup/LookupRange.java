package io.powerlift.runtime.spark.lookup;

import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.relational.LookupCache;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.spark.graph.Edge;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import io.powerlift.runtime.spark.wire.Workspaces;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.Keys;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;

/** Answers the questions about one range of a lookup's equalities, with the cache that one machine would search. */
public final class LookupRange {
    private final Bytes key = new Bytes(64);
    private final RecordWriter out = new RecordWriter(KeyOrder.NATURAL, 1 << 12);
    private final Lookup<Row> search;
    private final Row row;
    private final Spool spool;

    private LookupRange(LookupCache cache, Row row, Spool spool) {
        this.row = row;
        this.spool = spool;
        search = cache.newView(key, () -> {});
    }

    /**
     * Gives blocks of answers, each on the channel of the task that asked.
     *
     * @param rows the edge of the lookup's rows
     * @param records those of the range, in the order in which they were read
     * @param questions blocks, each from one task
     */
    public static Iterator<Piece> answer(Edge rows, Iterator<byte[]> records, Iterator<byte[]> questions) {
        if (!questions.hasNext()) {
            return Collections.emptyIterator();
        }
        Vertex lookup = Objects.requireNonNull(rows.consumer);
        try (Workspace workspace = Workspaces.open();
                LookupCache cache = new LookupCache(lookup.name, lookup.options(LookupOptions.class), workspace)) {
            records.forEachRemaining(block -> cache.add(Spool.block(block)));
            cache.seal();
            Spool spool = new Spool(workspace);
            questions.forEachRemaining(new LookupRange(cache, rows.layout().newRow(), spool)::answerAll);
            return spool.pieces().iterator();
        }
    }

    /** How many of a key's bytes belong to the equalities. Rows that differ in those never match the same search. */
    public static int equalitiesSize(LookupOptions options, byte[] key, int start) {
        int end = start;
        for (LookupOptions.Comparison term : options.terms()) {
            end = term == LookupOptions.Comparison.EQUAL ? Keys.valueEnd(key, end) : end;
        }
        return end - start;
    }

    private void answerAll(byte[] questions) {
        RecordView question = new RecordView();
        RowDecoder asker = new RowDecoder();
        for (int at = 0; at < questions.length; at = question.end()) {
            question.moveTo(questions, at);
            key.setSize(0);
            key.add(questions, question.keyStart(), question.keySize());
            answerKey();
            if (out.block().size() >= Blocks.SIZE || question.end() == questions.length) {
                asker.moveToValue(question);
                spool.add(
                        (int) asker.integer(), out.block().array(), out.block().size());
                out.block().setSize(0);
            }
        }
    }

    private void answerKey() {
        out.copyKey(key.array(), 0, key.size());
        FieldWriter value = out.value();
        try {
            for (boolean found = search.find(row); found; found = search.findNext(row)) {
                Answer.MATCH.write(value);
                row.write(value);
            }
        } catch (RowError error) {
            Answer.ERROR.write(value);
            value.string(Text.of(String.valueOf(error.getMessage())));
            row.write(value);
        }
        Answer.END.write(value);
        out.end();
    }
}
