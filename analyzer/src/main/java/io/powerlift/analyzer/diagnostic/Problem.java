package io.powerlift.analyzer.diagnostic;

import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.model.Origin;
import org.jspecify.annotations.Nullable;

/** A finding that ends the analysis of one object. Whoever knows the object catches it and reports it there. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Code code;
    private final transient @Nullable Excerpt excerpt;

    public Problem(Code code, String message) {
        this(code, message, null);
    }

    public Problem(Code code, String message, @Nullable Excerpt excerpt) {
        super(message, null, false, false);
        this.code = code;
        this.excerpt = excerpt;
    }

    public Code code() {
        return code;
    }

    public @Nullable Excerpt excerpt() {
        return excerpt;
    }

    /** An excerpt that holds a password is left out. */
    public Diagnostic at(Origin origin, String object) {
        String name = object.substring(object.lastIndexOf(' ') + 1);
        boolean shown = excerpt != null
                && ExpressionPasswords.masked(name, excerpt.text()).equals(excerpt.text());
        return new Diagnostic(code, origin, object, String.valueOf(getMessage()), shown ? excerpt : null);
    }
}
