package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import java.util.Arrays;

/**
 * A stable sort of as many records as fit in a processor's cache, most significant digit first. It moves only a start and
 * eight bytes of key for each record, skips the bits that a range shares, and fetches the next eight bytes only where the
 * first tie. It serves one thread, for one sort after another.
 */
final class RadixSort {
    private static final int INSERTION_LIMIT = 24;
    private static final int DIGIT_BITS = 11;

    private final Bytes records = new Bytes(0);
    private long[] words = {};
    private int[] starts = {};
    private long[] spareWords = {};
    private int[] spareStarts = {};

    /** Where each bucket of the range in hand starts. */
    private final int[] bounds = new int[(1 << DIGIT_BITS) + 2];

    /** The ranges still to be sorted, each as its start, end and depth. Recursion would be compiled again at each level. */
    private int[] pending = new int[3 * INSERTION_LIMIT];

    private int pendingSize;
    private int longestKey;

    /** Copies the records between two indexes. */
    void add(byte[] array, int from, int to) {
        records.reserve(to - from + Octets.SPARE);
        records.add(array, from, to - from);
    }

    /** Moves the records to the start of the array, in key order. */
    void drainTo(byte[] target) {
        int count = list();
        schedule(0, count, 0);
        while (pendingSize > 0) {
            pendingSize -= 3;
            split(pending[pendingSize], pending[pendingSize + 1], pending[pendingSize + 2]);
        }
        copy(count, target);
        records.setSize(0);
    }

    private int list() {
        byte[] array = records.array();
        int count = 0;
        int longest = 0;
        for (int at = 0; at < records.size(); at += RecordView.size(array, at)) {
            if (count == words.length) {
                grow(count, at);
            }
            int keySize = RecordView.keySize(array, at);
            longest = Math.max(longest, keySize);
            words[count] = Words.prefix(array, at + RecordView.HEADER, keySize);
            starts[count++] = at;
        }
        longestKey = longest;
        return count;
    }

    /** Guesses the number of records from how many lie in so many bytes. */
    private void grow(int count, int bytes) {
        long guess = bytes == 0 ? 0 : (long) count * records.size() / bytes;
        int length = (int) (guess + guess / 8) + 64;
        words = Arrays.copyOf(words, length);
        starts = Arrays.copyOf(starts, length);
        spareWords = new long[length];
        spareStarts = new int[length];
    }

    private void copy(int count, byte[] target) {
        byte[] array = records.array();
        int[] sizes = spareStarts;
        for (int from = 0, at = 0; from < count; from += Prefetcher.BATCH) {
            int to = Math.min(count, from + Prefetcher.BATCH);
            // In a loop of their own, the waits for the records overlap.
            for (int i = from; i < to; i++) {
                sizes[i] = RecordView.size(array, starts[i]);
            }
            for (int i = from; i < to; at += sizes[i++]) {
                System.arraycopy(array, starts[i], target, at, sizes[i]);
            }
        }
    }

    private void schedule(int from, int to, int depth) {
        if (to - from > 1) {
            pending = pendingSize < pending.length ? pending : Arrays.copyOf(pending, 2 * pendingSize);
            pending[pendingSize++] = from;
            pending[pendingSize++] = to;
            pending[pendingSize++] = depth;
        }
    }

    /** Takes one step in a range whose keys share their first {@code depth} bytes, and whose words hold the next eight. */
    private void split(int from, int to, int depth) {
        long differing = differingBits(from, to);
        if (differing == 0) {
            if (refill(from, to, depth + Long.BYTES)) {
                schedule(from, to, depth + Long.BYTES);
            }
        } else if (to - from <= INSERTION_LIMIT) {
            finish(from, to, depth);
        } else {
            finishBuckets(distribute(from, to, differing), depth);
        }
    }

    private long differingBits(int from, int to) {
        long first = words[from];
        long differing = 0;
        for (int i = from + 1; i < to; i++) {
            differing |= words[i] ^ first;
        }
        return differing;
    }

    /** False if the keys have ended. None is the start of another, so they end together. */
    private boolean refill(int from, int to, int depth) {
        byte[] array = records.array();
        for (int i = from; i < to; i++) {
            int left = RecordView.keySize(array, starts[i]) - depth;
            if (left <= 0) {
                return false;
            }
            words[i] = Words.prefix(array, starts[i] + RecordView.HEADER + depth, left);
        }
        return true;
    }

    /** Orders a range by its highest differing bits, and gives the number of buckets. */
    private int distribute(int from, int to, long differing) {
        // One or two buckets for each record.
        int bits = Math.min(DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(to - from));
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        int mask = (1 << bits) - 1;
        // A digit is counted two places up. The sums put its start one place up, and scattering moves that on to its
        // end.
        Arrays.fill(bounds, 0, mask + 3, 0);
        for (int i = from; i < to; i++) {
            bounds[((int) (words[i] >>> shift) & mask) + 2]++;
        }
        bounds[0] = from;
        bounds[1] = from;
        for (int i = 2; i < mask + 3; i++) {
            bounds[i] += bounds[i - 1];
        }
        scatter(from, to, shift, mask);
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareStarts, from, starts, from, to - from);
        return mask + 1;
    }

    private void scatter(int from, int to, int shift, int mask) {
        for (int i = from; i < to; i++) {
            int place = bounds[((int) (words[i] >>> shift) & mask) + 1]++;
            spareWords[place] = words[i];
            spareStarts[place] = starts[i];
        }
    }

    /** Neighbouring small buckets are finished together, since the end of each short loop would be guessed wrong. */
    private void finishBuckets(int count, int depth) {
        int small = bounds[0];
        for (int i = 0; i < count; i++) {
            if (bounds[i + 1] - bounds[i] > INSERTION_LIMIT) {
                finish(small, bounds[i], depth);
                schedule(bounds[i], bounds[i + 1], depth);
                small = bounds[i + 1];
            }
        }
        finish(small, bounds[count], depth);
    }

    /** For a range in which no record is far from its place. */
    private void finish(int from, int to, int depth) {
        insertionSort(from, to);
        if (depth + Long.BYTES < longestKey) {
            scheduleTies(from, to, depth);
        }
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int start = starts[i];
            int place = i;
            for (; place > from && words[place - 1] + Long.MIN_VALUE > word + Long.MIN_VALUE; place--) {
                words[place] = words[place - 1];
                starts[place] = starts[place - 1];
            }
            words[place] = word;
            starts[place] = start;
        }
    }

    private void scheduleTies(int from, int to, int depth) {
        int tieStart = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || words[i] != words[tieStart]) {
                schedule(tieStart, i, depth);
                tieStart = i;
            }
        }
    }
}
