package io.powerlift.runtime.spark.shuffle;

import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Shuffles blocks of records, not single rows. Each range gets its records in the order in which they were. */
public final class RangeShuffle extends Partitioner {
    /** A block's key holds, from the top, its range, the partition that it comes from and its number there. */
    private static final int RANGE_SHIFT = 48;

    private static final int PARTITION_SHIFT = 26;

    public static final int MOST_RANGES = 1 << (Long.SIZE - 1 - RANGE_SHIFT);

    private final byte[][] bounds;

    private RangeShuffle(byte[][] bounds) {
        this.bounds = bounds;
    }

    public static JavaRDD<byte[]> of(JavaRDD<byte[]> blocks, List<byte[]> bounds) {
        RangeShuffle ranges = new RangeShuffle(bounds.toArray(new byte[0][]));
        return blocks.mapPartitionsWithIndex(ranges::scatter, false)
                .mapToPair(pair -> pair)
                .repartitionAndSortWithinPartitions(ranges)
                .values();
    }

    @Override
    public int numPartitions() {
        return bounds.length + 1;
    }

    @Override
    public int getPartition(Object key) {
        return (int) ((Long) key >>> RANGE_SHIFT);
    }

    private Iterator<Tuple2<Long, byte[]>> scatter(int partition, Iterator<byte[]> blocks) {
        return Stream.iterate((long) partition << PARTITION_SHIFT, order -> blocks.hasNext(), order -> order + 1)
                .flatMap(order -> scatter(blocks.next(), order).stream())
                .iterator();
    }

    private List<Tuple2<Long, byte[]>> scatter(byte[] block, long order) {
        Bytes[] ranges = new Bytes[numPartitions()];
        RecordView record = new RecordView();
        for (int at = 0; at < block.length; at = record.end()) {
            record.moveTo(block, at);
            int range = rangeOf(record);
            if (ranges[range] == null) {
                ranges[range] = new Bytes(block.length / ranges.length + record.size());
            }
            record.appendTo(ranges[range]);
        }
        List<Tuple2<Long, byte[]>> pairs = new ArrayList<>();
        for (int range = 0; range < ranges.length; range++) {
            if (ranges[range] != null) {
                pairs.add(new Tuple2<>((long) range << RANGE_SHIFT | order, ranges[range].toArray()));
            }
        }
        return pairs;
    }

    /** A key that starts with a bound is in that bound's range, which keeps the rows of a Rank's group together. */
    private int rangeOf(RecordView record) {
        int low = 0;
        int high = bounds.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            byte[] bound = bounds[middle];
            int end = record.keyStart() + Math.min(bound.length, record.keySize());
            if (Arrays.compareUnsigned(record.array(), record.keyStart(), end, bound, 0, bound.length) > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
