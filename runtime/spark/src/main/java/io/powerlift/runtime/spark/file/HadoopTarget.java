package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.connector.Batch;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.connector.Target;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.file.WriteOptions;
import io.powerlift.runtime.row.Cursor;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.spark.parquet.ParquetOutput;
import io.powerlift.runtime.spark.wire.Portable;
import io.powerlift.runtime.spark.wire.Sessions;
import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/**
 * A flat file target that is a folder of parts, or a file at a URI. The target itself writes the header, the reject
 * file and the rows that reach the driver; what it wrote becomes the first part.
 */
public final class HadoopTarget implements TargetBinding {
    private final FileTarget target;
    private final Place place;
    private final @Nullable Path localPath;
    private final boolean oneFile;
    private final boolean parquet;
    private final Configuration hadoop;
    private @Nullable PartFolder folder;
    private long rowsInParts;

    private HadoopTarget(
            FileTarget target,
            Place place,
            @Nullable Path localPath,
            boolean oneFile,
            boolean parquet,
            Configuration hadoop) {
        this.parquet = parquet;
        this.target = target;
        this.place = place;
        this.localPath = localPath;
        this.oneFile = oneFile;
        this.hadoop = hadoop;
    }

    /** Empty if the target writes its own file on the driver. */
    public static Optional<HadoopTarget> of(
            FileTarget target, Layout<?> layout, boolean oneFile, SessionContext session, Configuration hadoop) {
        Optional<Place> uri = Place.bound(target.name(), session);
        Optional<String> obstacle = obstacle(target, layout);
        boolean parquet = Place.isParquet(target.name(), session);
        Optional<Path> bound = session.boundFile(target.name());
        if (uri.isPresent() || parquet) {
            if (obstacle.isPresent()) {
                throw new SessionFailure("The target " + target.name() + " " + obstacle.get()
                        + ", so it cannot be bound to a URI or to Parquet. Give it a flat file on the driver.");
            }
            Place place = uri.orElseGet(() -> Place.local(bound.orElseThrow()));
            return Optional.of(new HadoopTarget(
                    target, place, uri.isPresent() ? null : bound.orElseThrow(), oneFile, parquet, hadoop));
        }
        if (bound.isEmpty()
                && (target.locations().size() > 1 || target.locations().get(0).kind() != Location.Kind.FILE)) {
            return Optional.empty();
        }
        Path path = bound.orElseGet(() -> target.locations().get(0).path(session));
        if (PartFolder.isAt(path) && target.options().append()) {
            throw new SessionFailure("The target " + target.name() + " appends to " + path
                    + ", which is a folder of part files. Have it written with spark.powerlift.oneFile.");
        }

        return (oneFile && !PartFolder.isAt(path)) || obstacle.isPresent() || isLeftToTarget(path, target, session)
                ? Optional.empty()
                : Optional.of(new HadoopTarget(target, Place.local(path), path, oneFile, false, hadoop));
    }

    /** Whether it is a place that only the target itself can write, or say why it cannot. */
    private static boolean isLeftToTarget(Path path, FileTarget target, SessionContext session) {
        boolean special = Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                && !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
                && !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
        boolean uncreated = session.production()
                && !target.options().createDirectory()
                && !Files.isDirectory(path.resolveSibling(""));
        boolean protectedFile = Files.exists(path) && !Files.isWritable(path);
        return special || uncreated || protectedFile;
    }

    private static Optional<String> obstacle(FileTarget target, Layout<?> layout) {
        WriteOptions options = target.options();
        if (options.append()) {
            return Optional.of("appends");
        } else if (!options.headerCommand().isEmpty()
                || !options.footerCommand().isEmpty()) {
            return Optional.of("has a header or footer command");
        }
        return IntStream.of(target.layout().fieldsOf(layout.columns())).anyMatch(field -> field < 0)
                ? Optional.of("has a FileName port")
                : Optional.empty();
    }

    public boolean takesParts() {
        return !oneFile;
    }

    /** What a task needs to write a part. The target is open. */
    public Part.Order order() {
        return new Part.Order(
                Portable.of(target), Objects.requireNonNull(folder).staging(), parquet);
    }

    /** Calls come in the order of the rows. */
    public void accept(Part.Written part) {
        attempt(() -> Objects.requireNonNull(folder).add(part.file()));
        count(part.rows());
    }

    private synchronized void count(long rows) {
        rowsInParts += rows;
    }

    @Override
    public String name() {
        return target.name();
    }

    @Override
    public List<Touch> touches(SessionContext session) {
        return target.touches(session);
    }

    @Override
    public <R extends Row> Target<R> open(Layout<R> layout, SessionContext session) {
        try {
            return new Open<>(layout, session);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private interface FileWork {
        void run() throws IOException;
    }

    private void attempt(FileWork work) {
        try {
            work.run();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private SessionFailure failure(IOException cause) {
        return new SessionFailure(
                "The target " + name() + " cannot write " + place.name() + ": " + FileErrors.reason(cause), cause);
    }

    private final class Open<R extends Row> implements Target<R> {
        private static final String DRIVER = "driver";

        private final SessionContext session;
        private final Path scratch;
        private final Path file;
        private final PartFolder parts;
        private final Target<R> onDriver;
        private final @Nullable ParquetOutput parquetOutput;
        private boolean abandoned;

        Open(Layout<R> layout, SessionContext session) throws IOException {
            this.session = session;
            scratch = Files.createTempDirectory(session.path("$PMTempDir", ""), "part");
            file = scratch.resolve("first");
            SessionContext redirected = Sessions.overriding(
                    Sessions.overriding(session, "markStale", (method, arguments) -> null),
                    "boundFile",
                    (method, arguments) -> Optional.of(file));
            try {
                onDriver = target.open(layout, redirected);
                parts = openFolder();
            } catch (IOException | RuntimeException e) {
                FileUtil.fullyDelete(scratch.toFile());
                throw e;
            }
            folder = parts;
            parquetOutput = parquet
                    ? new ParquetOutput(
                            target, layout, parts.staging().child(DRIVER).path(), hadoop)
                    : null;
        }

        private PartFolder openFolder() throws IOException {
            try {
                return new PartFolder(place, oneFile, hadoop);
            } catch (IOException e) {
                onDriver.abandon();
                throw e;
            }
        }

        @Override
        public Batch<R> newBatch(Cursor cursor) {
            Batch<R> batch = onDriver.newBatch(cursor);
            ParquetOutput output = parquetOutput;
            return output == null
                    ? batch
                    : new ParquetBatch<>(cursor, batch, row -> {
                        output.accept(row);
                        count(1);
                    });
        }

        @Override
        public void flush(Cursor cursor) {
            onDriver.flush(cursor);
            onDriver.commit();
            if (parquetOutput == null) {
                attempt(() -> parts.addFirst(file));
            } else {
                attempt(parquetOutput::close);
                attempt(() -> parts.addFirst(DRIVER));
            }
            FileUtil.fullyDelete(scratch.toFile());
        }

        @Override
        public void commit() {
            attempt(parts::commit);
        }

        @Override
        public void abandon() {
            abandoned = true;
            onDriver.abandon();
            FileUtil.fullyDelete(scratch.toFile());
            if (localPath != null) {
                session.markStale(localPath);
            }
            attempt(parts::discard);
            if (parquetOutput != null) {
                attempt(parquetOutput::close);
            }
        }

        @Override
        public TargetCounts counts() {
            TargetCounts own = onDriver.counts();
            long more = abandoned ? 0 : rowsInParts;
            return new TargetCounts(
                    own.requested() + more, own.applied() + more, own.affected() + more, own.rejected());
        }
    }
}
