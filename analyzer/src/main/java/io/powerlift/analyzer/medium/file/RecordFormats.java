package io.powerlift.analyzer.medium.file;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.model.Field;
import io.powerlift.model.FileFormat;
import io.powerlift.model.PortType;
import io.powerlift.model.Settings;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.file.layout.Format;
import io.powerlift.runtime.file.layout.Notation;
import java.util.List;
import java.util.Locale;

/** Works out how a flat file tells its fields and rows apart. */
final class RecordFormats {
    private static final int DOUBLE_WIDTH_EXTRA = 7;

    private RecordFormats() {}

    /** The widths count only if the file is not delimited. */
    static Format of(FileFormat file, Settings settings, List<Integer> widths, boolean writing) {
        String rowDelimiter = rowDelimiter(file, settings, writing);
        return file.delimited()
                ? delimited(file, rowDelimiter)
                : new FixedWidth(widths, file.nullCharacter(), writing ? 0 : file.padBytes(), rowDelimiter);
    }

    /** A database's precision leaves no room for a sign or a point, so a file adds it. */
    static int width(Field field, Picture picture, boolean relational, boolean writing) {
        PortType type = field.type();
        if (!relational && !writing && field.storage().length() > 0) {
            return field.storage().length();
        }
        if (picture.width() > 0 && (picture.fixed() || type.kind() == PortType.Kind.DATE)) {
            return picture.width();
        }
        int width = switch (type.kind()) {
            case SMALL_INTEGER, INTEGER, BIGINT -> type.precision() + (relational ? 1 : 0);
            case DECIMAL -> type.precision() + (relational ? 2 : 0);
            case DOUBLE -> type.precision() + (relational ? DOUBLE_WIDTH_EXTRA : 0);
            case STRING -> type.precision();
            case DATE -> Notation.DEFAULT.dateFormat().length() - "24".length();
            case BINARY -> 2 * type.precision();
        };
        return Math.max(width, 1);
    }

    private static Delimited delimited(FileFormat file, String rowDelimiter) {
        String delimiters = file.delimiters();
        if (delimiters.isEmpty()) {
            throw FileLayouts.invalid("The file is delimited, but has no Column Delimiter.");
        }
        String others = file.quote() + file.escape() + (rowDelimiter.isEmpty() ? "\n" : rowDelimiter);
        if (others.chars().anyMatch(character -> delimiters.indexOf(character) >= 0)) {
            throw FileLayouts.invalid(
                    "The column delimiters must differ from the quote, the escape and the row delimiter.");
        }
        return new Delimited(
                file.delimitersAsOne()
                        ? List.of(delimiters)
                        : delimiters
                                .codePoints()
                                .distinct()
                                .mapToObj(Character::toString)
                                .toList(),
                file.quote(),
                // A quote that escapes a quote is a doubled quote.
                file.escape().equals(file.quote()) ? "" : file.escape(),
                rowDelimiter);
    }

    private static String rowDelimiter(FileFormat file, Settings settings, boolean writing) {
        String declared = file.delimited() ? file.rowDelimiter() : "";
        if (!declared.isEmpty() && !declared.equals("\n")) {
            if (!writing && declared.charAt(0) > Byte.MAX_VALUE) {
                throw new Problem(Code.NOT_SUPPORTED, "A source's Row Delimiter must be an ASCII character.");
            }
            return declared;
        }
        String lineEndings = writing ? settings.text("Line Endings").toUpperCase(Locale.ROOT) : "";
        if (lineEndings.contains("WINDOWS") || lineEndings.contains("DOS") || lineEndings.contains("CR")) {
            return "\r\n";
        }
        return lineEndings.contains("UNIX") || lineEndings.contains("LF") ? "\n" : "";
    }
}
