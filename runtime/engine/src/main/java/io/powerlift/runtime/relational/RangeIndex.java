package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.LookupOptions.Comparison;
import io.powerlift.runtime.flow.LookupOptions.Policy;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.Keys;
import io.powerlift.runtime.store.Longs;
import io.powerlift.runtime.store.RecordSorter;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Serves any condition, from rows sorted by key. A hash of the equalities gives a range of rows, and a binary search on
 * the first inequality narrows it. For the second, a tree holds the most promising row of each span, so spans that
 * cannot match are skipped whole. If its values are in order too, a second binary search serves instead. Further terms are tested row by row.
 */
final class RangeIndex implements LookupIndex {
    private static final long NONE = -1;

    private final Workspace workspace;
    private final Comparison[] terms;
    private final int equalities;
    private final boolean backwards;
    private final boolean hasSecondBound;
    private final RecordSorter sorter;
    private final RecordStore rows;
    /** For each value of the equalities, the numbers of its first row and of the row after its last. */
    private final RecordStore ranges;

    private @Nullable HashIndex rangeIndex;
    /** Addresses. The leaves are the rows in order; node n has the children 2n and 2n + 1. */
    private Longs tree;

    /** The first eight bytes of each leaf's first inequality, and of each node's second. They settle most comparisons. */
    private Longs firstWords;

    private Longs secondWords;
    private long leaves;

    /** Whether the second inequality's values rise with the first's, as those of bands and of versions do. */
    private boolean risesTogether;

    RangeIndex(Workspace workspace, LookupOptions options) {
        this.workspace = workspace;
        terms = options.terms().toArray(new Comparison[0]);
        int count = 0;
        while (count < terms.length && terms[count] == Comparison.EQUAL) {
            count++;
        }
        equalities = count;
        backwards = options.onMultipleMatch() == Policy.LAST;
        hasSecondBound = terms.length > count + 1 && isBound(terms[count + 1]);
        sorter = new RecordSorter(workspace, false);
        rows = new RecordStore(workspace);
        ranges = new RecordStore(workspace);
        tree = new Longs(workspace, 0);
        firstWords = tree;
        secondWords = tree;
    }

    private static boolean isBound(Comparison term) {
        return term != Comparison.EQUAL && term != Comparison.NOT_EQUAL;
    }

    private static boolean wantsLow(Comparison term) {
        return term == Comparison.LESS || term == Comparison.LESS_OR_EQUAL;
    }

    @Override
    public void add(Bytes block) {
        sorter.add(block);
    }

    @Override
    public void seal() {
        sorter.sorted().drainTo(rows::add, workspace.threads());
        sorter.close();
        rows.seal();
        long count = rows.count();
        leaves = Long.highestOneBit(2 * Math.max(count, 1) - 1);
        tree = new Longs(workspace, 2 * leaves);
        long address = rows.first();
        for (long row = 0; row < leaves; row++) {
            tree.set(leaves + row, address);
            address = address == RecordStore.END ? address : rows.after(address);
        }
        indexRanges(count);
        if (equalities < terms.length) {
            firstWords = words(equalities, leaves);
        }
        risesTogether = hasSecondBound && secondBoundRises(count);
        if (hasSecondBound) {
            buildTree();
            secondWords = words(equalities + 1, 1);
        }
    }

    /** The start of a term's value for the nodes from this one on. */
    private Longs words(int term, long firstNode) {
        Longs words = new Longs(workspace, 2 * leaves);
        RecordView record = new RecordView();
        for (long node = firstNode; node < 2 * leaves; node++) {
            if (tree.get(node) != RecordStore.END) {
                int at = termStart(load(node, record), term);
                words.set(node, Words.prefix(record.array(), at, Keys.valueEnd(record.array(), at) - at));
            }
        }
        return words;
    }

