package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.Excerpts;
import io.powerlift.runtime.value.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for a header that is not skipped, and for a skipped row that is no header. */
final class HeaderCheck {
    /** How far down a header is looked for, since a title may precede it. */
    private static final int HEADER_ROWS = 5;

    private static final String SKIP_ROWS = "Number of Initial Rows to Skip";

    private final FileLayout layout;
    private final StreamReader.Listener listener;

    HeaderCheck(FileLayout layout, StreamReader.Listener listener) {
        this.layout = layout;
        this.listener = listener;
    }

    void remarkOnEmptyFile() {
        if (layout.skipRows() > 0) {
            listener.remark("there is nothing, not even the header that " + SKIP_ROWS + " expects.");
        }
    }

    void remarkOnEndlessLine() {
        if (layout.skipRows() > 0) {
            listener.remark("no row ends in the first 32 KB, so all of that is skipped as a header: " + setting()
                    + " Check the Row Delimiter.");
        }
    }

    /** A control record, such as {@code HDR20240131}, is rightly skipped, so these are never more than remarks. */
    void remarkOnSkipped(List<Sample> skipped, List<Sample> rows, boolean whole) {
        if (skipped.isEmpty()) {
            return;
        }
        Sample last = skipped.get(skipped.size() - 1);
        boolean holdsValue = false;
        for (int field = 0; field < layout.fields().size(); field++) {
            holdsValue |= layout.fields().get(field).type() != DataType.STRING
                    && !last.fields().get(field).isEmpty();
        }
        if (holdsValue && last.problems().isEmpty()) {
            listener.remark("the row " + Excerpts.quote(last.text()) + " looks like data, but is skipped as a header: "
                    + setting());
        } else if (whole
                && rows.isEmpty()
                && Names.in(last.fields(), layout.fields()).found() == 0) {
            listener.remark("there are no rows. Its last line, " + Excerpts.quote(last.text())
                    + ", names none of the fields, but is skipped as a header: " + setting());
        }
        for (Sample row : rows) {
            if (row.text().equals(last.text()) && isHeader(row)) {
                listener.remark(
                        "the header comes again among the rows, as in files that were joined. Only the first is skipped.");
                return;
            }
        }
    }

    /** PowerCenter drops a header that has text in a number or date field, and estates rely on that. */
    @Nullable
    String misfit(List<Sample> rows) {
        int declared = layout.fields().size();
        for (int i = 0; i < Math.min(HEADER_ROWS, rows.size()); i++) {
            Sample row = rows.get(i);
            boolean title = i == 0
                    && row.count() == 1
                    && declared > 1
                    && rows.size() > Sample.PLAIN_EVIDENCE
                    && Sample.withFields(rows, declared) == rows.size() - 1;
            if (title || isHeader(row)) {
                String message = "the row " + Excerpts.quote(row.text()) + " looks like a "
                        + (title ? "title" : "header") + ", but " + setting();
                if (row.problems().isEmpty() || (i > 0 && rows.get(0).problems().isEmpty())) {
                    return message;
                }
                listener.remark(message + " It is dropped as a row error.");
            }
        }
        return null;
    }

    boolean isHeader(Sample row) {
        return 2 * Names.in(row.fields(), layout.fields()).telling()
                > layout.fields().size();
    }

    private String setting() {
        return SKIP_ROWS + " is " + layout.skipRows() + ".";
    }
}
