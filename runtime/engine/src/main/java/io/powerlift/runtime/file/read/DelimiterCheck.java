package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.value.DataType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries other delimiters and quotes on the start of a delimited file, to name the ones that it really has. */
final class DelimiterCheck {
    private static final List<String> COMMON_DELIMITERS = List.of(",", ";", "\t", "|");

    private final FieldRules rules;
    private final Delimited format;
    private final DelimitedGrammar grammar;
    private final byte[] head;
    private final int from;
    private final int end;
    private final StreamReader.Listener listener;

    DelimiterCheck(
            FieldRules rules,
            Delimited format,
            DelimitedGrammar grammar,
            byte[] head,
            int from,
            int end,
            StreamReader.Listener listener) {
        this.rules = rules;
        this.format = format;
        this.grammar = grammar;
        this.head = head;
        this.from = from;
        this.end = end;
        this.listener = listener;
    }

    @Nullable
    String misfit(List<Sample> rows) {
        String start = new String(head, StandardCharsets.ISO_8859_1);
        if (format.rowDelimiter().isEmpty()
                && start.indexOf('\n') < 0
                && start.strip().indexOf('\r') >= 0) {
            return "its lines end in CR alone, but its Row Delimiter is LF. Save it with LF or CR LF.";
        }
        remarkOnBlanks(rows);
        String misfit = delimiterMisfit(rows);
        misfit = misfit == null ? headerDelimiterMisfit() : misfit;
        if (misfit != null || start.indexOf('"') < 0) {
            return misfit;
        }
        return format.quote().isEmpty() ? quoteMisfit() : lineBreakMisfit(rows);
    }

    /** PowerCenter keeps the blank in a string, which then equals no key. */
    private void remarkOnBlanks(List<Sample> rows) {
        String delimiter = format.delimiters().get(0);
        boolean holdsString = Arrays.asList(rules.types).lastIndexOf(DataType.STRING) > 0;
        if (!holdsString || rows.size() < Sample.PLAIN_EVIDENCE) {
            return;
        }
        for (Sample row : rows) {
            if (!row.text().contains(delimiter)
                    || row.text().replace(delimiter + " ", "").contains(delimiter)) {
                return;
            }
        }
        listener.remark("a blank follows every Column Delimiter " + Excerpts.quote(delimiter)
                + ", and is kept at the start of each string, as in PowerCenter.");
    }

    private @Nullable String lineBreakMisfit(List<Sample> rows) {
        List<Sample> spanning = trial(format, true);
        int declared = rules.types.length;
        for (int i = 0; i < Math.min(rows.size(), spanning.size()); i++) {
            if (!rows.get(i).text().equals(spanning.get(i).text())) {
                return spanning.get(i).count() != declared
                        ? null
                        : "the row " + Excerpts.quote(rows.get(i).text()) + " goes on after a line break inside quotes,"
                                + " but the session lacks the custom property MatchQuotesPastEndOfLine=Yes.";
            }
        }
        return null;
    }

    private @Nullable String delimiterMisfit(List<Sample> rows) {
        int declared = rules.types.length;
        if (rows.isEmpty() || declared == 1 || 2 * Sample.withFields(rows, declared) >= rows.size()) {
            return null;
        }
        int needed = Sample.withFields(rows, 2) == 0 ? 2 : declared;
        for (String candidate : COMMON_DELIMITERS) {
            if (!format.delimiters().contains(candidate) && !candidate.equals(format.rowDelimiter())) {
                List<Sample> trial = trial(List.of(candidate), "\"");
                if (2 * Sample.withFields(trial, needed) > rows.size()) {
                    return separatedBy(candidate);
                }
            }
        }
        return null;
    }

    /** Decimal commas can give rows of semicolons the declared number of fields, but not their header. */
    private @Nullable String headerDelimiterMisfit() {
        List<Sample> above = Sample.take(rules, grammar, head, 0, from);
        if (above.isEmpty()
                || rules.types.length == 1
                || above.get(above.size() - 1).count() > 1) {
            return null;
        }
        String header = above.get(above.size() - 1).text();
        for (String candidate : COMMON_DELIMITERS) {
            int count = header.length() - header.replace(candidate, "").length() + 1;
            if (count == rules.types.length && !format.delimiters().contains(candidate)) {
                List<Sample> trial = trial(List.of(candidate), "\"");
                if (!trial.isEmpty() && Sample.withFields(trial, count) == trial.size()) {
                    return separatedBy(candidate);
                }
            }
        }
        return null;
    }

    private String separatedBy(String actual) {
        return "its fields are separated by " + Excerpts.quote(actual) + ", but its Column Delimiter is "
                + Excerpts.quote(String.join("", format.delimiters())) + ".";
    }

    private @Nullable String quoteMisfit() {
        List<Sample> unquoted = trial(format.delimiters(), "");
        List<Sample> quoted = trial(format.delimiters(), "\"");
        for (int i = 0; i < Math.min(quoted.size(), unquoted.size()); i++) {
            if (quoted.get(i).count() == rules.types.length && unquoted.get(i).count() > rules.types.length) {
                return "the row " + Excerpts.quote(quoted.get(i).text())
                        + " has a delimiter inside double quotes, but Optional Quotes is None.";
            }
        }
        for (Sample row : unquoted) {
            for (String value : row.fields()) {
                if (value.length() > 1 && value.startsWith("\"") && value.endsWith("\"")) {
                    listener.remark("quotes around values such as " + Excerpts.quote(value)
                            + " are kept as data, since Optional Quotes is None.");
                    return null;
                }
            }
        }
        return null;
    }

    private List<Sample> trial(List<String> delimiters, String quote) {
        return trial(new Delimited(delimiters, quote, "", format.rowDelimiter()), false);
    }

    /** The first rows as other settings would split them. */
    private List<Sample> trial(Delimited other, boolean quotesSpanLines) {
        FileLayout layout = rules.layout;
        List<FileOption> options = new ArrayList<>(layout.options());
        if (quotesSpanLines) {
            options.add(FileOption.QUOTES_SPAN_LINES);
        }
        FileLayout changed = new FileLayout(
                other, layout.codePage(), 0, options, layout.notation(), layout.ownNotations(), layout.fields());
        return Sample.take(rules, new DelimitedGrammar(changed, other, grammar.blockCodePage()), head, from, end);
    }
}
