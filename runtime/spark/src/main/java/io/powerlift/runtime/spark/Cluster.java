package io.powerlift.runtime.spark;

import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.shuffle.RangeShuffle;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.PartitionPruningRDD;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.storage.StorageLevel;
import scala.Function1;

/** One session's use of Spark: its settings, its jobs, and what it keeps there until it ends. */
final class Cluster implements AutoCloseable {
    private static final String PREFIX = "spark.powerlift.";
    private static final long STOP_POLL_MILLIS = 200;

    final JavaSparkContext spark;
    final long partitionSize;
    final long broadcastSize;
    final int connections;
    private final List<String> oneFile;
    private final List<String> readBy;
    private final SessionContext session;
    private final List<Runnable> cleanups = Collections.synchronizedList(new ArrayList<>());

    private Cluster(JavaSparkContext spark, SparkConf conf, SessionContext session) {
        this.spark = spark;
        this.session = session;
        partitionSize = size(conf, "partitionSize", "64m");
        broadcastSize = size(conf, "broadcastSize", "64m");
        connections = connections(conf);
        oneFile = list(conf, "oneFile");
        readBy = list(conf, "readBy");
        if (!readBy.stream().allMatch(entry -> entry.matches(".+\\.[^.]+"))) {
            throw new SessionFailure(PREFIX + "readBy takes a list such as SQ_ORDERS.ORDER_ID, not '"
                    + conf.get(PREFIX + "readBy") + "'.");
        }
    }

    static Cluster join(Map<String, String> settings, SessionContext session) {
        // Clusters often choose Kryo, which cannot write records. What travels in bulk is bytes already.
        JavaSparkContext spark = attempt(
                "start",
                () -> new JavaSparkContext(SparkContext.getOrCreate(
                        new SparkConf().set("spark.serializer", JavaSerializer.class.getName()))));
        SparkConf conf = spark.getConf();
        settings.forEach((name, value) -> conf.set(PREFIX + name, value));
        return new Cluster(spark, conf, session);
    }

    /** Spark throws checked exceptions that it does not declare, and that the engine would not expect. */
    private static <T> T attempt(String what, Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw new SessionFailure("Spark could not " + what + ": " + e.getMessage(), e);
        }
    }

    private static long size(SparkConf conf, String name, String otherwise) {
        try {
            return Math.max(1, conf.getSizeAsBytes(PREFIX + name, otherwise));
        } catch (NumberFormatException e) {
            throw new SessionFailure(
                    PREFIX + name + " takes a size such as 64m, not '" + conf.get(PREFIX + name) + "'.", e);
        }
    }

    private static int connections(SparkConf conf) {
        String count = conf.get(PREFIX + "connections", "8").strip();
        if (!count.matches("[1-9]\\d{0,3}")) {
            throw new SessionFailure(PREFIX + "connections takes a number from 1 to 9999, not '" + count + "'.");
        }
        return Integer.parseInt(count);
    }

    private static List<String> list(SparkConf conf, String name) {
        return Stream.of(conf.get(PREFIX + name, "").split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** The port by whose ranges tasks are to read a qualifier. */
    Optional<String> readBy(String qualifier) {
        return readBy.stream()
                .filter(entry -> entry.substring(0, entry.lastIndexOf('.')).equalsIgnoreCase(qualifier))
                .map(entry -> entry.substring(qualifier.length() + 1))
                .findFirst();
    }

    boolean wantsOneFile(String target) {
        return oneFile.stream().anyMatch(name -> name.equals("*") || name.equalsIgnoreCase(target));
    }

    Configuration hadoop() {
        return spark.hadoopConfiguration();
    }

    /** Data of some size gets every core, even if its partitions are then smaller. */
    int partitions(long bytes) {
        long busy = Math.min(spark.defaultParallelism(), 1 + 16 * bytes / partitionSize);
        return (int) Math.min(RangeShuffle.MOST_RANGES, Math.max(busy, 1 + bytes / partitionSize));
    }

    <T> Broadcast<T> broadcast(T value) {
        Broadcast<T> broadcast = attempt("broadcast", () -> spark.broadcast(value));
        cleanups.add(broadcast::destroy);
        return broadcast;
    }

    <T> JavaRDD<T> keep(JavaRDD<T> results) {
        cleanups.add(() -> results.unpersist(false));
        return results.persist(StorageLevel.MEMORY_AND_DISK());
    }

    /** Runs a job under the name of a pipeline's origin, and cancels it on a request to stop. */
    <T> List<T> collect(String origin, JavaRDD<T> results) {
        spark.setJobDescription(session.name() + ": " + origin);
        Future<List<T>> job = attempt("start on the rows of " + origin, results::collectAsync);
        try {
            while (!session.stopRequested()) {
                if (endsSoon(job)) {
                    return job.get();
                }
            }
        } catch (ExecutionException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            session.log(String.valueOf(e.getMessage()));
            String reason = cause instanceof IOException || cause instanceof SparkException
                    ? String.valueOf(cause.getMessage())
                    : cause.toString();
            throw new SessionFailure(
                    "Spark gave up on the rows of " + origin + ": "
                            + reason.lines().findFirst().orElse(""),
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        job.cancel(true);
        throw stopped();
    }

    /** Unlike {@link #collect}, it never holds more than one partition. */
    <T> void fetchEach(String origin, JavaRDD<T> results, Consumer<T> receiver) {
        for (int i = 0; i < results.getNumPartitions(); i++) {
            collect(origin, partition(results, i)).forEach(receiver);
        }
    }

    static <T> JavaRDD<T> partition(JavaRDD<T> all, int number) {
        return all.wrapRDD(PartitionPruningRDD.create(all.rdd(), new Only(number)));
    }

    private record Only(Integer partition) implements Function1<Object, Object>, Serializable {
        @Override
        public Object apply(Object other) {
            return partition.equals(other);
        }
    }

    private static boolean endsSoon(Future<?> job) throws ExecutionException, InterruptedException {
        try {
            job.get(STOP_POLL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException stillRunning) {
            return false;
        }
    }

    void requireNotStopped() {
        if (session.stopRequested()) {
            throw stopped();
        }
    }

    private SessionFailure stopped() {
        return new SessionFailure("Session " + session.name() + " was stopped on request.");
    }

    @Override
    public void close() {
        if (!spark.sc().isStopped()) {
            cleanups.forEach(Runnable::run);
        }
    }
}
