package io.powerlift.analyzer.diagnostic;

import io.powerlift.model.Origin;
import org.jspecify.annotations.Nullable;

/**
 * One finding.
 *
 * @param object the path to the culprit, as in {@code m_orders > EXP_TOTALS > NET}
 * @param message what is wrong, and how to fix it
 */
public record Diagnostic(
        Code code,
        Origin origin,
        String object,
        String message,
        @Nullable Excerpt excerpt) {
    public boolean isError() {
        return code.severity() == Severity.ERROR;
    }
}
