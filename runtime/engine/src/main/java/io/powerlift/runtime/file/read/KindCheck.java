package io.powerlift.runtime.file.read;

import io.powerlift.runtime.file.layout.Cobol;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.format.Excerpts;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Names the files that are no text of the declared kind at all, but get saved in the place of one. */
final class KindCheck {
    /** The length of the longest signature. */
    static final int SIGNATURE_BYTES = 22;

    /** Enough of a file to tell its alphabet. */
    private static final int TEXT_BYTES = 512;

    private static final List<String> DOCUMENTS = List.of("<!doctype", "<?xml", "<html");
    private static final String UNPACK = ". Unpack it, or read it through a command.";
    private static final String CONVERT = ". Save its rows as text.";
    private static final List<Kind> KINDS = List.of(
            new Kind("\37\213\10", "compressed with gzip" + UNPACK),
            new Kind("\37\235\220", "packed with compress" + UNPACK),
            new Kind("BZh91AY&SY", "compressed with bzip2" + UNPACK),
            new Kind("\3757zXZ", "compressed with xz" + UNPACK),
            new Kind("(\265/\375", "compressed with zstd" + UNPACK),
            new Kind("7z\274\257'\34", "a 7z archive" + UNPACK),
            new Kind("PK\3\4", "a zip archive or an Excel workbook. Unpack it, or save its sheet as text."),
            new Kind("\320\317\21\340", "an Excel workbook or another Office file" + CONVERT),
            new Kind("PAR1\25", "a Parquet file" + CONVERT),
            new Kind("%PDF-", "a PDF document" + CONVERT),
            new Kind("-----BEGIN PGP MESSAGE", "encrypted. Decrypt it first."));

    private record Kind(String signature, String advice) {}

    private KindCheck() {}

    /** By the first bytes, before any code page is applied. */
    static @Nullable String signatureMisfit(byte[] start) {
        String text = new String(start, StandardCharsets.ISO_8859_1);
        for (Kind kind : KINDS) {
            if (text.startsWith(kind.signature())) {
                return "it is " + kind.advice();
            }
        }
        return null;
    }

    /** For a code page that extends ASCII. In one such as MS1252, no byte of these would be invalid. */
    static @Nullable String alphabetMisfit(FileLayout layout, byte[] head) {
        int size = Math.min(head.length, TEXT_BYTES);
        int[] nuls = new int[2];
        int ebcdicLetters = 0;
        int ebcdicGaps = 0;
        boolean ascii = false;
        for (int at = 0; at < size; at++) {
            int value = head[at] & 0xFF;
            nuls[at % 2] += value == 0 ? 1 : 0;
            ebcdicLetters += value > 0x80 ? 1 : 0;
            // EBCDIC's blank and line ends.
            ebcdicGaps += value == 0x40 || value == 0x15 || value == 0x25 ? 1 : 0;
            ascii |= value == ' ' || value == '\n' || value == ',' || (value >= '0' && value <= '9');
        }
        String declared = ", but its Code Page is " + layout.codePage() + ".";
        if (size >= 4 && Math.min(nuls[0], nuls[1]) == 0 && 3 * Math.max(nuls[0], nuls[1]) > size) {
            return "every other byte is NUL, as in UTF-16" + declared;
        }
        boolean ebcdic = !ascii
                && Math.min(ebcdicLetters, ebcdicGaps) >= Sample.PLAIN_EVIDENCE
                && 2 * (ebcdicLetters + ebcdicGaps) > size;
        return ebcdic ? "it looks like EBCDIC, such as IBM037" + declared : null;
    }

    /** Estates do read markup as a flat file: as one field a line, split at its brackets, or as the values of columns. */
    static @Nullable String markupMisfit(FileLayout layout, byte[] head, List<Sample> rows) {
        String text = new String(head, StandardCharsets.ISO_8859_1).strip();
        if (!text.startsWith("<")
                || layout.fields().size() == 1
                || (layout.format() instanceof Delimited format
                        && (format.delimiters().contains("<")
                                || format.delimiters().contains(">")))) {
            return null;
        }
        String line = text.lines().findFirst().orElseThrow().strip();
        boolean markup = DOCUMENTS.stream().anyMatch(line.toLowerCase(Locale.ROOT)::startsWith)
                || (!(layout.format() instanceof Cobol)
                        && (line.endsWith(">") || line.equals(text))
                        && text.contains("</")
                        && rows.stream().noneMatch(row -> isData(layout, row)));
        return markup ? "it is HTML or XML, perhaps an error page: it starts with " + Excerpts.quote(line) + "." : null;
    }

    /** Any text can be cut into fields of fixed widths. */
    private static boolean isData(FileLayout layout, Sample row) {
        return layout.format() instanceof Delimited
                ? row.count() >= layout.fields().size()
                : !row.text().contains("<") && !row.text().contains(">");
    }
}
