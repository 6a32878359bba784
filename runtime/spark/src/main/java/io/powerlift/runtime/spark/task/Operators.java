package io.powerlift.runtime.spark.task;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.flow.SortOptions;
import io.powerlift.runtime.relational.Aggregation;
import io.powerlift.runtime.relational.CompleteGroups;
import io.powerlift.runtime.relational.DeleteRule;
import io.powerlift.runtime.relational.GroupRecords;
import io.powerlift.runtime.relational.Grouping;
import io.powerlift.runtime.relational.JoinProbe;
import io.powerlift.runtime.relational.LookupCache;
import io.powerlift.runtime.relational.RankedRows;
import io.powerlift.runtime.relational.Ranking;
import io.powerlift.runtime.relational.SortedRows;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.graph.Vertex;
import io.powerlift.runtime.spark.lookup.LookupRange;
import io.powerlift.runtime.spark.wire.Spool;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.value.Bytes;
import java.util.Iterator;
import java.util.function.Supplier;

/** Wires the operators of {@code runtime.relational} to both sides of a shuffle. */
final class Operators {

    private Operators() {}

    /** Writes a row's record, and gives the size of the key that chooses its range, or else {@link GroupRecords#SKIPPED}. */
    interface Encoding {
        int write(Row row);
    }

    static KeyOrder keyOrder(Vertex operator) {
        return switch (operator.kind) {
            case SORT -> SortedRows.keyOrder(operator.options(SortOptions.class));
            case JOIN -> JoinProbe.keyOrder(operator.options(JoinOptions.class));
            case LOOKUP -> LookupCache.keyOrder(operator.options(LookupOptions.class));
            default -> KeyOrder.NATURAL;
        };
    }

    static Encoding encoding(
            Vertex operator, Cursor cursor, SessionContext session, RowType sourceRowType, RecordWriter out) {
        if (operator.kind == Vertex.Kind.AGGREGATE) {
            DeleteRule deletes = new DeleteRule(operator.name, operator.output().layout(), sourceRowType);
            return row -> GroupRecords.write((KeyedRow) row, cursor.rowType(), deletes, out);
        } else if (operator.kind == Vertex.Kind.RANK) {
            KeyEncoder ranks = new Ranking(operator.options(RankOptions.class), session).newRankEncoder(out);
            return row -> Ranking.write((RankedRow) row, cursor.rowType(), out, ranks);
        } else if (operator.kind == Vertex.Kind.SORT) {
            return row -> SortedRows.write((KeyedRow) row, cursor.rowType(), out);
        } else if (operator.kind == Vertex.Kind.LOOKUP) {
            LookupOptions options = operator.options(LookupOptions.class);
            return row -> {
                int keyStart = out.block().size() + RecordView.HEADER;
                out.add((KeyedRow) row);
                return LookupRange.equalitiesSize(options, out.block().array(), keyStart);
            };
        }
        return row -> {
            int start = out.block().size();
            out.add((KeyedRow) row);
            return RecordView.keySize(out.block().array(), start);
        };
    }

    /** A Joiner's records are its output, keyed by their place in it. */
    static void read(Iterator<byte[]> blocks, Origin.Site site) {
        Vertex operator = site.vertex();
        switch (operator.kind) {
            case AGGREGATE -> aggregate(blocks, site);
            case RANK -> rank(blocks, site);
            case SORT -> sort(blocks, operator.options(SortOptions.class).distinct(), site);
            default -> sort(blocks, false, site);
        }
    }

    private static void sort(Iterator<byte[]> blocks, boolean distinct, Origin.Site site) {
        try (RecordSorter sorter = new RecordSorter(site.workspace(), distinct)) {
            blocks.forEachRemaining(block -> sorter.add(Spool.block(block)));
            Blocks sorted = sorter.sorted();
            for (Supplier<Bytes> block = sorted.next(); block != null; block = sorted.next()) {
                site.chunks()
                        .accept(new SortedRows<>(block, site.vertex().output().layout()));
            }
        }
    }

    private static void aggregate(Iterator<byte[]> blocks, Origin.Site site) {
        Aggregation<KeyedRow, GroupRow<KeyedRow>> aggregation = new Aggregation<>(
                site.vertex().input().layoutAs(), site.vertex().output().layoutAs(), site.workspace());
        try (Grouping grouping = new Grouping(aggregation::newReducer, site.workspace())) {
            send(new CompleteGroups<>(aggregation, fold(blocks, grouping)), site);
        }
    }

    private static void rank(Iterator<byte[]> blocks, Origin.Site site) {
        Ranking ranking = new Ranking(site.vertex().options(RankOptions.class), site.session());
        Layout<RankedRow> layout = site.vertex().output().layoutAs();
        try (Grouping grouping = new Grouping(ranking::newReducer, site.workspace())) {
            send(new RankedRows<>(ranking, fold(blocks, grouping), layout), site);
        }
    }

    private static void send(Source<?> rows, Origin.Site site) {
        try (rows) {
            for (Chunk<?> chunk = rows.next(); chunk != null; chunk = rows.next()) {
                site.chunks().accept(chunk);
            }
        }
    }

    private static Blocks fold(Iterator<byte[]> blocks, Grouping grouping) {
        blocks.forEachRemaining(block -> {
            grouping.add(Spool.block(block));
            grouping.foldReady();
        });
        return grouping.sorted();
    }
}
