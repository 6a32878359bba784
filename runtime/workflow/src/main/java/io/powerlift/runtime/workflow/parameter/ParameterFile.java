package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.options.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A PowerCenter parameter file. Of two equal headings, or two equal names under one heading, the first counts. */
public final class ParameterFile {
    private static final String SERVICE = "Service:";

    /** A line takes far more memory than its bytes. */
    private static final int MAX_LINES = 200_000;

    private final Path path;
    private final Map<String, Section> sections = new LinkedHashMap<>();
    private final List<Section> ignored = new ArrayList<>();
    private final List<String> slips = new ArrayList<>();

    /** A heading, without its brackets, and the entries under it by their untrimmed names. */
    public record Section(String heading, String source, Map<String, Given> entries) {}

    private ParameterFile(Path path) {
        this.path = path;
    }

    public static ParameterFile read(Path path) {
        if (Files.notExists(path)) {
            throw new ExitException(
                    ExitCode.PARAMETER_FILE_MISSING,
                    "The parameter file " + path + " does not exist. Create it, or name another with --param-file.");
        }
        ParameterFile file = new ParameterFile(path);
        Section section = null;
        int number = 0;
        List<String> lines = TextFile.read(path, "parameter file")
                .lines()
                .limit(MAX_LINES + 1)
                .toList();
        if (lines.size() > MAX_LINES) {
            throw ExitException.failure("The parameter file " + path + " is longer than the limit of " + MAX_LINES
                    + " lines. Split it by workflow.");
        }
        for (String line : lines) {
            String source = path + ":" + ++number;
            String trimmed = line.strip();
            int equals = line.indexOf('=');
            if (trimmed.startsWith("[") && trimmed.endsWith("]")) {
                section = file.open(trimmed.substring(1, trimmed.length() - 1), source);
            } else if (section != null && equals > 0) {
                section.entries().putIfAbsent(line.substring(0, equals), new Given(line.substring(equals + 1), source));
            } else if (equals > 0 && trimmed.startsWith("$")) {
                section = new Section("", source, new TreeMap<>());
                file.ignored.add(section);
            } else if (trimmed.startsWith("[")) {
                file.slips.add(
                        source
                                + ": the line is no heading, as it does not end with ]. The entries below it belong to the heading above.");
            } else if (trimmed.startsWith("$")) {
                file.slips.add(source + ": the line is ignored, as it has no =.");
            }
        }
        return file;
    }

    public Path path() {
        return path;
    }

    public Collection<Section> sections() {
        return sections.values();
    }

    /** The sections that never apply: those whose heading came before, and entries above the first heading. */
    public List<Section> ignored() {
        return ignored;
    }

    /** A remark on each line that only looks like a heading or an entry. None quotes it: it may hold a password. */
    public List<String> slips() {
        return slips;
    }

    /** The value that this file alone gives to a name at a place. */
    public Optional<String> find(String name, Place place, Optional<String> service) {
        return GivenValues.find(name, applying(place, service)).map(Given::text);
    }

    /** The sections that apply at a place, narrowest first. */
    List<Section> applying(Place place, Optional<String> service) {
        List<Section> applying = sections(place.ownHeadings());
        applying.addAll(sections(place.outerHeadings()));
        applying.addAll(generalSections(service));
        return applying;
    }

    List<Section> sections(List<String> headings) {
        List<Section> found = new ArrayList<>();
        for (String heading : headings) {
            Section section = sections.get(heading);
            if (section != null) {
                found.add(section);
            }
        }
        return found;
    }

    /** The sections for the whole service, narrowest first. With no name, the service is the only one in the file. */
    private List<Section> generalSections(Optional<String> service) {
        Set<String> services = new HashSet<>();
        List<String> headings = new ArrayList<>();
        for (String heading : sections.keySet()) {
            if (heading.startsWith(SERVICE)) {
                int node = heading.indexOf(".ND:");
                String name = heading.substring(SERVICE.length(), node < 0 ? heading.length() : node);
                if (service.orElse(name).equalsIgnoreCase(name)) {
                    services.add(name);
                    headings.add(node < 0 ? headings.size() : 0, heading);
                }
            }
        }
        if (services.size() > 1) {
            throw ExitException.usage(path + " has sections for the services "
                    + String.join(", ", new TreeSet<>(services)) + ". Choose one with --service NAME.");
        }
        headings.add("Global");
        return sections(headings);
    }

    private Section open(String written, String source) {
        String heading = written.equalsIgnoreCase("Global") ? "Global" : written;
        Section section = new Section(heading, source, new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
        if (sections.putIfAbsent(heading, section) != null) {
            ignored.add(section);
        }
        return section;
    }
}
