package io.powerlift.runtime.spark;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.spark.task.TaskReport;
import io.powerlift.runtime.spark.wire.Entry;
import io.powerlift.runtime.spark.wire.Spool.Piece;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** The tapes of a pipeline's tasks as one source, fetched a stretch at a time. */
final class Playback implements Source<Entry> {
    private static final int PIECES_PER_FETCH = 128;

    private final Cluster cluster;
    private final String origin;
    private final JavaRDD<Piece> pieces;
    private final List<TaskReport> reports;
    private final Deque<byte[]> fetched = new ArrayDeque<>();
    private int task;
    private int piece;

    Playback(Cluster cluster, String origin, JavaRDD<Piece> pieces, List<TaskReport> reports) {
        this.cluster = cluster;
        this.origin = origin;
        this.pieces = pieces;
        this.reports = reports;
    }

    @Override
    public @Nullable Chunk<Entry> next() {
        if (fetched.isEmpty() && task < reports.size()) {
            fetch(reports.get(task));
        }
        return fetched.isEmpty() ? null : Entry.play(fetched.remove());
    }

    private void fetch(TaskReport report) {
        if (piece == report.tapePieces()) {
            fetched.add(report.lastPiece());
            task++;
            piece = 0;
            return;
        }
        int count = Math.min(PIECES_PER_FETCH, report.tapePieces() - piece);
        int first = TaskReport.FIRST_TAPE_CHANNEL - piece;
        JavaRDD<Piece> ofTask = Cluster.partition(pieces, task);
        fetched.addAll(cluster.collect(
                origin,
                ofTask.filter(next -> next.channel() <= first && next.channel() > first - count)
                        .map(Piece::bytes)));
        piece += count;
    }

    @Override
    public void close() {}
}
