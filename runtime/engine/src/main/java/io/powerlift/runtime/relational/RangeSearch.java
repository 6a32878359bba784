package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.LookupOptions.Comparison;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.Keys;
import io.powerlift.runtime.store.Longs;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Bytes;

/**
 * One thread's search of a {@link RangeTree}. A binary search on the first inequality narrows the range of the equalities.
 * The tree serves the second, or another binary search if its values are in order too. Further terms are tested row by row.
 */
final class RangeSearch implements LookupIndex.Search {
    private static final long NONE = -1;

    private final RangeTree tree;
    private final Comparison[] terms;
    private final int equalities;
    private final long leaves;
    private final boolean backwards;
    private final RecordView match;
    private final RowDecoder decoder = new RowDecoder();
    private final int[] termStarts;
    private byte[] key = {};
    private long from;
    private long to;

    RangeSearch(RangeTree tree, boolean backwards, RecordView match) {
        this.tree = tree;
        this.backwards = backwards;
        this.match = match;
        terms = tree.terms;
        equalities = tree.equalities;
        leaves = tree.leaves;
        termStarts = new int[terms.length + 1];
    }

    @Override
    public boolean find(Bytes input) {
        key = input.array();
        for (int i = 0; i < terms.length; i++) {
            termStarts[i + 1] = Keys.valueEnd(key, termStarts[i]);
        }
        if (tree.rangeIndex.find(key, 0, termStarts[equalities], match) == HashIndex.NONE) {
            to = from;
            return false;
        }
        decoder.moveToValue(match);
        from = decoder.integer();
        to = decoder.integer();
        if (equalities < terms.length && RangeTree.isBound(terms[equalities])) {
            narrow(equalities, tree.firstWords);
        }
        if (tree.risesTogether) {
            narrow(equalities + 1, tree.secondWords);
        }
        return findNext();
    }

    /** Keeps the rows for which an inequality holds. They must be in its order. */
    private void narrow(int term, Longs words) {
        boolean matchesFirst = RangeTree.wantsLow(terms[term]);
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
            if (tree.hasSecondBound && !tree.risesTogether && (row = skipToCandidate(row)) == NONE) {
                to = from;
                return false;
            }
            if (backwards) {
                to = row;
            } else {
                from = row + 1;
            }
            if (holdsAll(tree.load(leaves + row, match))) {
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
            if (tree.nodes.get(node) != RecordStore.END && holds(node, equalities + 1, tree.secondWords, word)) {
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
            boolean settled =
                    term == equalities ? RangeTree.isBound(terms[term]) : term == equalities + 1 && tree.hasSecondBound;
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
        return order == 0 ? holds(tree.load(node, match), term) : accepts(term, order);
    }

    private boolean holds(RecordView record, int term) {
        return accepts(term, RangeTree.compare(record, term, key, termStarts[term], termStarts[term + 1]));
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
