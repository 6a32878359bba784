package io.powerlift.runtime.relational;

import io.powerlift.runtime.flow.RankOptions;
import io.powerlift.runtime.flow.SortOptions.Direction;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.RankedRow;
import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.store.KeyEncoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Words;
import io.powerlift.runtime.value.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * A Rank on records. A record's key is its group's and then its rank value, best first, so ranking is a stable sort and
 * a count. The reducer only keeps most rows from reaching that sort.
 */
public final class Ranking {

    private final int count;
    private final KeyOrder rankOrder;
    private final RecordView previous = new RecordView();
    private long place;
    private long rank;

    /** A row that made it, with its RANKINDEX. */
    public record Ranked(RecordView record, long rank) {
        /** Fills the row, and gives the type that it came with. */
        public RowType read(RankedRow row, RowDecoder decoder) {
            decoder.moveToValue(record);
            decoder.integer();
            RowType type = RowType.of(decoder.integer());
            row.read(decoder);
            row.rankIndex = rank;
            return type;
        }
    }

    public Ranking(RankOptions options, SessionContext session) {
        count = session.count("Number of Ranks", options.count(), 1);
        Direction direction = options.top() ? Direction.DESCENDING : Direction.ASCENDING;
        rankOrder = new KeyOrder(List.of(direction), options.top(), options.caseSensitive());
    }

    public KeyEncoder newRankEncoder(RecordWriter out) {
        return new KeyEncoder(out.block(), rankOrder);
    }

    /** Writes a row's record, and gives the size of its group's key. */
    public static int write(RankedRow row, RowType type, RecordWriter out, KeyEncoder rankEncoder) {
        row.writeKey(out.key());
        int groupKeySize = out.keySize();
        row.writeRank(rankEncoder.start());
        FieldWriter value = out.value();
        value.integer(groupKeySize);
        value.integer(type.ordinal());
        row.write(value);
        out.end();
        return groupKeySize;
    }

    public Reducer newReducer() {
        return new LeaderReducer();
    }

    /** Takes the next block in key order, and gives its rows that are among the best of their group. */
    public List<Ranked> rank(Bytes block) {
        List<Ranked> ranked = new ArrayList<>();
        Reducer reducer = newReducer();
        RecordView record = new RecordView();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            int size = reducer.groupKeySize(record);
            boolean sameGroup = place > 0
                    && size <= previous.keySize()
                    && Words.compare(block.array(), record.keyStart(), previous.array(), previous.keyStart(), size)
                            == 0;
            place = sameGroup ? place + 1 : 1;
            if (place <= count) {
                rank = sameGroup && record.compareKey(previous) == 0 ? rank : place;
                ranked.add(new Ranked(record.pin(), rank));
            }
            previous.moveTo(block.array(), at);
        }
        return ranked;
    }

    private final class LeaderReducer implements Reducer {
        private List<Leaders> groups = new ArrayList<>();
        private final RowDecoder decoder = new RowDecoder();
        private long arrivals;
        private long size;

        @Override
        public int groupKeySize(RecordView record) {
            decoder.moveToValue(record);
            return (int) decoder.integer();
        }

        @Override
        public long size() {
            return size;
        }

        @Override
        public int touch(int[] numbers, int length) {
            int sum = 0;
            for (int i = 0; i < length; i++) {
                sum += groups.get(Math.max(numbers[i], 0)).touch();
            }
            return sum;
        }

        @Override
        public void add(int group, RecordView record, Bytes unfolded) {
            if (group == groups.size()) {
                groups.add(new Leaders(record));
                size += Leaders.footprint(count, record);
            }
            if (count > 0) {
                groups.get(group).offer(record, arrivals++, count, unfolded);
            }
        }

        @Override
        public void finish(int group, byte[] key, int at, int keySize, RecordWriter out) {
            groups.get(group).drainTo(out.block());
        }

        @Override
        public void clear() {
            groups = new ArrayList<>();
        }
    }
}
