package io.powerlift.runtime.store;

import java.util.Arrays;

/** Records in the heap, in the order of their arrival. An address is a page's number and an offset in it. */
final class Pages {
    private static final int OFFSET_BITS = 22;
    private static final int SMALLEST = 1 << 12;
    /** Leaves room for the array's header, so that a large page fills whole regions of G1, which never moves it. */
    private static final int ARRAY_HEADER = 64;

    /** Three reads cover so many bytes, whichever cache lines they lie in. */
    private static final int LONGEST_REACH = 128;

    private final Workspace workspace;
    private byte[][] arrays = new byte[8][];
    private int[] ends = new int[8];
    private int pageCount;
    private long recordCount;
    private long size;
    private long capacity;

    /** How far a record likely reaches. */
    private int reach;

    Pages(Workspace workspace) {
        this.workspace = workspace;
    }

    static long address(int page, int offset) {
        return ((long) page << OFFSET_BITS) | offset;
    }

    static int page(long address) {
        return (int) (address >>> OFFSET_BITS);
    }

    static int offset(long address) {
        return (int) address & ((1 << OFFSET_BITS) - 1);
    }

    byte[] array(int page) {
        return arrays[page];
    }

    int end(int page) {
        return ends[page];
    }

    int pageCount() {
        return pageCount;
    }

    long capacity() {
        return capacity;
    }

    /** The size for a new page that must hold this record. Pages grow, so that small jobs stay small. */
    int nextPageSize(int recordSize) {

        return Math.max(
                recordSize,
                (int) Math.min(largestPage(), (long) SMALLEST << Math.min(2 * pageCount, 20)) - ARRAY_HEADER);
    }

    /** No page is larger, unless it holds a single record. */
    long largestPage() {
        return Math.max(SMALLEST, Math.min(1 << OFFSET_BITS, Long.highestOneBit(workspace.share() / 8)));
    }

    void addPage(int bytes) {
        if (pageCount == arrays.length) {
            arrays = Arrays.copyOf(arrays, 2 * pageCount);
            ends = Arrays.copyOf(ends, 2 * pageCount);
        }
        arrays[pageCount++] = new byte[bytes];
        capacity += bytes;
    }

    /** Copies as many records as fit into the last page, and gives the start of the first that did not. */
    int fill(byte[] records, int from, int to) {
        if (pageCount == 0) {
            return from;
        }
        int page = pageCount - 1;
        int room = arrays[page].length - ends[page];
        int at = from;
        while (at < to) {
            int next = at + RecordView.size(records, at);
            if (next - from > room) {
                break;
            }
            at = next;
            recordCount++;
        }
        System.arraycopy(records, from, arrays[page], ends[page], at - from);
        ends[page] += at - from;
        size += at - from;
        reach = (int) Math.min(LONGEST_REACH, size / Math.max(1, recordCount) + Long.BYTES);
        return at;
    }

    /** Brings a record into the processor's cache, if there is any. The result means nothing. */
    int touch(long address) {
        if (pageCount == 0) {
            return 0;
        }
        byte[] page = arrays[page(address)];
        int offset = offset(address);
        int last = Math.min(offset + reach, page.length - 1);
        return page[offset] + page[(offset + last) >>> 1] + page[last];
    }

    long recordCount() {
        return recordCount;
    }

    /** The bytes of all records. */
    long size() {
        return size;
    }
}
