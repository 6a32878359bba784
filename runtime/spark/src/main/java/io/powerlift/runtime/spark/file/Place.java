package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.session.SessionContext;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A file or folder on any of Hadoop's file systems.
 *
 * @param name as messages and {@code CurrentlyProcessedFileName} give it
 */
public record Place(URI uri, String name) implements Serializable {
    /** Two letters at least, so that a drive is no scheme. */
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/.*");

    /** What {@code --file} binds to the instance, if that is a URI. */
    public static Optional<Place> bound(String instance, SessionContext session) {
        return session.boundName(instance)
                .filter(SCHEME.asMatchPredicate())
                .map(name -> new Place(new Path(name).toUri(), name));
    }

    /** Whether {@code --file} binds the instance to a name that ends in {@code .parquet}. */
    public static boolean isParquet(String instance, SessionContext session) {
        return session.boundName(instance).orElse("").matches("(?i).*\\.parquet/?");
    }

    /** Whether {@code --file} binds the instance to a URI or to Parquet. */
    public static boolean needsHadoop(String instance, SessionContext session) {
        return bound(instance, session).isPresent() || isParquet(instance, session);
    }

    static Place local(java.nio.file.Path file) {
        return new Place(new Path("file", null, file.toUri().getPath()).toUri(), file.toString());
    }

    Path path() {
        return new Path(uri);
    }

    Place child(String child) {
        return new Place(new Path(path(), new Path(null, null, "./" + child)).toUri(), name + "/" + child);
    }

    /** A local one writes no checksum files. */
    FileSystem fileSystem(Configuration hadoop) throws IOException {
        FileSystem system = FileSystem.get(uri, hadoop);
        return system instanceof LocalFileSystem local ? local.getRawFileSystem() : system;
    }
}
