package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.NumberParser;
import io.powerlift.runtime.value.Bytes;

/** The rules of a COBOL file. Only the fields in use are decoded, since other views of the bytes may be nonsense. */
final class CobolGrammar extends PositionalGrammar {
    private final FileLayout layout;
    private final Cobol format;
    private final int[] used;
    private final Cobol.Item[] items;
    private final int[] scales;
    private final CobolNumbers numbers;

    CobolGrammar(FileLayout layout, Cobol format, int[] used, Framing framing, CodePage codePage) {
        super(framing, codePage);
        this.layout = layout;
        this.format = format;
        this.used = used;
        items = format.items().toArray(new Cobol.Item[0]);
        scales = new int[items.length];
        for (int field = 0; field < scales.length; field++) {
            scales[field] = layout.fields().get(field).scale();
        }
        numbers = new CobolNumbers(codePage);
    }

    @Override
    int recordLength(byte[] bytes, int from, int to) {
        int length = format.recordLength();
        if (!format.tables().isEmpty()) {
            for (int bytesAbsent : absent(bytes, from, to)) {
                length -= bytesAbsent;
            }
        }
        return length;
    }

    @Override
    boolean variesInLength() {
        return !format.tables().isEmpty();
    }

    @Override
    PositionalGrammar with(Framing other) {
        return new CobolGrammar(layout, format, used, other, codePage);
    }

    @Override
    public Records records(byte[] bytes, int from, int to) {
        return new CobolRecords(bytes, from, to);
    }

    /** For each varying table, how many of its bytes this record lacks. */
    private int[] absent(byte[] bytes, int from, int to) {
        int[] absent = new int[format.tables().size()];
        for (int i = 0; i < absent.length; i++) {
            Cobol.VaryingTable table = format.tables().get(i);
            Cobol.Item counter = items[table.counter()];
            int start = from + place(counter, absent);
            if (start + counter.length() > to) {
                break;
            }
            Bytes digits = new Bytes(Long.SIZE);
            double count = numbers.decode(bytes, start, counter, 0, digits)
                    ? NumberParser.parseDouble(digits.array(), 0, digits.size())
                    : -1;
            if (count < 0 || count > table.maxCount()) {
                throw new BadData(
                        "a record's " + layout.fields().get(table.counter()).name()
                                + " is not a count from 0 to " + table.maxCount()
                                + ". Check the copybook, the Code Page and the Number of Bytes to Skip Between Records.");
            }
            absent[i] = (table.maxCount() - (int) count) * table.elementLength();
        }
        return absent;
    }

    /** An item's offset in a record that lacks these bytes, or -1 if it is among them. */
    private int place(Cobol.Item item, int[] absent) {
        int offset = item.offset();
        for (int i = 0; i < absent.length; i++) {
            Cobol.VaryingTable table = format.tables().get(i);
            int tableEnd = table.offset() + table.maxCount() * table.elementLength();
            if (item.offset() >= tableEnd) {
                offset -= absent[i];
            } else if (item.offset() >= tableEnd - absent[i]) {
                return -1;
            }
        }
        return offset;
    }

    private final class CobolRecords extends PositionalRecords {
        private final Bytes out;

        CobolRecords(byte[] block, int from, int to) {
            super(block, from, to, format.items().size());
            // Packed digits take more room as text.
            out = new Bytes((to - from) / 4 * 5);
        }

        @Override
        void split(int from, int to) {
            int[] absent = absent(block, from, to);
            for (int field : used) {
                if (field >= 0) {
                    Cobol.Item item = items[field];
                    int offset = place(item, absent);
                    starts[field] = out.size();
                    if (offset >= 0 && from + offset < to) {
                        decode(field, item, from + offset, to);
                    }
                    ends[field] = out.size();
                }
            }
            bytes = out.array();
        }

        private void decode(int field, Cobol.Item item, int start, int recordEnd) {
            int end = start + item.length();
            if (item.usage() == Cobol.Usage.TEXT) {
                int invalid = codePage.decode(block, start, Math.min(end, recordEnd), out);
                if (invalid != CodePage.COMPLETE) {
                    throw invalidByte(invalid);
                }
            } else if (end > recordEnd || !numbers.decode(block, start, item, scales[field], out)) {
                out.setSize(starts[field]);
            }
        }
    }
}
