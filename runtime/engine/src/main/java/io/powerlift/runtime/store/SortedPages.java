package io.powerlift.runtime.store;

import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The records of pages in key order. */
final class SortedPages implements Blocks {
    private final Pages pages;
    private final long[] addresses;
    private final boolean distinct;
    private final int recordsPerBlock;
    private int next;

    /** Keeps the compiler from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int checksum;

    SortedPages(Pages pages, boolean distinct, int threads) {
        this.pages = pages;
        this.distinct = distinct;
        addresses = RadixSort.sort(pages, threads);
        recordsPerBlock = (int) (1 + (long) SIZE * addresses.length / (pages.capacity() + 1));
    }

    @Override
    public @Nullable Supplier<Bytes> next() {
        if (next == addresses.length) {
            return null;
        }
        int from = next;
        int to = Math.min(addresses.length, from + recordsPerBlock);
        next = to;
        return () -> gather(from, to);
    }

    private Bytes gather(int from, int to) {
        // Loops this tight have many cache misses in flight at once, and the copying then finds the records at hand.
        int size = 0;
        int touched = 0;
        for (int i = from; i < to; i++) {
            size += RecordView.size(pages.array(Pages.page(addresses[i])), Pages.offset(addresses[i]));
        }
        for (int i = from; i < to; i++) {
            byte[] array = pages.array(Pages.page(addresses[i]));
            int at = Pages.offset(addresses[i]);
            int last = RecordView.size(array, at) - 1;
            touched += array[at + last / 2] + array[at + last];
        }
        checksum = touched;
        Bytes block = new Bytes(size + Octets.SPARE);
        for (int i = from; i < to; i++) {
            if (!distinct || i == 0 || view(i).compareKey(view(i - 1)) != 0) {
                byte[] array = pages.array(Pages.page(addresses[i]));
                int at = Pages.offset(addresses[i]);
                block.add(array, at, RecordView.size(array, at));
            }
        }
        return block;
    }

    private RecordView view(int index) {
        RecordView record = new RecordView();
        record.moveTo(pages.array(Pages.page(addresses[index])), Pages.offset(addresses[index]));
        return record;
    }
}
