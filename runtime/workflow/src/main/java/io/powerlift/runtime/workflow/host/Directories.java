package io.powerlift.runtime.workflow.host;

import static io.powerlift.runtime.workflow.host.PathText.WINDOWS;
import static io.powerlift.runtime.workflow.host.PathText.hasDrive;
import static io.powerlift.runtime.workflow.host.PathText.isAbsolute;
import static io.powerlift.runtime.workflow.host.PathText.isLocal;
import static io.powerlift.runtime.workflow.host.PathText.isWithin;
import static io.powerlift.runtime.workflow.host.PathText.slashed;
import static io.powerlift.runtime.workflow.host.PathText.tidy;

import io.powerlift.runtime.connector.FileErrors;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the export's paths lie on this machine. Outside production, a directory that is neither under the root
 * nor named on the command line is mirrored under {@code ROOT/Files}.
 */
public final class Directories {

    private final Console console;
    private final Path root;
    private final Path home;
    private final @Nullable ShadowFiles shadow;
    private final Path mirror;
    private final boolean production;
    private final List<Rewrite> rewrites = new ArrayList<>();
    private final List<String> permitted = new ArrayList<>();
    private final Map<Path, String> mirrored = new ConcurrentSkipListMap<>();

    private record Rewrite(String from, String to) {}

    Directories(RunOptions options, Console console) {
        this.console = console;
        root = options.root();
        home = options.home();
        shadow = home.equals(root) ? null : new ShadowFiles(root, home);
        mirror = root.resolve("Files");
        production = options.has(RunOption.PRODUCTION);
        permitted.add(tidy(root.toString()));
        for (Map.Entry<String, String> pair : options.pairs(RunOption.MAP_PATH).entrySet()) {
            String to = tidy(Path.of(pair.getValue()).toAbsolutePath().toString());
            rewrites.add(new Rewrite(tidy(pair.getKey()), to));
            permitted.add(to);
        }
        if (rewrites.size() > 1) {
            rewrites.sort(Comparator.comparingInt(rewrite -> -rewrite.from().length()));
        }
        for (String value : options.pairs(RunOption.PARAM).values()) {
            // A lone slash is more likely a separator than leave to write anywhere.
            if (isAbsolute(slashed(value))
                    && isLocal(tidy(value))
                    && !tidy(value).isEmpty()) {
                permitted.add(tidy(value));
            }
        }
    }

    public Path root() {
        return root;
    }

    /** The place of a file whose parameters are expanded. Either slash separates; a relative path starts at the root. */
    public Path resolve(String directory, String file) {
        Path path = locate(directory, file);
        return shadow == null ? path : shadow.twin(path);
    }

    /** Where to read a resolved path: in a shadow run, the real file unless the run has written its own. */
    public Path readable(Path path) {
        return shadow == null ? path : shadow.readable(path);
    }

    private Path locate(String directory, String file) {
        String name = slashed(file.strip());
        boolean standsAlone = directory.isBlank() || hasDrive(name) || (name.startsWith("/") && isKnown(tidy(name)));
        String written = standsAlone ? name : slashed(directory.strip()) + "/" + name;
        String path = rewritten(tidy(isAbsolute(written) ? written : root + "/" + written));
        try {
            if (production && !isLocal(path)) {
                throw ExitException.failure(
                        path + " is a Windows path. Say where it lies on this machine with --map-path FROM=TO.");
            }
            if (production || isPermitted(path)) {
                return Path.of(path);
            }
            Path standIn =
                    Path.of(tidy(mirror + "/" + (hasDrive(path) ? path.charAt(0) + "/" + path.substring(2) : path)));
            if (name.isEmpty()) {
                mirrored.put(standIn, path);
            } else {
                mirrored.put(
                        parent(standIn), path.lastIndexOf('/') > 0 ? path.substring(0, path.lastIndexOf('/')) : "/");
            }
            return standIn;
        } catch (InvalidPathException e) {
            throw ExitException.failure(FileErrors.describe(e));
        }
    }

    /** Creates the service directory or mirror that a resolved path lies in. */
    public void prepare(Path path) {
        for (Path directory : List.of(path, parent(path))) {
            String original = mirrored.get(directory);
            if (original != null) {
                console.notice("The directory " + original + " is mirrored as " + directory
                        + ". To use another, give --map-path '" + original + "=DIR'.");
                create(directory);
            }
        }
        for (ServiceDirectory service : ServiceDirectory.values()) {
            if (path.startsWith(service.under(home))) {
                create(service.under(home));
            }
        }
        if (shadow != null) {
            create(parent(path));
        }
    }

    /** Each mirror that has been resolved, and the directory that it stands for. */
    public Map<Path, String> mirrored() {
        return mirrored;
    }

    /** Applies {@code --map-path} to every path in a shell command. */
    String rewriteCommand(String command) {
        if (rewrites.isEmpty()) {
            return command;
        }
        String prefixes = rewrites.stream()
                .map(rewrite -> "(" + Pattern.quote(rewrite.from()).replace("/", "\\E[/\\\\]\\Q") + ")")
                .collect(Collectors.joining("|"));
        return Pattern.compile("(?i)(?<![\\w./\\\\-])(?:" + prefixes + ")(?![\\w.-])")
                .matcher(command)
                .replaceAll(match -> Matcher.quoteReplacement(IntStream.range(0, rewrites.size())
                        .filter(i -> match.group(i + 1) != null)
                        .mapToObj(i -> rewrites.get(i).to())
                        .findFirst()
                        .orElseThrow()));
    }

    /** The directories that Powerlift itself pastes into commands. */
    List<String> pastedIntoCommands() {
        return Stream.concat(Stream.of(root.toString()), rewrites.stream().map(Rewrite::to))
                .toList();
    }

    public static void create(Path directory) {
        try {
            if (!Files.isDirectory(directory)) {
                Files.createDirectories(directory);
            }
        } catch (IOException e) {
            throw ExitException.cannot("create the directory", directory, e);
        }
    }

    public static Path parent(Path path) {
        return Objects.requireNonNullElse(path.getParent(), path);
    }

    private boolean isKnown(String path) {
        return isPermitted(rewritten(path));
    }

    private boolean isPermitted(String path) {
        for (String directory : permitted) {
            if (isWithin(path, directory, WINDOWS)) {
                return true;
            }
        }
        return false;
    }

    private String rewritten(String path) {
        String ownRoot = permitted.get(0);
        for (Rewrite rewrite : rewrites) {
            // A rewrite of a directory above the root does not move the root.
            boolean movesRoot = isWithin(path, ownRoot, WINDOWS) && !isWithin(rewrite.from(), ownRoot, WINDOWS);
            if (!movesRoot && isWithin(path, rewrite.from(), true)) {
                return rewrite.to() + path.substring(rewrite.from().length());
            }
        }
        return path;
    }
}
