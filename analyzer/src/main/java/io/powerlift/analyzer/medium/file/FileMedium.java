package io.powerlift.analyzer.medium.file;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.analyzer.medium.Medium;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.model.Field;
import io.powerlift.model.Origin;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.runtime.connector.RejectFile;
import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.connector.TargetBinding;
import io.powerlift.runtime.file.FileSource;
import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.file.WriteOptions;
import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** Binds instances to flat files: where the session says, or without a session where PowerCenter would by default. */
public final class FileMedium implements Medium {
    private final SessionView session;
    private final FileLayouts layouts;

    public FileMedium(SessionView session) {
        this.session = session;
        layouts = new FileLayouts(session);
    }

    @Override
    public boolean readsPorts() {
        return false;
    }

    @Override
    public SourceBinding source(SourceRequest request) {
        if (request.sources().size() != 1) {
            throw new Problem(
                    Code.FILE_SETTING_INVALID,
                    "A qualifier reads one flat file, but this one has "
                            + request.sources().size() + " sources. Give each its own qualifier, and use a Joiner.");
        }
        Endpoint source = request.sources().get(0);
        Table table = source.table().orElseThrow();
        FileLayout layout = layouts.source(source, table);
        return new FileSource(
                request.qualifier().name(),
                source.name(),
                place(table.origin()),
                inputs(source, sourceName(table.name(), layout)),
                layout);
    }

    /** What a source of any format reads, given its file's name by default. */
    public static List<Location> inputs(Endpoint source, String name) {
        List<Location> locations = locations(source, settings -> {
            String directory = settings.find("Source file directory").orElse("$PMSourceFileDir");
            if (settings.text("Input Type").equalsIgnoreCase("Command")) {
                boolean lists = settings.text("Command Type").equalsIgnoreCase("Command Generating File List");
                return new Location(
                        lists ? Location.Kind.COMMAND_LIST : Location.Kind.COMMAND,
                        directory,
                        settings.text("Command"));
            }
            return new Location(kind(settings.text("Source filetype")), directory, settings.text("Source filename"));
        });
        return orElse(locations, source, "Source file directory", "$PMSourceFileDir", name);
    }

    @Override
    public SourceBinding lookup(LookupRequest request) {
        Endpoint lookup = request.lookup();
        FileLayout layout = layouts.lookup(lookup, request.ports());
        String directory = "Lookup source file directory";
        List<Location> locations = locations(
                lookup,
                settings -> new Location(
                        kind(settings.text("Lookup source filetype")),
                        settings.find(directory).orElse("$PMLookupFileDir"),
                        settings.text("Lookup source filename")));
        String name = sourceName(lookup.settings().text("Lookup table name", lookup.name()), layout);
        return new FileSource(
                lookup.name(),
                lookup.name(),
                request.ports().isEmpty() ? "" : place(request.ports().get(0).origin()),
                orElse(locations, lookup, directory, "$PMLookupFileDir", name),
                layout);
    }

    @Override
    public TargetBinding target(TargetRequest request) {
        Endpoint target = request.target();
        Settings settings = FileLayouts.settings(target);
        FileLayout layout = layouts.target(target, request.table());
        List<Location> locations = orElse(
                outputs(target, settings, request),
                target,
                "Output file directory",
                "$PMTargetFileDir",
                lowerCase(target.name()) + ".out");
        return new FileTarget(target.name(), locations, writeOptions(settings), rejectFile(target, session), layout);
    }

    /** The reject file of any target. */
    public static RejectFile rejectFile(Endpoint target, SessionView session) {
        Settings settings = FileLayouts.settings(target);
        return new RejectFile(
                settings.text("Reject file directory", "$PMBadFileDir"),
                settings.text("Reject filename", lowerCase(target.name()) + ".bad"),
                session.dialect().dateFormat());
    }

    private static List<Location> outputs(Endpoint target, Settings settings, TargetRequest request) {
        if (MainframeTargets.describes(request.table())) {
            return MainframeTargets.location(settings).stream().toList();
        }
        String merge = settings.text("Merge Type", "No Merge");
        List<Location> locations;
        if (target.partitions().size() < 2 || merge.equalsIgnoreCase("No Merge")) {
            locations = locations(target, own -> output(own, "Command", "Output file directory", "Output filename"));
        } else if (merge.equalsIgnoreCase("File List")) {
            throw new Problem(Code.NOT_SUPPORTED, "The Merge Type File List is not supported. Use Sequential Merge.");
        } else {
            locations = List.of(output(settings, "Merge Command", "Merge File Directory", "Merge File Name"));
        }
        if (request.linked().stream().anyMatch(Field::fileName)
                && locations.stream().anyMatch(location -> location.kind() == Location.Kind.COMMAND)) {
            throw new Problem(Code.FILE_SETTING_INVALID, "A target with a FileName port cannot write to a command.");
        }
        return locations;
    }

    private static Location output(Settings settings, String command, String directory, String file) {
        return settings.text("Output Type").equalsIgnoreCase("Command")
                ? new Location(Location.Kind.COMMAND, "", settings.text(command))
                : Location.file(settings.find(directory).orElse("$PMTargetFileDir"), settings.text(file));
    }

    private WriteOptions writeOptions(Settings settings) {
        String header = settings.text("Header Options");
        WriteOptions.Names names = WriteOptions.Names.NONE;
        if (header.equalsIgnoreCase("Output Field Names")) {
            names = layouts.customProperty("RemoveOutputHeaderHash")
                    ? WriteOptions.Names.BARE
                    : WriteOptions.Names.AFTER_HASH;
        }
        return new WriteOptions(
                settings.flag("Append if Exists", false),
                settings.flag("Create Target Directory", settings.flag("Create Directory if Not Exists", false)),
                names,
                header.equalsIgnoreCase("Use header command output")
                        ? settings.text("Header Command").strip()
                        : "",
                settings.text("Footer Command").strip());
    }

    /** Each partition's location, once. A partition with no name of its own shares another's work. */
    private static List<Location> locations(Endpoint endpoint, Function<Settings, Location> locate) {
        Settings settings = FileLayouts.settings(endpoint);

        Set<Location> locations = new LinkedHashSet<>();
        boolean commands = false;
        for (String partition : endpoint.partitionsIn(settings)) {
            Location location = locate.apply(settings.forPartition(partition));
            commands |= location.isCommand();
            if (!location.name().isBlank()) {
                locations.add(location);
            }
        }
        if (commands && locations.isEmpty()) {
            throw new Problem(Code.FILE_SETTING_INVALID, "The Input or Output Type is Command, but Command is empty.");
        }
        return List.copyOf(locations);
    }

    private static List<Location> orElse(
            List<Location> locations, Endpoint endpoint, String setting, String directory, String name) {
        return locations.isEmpty()
                ? List.of(Location.file(FileLayouts.settings(endpoint).text(setting, directory), name))
                : locations;
    }

    private static Location.Kind kind(String fileType) {
        return fileType.equalsIgnoreCase("Indirect") ? Location.Kind.LIST : Location.Kind.FILE;
    }

    private static String sourceName(String definition, FileLayout layout) {
        if (layout.format() instanceof Delimited delimited) {
            return definition + (delimited.delimiters().equals(List.of(",")) ? ".csv" : ".txt");
        }
        return definition + (layout.format() instanceof Cobol ? ".dat" : ".txt");
    }

    /** Without the export's directory, which generated code should not depend on. */
    public static String place(Origin origin) {
        String file = origin.file();
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1) + ":" + origin.line();
    }

    private static String lowerCase(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
