package io.powerlift.runtime.workflow.host;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Columns of text that line up. A heading that starts with {@code >} aligns its column to the right. */
public final class TextTable {
    private final String[] headings;
    private final int[] widths;
    private final List<String[]> rows = new ArrayList<>();

    private TextTable(int columns) {
        headings = new String[columns];
        Arrays.fill(headings, "");
        widths = new int[columns];
    }

    public TextTable(String... headings) {
        this.headings = headings;
        widths = new int[headings.length];
        Object[] titles = new Object[headings.length];
        for (int i = 0; i < titles.length; i++) {
            titles[i] = headings[i].replace(">", "");
        }
        row(titles);
    }

    public static TextTable withoutHeadings(int columns) {
        return new TextTable(columns);
    }

    public void row(@Nullable Object... values) {
        String[] cells = new String[values.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = String.valueOf(values[i]);
            widths[i] = Math.max(widths[i], cells[i].length());
        }
        rows.add(cells);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (String[] cells : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < cells.length; i++) {
                String padding = " ".repeat(widths[i] - cells[i].length());
                line.append(headings[i].startsWith(">") ? padding + cells[i] : cells[i] + padding)
                        .append("  ");
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
