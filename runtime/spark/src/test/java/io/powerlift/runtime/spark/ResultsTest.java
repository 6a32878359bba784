package io.powerlift.runtime.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.task.TaskReport;
import io.powerlift.runtime.spark.wire.Portable;
import io.powerlift.runtime.spark.wire.Sessions;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ResultsTest {
    private static final AtomicInteger TABLE = new AtomicInteger();

    @Test
    void aTaskThatIsRepeatedMustGiveWhatWasCounted() throws IOException {
        LocalSpark.start();
        SessionContext session = Sessions.answering(
                (method, arguments) -> method.getName().equals("stopRequested") ? (Object) false : "s_test");
        try (Cluster cluster = Cluster.join(Map.of(), session)) {
            var tasks = cluster.spark.parallelize(List.of(0), 1).<Serializable>flatMap(partition -> {
                byte[] rows = {(byte) TABLE.get()};
                var report = new TaskReport(
                        partition,
                        rows[0],
                        Set.of(),
                        Portable.of(List.of()),
                        false,
                        0,
                        rows,
                        Map.of(),
                        Map.of(),
                        List.of());
                return List.<Serializable>of(new Piece(1, rows), report).iterator();
            });
            Results results = new Results(cluster, "SQ", tasks);
            tasks.unpersist(true);

            assertThat(cluster.collect("SQ", results.blocks(1))).hasSize(1);
            TABLE.incrementAndGet();
            assertThatThrownBy(() -> cluster.collect("SQ", results.blocks(1)))
                    .isInstanceOf(SessionFailure.class)
                    .hasMessageContaining("not the same the second time");
        }
    }
}
