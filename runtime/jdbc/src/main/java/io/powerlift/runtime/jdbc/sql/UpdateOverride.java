package io.powerlift.runtime.jdbc.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A target's own UPDATE, with a marker in the place of each {@code :TU.port}, so that values are bound and never pasted.
 *
 * @param ports the port of each marker, in order
 */
public record UpdateOverride(String sql, List<String> ports) {
    private static final Pattern REFERENCE = Pattern.compile("(?i):TU\\.([\\p{L}\\p{N}_$#@]+)");

    public static UpdateOverride parse(String override) {
        String text = new SqlText(override).withoutTerminator();
        List<String> ports = new ArrayList<>();
        String sql = new SqlText(text).replaceInCode(REFERENCE, reference -> {
            ports.add(reference.group(1));
            return "?";
        });
        return new UpdateOverride(sql, List.copyOf(ports));
    }
}
