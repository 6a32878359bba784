package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.connector.Chunk;
import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.connector.Source;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.file.StreamListener;
import io.powerlift.runtime.file.read.StreamReader;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.spark.parquet.ParquetRows;
import io.powerlift.runtime.value.SessionFailure;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToIntFunction;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/** The files of a flat file source, which may be URIs and folders. Tasks read its splits, or the driver all of it. */
public final class HadoopSource<R extends Row> implements Source<R> {
    private final FileSource source;
    private final SessionContext session;
    private final Configuration hadoop;
    private final Layout<R> layout;
    private final boolean parquet;
    private final StreamReader<R> reader;
    private final Deque<DataFile> files = new ArrayDeque<>();
    private Closeable stream = InputStream.nullInputStream();
    private StreamReader.Chunks<R> chunks = () -> null;
    private String current = "";

    private HadoopSource(FileSource source, Layout<R> layout, SessionContext session, Configuration hadoop) {
        this.source = source;
        this.session = session;
        this.hadoop = hadoop;
        this.layout = layout;
        parquet = isParquet(source, session);
        reader = reader(source, layout);
    }

    /** Whether {@code --file} binds the source to something other than a plain file on the driver. */
    static boolean needsHadoop(FileSource source, SessionContext session) {
        return Place.needsHadoop(source.name(), session)
                || Place.needsHadoop(source.instance(), session)
                || source.boundFile(session).filter(PartFolder::isAt).isPresent();
    }

    static boolean isParquet(FileSource source, SessionContext session) {
        return Place.isParquet(
                session.boundName(source.name()).isPresent() ? source.name() : source.instance(), session);
    }

    /** Empty for what only the source itself can read, or explain: lists, commands, pipes and missing files. */
    public static <R extends Row> Optional<HadoopSource<R>> find(
            FileSource source, Layout<R> layout, SessionContext session, Configuration hadoop) {
        return places(source, session).map(places -> {
            HadoopSource<R> found = new HadoopSource<>(source, layout, session, hadoop);
            places.forEach(found::add);
            return found;
        });
    }

    static <R extends Row> StreamReader<R> reader(FileSource source, Layout<R> layout) {
        return new StreamReader<>(source.instance(), source.layout(), layout, StreamReader.CHUNK_BYTES);
    }

    private static Optional<List<Place>> places(FileSource source, SessionContext session) {
        Optional<Place> uri = Place.bound(source.name(), session).or(() -> Place.bound(source.instance(), session));
        if (uri.isPresent()) {
            return uri.map(List::of);
        }
        Optional<Path> bound = source.boundFile(session);
        if (bound.isEmpty() && source.locations().stream().anyMatch(at -> at.kind() != Location.Kind.FILE)) {
            return Optional.empty();
        }
        List<Path> paths = bound.map(Stream::of)
                .orElseGet(() -> source.locations().stream().map(at -> at.path(session)))
                .map(session::readable)
                .toList();
        paths.forEach(session::requireFresh);
        return isParquet(source, session)
                        || paths.stream().allMatch(path -> Files.isRegularFile(path) || PartFolder.isAt(path))
                ? Optional.of(paths.stream().map(Place::local).toList())
                : Optional.empty();
    }

    private void add(Place place) {
        try {
            FileSystem system = place.fileSystem(hadoop);
            FileStatus status = system.getFileStatus(place.path());
            if (!status.isDirectory()) {
                files.add(new DataFile(place.name(), List.of(new DataFile.Segment(place, status.getLen())), parquet));
                return;
            }
            List<DataFile.Segment> segments = new ArrayList<>();
            for (FileStatus child :
                    Stream.of(system.listStatus(place.path())).sorted().toList()) {
                String name = child.getPath().getName();
                if (name.startsWith("_") || name.startsWith(".")) {
                    continue;
                } else if (child.isDirectory()) {
                    throw new IOException("it holds the folder " + name + ", and only files are read");
                }
                segments.add(new DataFile.Segment(place.child(name), child.getLen()));
            }
            if (!parquet && system.exists(place.child(PartFolder.MARK).path())) {
                files.add(new DataFile(place.name(), segments, false));
            } else {
                segments.forEach(file -> files.add(new DataFile(file.place().name(), List.of(file), parquet)));
            }
        } catch (FileNotFoundException e) {
            throw new SessionFailure(source.subject() + " reads " + place.name() + ", which does not exist.", e);
        } catch (IOException e) {
            throw unreadable(place.name(), e);
        }
    }

    /** Checks the start of each file against the layout, and cuts the files into as many splits as their size asks. */
    public List<Split> splits(LongToIntFunction partitions) {
        long size = 1 + size() / partitions.applyAsInt(size());
        List<Split> splits = new ArrayList<>();
        for (DataFile file : files) {
            long length = file.length();
            try {
                open(file);
                if (!parquet && !reader.readsParts()) {
                    splits.add(new Split(file, 0, length));
                    continue;
                }
                long start = parquet ? 0 : firstRecord(file);
                for (long from = start; from < length; from += size) {
                    splits.add(new Split(file, from, Math.min(length, from + size)));
                }
            } catch (IOException e) {
                throw unreadable(file.name(), e);
            } finally {
                close();
            }
        }
        return splits;
    }

    private long firstRecord(DataFile file) throws IOException {
        return reader.recordStarts(file.opener(hadoop), new StreamListener(source, file.name(), session))
                .afterRecords(source.layout().skipRows());
    }

    @Override
    public @Nullable Chunk<R> next() {
        try {
            Chunk<R> chunk = chunks.next();
            while (chunk == null && !files.isEmpty()) {
                stream.close();
                open(files.remove());
                chunk = chunks.next();
            }
            return chunk;
        } catch (IOException e) {
            throw unreadable(current, e);
        }
    }

    private void open(DataFile file) throws IOException {
        current = file.name();
        if (parquet) {
            ParquetRows<R> rows = file.openParquet(source, layout, 0, file.length(), hadoop);
            stream = rows;
            chunks = rows;
        } else {
            InputStream in = file.open(0, file.length(), hadoop);
            stream = in;
            chunks = reader.read(in, current, new StreamListener(source, current, session));
        }
    }

    /** Copies the bytes of what must be one file. */
    void copyTo(Path copy) throws IOException {
        if (files.size() != 1) {
            throw new IOException(
                    "it is a folder of " + files.size() + " files, and a table takes one CSV file, or Parquet");
        }
        try (InputStream in = files.element().opener(hadoop).at(0);
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
    }

    /** The bytes of the files that are not yet opened. */
    public long size() {
        return files.stream().mapToLong(DataFile::length).sum();
    }

    @Override
    public void close() {
        try {
            stream.close();
        } catch (IOException e) {
            session.log("Cannot close " + current + ": " + FileErrors.reason(e));
        }
    }

    private SessionFailure unreadable(String name, IOException cause) {
        return new StreamListener(source, name, session).failure(FileErrors.reason(cause));
    }
}
