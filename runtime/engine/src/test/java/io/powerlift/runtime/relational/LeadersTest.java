package io.powerlift.runtime.relational;

import static org.assertj.core.api.Assertions.assertThat;

import io.powerlift.runtime.store.KeyDecoder;
import io.powerlift.runtime.store.KeyOrder;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LeadersTest {
    private record Entry(long key, String text) {}

    @Test
    void sortingWhatComesOutGivesTheBestRecordsWithTiesInOrderWhateverTheirSizes() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int most = 1 + random.nextInt(40);
            List<Entry> entries = new ArrayList<>();
            for (int i = 1 + random.nextInt(200); i > 0; i--) {
                entries.add(new Entry(
                        random.nextInt(30), i + "x".repeat(random.nextInt(random.nextInt(50) == 0 ? 900 : 40))));
            }

            Leaders leaders = new Leaders(record(entries.get(0)));
            Bytes out = new Bytes(0);
            for (int i = 0; i < entries.size(); i++) {
                leaders.offer(record(entries.get(i)), i, most, out);
            }
            leaders.drainTo(out);

            assertThat(best(read(out), most)).isEqualTo(best(entries, most));
        }
    }

    private static List<Entry> best(List<Entry> entries, int most) {
        return entries.stream()
                .sorted(Comparator.comparingLong(Entry::key))
                .limit(most)
                .toList();
    }

    private static RecordView record(Entry entry) {
        RecordWriter writer = new RecordWriter(KeyOrder.NATURAL, 0);
        writer.key().integer(entry.key());
        writer.value().string(Text.of(entry.text()));
        writer.end();
        RecordView record = new RecordView();
        record.moveTo(writer.block().array(), 0);
        return record;
    }

    private static List<Entry> read(Bytes block) {
        List<Entry> entries = new ArrayList<>();
        RecordView record = new RecordView();
        RowDecoder value = new RowDecoder();
        for (int at = 0; at < block.size(); at = record.end()) {
            record.moveTo(block.array(), at);
            value.moveToValue(record);
            entries.add(new Entry(
                    new KeyDecoder(block.array(), record.keyStart()).integer(), String.valueOf(value.string())));
        }
        return entries;
    }
}
