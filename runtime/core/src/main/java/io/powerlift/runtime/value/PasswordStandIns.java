package io.powerlift.runtime.value;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that generated code holds in the place of passwords, whose values it gets when it runs. */
public final class PasswordStandIns {
    /** How the name of such a parameter begins. */
    public static final String PARAMETER = "$ParamPassword_";

    /** How the name of such an environment variable begins. A Java transformation's code cannot read parameters. */
    public static final String VARIABLE = "POWERLIFT_PASSWORD_";

    private static final Pattern PARAMETER_NAME = Pattern.compile(Pattern.quote(PARAMETER) + "\\w+");
    private static final Pattern NAME = Pattern.compile(PARAMETER_NAME + "|" + VARIABLE + "\\w+");

    private PasswordStandIns() {}

    /** Numbered names for the passwords of one object. */
    public static Supplier<String> numbered(String prefix, String owner) {
        AtomicInteger count = new AtomicInteger();
        return () -> prefix + owner.replaceAll("\\W", "_") + "_" + count.incrementAndGet();
    }

    public static Stream<String> in(String text) {
        return NAME.matcher(text).results().map(MatchResult::group);
    }

    /** The text with the value of each parameter that stands in for a password. */
    public static String filled(String text, UnaryOperator<String> values) {
        return PARAMETER_NAME.matcher(text).replaceAll(name -> Matcher.quoteReplacement(values.apply(name.group())));
    }

    public static String fromEnvironment(String variable) {
        String password = System.getenv(variable);
        if (password == null) {
            throw new SessionFailure(
                    "A Java transformation needs a password. Set the environment variable " + variable + ".");
        }
        return password;
    }
}
