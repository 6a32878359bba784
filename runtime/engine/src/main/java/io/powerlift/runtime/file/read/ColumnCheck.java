package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.Excerpts;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for columns that a delimited file lacks, adds or has in other places. Short rows, surplus fields and other
 * names are all legal, so it takes the header's word to make a misfit of them.
 */
final class ColumnCheck {
    private static final String BY_POSITION = "Fields are read by position";

    private final FieldRules rules;
    private final FileLayout layout;
    private final Delimited format;
    private final int declared;
    private final List<Sample> rows;
    private final StreamReader.Listener listener;

    ColumnCheck(FieldRules rules, Delimited format, List<Sample> rows, StreamReader.Listener listener) {
        this.rules = rules;
        this.layout = rules.layout;
        this.format = format;
        this.declared = layout.fields().size();
        this.rows = rows;
        this.listener = listener;
    }

    /** Of the lines above the rows, the header is the last that names most fields. */
    @Nullable
    String misfit(List<Sample> above) {
        Sample header = null;
        Names names = new Names(0, 0, -1);
        for (Sample line : above) {
            Names own = Names.in(allFields(line), layout.fields());
            if (own.found() >= names.found()) {
                header = line;
                names = own;
            }
        }
        int widest = 0;
        for (Sample row : rows) {
            widest = Math.max(widest, row.count());
        }
        int expected = declared;
        if (header != null) {
            boolean asWide = header.count() == widest;
            boolean recognised =
                    2 * names.found() > Math.min(declared, header.count()) && (names.found() > 1 || asWide);
            // A control record, such as H,20240131, may be as wide by chance.
            boolean otherNames = asWide && header.text().chars().noneMatch(Character::isDigit);
            String its = "its header " + Excerpts.quote(header.text());
            if (names.firstMoved() >= 0) {
                String moved = its + " has declared fields in other places, first " + name(names.firstMoved()) + ". "
                        + BY_POSITION + ", so the columns must be those of the definition, in its order.";
                if (recognised) {
                    return moved;
                }
                if (header.count() >= widest) {
                    listener.remark(moved);
                }
            }
            int present = Math.max(widest, header.count());
            if (!rows.isEmpty() && (recognised || otherNames) && usesFieldsFrom(present)) {
                return its + " and its first rows have " + fields(present) + ", but " + declared + " are declared, so "
                        + missing(present) + " would be NULL.";
            }
            expected = recognised ? Math.max(declared, header.count()) : declared;
        }
        if (!rows.isEmpty() && widest < declared) {
            listener.remark("none of its first rows has more than " + fields(widest) + " at the Column Delimiter "
                    + Excerpts.quote(String.join("", format.delimiters())) + ", but " + declared + " are declared. "
                    + BY_POSITION + ", so they give NULL for " + missing(widest) + ", as in PowerCenter.");
        }
        remarkOnSurplus(expected);
        return null;
    }

    /** Empty surplus fields, such as a delimiter at the end of each line, shift nothing. */
    private void remarkOnSurplus(int expected) {
        for (Sample row : rows) {
            if (row.count() > expected
                    && !String.join("", allFields(row).subList(expected, row.count()))
                            .isBlank()) {
                listener.remark(
                        "the row " + Excerpts.quote(row.text()) + " has " + fields(row.count()) + ", but "
                                + declared + (declared == 1 ? " is" : " are") + " declared. " + BY_POSITION
                                + " and the rest is ignored, as in PowerCenter. Look for an added column, or a delimiter in a value.");
                return;
            }
        }
    }

    private boolean usesFieldsFrom(int first) {
        for (int field : rules.used) {
            if (field >= first) {
                return true;
            }
        }
        return false;
    }

    /** A sample holds only as many fields as are declared. */
    private List<String> allFields(Sample row) {
        if (row.count() <= declared) {
            return row.fields();
        }
        FileLayout wide = new FileLayout(
                format,
                layout.codePage(),
                0,
                layout.options(),
                layout.notation(),
                layout.ownNotations(),
                Collections.nCopies(row.count(), layout.fields().get(0)));
        byte[] text = row.text().getBytes(StandardCharsets.UTF_8);
        Records record = new DelimitedGrammar(wide, format, CodePage.UTF_8).records(text, 0, text.length);
        record.next();
        List<String> fields = new ArrayList<>();
        for (int field = 0; field < row.count(); field++) {
            fields.add(record.field(field));
        }
        return fields;
    }

    private String missing(int first) {
        return first == declared - 1 ? name(first) : name(first) + " to " + name(declared - 1);
    }

    private String name(int field) {
        return layout.fields().get(field).name();
    }

    private static String fields(int count) {
        return count + (count == 1 ? " field" : " fields");
    }
}
