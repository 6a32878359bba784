package io.powerlift.runtime.format;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Puts the text that could not be read into an error message. */
public final class Excerpts {
    private static final int MAX_BYTES = 100;

    private Excerpts() {}

    /** Tabs and other control characters are shown as escapes, since they may be the very cause. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < Math.min(text.length(), MAX_BYTES + 1); i++) {
            char character = text.charAt(i);
            if (character == '\t') {
                shown.append("\\t");
            } else if (Character.isISOControl(character) && character != '\n' && character != '\r') {
                shown.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) character));
            } else {
                shown.append(character);
            }
        }
        byte[] bytes = shown.toString().getBytes(StandardCharsets.UTF_8);
        return quote(bytes, 0, bytes.length);
    }

    static String quote(byte[] array, int from, int to) {
        int size = Math.min(to - from, MAX_BYTES);
        return "'" + new String(array, from, size, StandardCharsets.UTF_8) + (size < to - from ? "...'" : "'");
    }
}
