package io.powerlift.analyzer.medium.file;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.medium.Endpoint;
import io.powerlift.analyzer.medium.SessionView;
import io.powerlift.analyzer.value.Type;
import io.powerlift.model.Field;
import io.powerlift.model.FileFormat;
import io.powerlift.model.Origin;
import io.powerlift.model.Port;
import io.powerlift.model.PortType;
import io.powerlift.model.Settings;
import io.powerlift.model.Table;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.Format;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.row.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Works out what a file looks like from its definition and the session's settings. */
public final class FileLayouts {
    /** For a relational definition that a session sends to a file without describing the file. */
    private static final FileFormat PLAIN =
            new FileFormat(true, "UTF-8", ",", false, false, "", "", false, "", 0, false, false, "*", false, 0);

    private static final String FLAT_FILE = "Flat File";

    private final SessionView session;

    FileLayouts(SessionView session) {
        this.session = session;
    }

    /** The instance's settings under those of its reader or writer. */
    public static Settings settings(Endpoint endpoint) {
        return endpoint.extension().isPresent()
                ? endpoint.settings().overriddenBy(endpoint.extension().get().settings())
                : endpoint.settings();
    }

    FileLayout source(Endpoint source, Table table) {
        FileFormat file = source.format().orElse(PLAIN);
        if (!Copybook.describes(table)) {
            return flat(source, table, false);
        }
        Copybook copybook = new Copybook(table, session.dialect().highPrecision());
        return new FileLayout(
                copybook.format(file.padBytes()),
                codePage(file),
                file.skipRows(),
                options(file, settings(source), false),
                Notation.DEFAULT,
                Map.of(),
                copybook.columns());
    }

    FileLayout target(Endpoint target, Table table) {
        if (MainframeTargets.describes(table)) {
            return MainframeTargets.layout(target, table, columns(table.fields(), false));
        }
        return flat(target, table, true);
    }

    FileLayout lookup(Endpoint lookup, List<Port> ports) {
        List<Field> fields = new ArrayList<>();
        for (Port port : ports) {
            fields.add(new Field(
                    port.name(),
                    "",
                    port.type(),
                    true,
                    false,
                    null,
                    new Field.Storage(0, 0, 0, "", "", ""),
                    port.settings().text("PICTURETEXT"),
                    "",
                    false,
                    List.of(),
                    Settings.NONE,
                    port.origin()));
        }
        Origin origin = ports.isEmpty() ? new Origin("", 0) : ports.get(0).origin();
        return flat(
                lookup,
                new Table(lookup.name(), "", "", FLAT_FILE, fields, List.of(), null, Settings.NONE, origin),
                false);
    }

    private FileLayout flat(Endpoint endpoint, Table table, boolean writing) {
        FileFormat file = endpoint.format().orElse(PLAIN);
        Settings settings = settings(endpoint);
        boolean relational = !table.databaseType().equalsIgnoreCase(FLAT_FILE);
        List<Field> fields =
                table.fields().stream().filter(field -> !field.fileName()).toList();
        if (fields.isEmpty()) {
            throw invalid("The file has no fields.");
        }
        Picture dates = Picture.of(settings.text("Datetime Format", Notation.DEFAULT.dateFormat()));
        Notation notation = Picture.checked(new Notation(
                dates.dateFormat(),
                Picture.separator(settings.text("Thousand Separator")),
                settings.text("Decimal Separator", ".")));
        Map<String, Notation> ownNotations = new HashMap<>();
        List<Integer> widths = new ArrayList<>();
        List<FileOption> options = new ArrayList<>(options(file, settings, writing));
        for (Field field : fields) {
            Picture own = Picture.of(field.picture());
            Notation fieldNotation = own.applyTo(notation, field);
            if (!fieldNotation.equals(notation)) {
                ownNotations.put(field.name(), fieldNotation);
            }
            boolean isDate = field.type().kind() == PortType.Kind.DATE;
            Picture picture = isDate && field.picture().isBlank() ? dates : own;
            widths.add(RecordFormats.width(field, picture, relational, writing));
            if (writing && !file.delimited() && isDate && picture.fixed() && !options.contains(FileOption.CUT_DATES)) {
                options.add(FileOption.CUT_DATES);
            }
        }
        String codePage = codePage(file);
        Format format = RecordFormats.of(file, settings, widths, writing);
        String special = file.delimited() ? file.delimiters() + file.escape() : file.nullCharacter();
        if (CodePage.of(codePage).bytes(special).isEmpty()) {
            throw invalid("The code page " + codePage + " lacks a character of '" + special + "'.");
        }
        return new FileLayout(
                format,
                codePage,
                writing ? 0 : file.skipRows(),
                List.copyOf(options),
                notation,
                Map.copyOf(ownNotations),
                columns(fields, relational));
    }

    private List<Column> columns(List<Field> fields, boolean relational) {
        List<Column> columns = new ArrayList<>();
        for (Field field : fields) {
            PortType type = field.type();
            columns.add(
                    relational && type.kind() == PortType.Kind.DOUBLE && type.scale() == 0
                            ? Column.number(field.name(), type.precision(), FileLayout.FLOATING)
                            : Type.of(type, session.dialect().highPrecision()).column(field.name()));
        }
        return List.copyOf(columns);
    }

    private List<FileOption> options(FileFormat file, Settings settings, boolean writing) {
        boolean delimitedSource = file.delimited() && !writing;
        Map<FileOption, Boolean> options = Map.of(
                FileOption.MERGE_DELIMITERS, delimitedSource && file.consecutiveDelimitersAsOne(),
                FileOption.KEEP_ESCAPE,
                        delimitedSource && file.keepEscape() && !file.escape().isEmpty(),
                FileOption.QUOTES_SPAN_LINES, delimitedSource && customProperty("MatchQuotesPastEndOfLine"),
                FileOption.LINE_SEQUENTIAL, !file.delimited() && !writing && file.lineSequential(),
                FileOption.NULL_REPEATS, !file.delimited() && file.nullRepeats(),
                FileOption.STRIP_TRAILING_BLANKS, !writing && file.stripTrailingBlanks(),
                FileOption.CUT_AT_NUL, settings.flag("File Reader Truncate String Null", false));
        return Stream.of(FileOption.values())
                .filter(option -> options.getOrDefault(option, false))
                .toList();
    }

    boolean customProperty(String name) {
        List<Settings.Entry> properties = new ArrayList<>();
        for (String property :
                session.settings().config().text("Custom Properties").split(";", -1)) {
            String[] parts = property.split("=", 2);
            properties.add(new Settings.Entry(parts[0].strip(), parts[parts.length - 1].strip(), ""));
        }
        return new Settings(properties).flag(name, false);
    }

    public static String codePage(FileFormat file) {
        String name = file.codePage().isBlank() ? PLAIN.codePage() : file.codePage();
        if (CodePage.find(name).isEmpty()) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "The code page " + name + " is not supported. Convert the file, and set its Code Page to UTF-8.");
        }
        return name;
    }

    static Problem invalid(String message) {
        return new Problem(Code.FILE_SETTING_INVALID, message);
    }
}
