package io.powerlift.runtime.function;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites a regular expression from Perl's syntax into Java's, which would silently give [:alpha:], [ and && another
 * meaning inside a class, and names groups without P. It also lists the members of the usual classes one by one: Java
 * then tests a character in a table, and not through a chain of calls.
 */
final class JavaSyntax {
    /** An escape, a quoted run, or a character class with its opening and its members as groups. */
    private static final Pattern PARTS = Pattern.compile(
            "\\\\Q.*?(?:\\\\E|\\z)|\\\\c?.|(\\[\\^?+\\]?+)((?:\\[:\\w+:\\]|\\\\.|[^\\]])*+)\\]|\\(\\?P<",
            Pattern.DOTALL);

    private static final Pattern MEMBERS = Pattern.compile("\\\\.|\\[:(\\w+):\\]|[\\[&]", Pattern.DOTALL);
    private static final String RUN = "\\\\[wds]|[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]";
    private static final Pattern RUNS = Pattern.compile(RUN);

    /** Members among which no hyphen or backslash could take another meaning once the runs are listed. */
    private static final Pattern LISTABLE = Pattern.compile("(?:" + RUN + "|\\\\[.-]|[^-\\\\\\[&])*+-?");

    /** Flags may change what a class holds. */
    private static final Pattern FLAGS = Pattern.compile("\\(\\?[a-zA-Z-]+[:)]");

    private JavaSyntax() {}

    static String of(String source) {
        boolean lists = !FLAGS.matcher(source).find();
        return PARTS.matcher(source).replaceAll(part -> Matcher.quoteReplacement(part(part, lists)));
    }

    private static String part(MatchResult part, boolean lists) {
        if (part.group(1) != null) {
            String members = part.group(2);
            return part.group(1) + (lists && LISTABLE.matcher(members).matches() ? listed(members) : members(members))
                    + "]";
        }
        if (lists && RUNS.matcher(part.group()).matches()) {
            return "[" + listed(part.group()) + "]";
        }
        return part.group().equals("(?P<") ? "(?<" : part.group();
    }

    private static String listed(String members) {
        return RUNS.matcher(members).replaceAll(run -> switch (run.group()) {
            case "\\w" -> listed("a-zA-Z0-9_");
            case "\\d" -> listed("0-9");
            case "\\s" -> " \t\n\013\f\r";
            default -> range(run.group());
        });
    }

    /** A range that runs backwards stays, for Java to refuse. */
    private static String range(String range) {
        StringBuilder members = new StringBuilder();
        for (char member = range.charAt(0); member <= range.charAt(2); member++) {
            members.append(member);
        }
        return members.isEmpty() ? range : members.toString();
    }

    private static String members(String members) {
        return MEMBERS.matcher(members)
                .replaceAll(member -> Matcher.quoteReplacement(
                        member.group(1) != null
                                ? namedClass(member.group(1))
                                : member.group().length() == 1 ? "\\" + member.group() : member.group()));
    }

    private static String namedClass(String name) {
        return switch (name) {
            case "word" -> "\\w";
            case "xdigit" -> "\\p{XDigit}";
            case "ascii" -> "\\p{ASCII}";
            default -> "\\p{" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "}";
        };
    }
}
