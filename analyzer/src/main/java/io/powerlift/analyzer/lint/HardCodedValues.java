package io.powerlift.analyzer.lint;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.model.Settings;
import io.powerlift.model.Transformation;
import io.powerlift.model.Variable;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Finds paths and passwords that are written into an export, and so do not move with it. */
final class HardCodedValues {
    private static final Pattern PATH_PROPERTY = Pattern.compile("(?i)director|file ?name|filewatch name");
    private static final Pattern ABSOLUTE_PATH = Pattern.compile("\\s*\"?(/|\\\\\\\\|[A-Za-z]:[\\\\/])");

    /** Every form of secret has one of these. */
    private static final Pattern SECRET_PUNCTUATION = Pattern.compile("[=:/-]|(?i)identified");

    private HardCodedValues() {}

    static void check(Settings settings, Reporter reporter) {
        for (Settings.Entry entry : settings.entries()) {
            if (ABSOLUTE_PATH.matcher(entry.value()).lookingAt()
                    && PATH_PROPERTY.matcher(entry.name()).find()) {
                reporter.report(
                        Code.HARD_CODED_PATH,
                        entry.name() + " is the fixed path " + entry.value()
                                + ". Use a $PM variable or a parameter, or run with --map-path.");
            }
            boolean isExpression = Transformation.EXPRESSION_PROPERTIES.contains(entry.name());
            if (!isExpression
                    && SECRET_PUNCTUATION.matcher(entry.value()).find()
                    && !Secrets.masked(entry.value()).equals(entry.value())) {
                reportPassword(entry.name(), reporter);
            }
        }
    }

    static void check(List<Variable> variables, Reporter reporter) {
        for (Variable variable : variables) {
            String value = Objects.requireNonNullElse(variable.initialValue(), "");
            boolean secret = SecretNames.namesSecret(variable.name());
            if (!ExpressionPasswords.replacedInValue(secret, value, () -> Secrets.MASK)
                    .equals(value)) {
                reportPassword("The initial value", reporter.in(variable));
            }
        }
    }

    static void reportPassword(String what, Reporter reporter) {
        reporter.report(
                Code.HARD_CODED_CREDENTIAL,
                what + " spells out a password. Pass it as a parameter, and change it: it is in the export.");
    }
}
