package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.format.ShortDateLayout;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.Text;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each declared field's text must be, worked out once for all chunks. */
final class FieldRules {
    final FileLayout layout;
    /** For each column of the row, its field; -1 for the column that takes the file's name. */
    final int[] used;
    /** The number and date fields that no column takes. A bad value in one still drops the row. */
    final int[] checked;

    final DataType[] types;
    final int[] precisions;
    final DateFormat[] dateFormats;
    final @Nullable ShortDateLayout[] shortDates;
    /** The notation of each number that is not spelt plainly. */
    final @Nullable Notation[] numberNotations;

    private final boolean cutsAtNul;
    private final boolean stripsBlanks;

    /** Whether blanks fill the fields. A number that has nothing else is zero. */
    final boolean padded;

    FieldRules(FileLayout layout, List<Column> columns) {
        this.layout = layout;
        used = layout.fieldsOf(columns);
        dateFormats = layout.dateFormats();
        cutsAtNul = layout.has(FileOption.CUT_AT_NUL);
        stripsBlanks = layout.has(FileOption.STRIP_TRAILING_BLANKS);
        padded = layout.format() instanceof FixedWidth;
        int count = layout.fields().size();
        types = new DataType[count];
        precisions = new int[count];
        numberNotations = new Notation[count];
        shortDates = new ShortDateLayout[count];
        boolean[] inUse = new boolean[count];
        for (int field : used) {
            if (field >= 0) {
                inUse[field] = true;
            }
        }
        int[] unused = new int[count];
        int unusedCount = 0;
        for (int i = 0; i < count; i++) {
            Column field = layout.fields().get(i);
            types[i] = field.type();
            precisions[i] = field.precision();
            shortDates[i] = types[i] == DataType.DATE ? dateFormats[i].shortLayout() : null;
            numberNotations[i] = layout.notation(field).hasPlainNumbers() ? null : layout.notation(field);
            if (!inUse[i] && (types[i].isNumber() || types[i] == DataType.DATE)) {
                unused[unusedCount++] = i;
            }
        }
        checked = Arrays.copyOf(unused, layout.format() instanceof Cobol ? 0 : unusedCount);
    }

    /** Where the value of a string field ends. */
    int stringEnd(byte[] bytes, int from, int to, int precision) {
        int end = to;
        if (cutsAtNul) {
            end = from;
            while (end < to && bytes[end] != 0) {
                end++;
            }
        }
        while (stripsBlanks && end > from && bytes[end - 1] == ' ') {
            end--;
        }
        return end - from <= precision
                ? end
                : Text.wrap(bytes, from, end - from).cut(precision).end();
    }
}
