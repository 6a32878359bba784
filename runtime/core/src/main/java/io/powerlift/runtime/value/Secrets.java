package io.powerlift.runtime.value;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides the passwords that exports hold in commands, connection strings and settings. */
public final class Secrets {
    public static final String MASK = "***";
    private static final String WORD = "(?:password|passwd|pwd|secret|token|api[_-]?key)";
    private static final String VALUE = "(?:'[^']*'|\"[^\"]*\"|[^\\s;&'\"]+)";

    /** The first group is what stands before a secret. A parameter in a secret's place is none. */
    private static final List<Pattern> SECRETS = List.of(
            Pattern.compile("(?i)(" + WORD + "\\s{0,8}[=:]\\s{0,8}|--" + WORD + "\\s{1,8}|identified by\\s{1,8})(?!\\$)"
                    + VALUE),
            Pattern.compile("(?i)(\\bBearer\\s{1,8})[\\w.~+/=-]{16,}+"),
            Pattern.compile("(://[^\\s/:@]{1,128}:)(?!\\$)[^\\s/@]{1,256}(?=@)"),
            Pattern.compile("(?i)(\\b(?:sqlplus|sqlldr|expdp|impdp)\\b[^\\n/]{1,256}\\w/)(?!\\$)[^\\s@]+"),
            Pattern.compile(
                    "(?i)(\\b(?:pmcmd|sqlcmd|osql|isql|bcp|mysql|sshpass)\\b[^\\n]{0,512}?\\s-p(?!v\\s|aramfile)\\s{0,8})(?!\\$)"
                            + VALUE),
            Pattern.compile("(?i)(\\bcurl\\b[^\\n]{0,512}?\\s(?:-u|--user)\\s{0,8}[^\\s:]{1,128}:)(?!\\$)[^\\s'\"]+"));

    /** SQL is read token by token, so that neither a column named PASSWORD nor the text between two literals counts. */
    private static final Pattern SQL_TOKEN = Pattern.compile(
            "(?is)--[^\\n]*+|/\\*.*?\\*/"
                    + "|\\bidentified\\s++by\\s++(?!values\\b)(?:\"(?<quoted>[^\"]++)\"|(?<bare>[^\\s;']++))"
                    + "|(?<word>\\b(?:password|passwd|pwd|secret|identified\\s++by)\\s*+=?\\s*+N?)?'(?<literal>(?:[^']++|'')*+)'");

    private static final Pattern IN_LITERAL =
            Pattern.compile("(?i)(\\b(?:password|pwd)=|\\bidentified by )(?!\\$)[^\\s;&']++");

    private Secrets() {}

    /** The SQL with the next stand-in in the place of each password, whose quotes stay. */
    public static String replacedInSql(String sql, Supplier<String> standIns) {
        StringBuilder replaced = new StringBuilder();
        int copied = 0;
        for (Matcher token = SQL_TOKEN.matcher(sql); token.find(); ) {
            String group = token.group("quoted") != null ? "quoted" : token.group("bare") != null ? "bare" : "literal";
            String text = token.group(group);
            if (text == null || text.isEmpty() || text.startsWith("$")) {
                continue;
            }
            boolean isPassword = !group.equals("literal") || token.group("word") != null;
            replaced.append(sql, copied, token.start(group))
                    .append(isPassword ? standIns.get() : replaced(IN_LITERAL, text, standIns));
            copied = token.end(group);
        }
        return replaced.append(sql, copied, sql.length()).toString();
    }

    /** The text, with whatever has the form of a password masked. */
    public static String masked(String text) {
        return replaced(text, () -> MASK);
    }

    /** The text, with the next stand-in in the place of each password. */
    public static String replaced(String text, Supplier<String> standIns) {
        String replaced = text;
        for (Pattern secret : SECRETS) {
            replaced = replaced(secret, replaced, standIns);
        }
        return replaced;
    }

    /** The value, or a mask if its name says that it is a secret. */
    public static String masked(String name, String value) {
        return !value.isEmpty() && !value.startsWith("$") && SecretNames.suggestsSecret(name) ? MASK : value;
    }

    private static String replaced(Pattern secret, String text, Supplier<String> standIns) {
        return secret.matcher(text).replaceAll(match -> "$1" + Matcher.quoteReplacement(standIns.get()));
    }
}
