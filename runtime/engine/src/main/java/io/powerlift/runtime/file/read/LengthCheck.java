package io.powerlift.runtime.file.read;

import org.jspecify.annotations.Nullable;

/** Compares the lines of a fixed-width or COBOL file with the length that its fields add up to. */
final class LengthCheck {
    private final PositionalGrammar grammar;
    private final Framing framing;
    private final byte[] head;

    LengthCheck(PositionalGrammar grammar, byte[] head) {
        this.grammar = grammar;
        this.framing = grammar.framing;
        this.head = head;
    }

    @Nullable
    String misfit() {
        int lineEnd = framing.afterLine(head, 0, head.length);
        int length = grammar.recordLength(head, 0, head.length);
        if (framing.lineSequential() && lineEnd < 0 && holdsCarriageReturn()) {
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

    /** Line Sequential takes lines of any length, but one other length throughout is the mark of another layout. */
    void remarkOnLines(int from, int end, StreamReader.Listener listener) {
        int lines = 0;
        int common = 0;
        for (int at = from; framing.lineSequential() && at < end; lines++) {
            int after = framing.afterLine(head, at, end);
            int next = after < 0 ? end : after;
            int length = framing.withoutLineEnd(head, at, next) - at;
            if (lines > 0 && length != common) {
                return;
            }
            common = length;
            at = next;
        }
        int declared = grammar.recordLength(head, from, end);
        if (lines >= Sample.PLAIN_EVIDENCE && common != declared) {
            listener.remark("its first lines all have " + common + " bytes, but the field widths add up to " + declared
                    + ". Fields are read by position, as in PowerCenter. Look for a missing, added or wider field.");
        }
    }

    private boolean holdsCarriageReturn() {
        for (int at = 0; at < head.length - framing.unit(); at += framing.unit()) {
            if (Framing.matches(framing.carriageReturn(), head, at, head.length)) {
                return true;
            }
        }
        return false;
    }
}
