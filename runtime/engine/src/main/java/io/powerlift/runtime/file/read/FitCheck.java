package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the start of a file for signs that it is not laid out as declared. It always sees the same bytes, whatever
 * the chunk size. It speaks only where the cause is plain: odd rows in a file that fits are row errors.
 */
final class FitCheck {
    /** How far down a header is looked for, since a title may precede it. */
    private static final int HEADER_ROWS = 5;

    private static final String SKIP_ROWS = "Number of Initial Rows to Skip";

    private final FieldRules rules;
    private final FileLayout layout;
    private final Grammar grammar;
    private final byte[] head;
    private final int end;
    private final StreamReader.Listener listener;

    FitCheck(FieldRules rules, Grammar grammar, byte[] head, boolean whole, StreamReader.Listener listener) {
        this.rules = rules;
        this.layout = rules.layout;
        this.grammar = grammar;
        this.head = head;
        this.end = whole ? head.length : grammar.lastRecordEnd(head, 0, head.length);
        this.listener = listener;
    }

    void run() {
        if (head.length == 0 && layout.skipRows() > 0) {
            listener.remark("there is nothing, not even the header that " + SKIP_ROWS + " expects.");
        }
        if (layout.format() instanceof Cobol cobol) {
            // Other views of a record's bytes may be nonsense, and binary ones may look like line ends.
            String misfit = cobol.isText() ? recordLengthMisfit((PositionalGrammar) grammar) : null;
            if (misfit != null) {
                listener.misfit(misfit);
            }
            return;
        }
        int from = 0;
        for (int i = 0; i < layout.skipRows() && from < end; i++) {
            int recordEnd = grammar.recordEnd(head, from, end);
            from = recordEnd < 0 ? end : recordEnd;
        }
        List<Sample> rows = Sample.take(rules, grammar, head, from, end);
        String misfit = layout.format() instanceof Delimited format
                ? new DelimiterCheck(rules, format, (DelimitedGrammar) grammar, head, from, end, listener).misfit(rows)
                : recordLengthMisfit((PositionalGrammar) grammar);
        if (misfit == null && layout.format() instanceof Delimited) {
            misfit = skippedMisfit(Sample.take(rules, grammar, head, 0, from));
        }
        misfit = misfit == null ? headerMisfit(rows) : misfit;
        rows.removeIf(row -> !row.problems().isEmpty() && isHeader(row));
        for (int field = 0; misfit == null && field < rules.types.length; field++) {
            misfit = ValueCheck.misfit(layout, field, rows);
        }
        if (misfit != null) {
            listener.misfit(misfit);
        }
    }

    private @Nullable String skippedMisfit(List<Sample> skipped) {
        if (skipped.isEmpty()) {
            return null;
        }
        Sample last = skipped.get(skipped.size() - 1);
        List<String> names = new ArrayList<>();
        List<String> found = new ArrayList<>();
        boolean holdsValue = false;
        for (int field = 0; field < rules.types.length; field++) {
            names.add(plain(layout.fields().get(field).name()));
            found.add(plain(last.fields().get(field)));
            holdsValue |= rules.types[field] != DataType.STRING
                    && !last.fields().get(field).isEmpty();
        }
        int named = 0;
        boolean moved = false;
        for (int field = 0; field < names.size(); field++) {
            boolean present = !names.get(field).isEmpty() && found.contains(names.get(field));
            named += present ? 1 : 0;
            moved |= present && !found.get(field).equals(names.get(field));
        }
        if (moved && 2 * named > names.size()) {
            return "its header " + Excerpts.quote(last.text()) + " has the declared fields in other places. Fields are"
                    + " read by position, so put the columns in the order of the definition.";
        }
        if (holdsValue && last.problems().isEmpty()) {
            listener.remark("the row " + Excerpts.quote(last.text()) + " looks like data, but is skipped as a header: "
                    + SKIP_ROWS + " is " + layout.skipRows() + ".");
        }
        return null;
    }

    private @Nullable String recordLengthMisfit(PositionalGrammar fixed) {
        Framing framing = fixed.framing;
        int lineEnd = framing.afterLine(head, 0, head.length);
        int length = fixed.recordLength(head, 0, head.length);
        if (framing.lineSequential() && lineEnd < 0 && holdsCarriageReturn(framing)) {
            return "its lines end in CR alone, but Line Sequential looks for LF. Save it with LF or CR LF.";
        }
        int recordEnd = length + framing.padBytes();
        if (framing.lineSequential()
                || lineEnd < 0
                || framing.isLineFeed(head, recordEnd - framing.unit(), head.length)
                || (lineEnd == head.length && (lineEnd - framing.unit()) % recordEnd == 0)) {
            return null;
        }
        return "its first line has " + framing.withoutLineEnd(head, 0, lineEnd)
                + " bytes, but the field widths add up to " + length + ", with " + framing.padBytes()
                + " as the Number of Bytes to Skip Between Records. Correct these, or set Line Sequential.";
    }

    private boolean holdsCarriageReturn(Framing framing) {
        for (int at = 0; at < head.length - framing.unit(); at += framing.unit()) {
            if (Framing.matches(framing.carriageReturn(), head, at, head.length)) {
                return true;
            }
        }
        return false;
    }

    /** PowerCenter drops a header that has text in a number or date field, and estates rely on that. */
    private @Nullable String headerMisfit(List<Sample> rows) {
        int declared = rules.types.length;
        for (int i = 0; i < Math.min(HEADER_ROWS, rows.size()); i++) {
            Sample row = rows.get(i);
            boolean title = i == 0
                    && row.count() == 1
                    && declared > 1
                    && rows.size() > Sample.PLAIN_EVIDENCE
                    && Sample.withFields(rows, declared) == rows.size() - 1;
            if (title || isHeader(row)) {
                String message = "the row " + Excerpts.quote(row.text()) + " looks like a "
                        + (title ? "title" : "header") + ", but " + SKIP_ROWS + " is " + layout.skipRows() + ".";
                if (row.problems().isEmpty() || (i > 0 && rows.get(0).problems().isEmpty())) {
                    return message;
                }
                listener.remark(message + " It is dropped as a row error.");
            }
        }
        return null;
    }

    private boolean isHeader(Sample row) {
        int named = 0;
        for (int field = 0; field < rules.types.length; field++) {
            String name = plain(layout.fields().get(field).name());
            named += name.length() > 1 && plain(row.fields().get(field)).equals(name) ? 1 : 0;
        }
        return 2 * named > rules.types.length;
    }

    /** A name without the punctuation that importing a header removes or replaces. */
    private static String plain(String name) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char character = name.charAt(i);
            if (Character.isLetterOrDigit(character)) {
                letters.append(Character.toUpperCase(character));
            }
        }
        return letters.toString();
    }
}
