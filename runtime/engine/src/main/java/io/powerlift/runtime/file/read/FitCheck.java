package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the start of a file for signs that it is not laid out as declared. It always sees the same bytes, whatever
 * the chunk size. It speaks only where the cause is plain: odd rows in a file that fits are row errors.
 */
final class FitCheck {
    private final FieldRules rules;
    private final FileLayout layout;
    private final Grammar grammar;
    private final byte[] head;
    private final boolean whole;
    private final int end;
    private final StreamReader.Listener listener;
    private final HeaderCheck headers;

    FitCheck(FieldRules rules, Grammar grammar, byte[] head, boolean whole, StreamReader.Listener listener) {
        this.rules = rules;
        this.layout = rules.layout;
        this.grammar = grammar;
        this.head = head;
        this.whole = whole;
        this.end = whole ? head.length : grammar.lastRecordEnd(head, 0, head.length);
        this.listener = listener;
        this.headers = new HeaderCheck(layout, listener);
    }

    void run() {
        if (head.length == 0) {
            headers.remarkOnEmptyFile();
            return;
        }
        int from = afterSkipped();
        List<Sample> rows = layout.format() instanceof Cobol ? List.of() : Sample.take(rules, grammar, head, from, end);
        String misfit = KindCheck.markupMisfit(layout, head, rows);
        if (misfit == null
                && !(layout.format() instanceof Cobol)
                && CodePage.of(layout.codePage()).extendsAscii()) {
            misfit = KindCheck.alphabetMisfit(layout, head);
        }
        if (misfit == null && layout.format() instanceof Cobol cobol) {
            // Other views of a record's bytes may be nonsense, and binary ones may look like line ends.
            misfit = cobol.isText() ? new LengthCheck((PositionalGrammar) grammar, head).misfit() : null;
        } else if (misfit == null) {
            misfit = rowsMisfit(from, rows);
        }
        if (misfit != null) {
            listener.misfit(misfit);
        }
    }

    /** The first cause, since each would explain the signs of those after it. */
    private @Nullable String rowsMisfit(int from, List<Sample> rows) {
        String misfit = splitMisfit(from, rows);
        misfit = misfit == null ? headers.misfit(rows) : misfit;
        if (misfit != null) {
            return misfit;
        }
        if (end == 0) {
            headers.remarkOnEndlessLine();
        }
        List<Sample> above = Sample.take(rules, grammar, head, 0, from);
        headers.remarkOnSkipped(above, rows, whole);
        List<Sample> data = new ArrayList<>();
        for (Sample row : rows) {
            (!row.problems().isEmpty() && headers.isHeader(row) ? above : data).add(row);
        }
        if (layout.format() instanceof Delimited format && !layout.has(FileOption.WHOLE_RECORDS)) {
            misfit = new ColumnCheck(rules, format, data, listener).misfit(above);
        }
        for (int field = 0; misfit == null && field < rules.types.length; field++) {
            misfit = ValueCheck.misfit(layout, field, data);
        }
        return misfit;
    }

    private @Nullable String splitMisfit(int from, List<Sample> rows) {
        if (layout.format() instanceof Delimited format) {
            return new DelimiterCheck(rules, format, (DelimitedGrammar) grammar, head, from, end, listener)
                    .misfit(rows);
        }
        LengthCheck lengths = new LengthCheck((PositionalGrammar) grammar, head);
        lengths.remarkOnLines(from, end, listener);
        return lengths.misfit();
    }

    private int afterSkipped() {
        int from = 0;
        for (int i = 0; i < layout.skipRows() && from < end; i++) {
            int recordEnd = grammar.recordEnd(head, from, end);
            from = recordEnd < 0 ? end : recordEnd;
        }
        return from;
    }
}
