package io.powerlift.analyzer.password;

import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The passwords in the string literals of a Java transformation's code. */
public final class JavaPasswords {
    private static final Pattern LITERAL_OR_COMMENT =
            Pattern.compile("(?s)\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"|'(?:[^'\\\\\\n]|\\\\.)'|//[^\\n]*+|/\\*.*?\\*/");

    /** As in {@code password = }, {@code setPassword(} and {@code "password", }. The group is the name. */
    private static final Pattern NAME_BEFORE = Pattern.compile("(\\w++)(?:\\s*+=|\\(|\"\\s*+,)\\s*+$");

    private static final Pattern LOGIN_BEFORE = Pattern.compile("getConnection\\([^,]++,[^,]++,\\s*+$");
    private static final int LOOK_BACK = 400;

    private JavaPasswords() {}

    /** The code, reading each password from the next environment variable. */
    static String fromEnvironment(String code, Supplier<String> variables) {
        String read = PasswordStandIns.class.getName() + ".fromEnvironment";
        return replaced(
                code,
                () -> "\" + " + read + "(\"" + variables.get() + "\") + \"",
                joined -> "(" + joined.replaceFirst("^\"\" \\+ ", "").replaceFirst(" \\+ \"\"$", "") + ")");
    }

    public static String masked(String code) {
        return replaced(code, () -> Secrets.MASK, UnaryOperator.identity());
    }

    private static String replaced(String code, Supplier<String> standIns, UnaryOperator<String> changedLiteral) {
        return LITERAL_OR_COMMENT.matcher(code).replaceAll(piece -> {
            String literal = piece.group(1);
            if (literal == null) {
                return Matcher.quoteReplacement(Secrets.masked(piece.group()));
            }
            // Cutting a password out of a literal with escapes could cut an escape in two.
            boolean secret = isSecretPlace(code.substring(Math.max(0, piece.start() - LOOK_BACK), piece.start()))
                    || (literal.contains("\\") && !Secrets.masked(literal).equals(literal));
            String without = ExpressionPasswords.replacedInValue(secret, literal, standIns);
            return Matcher.quoteReplacement(
                    without.equals(literal) ? piece.group() : changedLiteral.apply('"' + without + '"'));
        });
    }

    private static boolean isSecretPlace(String before) {
        Matcher name = NAME_BEFORE.matcher(before);
        return (name.find()
                        && SecretNames.namesSecret(name.group(1))
                        && !name.group(1).matches("(?i).*Tokenizer|(next|get).*"))
                || LOGIN_BEFORE.matcher(before).find();
    }
}
