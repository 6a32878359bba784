package io.powerlift.runtime.spark;

import io.powerlift.runtime.spark.shuffle.KeySample;
import io.powerlift.runtime.spark.task.TaskReport;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/** What the tasks of one job gave. Their reports are on the driver, and their pieces stay with Spark. */
final class Results {
    final List<TaskReport> reports;

    private final JavaRDD<Serializable> checked;

    /** Runs the job. */
    Results(Cluster cluster, String origin, JavaRDD<Serializable> tasks) {
        JavaRDD<Serializable> kept = cluster.keep(tasks);
        reports = cluster.collect(
                origin, kept.filter(result -> result instanceof TaskReport).map(result -> (TaskReport) result));
        long[] checksums = reports.stream().mapToLong(TaskReport::checksum).toArray();
        // Spark works out again what it loses, and the driver has already counted the first attempt.
        checked = kept.map(result -> {
            if (result instanceof TaskReport report && report.checksum() != checksums[report.partition()]) {
                throw new IOException(
                        "Spark lost a task's rows of " + origin + ", and they were not the same the second time."
                                + " A table may have changed, or given rows with equal keys in another order. Run the session again.");
            }
            return result;
        });
    }

    JavaRDD<Piece> pieces() {
        return checked.filter(result -> result instanceof Piece).map(result -> (Piece) result);
    }

    JavaRDD<byte[]> blocks(int channel) {
        return pieces().filter(piece -> piece.channel() == channel).map(Piece::bytes);
    }

    List<KeySample> samples(int channel) {
        return reports.stream()
                .flatMap(report -> Stream.ofNullable(report.samples().get(channel)))
                .toList();
    }

    /** The whole tapes of tasks that gave nothing else. */
    JavaRDD<byte[]> tapes() {
        return checked.map(result -> result instanceof Piece piece ? piece.bytes() : ((TaskReport) result).lastPiece());
    }
}
