package io.powerlift.runtime.store;

import java.util.Arrays;

/**
 * A page that is sorted where it lies, and then taken stretch by stretch. Every few kilobytes it offers a record as a
 * limit, and pages compare by that. Of equal keys, those of an earlier page come first.
 */
final class SortedPage implements Comparable<SortedPage> {
    private static final int STRIDE = 8 << 10;

    private final int number;
    private final byte[] array;
    private final int end;
    private final RecordView limit = new RecordView();

    /** Where the limits start. The last is the page's last record. */
    private int[] limits = {};

    private int limitsPassed;

    /** The end of the last limit that was passed. */
    private int passed;

    private int taken;

    /** Consecutive records. */
    record Stretch(byte[] array, int from, int to) {}

    SortedPage(Pages pages, int number) {
        this.number = number;
        array = pages.array(number);
        end = pages.end(number);
    }

    void sort(RadixSort sort) {
        sort.add(array, 0, end);
        sort.drainTo(array);
        int[] found = new int[end / STRIDE + 1];
        int count = 0;
        for (int at = 0, last = 0; at < end; ) {
            int next = at + RecordView.size(array, at);
            if (next - last >= STRIDE || next == end) {
                found[count++] = at;
                last = next;
            }
            at = next;
        }
        limits = Arrays.copyOf(found, count);
    }

    /** Offers the next limit, if there is one. */
    boolean offersLimit() {
        if (limitsPassed < limits.length) {
            limit.moveTo(array, limits[limitsPassed]);
        }
        return limitsPassed < limits.length;
    }

    RecordView limit() {
        return limit.pin();
    }

    /** Passes the limit on offer, and gives the bytes since the one before. */
    int pass() {
        int before = passed;
        passed = limit.end();
        limitsPassed++;
        return passed - before;
    }

    /** Takes the records that are left, up to the highest limit that any page has passed. */
    Stretch takeUpTo(RecordView highest, SortedPage itsPage) {
        int from = taken;
        boolean takesTies = number < itsPage.number;
        RecordView record = new RecordView();
        for (taken = Math.max(taken, passed); taken < end; taken = record.end()) {
            record.moveTo(array, taken);
            int order = record.compareKey(highest);
            if (order > 0 || (order == 0 && !takesTies)) {
                break;
            }
        }
        return new Stretch(array, from, taken);
    }

    @Override
    public int compareTo(SortedPage other) {
        int order = limit.compareKey(other.limit);
        return order != 0 ? order : Integer.compare(number, other.number);
    }
}
