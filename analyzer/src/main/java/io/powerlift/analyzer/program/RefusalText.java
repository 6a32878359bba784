package io.powerlift.analyzer.program;

import io.powerlift.analyzer.diagnostic.Diagnostic;
import io.powerlift.runtime.value.Secrets;
import java.util.List;
import java.util.stream.Collectors;

/** Words errors for a generated job to refuse with. */
public final class RefusalText {
    private static final int MAX_LISTED = 100;

    private RefusalText() {}

    /** A line for each. */
    public static String of(List<Diagnostic> errors) {
        return errors.stream()
                        .limit(MAX_LISTED)
                        .map(error -> error.origin() + ": " + error.code() + " in " + error.object() + ": "
                                + Secrets.masked(error.message()))
                        .collect(Collectors.joining("\n"))
                + (errors.size() > MAX_LISTED ? "\nThe validate command lists all " + errors.size() + " errors." : "");
    }
}
