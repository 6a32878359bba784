package io.powerlift.reports.estate;

import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.analyzer.password.JavaPasswords;
import io.powerlift.runtime.value.Secrets;

/** A piece of logic as its author wrote it. Its text is free of passwords. */
public record Snippet(Kind kind, String label, String text) {
    public enum Kind {
        EXPRESSION,
        /** A join or lookup condition, or another property worth reading. */
        PROPERTY,
        SQL,
        JAVA,
        COMMAND
    }

    public Snippet {
        text = switch (kind) {
            case EXPRESSION -> ExpressionPasswords.masked(label, text.strip());
            case JAVA -> Secrets.masked(JavaPasswords.masked(text.strip()));
            default -> Secrets.masked(text.strip());
        };
    }
}
