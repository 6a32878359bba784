package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.Utf8Scan;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The rules of a delimited file. Its blocks are cut as bytes, and turned into UTF-8 on their own thread. */
final class DelimitedGrammar implements Grammar {
    /** Equals no byte. */
    static final int NONE = Integer.MAX_VALUE;
    /** No multibyte code page uses the bytes below it inside a character. */
    private static final int LEAST_TRAIL_BYTE = 0x30;

    final int fields;
    final byte[][] delimiters;
    /** The delimiter, if it is a single byte that always ends an unquoted field. */
    final int plainDelimiter;

    final int quote;
    final byte[] escape;
    final byte rowDelimiter;
    final byte[] needles;
    final boolean mergeDelimiters;
    final boolean keepEscape;
    final boolean wholeRecords;
    final boolean quotesSpanLines;
    private final CodePage codePage;
    private final boolean transcodesStream;

    DelimitedGrammar(FileLayout layout, Delimited format, CodePage codePage) {
        this.codePage = codePage;
        fields = layout.fields().size();
        delimiters = new byte[format.delimiters().size()][];
        quote = format.quote().isEmpty() ? NONE : format.quote().charAt(0);
        escape = format.escape().getBytes(StandardCharsets.UTF_8);
        rowDelimiter = (byte)
                (format.rowDelimiter().isEmpty() ? '\n' : format.rowDelimiter().charAt(0));
        mergeDelimiters = layout.has(FileOption.MERGE_DELIMITERS);
        wholeRecords = layout.has(FileOption.WHOLE_RECORDS);
        keepEscape = layout.has(FileOption.KEEP_ESCAPE);
        quotesSpanLines = layout.has(FileOption.QUOTES_SPAN_LINES) && quote != NONE;
        transcodesStream = !codePage.extendsAscii()
                || (!codePage.isUtf8() && (quotesSpanLines || rowDelimiter >= LEAST_TRAIL_BYTE));

        Set<Byte> distinct = new LinkedHashSet<>(List.of(rowDelimiter));
        for (int i = 0; i < delimiters.length; i++) {
            delimiters[i] = format.delimiters().get(i).getBytes(StandardCharsets.UTF_8);
            distinct.add(delimiters[i][0]);
        }
        if (quote != NONE) {
            distinct.add((byte) quote);
        }
        if (escape.length > 0) {
            distinct.add(escape[0]);
        }
        needles = new byte[distinct.size()];
        int count = 0;
        for (byte needle : distinct) {
            needles[count++] = needle;
        }
        plainDelimiter = delimiters[0].length == 1 && !mergeDelimiters ? delimiters[0][0] : NONE;
    }

    @Override
    public int alignment() {
        return quotesSpanLines || transcodesStream ? 0 : 1;
    }

    /** The code page of what {@link #prepare} gives. */
    CodePage blockCodePage() {
        return transcodesStream ? CodePage.UTF_8 : codePage;
    }

    @Override
    public InputStream prepare(InputStream in) {
        return transcodesStream ? new Utf8Stream(in, codePage) : in;
    }

    @Override
    public int recordEnd(byte[] bytes, int from, int to) {
        if (quotesSpanLines) {
            DelimitedRecords records = new DelimitedRecords(this, bytes, from, lineStart(bytes, from, to), null);
            return records.passWhole() ? records.position() : -1;
        }
        for (int at = from; at < to; at++) {
            if (bytes[at] == rowDelimiter) {
                return at + 1;
            }
        }
        return -1;
    }

    @Override
    public int lastRecordEnd(byte[] bytes, int from, int to) {
        int lastLineEnd = lineStart(bytes, from, to);
        if (!quotesSpanLines) {
            return lastLineEnd;
        }
        DelimitedRecords records = new DelimitedRecords(this, bytes, from, lastLineEnd, null);
        int end = from;
        while (records.passWhole()) {
            end = records.position();
        }
        return end;
    }

    @Override
    public Records records(byte[] bytes, int from, int to) {
        if (to > from && bytes[to - 1] != rowDelimiter) {
            byte[] ended = Arrays.copyOfRange(bytes, from, to + 1);
            ended[to - from] = rowDelimiter;
            DelimitedRecords last = split(ended, 0, ended.length);
            last.endsUnfinished = true;
            return last;
        }
        return split(bytes, from, to);
    }

    private DelimitedRecords split(byte[] bytes, int from, int to) {
        if (Utf8Scan.isAscii(bytes, from, to)
                || (blockCodePage().isUtf8() && Utf8Scan.firstInvalid(bytes, from, to) == CodePage.COMPLETE)) {
            return new DelimitedRecords(this, bytes, from, to, null);
        }
        Bytes utf8 = new Bytes((to - from) + (to - from) / 4);
        int invalid = blockCodePage().decode(bytes, from, to, utf8);
        if (invalid == CodePage.COMPLETE) {
            return new DelimitedRecords(this, utf8.array(), 0, utf8.size(), null);
        }
        // The rows before the invalid byte still count, so that the outcome does not depend on the block size.
        int end = lastRecordEnd(utf8.array(), 0, utf8.size());
        String line = Text.wrap(utf8.array(), end, utf8.size() - end).toString();
        return new DelimitedRecords(this, utf8.array(), 0, end, BadData.invalidByte(codePage, bytes[invalid], line));
    }

    /** Where a field ends that runs up to the row delimiter at this index. */
    int lineEnd(byte[] bytes, int from, int at) {
        return at > from && bytes[at - 1] == '\r' && rowDelimiter == '\n' ? at - 1 : at;
    }

    private int lineStart(byte[] bytes, int from, int to) {
        int at = to;
        while (at > from && bytes[at - 1] != rowDelimiter) {
            at--;
        }
        return at;
    }
}
