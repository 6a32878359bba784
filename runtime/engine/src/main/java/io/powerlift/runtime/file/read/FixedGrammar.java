package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.FileOption;
import io.powerlift.runtime.file.layout.FixedWidth;
import io.powerlift.runtime.file.layout.Utf8Scan;
import io.powerlift.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The rules of a fixed-width file. */
final class FixedGrammar extends PositionalGrammar {
    private final FileLayout layout;
    private final FixedWidth format;
    /** Where each field starts, and then where the record ends. */
    private final int[] offsets;

    private final byte[] nullMark;
    private final boolean nullRepeats;

    FixedGrammar(FileLayout layout, FixedWidth format, Framing framing, CodePage codePage) {
        super(framing, codePage);
        this.layout = layout;
        this.format = format;
        offsets = new int[format.widths().size() + 1];
        for (int i = 1; i < offsets.length; i++) {
            offsets[i] = offsets[i - 1] + format.widths().get(i - 1);
        }
        nullMark = codePage.bytes(format.nullCharacter()).orElseThrow();
        nullRepeats = layout.has(FileOption.NULL_REPEATS);
    }

    @Override
    int recordLength(byte[] bytes, int from, int to) {
        return offsets[offsets.length - 1];
    }

    @Override
    boolean wantsWholeRecords() {
        return layout.has(FileOption.WHOLE_RECORDS);
    }

    @Override
    PositionalGrammar with(Framing other) {
        return new FixedGrammar(layout, format, other, codePage);
    }

    @Override
    public Records records(byte[] bytes, int from, int to) {
        return new FixedRecords(bytes, from, to);
    }

    private final class FixedRecords extends PositionalRecords {
        /** Takes the fields in UTF-8, unless the block is ASCII. */
        private final @Nullable Bytes decoded;

        FixedRecords(byte[] block, int from, int to) {
            super(block, from, to, offsets.length - 1);
            decoded = codePage.extendsAscii() && Utf8Scan.isAscii(block, from, to) ? null : new Bytes(to - from);
        }

        @Override
        void split(int from, int to) {
            for (int field = 0; field < ends.length; field++) {
                int start = Math.min(from + offsets[field], to);
                int end = Math.min(from + offsets[field + 1], to);
                starts[field] = start;
                ends[field] = isNull(start, end) ? start : end;
            }
            if (decoded != null) {
                decodeFields(from, to, decoded);
            }
        }

        private boolean isNull(int from, int to) {
            if (nullMark.length == 0 || !Framing.matches(nullMark, block, from, to)) {
                return false;
            }
            for (int at = from; nullRepeats && at < to; at += nullMark.length) {
                if (!Framing.matches(nullMark, block, at, to)) {
                    return false;
                }
            }
            return true;
        }

        private void decodeFields(int from, int to, Bytes out) {
            for (int field = 0; field < ends.length; field++) {
                int start = out.size();
                if (codePage.decode(block, starts[field], ends[field], out) != CodePage.COMPLETE) {
                    int invalid = codePage.decode(block, from, to, new Bytes(to - from));
                    if (invalid != CodePage.COMPLETE) {
                        throw invalidByte(invalid);
                    }
                    defect = "A character lies across the edge of the field "
                            + layout.fields().get(field).name() + ". Widths count bytes, not characters";
                    return;
                }
                starts[field] = start;
                ends[field] = out.size();
            }
            bytes = out.array();
        }
    }
}
