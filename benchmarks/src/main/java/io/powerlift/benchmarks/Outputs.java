package io.powerlift.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Compares the target folders of the peer and Powerlift. */
final class Outputs {
    private static final String PARTITION = "target=";
    private static final Pattern DECIMAL = Pattern.compile("-?\\d*\\.\\d+");

    private Outputs() {}

    /** The first difference, if there is one. */
    static Optional<String> difference(Path expected, Path actual, boolean ordered) throws IOException {
        Map<String, List<Path>> expectedFiles = targets(expected);
        Map<String, List<Path>> actualFiles = targets(actual);
        if (expectedFiles.isEmpty() || !expectedFiles.keySet().equals(actualFiles.keySet())) {
            return Optional.of("the peer wrote " + expectedFiles.keySet() + ", Powerlift " + actualFiles.keySet());
        }
        for (Map.Entry<String, List<Path>> target : expectedFiles.entrySet()) {
            List<Path> written = actualFiles.getOrDefault(target.getKey(), List.of());
            if (fingerprint(target.getValue(), ordered) != fingerprint(written, ordered)) {
                Optional<String> difference = difference(target.getValue(), written, ordered);
                if (difference.isPresent()) {
                    return Optional.of(target.getKey() + ": " + difference.get());
                }
            }
        }
        return Optional.empty();
    }

    /** Only the rows that do not agree as they come are sorted. */
    private static Optional<String> difference(List<Path> expected, List<Path> actual, boolean ordered)
            throws IOException {
        List<String> wanted = new ArrayList<>();
        List<String> got = new ArrayList<>();
        try (var left = new BufferedReader(new InputStreamReader(joined(expected), ISO_8859_1));
                var right = new BufferedReader(new InputStreamReader(joined(actual), ISO_8859_1))) {
            for (String one = left.readLine(), other = right.readLine();
                    one != null || other != null;
                    one = left.readLine(), other = right.readLine()) {
                if (one == null || other == null) {
                    return Optional.of("the peer wrote " + (one == null ? "fewer" : "more") + " rows");
                }
                if (!agree(one, other)) {
                    wanted.add(one);
                    got.add(other);
                }
            }
        }
        if (!ordered) {
            Collections.sort(wanted);
            Collections.sort(got);
        }
        return IntStream.range(0, got.size())
                .filter(i -> !agree(wanted.get(i), got.get(i)))
                .mapToObj(i -> "the peer wrote " + wanted.get(i) + ", Powerlift " + got.get(i))
                .findFirst();
    }

    /** The files that hold rows, by target. */
    private static Map<String, List<Path>> targets(Path folder) throws IOException {
        try (Stream<Path> files = Files.find(
                folder,
                2,
                (file, about) -> about.isRegularFile()
                        && about.size() > 0
                        && !String.valueOf(file.getFileName()).startsWith("."))) {
            return files.sorted().collect(Collectors.groupingBy(file -> {
                String name = folder.relativize(file).getName(0).toString();
                return name.startsWith(PARTITION)
                        ? name.substring(PARTITION.length())
                        : name.replaceFirst("\\.\\w+$", "");
            }));
        }
    }

    /** Equal for equal rows, which spares most comparisons a sort. */
    private static long fingerprint(List<Path> files, boolean ordered) throws IOException {
        long sum = 0;
        var checksum = new CRC32C();
        byte[] bytes = new byte[1 << 16];
        try (InputStream in = joined(files)) {
            for (int size = in.read(bytes); size >= 0; size = in.read(bytes)) {
                int start = 0;
                for (int at = 0; at < size; at++) {
                    if (bytes[at] == '\n') {
                        checksum.update(bytes, start, at + 1 - start);
                        sum = (ordered ? 31 * sum : sum) + new SplittableRandom(checksum.getValue()).nextLong();
                        checksum.reset();
                        start = at + 1;
                    }
                }
                checksum.update(bytes, start, size - start);
            }
        }
        return sum + checksum.getValue();
    }

    private static InputStream joined(List<Path> files) throws IOException {
        List<InputStream> parts = new ArrayList<>();
        for (Path file : files) {
            parts.add(Files.newInputStream(file));
        }
        return new SequenceInputStream(Collections.enumeration(parts));
    }

    private static boolean agree(String expected, String actual) {
        if (expected.equals(actual)) {
            return true;
        }
        String[] wanted = expected.split(",", -1);
        String[] got = actual.split(",", -1);
        return wanted.length == got.length
                && IntStream.range(0, got.length).allMatch(i -> wanted[i].equals(got[i]) || near(wanted[i], got[i]));
    }

    private static boolean near(String expected, String actual) {
        if (!DECIMAL.matcher(expected).matches() || !DECIMAL.matcher(actual).matches()) {
            return false;
        }
        var wanted = new BigDecimal(expected);
        var got = new BigDecimal(actual);
        return wanted.subtract(got).abs().compareTo(wanted.ulp().min(got.ulp())) <= 0;
    }
}
