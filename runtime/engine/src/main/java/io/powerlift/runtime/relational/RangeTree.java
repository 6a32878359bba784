package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.LookupOptions.Comparison;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.Keys;
import io.powerlift.runtime.store.Longs;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;

/**
 * Sorted rows, laid out for a {@link RangeSearch}. A hash of the equalities gives a range of rows. For the second
 * inequality, a tree holds the most promising row of each span, so spans that cannot match are skipped whole.
 */
final class RangeTree implements AutoCloseable {
    final Comparison[] terms;
    final int equalities;
    final boolean hasSecondBound;

    /** For each value of the equalities, the numbers of its first row and of the row after its last. */
    final HashIndex rangeIndex;

    /** Addresses. The leaves are the rows in order; node n has the children 2n and 2n + 1. */
    final Longs nodes;

    final long leaves;

    /** The first eight bytes of each leaf's first inequality, and of each node's second. They settle most comparisons. */
    final Longs firstWords;

    final Longs secondWords;

    /** Whether the second inequality's values rise with the first's, as those of bands and of versions do. */
    final boolean risesTogether;

    private final Workspace workspace;
    private final RecordStore rows;
    private final RecordStore ranges;

    /** It takes over the rows, which are sealed. */
    RangeTree(Workspace workspace, LookupOptions options, RecordStore rows) {
        this.workspace = workspace;
        this.rows = rows;
        terms = options.terms().toArray(new Comparison[0]);
        equalities = countEqualities(terms);
        hasSecondBound = terms.length > equalities + 1 && isBound(terms[equalities + 1]);
        long count = rows.count();
        leaves = Long.highestOneBit(2 * Math.max(count, 1) - 1);
        nodes = new Longs(workspace, 2 * leaves);
        listLeaves();
        ranges = new RecordStore(workspace);
        rangeIndex = indexRanges(count);
        firstWords = equalities < terms.length ? words(equalities, leaves) : new Longs(workspace, 0);
        risesTogether = hasSecondBound && secondBoundRises(count);
        if (hasSecondBound) {
            buildTree();
        }
        secondWords = hasSecondBound ? words(equalities + 1, 1) : new Longs(workspace, 0);
    }

    private static int countEqualities(Comparison[] terms) {
        int count = 0;
        while (count < terms.length && terms[count] == Comparison.EQUAL) {
            count++;
        }
        return count;
    }

    static boolean isBound(Comparison term) {
        return term != Comparison.EQUAL && term != Comparison.NOT_EQUAL;
    }

    static boolean wantsLow(Comparison term) {
        return term == Comparison.LESS || term == Comparison.LESS_OR_EQUAL;
    }

    private void listLeaves() {
        long address = rows.first();
        for (long row = 0; row < leaves; row++) {
            nodes.set(leaves + row, address);
            address = address == RecordStore.END ? address : rows.after(address);
        }
    }

    /** The start of a term's value for the nodes from this one on. */
    private Longs words(int term, long firstNode) {
        Longs words = new Longs(workspace, 2 * leaves);
        RecordView record = new RecordView();
        for (long node = firstNode; node < 2 * leaves; node++) {
            if (nodes.get(node) != RecordStore.END) {
                int at = termStart(load(node, record), term);
                words.set(node, Words.prefix(record.array(), at, Keys.valueEnd(record.array(), at) - at));
            }
        }
        return words;
    }

    private HashIndex indexRanges(long count) {
        RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 256);
        RecordView first = new RecordView();
        RecordView other = new RecordView();
        long to = 0;
        while (to < count) {
            long from = to;
            rows.load(nodes.get(leaves + from), first);
            int size = termStart(first, equalities) - first.keyStart();
            do {
                to++;
            } while (to < count && startsAlike(first, load(leaves + to, other), size));
            writer.copyKey(first.array(), first.keyStart(), size);
            FieldWriter value = writer.value();
            value.integer(from);
            value.integer(to);
            writer.end();
            if (to == count || writer.block().size() > Blocks.SIZE) {
                ranges.add(writer.block());
                writer.block().setSize(0);
            }
        }
        ranges.seal();
        return new HashIndex(workspace, ranges, HashIndex.Keep.FIRST);
    }

    private static boolean startsAlike(RecordView a, RecordView b, int size) {
        return b.keySize() >= size && Words.compare(a.array(), a.keyStart(), b.array(), b.keyStart(), size) == 0;
    }

    private boolean secondBoundRises(long count) {
        RecordView before = new RecordView();
        RecordView row = new RecordView();
        for (long node = leaves + 1; node < leaves + count; node++) {
            int at = termStart(load(node, row), equalities + 1);
            if (startsAlike(row, load(node - 1, before), termStart(row, equalities) - row.keyStart())
                    && compare(before, equalities + 1, row.array(), at, Keys.valueEnd(row.array(), at)) > 0) {
                return false;
            }
        }
        return true;
    }

    private void buildTree() {
        int term = equalities + 1;
        RecordView left = new RecordView();
        RecordView right = new RecordView();
        for (long node = leaves - 1; node > 0; node--) {
            long best = 2 * node;
            if (nodes.get(best + 1) != RecordStore.END) {
                int at = termStart(load(best + 1, right), term);
                int order = compare(load(best, left), term, right.array(), at, Keys.valueEnd(right.array(), at));
                best += (order > 0) == wantsLow(terms[term]) ? 1 : 0;
            }
            nodes.set(node, nodes.get(best));
        }
    }

    RecordView load(long node, RecordView record) {
        rows.load(nodes.get(node), record);
        return record;
    }

    private static int termStart(RecordView record, int term) {
        int at = record.keyStart();
        for (int i = 0; i < term; i++) {
            at = Keys.valueEnd(record.array(), at);
        }
        return at;
    }

    static int compare(RecordView record, int term, byte[] value, int from, int to) {
        int at = termStart(record, term);
        return Words.compare(record.array(), at, value, from, Math.min(to - from, record.keyEnd() - at));
    }

    @Override
    public void close() {
        rows.close();
        ranges.close();
        nodes.close();
        firstWords.close();
        secondWords.close();
        rangeIndex.close();
    }
}
