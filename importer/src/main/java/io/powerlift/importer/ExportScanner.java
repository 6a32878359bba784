package io.powerlift.importer;

import static io.powerlift.importer.ExportFiles.hasExtension;

import io.powerlift.importer.xml.Pool;
import io.powerlift.model.ExportFile.Status;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Opens every file of the arguments, and every entry of their archives, and accounts for each. */
final class ExportScanner {
    private static final int GZIP_BUFFER = 1 << 16;

    private final Pool pool;

    ExportScanner(Pool pool) {
        this.pool = pool;
    }

    List<Export> scan(List<Path> arguments) {
        List<Export> exports = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path argument : arguments) {
            List<Path> all = ExportFiles.under(argument);
            List<Path> fresh = all.stream()
                    .filter(file -> seen.add(file.toAbsolutePath().normalize()))
                    .toList();
            List<Export> found = fresh.parallelStream()
                    .flatMap(file -> read(file, file.equals(argument)).stream())
                    .toList();
            exports.addAll(found);
            if (fresh.size() == all.size() && found.stream().allMatch(ExportScanner::isSkipped)) {
                exports.add(Export.failed(argument.toString(), 0, ForeignFormats.ofCollection(found)));
            }
        }
        return exports;
    }

    private List<Export> read(Path file, boolean named) {
        String name = file.toString();
        try {
            var expansion = new ExpansionGuard(Files.size(file));
            if (hasExtension(name, ".zip")) {
                return readZip(file, expansion);
            }
            try (InputStream in = Files.newInputStream(file)) {
                return List.of(read(name, in, named, expansion));
            }
        } catch (IOException e) {
            return List.of(failed(name, e));
        }
    }

    private List<Export> readZip(Path file, ExpansionGuard expansion) throws IOException {
        // Names that are not marked as UTF-8 are in the format's own code page, in which any bytes are valid.
        try (var zip = new ZipFile(file.toFile(), Charset.forName("IBM437"))) {
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList();
            List<Export> exports = new ArrayList<>();
            for (ZipEntry entry : entries) {
                String name = file + "!/" + entry.getName();
                try (InputStream in = expansion.ofEntry(zip, entry)) {
                    exports.add(read(name, in, false, expansion));
                } catch (IOException e) {
                    exports.add(failed(name, e));
                }
            }
            return exports.isEmpty() ? List.of(Export.other(file.toString(), false, "An empty archive.")) : exports;
        }
    }

    private Export read(String name, InputStream in, boolean named, ExpansionGuard expansion) throws IOException {
        if (!hasExtension(name, ".gz")) {
            return ExportReader.read(name, in, named, pool);
        }
        try (InputStream expanded = expansion.of(new GZIPInputStream(in, GZIP_BUFFER))) {
            return ExportReader.read(name, expanded, named, pool);
        }
    }

    private static boolean isSkipped(Export export) {
        return export.file().status() == Status.SKIPPED;
    }

    private static Export failed(String name, IOException failure) {
        return Export.failed(name, 0, reason(failure));
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file or folder.";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission to read it is denied.";
        }
        if (failure instanceof EOFException) {
            return "The archive is cut short. Copy or pack it again.";
        }
        if (failure instanceof ZipException) {
            return "The archive cannot be unpacked (" + failure.getMessage() + "). Copy or pack it again.";
        }
        return "It cannot be read: " + failure.getMessage();
    }
}
