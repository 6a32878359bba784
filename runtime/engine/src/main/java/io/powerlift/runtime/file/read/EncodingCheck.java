package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.Excerpts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Takes the byte-order mark off a stream, and speaks up where the stream contradicts its code page. */
final class EncodingCheck {
    private static final byte[] UTF8_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final FileLayout file;
    private final CodePage codePage;

    EncodingCheck(FileLayout file, CodePage codePage) {
        this.file = file;
        this.codePage = codePage;
    }

    /** The stream without its byte-order mark. */
    InputStream apply(InputStream in, StreamReader.Listener listener) throws IOException {
        byte[] start = in.readNBytes(KindCheck.SIGNATURE_BYTES);
        String foreign = KindCheck.signatureMisfit(start);
        if (foreign != null) {
            listener.misfit(foreign);
        }
        boolean wide = !codePage.extendsAscii() && !codePage.isSingleByte();
        if (wide && file.codePage().equalsIgnoreCase("UTF-16") && file.format() instanceof Delimited) {
            // Here the mark tells the decoder the byte order.
            return joined(start, 0, in);
        }
        byte[] mark = wide ? codePage.bytes("\uFEFF").orElse(UTF8_MARK) : UTF8_MARK;
        if (Framing.matches(mark, start, 0, start.length)) {
            InputStream rest = joined(start, mark.length, in);
            if (Arrays.equals(mark, codePage.bytes("\uFEFF").orElse(new byte[0])) || file.format() instanceof Cobol) {
                return rest;
            }
            // The mark contradicts the code page, which does no harm while the text is ASCII.
            return new AsciiWatch(
                    rest,
                    sample -> listener.misfit(
                            "it starts with the byte-order mark of UTF-8 and has text beyond ASCII, but its Code Page is "
                                    + codePage + "."));
        }
        int first = start.length < 2 ? 0 : (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
        if ((first == 0xFFFE || first == 0xFEFF) && !(file.format() instanceof Cobol)) {
            String actual = first == 0xFFFE ? "UTF-16LE" : "UTF-16BE";
            throw new BadData("it starts with the byte-order mark of " + actual + ", but its Code Page is " + codePage
                    + ". Set the Code Page to " + actual + ", or save the file as " + codePage + ".");
        }
        return watched(joined(start, 0, in), listener);
    }

    /** For bytes from the middle of a stream, which started with this mark or with an empty one. */
    InputStream applyToPart(byte[] mark, InputStream in, StreamReader.Listener listener) throws IOException {
        return mark.length == 0 ? watched(in, listener) : apply(joined(mark, 0, in), listener);
    }

    /** Without a mark, UTF-8 is only likely, so the stream is read as declared. */
    private InputStream watched(InputStream in, StreamReader.Listener listener) {
        if (codePage.isUtf8() || !codePage.extendsAscii() || file.format() instanceof Cobol) {
            return in;
        }
        return new AsciiWatch(in, sample -> {
            CharBuffer text = CharBuffer.allocate(sample.remaining());
            if (!StandardCharsets.UTF_8.newDecoder().decode(sample, text, false).isError() && text.position() > 0) {
                listener.remark(
                        "the text looks like UTF-8 ("
                                + Excerpts.quote(text.flip()
                                        .toString()
                                        .lines()
                                        .findFirst()
                                        .orElse(""))
                                + "), but its Code Page is " + codePage + ". It is read as " + codePage
                                + ", as in PowerCenter, so one character counts as several. If the file is UTF-8, set the Code Page to UTF-8.");
            }
        });
    }

    private static InputStream joined(byte[] start, int from, InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(start, from, start.length - from), rest);
    }
}
