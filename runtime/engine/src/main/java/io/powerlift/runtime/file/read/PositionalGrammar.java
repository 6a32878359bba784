package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.value.Bytes;

/** The rules of a file whose fields are found by their position in bytes. */
abstract class PositionalGrammar implements Grammar {
    final Framing framing;
    final CodePage codePage;

    PositionalGrammar(Framing framing, CodePage codePage) {
        this.framing = framing;
        this.codePage = codePage;
    }

    /** The length of the record that starts here, which may reach past the end. */
    abstract int recordLength(byte[] bytes, int from, int to);

    abstract PositionalGrammar with(Framing other);

    boolean wantsWholeRecords() {
        return false;
    }

    boolean variesInLength() {
        return false;
    }

    @Override
    public final int alignment() {
        if (framing.lineSequential()) {
            return framing.unit();
        }
        return variesInLength() ? 0 : recordLength(new byte[0], 0, 0) + framing.padBytes();
    }

    @Override
    public final Grammar adaptedTo(byte[] head) {
        return framing.lineSequential() ? this : with(framing.adaptedTo(head, recordLength(head, 0, head.length)));
    }

    @Override
    public final int recordEnd(byte[] bytes, int from, int to) {
        if (framing.lineSequential()) {
            return framing.afterLine(bytes, from, to);
        }
        int end = from + recordLength(bytes, from, to) + framing.padBytes();
        return end <= to ? end : -1;
    }

    @Override
    public final int lastRecordEnd(byte[] bytes, int from, int to) {
        return framing.lineSequential()
                ? framing.afterLastLine(bytes, from, to)
                : Grammar.super.lastRecordEnd(bytes, from, to);
    }

    /** Finds the records, and leaves their fields to a subclass. */
    abstract class PositionalRecords extends Records {
        final byte[] block;
        private final int limit;
        private final byte lineFeedStart = framing.lineFeeds().get(0)[0];
        private int position;

        PositionalRecords(byte[] block, int from, int limit, int fields) {
            super(block, fields);
            this.block = block;
            this.limit = limit;
            position = from;
            count = fields;
        }

        /** Finds the fields of a record, which is short if a line end came early. */
        abstract void split(int from, int to);

        @Override
        final boolean next() {
            if (position >= limit) {
                return false;
            }
            recordStart = position;
            if (framing.lineSequential()) {
                int after = framing.afterLine(block, position, limit);
                position = after < 0 ? limit : after;
                recordEnd = framing.withoutLineEnd(block, recordStart, position);
                remarkIfBlank();
            } else {
                recordEnd = recordStart + recordLength(block, recordStart, limit);
                position = recordEnd + framing.padBytes();
                if (recordEnd > limit) {
                    if (framing.withoutLineEnd(block, recordStart, limit) > recordStart) {
                        if (wantsWholeRecords()) {
                            recordEnd = limit;
                            defect = "The last record is not complete";
                            return true;
                        }
                        remark = "the last record is not complete, and was dropped.";
                    }
                    return false;
                }
                remarkIfShifted();
            }
            defect = null;
            split(recordStart, recordEnd);
            if (wantsWholeRecords() && recordEnd - recordStart != recordLength(block, recordStart, recordEnd)) {
                defect = "It has " + (recordEnd - recordStart) + " bytes, not "
                        + recordLength(block, recordStart, recordEnd);
            }
            return true;
        }

        private void remarkIfBlank() {
            int at = recordStart;
            while (at < recordEnd && block[at] == ' ') {
                at++;
            }
            if (at == recordEnd && ends.length > 1) {
                remark = BLANK_LINE;
            }
        }

        private void remarkIfShifted() {
            int last = position - framing.unit();
            if (framing.padEndsLine()
                    && position <= limit
                    && block[last] != lineFeedStart
                    && !framing.isLineFeed(block, last, limit)) {
                remark = "not every line is as long as the first, line end included, so later fields are shifted, as in"
                        + " PowerCenter. Correct the file, or set Line Sequential.";
            }
        }

        final BadData invalidByte(int at) {
            return BadData.invalidByte(codePage, block[at], text(recordStart, at));
        }

        @Override
        final String text(int from, int to) {
            Bytes text = new Bytes(to - from);
            codePage.decode(block, from, to, text);
            return text.toText().toString();
        }
    }
}
