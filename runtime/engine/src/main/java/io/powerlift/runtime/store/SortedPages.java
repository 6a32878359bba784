package io.powerlift.runtime.store;

import io.powerlift.runtime.store.SortedPage.Stretch;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Octets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The records of pages in key order. Reading records at random from a large heap costs more than sorting them twice in
 * the processor's cache. So each page is sorted where it lies, and each block then takes the next stretch of every page,
 * up to one common limit, and sorts those.
 */
final class SortedPages implements Blocks {
    /** Blocks grow with the number of pages, so that a stretch is worth fetching. */
    private static final int MEAN_STRETCH = 2 << 10;

    /** At worst, sorting a page takes so many times its size. */
    private static final int SORT_SPACE = 4;

    private final List<SortedPage> pages = new ArrayList<>();
    private final Queue<SortedPage> byLimit = new PriorityQueue<>();
    private final Queue<RadixSort> spareSorts = new ConcurrentLinkedQueue<>();
    private final boolean distinct;
    private @Nullable RecordView lastLimit;

    SortedPages(Pages unsorted, boolean distinct, Workspace workspace) {
        this.distinct = distinct;
        for (int page = 0; page < unsorted.pageCount(); page++) {
            pages.add(new SortedPage(unsorted, page));
        }
        long room = workspace.share() / SORT_SPACE / unsorted.largestPage();
        int threads = unsorted.size() < SIZE ? 1 : (int) Math.max(1, Math.min(workspace.threads(), room));
        Turns.<SortedPage>run(threads, new ArrayDeque<>(pages)::poll, () -> {
            RadixSort sort = new RadixSort();
            return (page, awaitTurn) -> page.sort(sort);
        });
        for (SortedPage page : pages) {
            offer(page);
        }
    }

    private void offer(SortedPage page) {
        if (page.offersLimit()) {
            byLimit.add(page);
        }
    }

    @Override
    public @Nullable Supplier<Bytes> next() {
        if (byLimit.isEmpty()) {
            return null;
        }
        long wanted = Math.max(SIZE, (long) pages.size() * MEAN_STRETCH);
        SortedPage last;
        RecordView limit;
        do {
            last = byLimit.remove();
            limit = last.limit();
            wanted -= last.pass();
            offer(last);
        } while (wanted > 0 && !byLimit.isEmpty());
        List<Stretch> stretches = new ArrayList<>();
        for (SortedPage page : pages) {
            stretches.add(page.takeUpTo(limit, last));
        }
        RecordView before = lastLimit;
        lastLimit = limit;
        return () -> distinct ? withoutRepeats(merge(stretches), before) : merge(stretches);
    }

    private Bytes merge(List<Stretch> stretches) {
        RadixSort spare = spareSorts.poll();
        RadixSort sort = spare == null ? new RadixSort() : spare;
        int size = 0;
        for (Stretch stretch : stretches) {
            sort.add(stretch.array(), stretch.from(), stretch.to());
            size += stretch.to() - stretch.from();
        }
        Bytes sorted = new Bytes(size + Octets.SPARE);
        sort.drainTo(sorted.array());
        sorted.setSize(size);
        spareSorts.add(sort);
        return sorted;
    }

    private static Bytes withoutRepeats(Bytes sorted, @Nullable RecordView before) {
        Bytes kept = new Bytes(sorted.size() + Octets.SPARE);
        RecordView record = new RecordView();
        RecordView previous = before;
        for (int at = 0; at < sorted.size(); at = record.end()) {
            record.moveTo(sorted.array(), at);
            if (previous == null || record.compareKey(previous) != 0) {
                record.appendTo(kept);
                previous = record.pin();
            }
        }
        return kept;
    }
}
