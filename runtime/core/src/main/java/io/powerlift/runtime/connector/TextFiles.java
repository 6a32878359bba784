package io.powerlift.runtime.connector;

import io.powerlift.runtime.value.SessionFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads the small text files that users write by hand. */
public final class TextFiles {
    /** Far above any such file. A larger one is data that was named by mistake. */
    private static final int MAX_BYTES = 16 << 20;

    private TextFiles() {}

    /** The UTF-8 content, without a byte-order mark. Messages call the file by its description. */
    public static String read(Path file, String description) {
        String cannot = "Cannot read the " + description + " " + file + ": ";
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new SessionFailure(
                        cannot + "it is larger than the limit of 16 MB. Check that this is the right file.");
            }
            return decode(bytes);
        } catch (IOException e) {
            throw new SessionFailure(cannot + FileErrors.reason(e) + ".", e);
        }
    }

    /** The text of UTF-8 bytes, without a byte-order mark. */
    public static String decode(byte[] bytes) throws CharacterCodingException {
        // A decoder's buffer would take several times the memory.
        String text = new String(bytes, StandardCharsets.UTF_8);
        // UTF-16 without its mark is valid UTF-8, in which no name would match.
        if (!Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes) || text.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        // Files that were joined keep each one's mark.
        return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\n\uFEFF", "\n");
    }
}
