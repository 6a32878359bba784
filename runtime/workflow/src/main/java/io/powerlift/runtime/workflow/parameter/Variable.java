package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.workflow.options.ExitException;
import org.jspecify.annotations.Nullable;

/**
 * A declared parameter or variable with its value.
 *
 * @param value boxed in its type's Java class; null is NULL
 * @param text what is pasted for it: as it was written, if it was
 * @param source where the value came from, for the user
 */
public record Variable(Column column, @Nullable Object value, String text, String source) {
    /** Throws if the text is no value of the column's type. */
    static Variable parse(Column column, String text, String source) {
        try {
            return new Variable(column, ValueText.fitted(ValueText.parse(text, column.type()), column), text, source);
        } catch (RowError e) {
            throw ExitException.failure("The value '" + SecretNames.shown(column.name(), text) + "' of "
                    + column.name() + " (" + source + ") is not a valid "
                    + column.type().accessor() + ". "
                    + e.getMessage());
        }
    }

    static Variable of(Column column, @Nullable Object value, String source) {
        Object fitted = value == null ? null : ValueText.fitted(value, column);
        return new Variable(column, fitted, ValueText.pasted(fitted), source);
    }

    /** From the text that {@link #exactText} gave. */
    static Variable restore(Column column, @Nullable String text, String source) {
        return of(column, text == null ? null : parse(column, text, source).value(), source);
    }

    public String name() {
        return column.name();
    }

    /** The value as it is saved; null is NULL. */
    public @Nullable String exactText() {
        return value == null ? null : ValueText.exact(value);
    }

    /** Whether the text was too long for the declared precision. */
    public boolean isCut() {
        return value instanceof Text && !value.toString().equals(text);
    }

    /** This value in another variable. */
    Variable copyTo(Column other) {
        String origin = "assigned from " + name();
        return value == null || (other.type() == column.type() && other.type() != DataType.STRING)
                ? of(other, value, origin)
                : parse(other, text, origin);
    }
}