    private void indexRanges(long count) {
        RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 256);
        RecordView first = new RecordView();
        RecordView other = new RecordView();
        long to = 0;
        while (to < count) {
            long from = to;
            rows.load(tree.get(leaves + from), first);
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
        rangeIndex = new HashIndex(workspace, ranges, HashIndex.Keep.FIRST);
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
            if (tree.get(best + 1) != RecordStore.END) {
                int at = termStart(load(best + 1, right), term);
                int order = compare(load(best, left), term, right.array(), at, Keys.valueEnd(right.array(), at));
                best += (order > 0) == wantsLow(terms[term]) ? 1 : 0;
            }
            tree.set(node, tree.get(best));
        }
    }

    private RecordView load(long node, RecordView record) {
        rows.load(tree.get(node), record);
        return record;
    }

    private static int termStart(RecordView record, int term) {
        int at = record.keyStart();
        for (int i = 0; i < term; i++) {
            at = Keys.valueEnd(record.array(), at);
        }
        return at;
    }

    private static int compare(RecordView record, int term, byte[] value, int from, int to) {
        int at = termStart(record, term);
        return Words.compare(record.array(), at, value, from, Math.min(to - from, record.keyEnd() - at));
    }

    @Override
    public Search newSearch(RecordView match) {
        return new RangeSearch(Objects.requireNonNull(rangeIndex), match);
    }

    @Override
    public void close() {
        rows.close();
        ranges.close();
        tree.close();
        firstWords.close();
        secondWords.close();
        if (rangeIndex != null) {
            rangeIndex.close();
        }
    }

    private final class RangeSearch implements Search {
        private final HashIndex index;
        private final RecordView match;
        private final RowDecoder decoder = new RowDecoder();
        private final int[] termStarts = new int[terms.length + 1];
        private byte[] key = {};
        private long from;
        private long to;

        RangeSearch(HashIndex index, RecordView match) {
            this.index = index;
            this.match = match;
        }

        @Override
        public boolean find(Bytes input) {
            key = input.array();
            for (int i = 0; i < terms.length; i++) {
                termStarts[i + 1] = Keys.valueEnd(key, termStarts[i]);
            }
            if (index.find(key, 0, termStarts[equalities], match) == HashIndex.NONE) {
                to = from;
                return false;
            }
            decoder.moveToValue(match);
            from = decoder.integer();
            to = decoder.integer();
            if (equalities < terms.length && isBound(terms[equalities])) {
                narrow(equalities, firstWords);
            }
            if (risesTogether) {
                narrow(equalities + 1, secondWords);
            }
            return findNext();
        }

        /** Keeps the rows for which an inequality holds. They must be in its order. */
        private void narrow(int term, Longs words) {
            boolean matchesFirst = wantsLow(terms[term]);
            long word = inputWord(term);
            long low = words.firstNotBelow(word, leaves + from, leaves + to) - leaves;
            // Only among the rows whose words equal the input's does the rest of the value decide.
            long high = low < to && words.get(leaves + low) == word ? to : low;
            while (low < high) {
                long middle = (low + high) >>> 1;
                if (holds(leaves + middle, term, words, word) == matchesFirst) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            if (matchesFirst) {
                to = low;
            } else {
                from = low;
            }
        }

        @Override
        public boolean findNext() {
            while (from < to) {
                long row = backwards ? to - 1 : from;
                if (hasSecondBound && !risesTogether && (row = skipToCandidate(row)) == NONE) {
                    to = from;
                    return false;
                }
                if (backwards) {
                    to = row;
                } else {
                    from = row + 1;
                }
                if (holdsAll(load(leaves + row, match))) {
                    return true;
                }
            }
            return false;
        }

        /** The nearest row of the range for which the second inequality holds. */
        private long skipToCandidate(long row) {
            int nearSide = backwards ? 1 : 0;
            long node = leaves + row;
            int height = 0;
            long word = inputWord(equalities + 1);
            while ((node << height) - leaves < to && ((node + 1) << height) - leaves > from) {
                if (tree.get(node) != RecordStore.END && holds(node, equalities + 1, secondWords, word)) {
                    if (height == 0) {
                        return node - leaves;
                    }
                    node = 2 * node + nearSide;
                    height--;
                } else {
                    if (Long.bitCount(node + 1 - nearSide) == 1) {
                        break; // The node is the last of its level.
                    }
                    node += backwards ? -1 : 1;
                    for (; (node & 1) == nearSide; height++) {
                        node >>>= 1;
                    }
                }
            }
            return NONE;
        }

        private boolean holdsAll(RecordView record) {
            for (int term = equalities; term < terms.length; term++) {
                boolean settled = term == equalities ? isBound(terms[term]) : term == equalities + 1 && hasSecondBound;
                if (!settled && !holds(record, term)) {
                    return false;
                }
            }
            return true;
        }

        private long inputWord(int term) {
            return Words.prefix(key, termStarts[term], termStarts[term + 1] - termStarts[term]);
        }

        private boolean holds(long node, int term, Longs words, long inputWord) {
            int order = Long.compareUnsigned(words.get(node), inputWord);
            return order == 0 ? holds(load(node, match), term) : accepts(term, order);
        }

        private boolean holds(RecordView record, int term) {
            return accepts(term, compare(record, term, key, termStarts[term], termStarts[term + 1]));
        }

        private boolean accepts(int term, int order) {
            return switch (terms[term]) {
                case EQUAL -> order == 0;
                case LESS -> order < 0;
                case LESS_OR_EQUAL -> order <= 0;
                case GREATER -> order > 0;
                case GREATER_OR_EQUAL -> order >= 0;
                case NOT_EQUAL -> order != 0;
            };
        }
    }
}
