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

    /** Copies the records between two indexes. */
    void add(byte[] array, int from, int to) {
        records.reserve(to - from + Octets.SPARE);
        records.add(array, from, to - from);
    }

    /** Moves the records to the start of the array, in key order. */
    void drainTo(byte[] target) {
        int count = list();
        sortRange(0, count, 0);
        copy(count, target);
        records.setSize(0);
    }

    private int list() {
        byte[] array = records.array();
        int count = 0;
        for (int at = 0; at < records.size(); at += RecordView.size(array, at)) {
            if (count == words.length) {
                grow(count, at);
            }
            words[count] = Words.prefix(array, at + RecordView.HEADER, RecordView.keySize(array, at));
            starts[count++] = at;
        }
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

    /** Sorts a range whose keys share their first {@code startDepth} bytes, and whose words hold the next eight. */
    private void sortRange(int start, int end, int startDepth) {
        int from = start;
        int to = end;
        int depth = startDepth;
        while (to - from > 1) {
            long differing = differingBits(from, to);
            if (differing == 0) {
                depth += Long.BYTES;
                if (!refill(from, to, depth)) {
                    return;
                }
            } else if (to - from <= INSERTION_LIMIT) {
                insertionSort(from, to, depth);
                return;
            } else {
                // Going on with the largest bucket here keeps the recursion shallow, however long the keys are.
                int[] bounds = distribute(from, to, differing);
                int largest = sortAllButLargest(bounds, depth);
                from = bounds[largest];
                to = bounds[largest + 1];
            }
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

    /** Orders a range by its highest differing bits. Gives the start of each bucket, and then the end of the last. */
    private int[] distribute(int from, int to, long differing) {
        // Two to four records for each bucket.
        int bits = Math.min(DIGIT_BITS, Integer.numberOfTrailingZeros(Integer.highestOneBit((to - from) / 2)));
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(differing) - bits);
        int mask = (1 << bits) - 1;
        // A digit is counted two places up. The sums put its start one place up, and scattering moves that on to its
        // end.
        int[] bounds = new int[mask + 3];
        for (int i = from; i < to; i++) {
            bounds[((int) (words[i] >>> shift) & mask) + 2]++;
        }
        bounds[0] = from;
        bounds[1] = from;
        for (int i = 2; i < bounds.length; i++) {
            bounds[i] += bounds[i - 1];
        }
        scatter(from, to, shift, mask, bounds);
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareStarts, from, starts, from, to - from);
        return bounds;
    }

    private void scatter(int from, int to, int shift, int mask, int[] bounds) {
        for (int i = from; i < to; i++) {
            int place = bounds[((int) (words[i] >>> shift) & mask) + 1]++;
            spareWords[place] = words[i];
            spareStarts[place] = starts[i];
        }
    }

    private int sortAllButLargest(int[] bounds, int depth) {
        int largest = 0;
        for (int i = 1; i < bounds.length - 1; i++) {
            if (bounds[i + 1] - bounds[i] > bounds[largest + 1] - bounds[largest]) {
                largest = i;
            }
        }
        for (int i = 0; i < bounds.length - 1; i++) {
            if (i != largest && bounds[i + 1] - bounds[i] > 1) {
                sortRange(bounds[i], bounds[i + 1], depth);
            }
        }
        return largest;
    }

    private void insertionSort(int from, int to, int depth) {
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
        int tieStart = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || words[i] != words[tieStart]) {
                if (i - tieStart > 1) {
                    sortRange(tieStart, i, depth);
                }
                tieStart = i;
            }
        }
    }
}
