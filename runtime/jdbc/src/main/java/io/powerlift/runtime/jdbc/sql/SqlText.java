package io.powerlift.runtime.jdbc.sql;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds things in SQL without parsing it, so that it serves every dialect and text that still holds parameters. */
public final class SqlText {
    private static final Pattern DOLLAR_QUOTE = Pattern.compile("\\$[A-Za-z]*\\$(?=\\s)");

    private final String text;
    /** The text with comments blanked and the inside of quotes filled, so that offsets agree. */
    private final String code;

    public SqlText(String text) {
        this.text = text;
        this.code = mask(text);
    }

    /** The text in which nothing that is quoted or commented can be mistaken for SQL. */
    public String code() {
        return code;
    }

    /** The text, with each match outside quotes and comments replaced. */
    public String replaceInCode(Pattern pattern, Function<MatchResult, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int done = 0;
        for (Matcher match = pattern.matcher(code); match.find(); done = match.end()) {
            replaced.append(text, done, match.start()).append(replacement.apply(match));
        }
        return replaced.append(text, done, text.length()).toString();
    }

    /** The statements of a script. A semicolon ends one unless it is quoted, in a comment or after a backslash. */
    public List<String> statements() {
        List<String> statements = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= code.length(); i++) {
            if (i == code.length() || (code.charAt(i) == ';' && (i == 0 || code.charAt(i - 1) != '\\'))) {
                if (!code.substring(start, i).isBlank()) {
                    statements.add(text.substring(start, i).replace("\\;", ";").strip());
                }
                start = i + 1;
            }
        }
        return statements;
    }

    /** The text without the semicolon that ends it, which some drivers refuse. */
    public String withoutTerminator() {
        int last = code.stripTrailing().length() - 1;
        boolean terminated = last >= 0 && code.charAt(last) == ';';
        return (terminated ? text.substring(0, last) + text.substring(last + 1) : text).strip();
    }

    /** The text without comments, and with blanks for the line breaks and tabs outside quotes. */
    public String withoutComments() {
        char[] plain = text.toCharArray();
        for (int i = 0; i < plain.length; i++) {
            if (Character.isWhitespace(code.charAt(i))) {
                plain[i] = ' ';
            }
        }
        return new String(plain).strip();
    }

    /** Replaces the matches outside quotes and comments. The replacement may name groups, as in {@code $1}. */
    public String replace(Pattern pattern, String replacement) {
        return replaceInCode(
                pattern,
                match -> replacement.contains("$")
                        ? pattern.matcher(match.group()).replaceFirst(replacement)
                        : replacement);
    }

    /** Whether something appended to the last line would be commented out. */
    public boolean endsInLineComment() {
        return mask(text.strip() + " x").endsWith(" ");
    }

    /** Whether the name occurs as a whole word, quoted or not. */
    public boolean mentions(String name) {
        return words(Pattern.quote(name)).matcher(text).find();
    }

    /** The names that stand before this one and a period, as an owner's does before a table's. */
    public List<String> qualifiers(String name) {
        return words("[\"\\[]?(\\w+)[\"\\]]?\\.[\"\\[]?" + Pattern.quote(name))
                .matcher(text)
                .results()
                .filter(match -> code.charAt(match.end(1)) == '.' || "\"]".indexOf(text.charAt(match.end(1))) >= 0)
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    /** Where these keywords first occur from the offset on, outside any bracket that opens after it; or -1. */
    public int find(String keywords, int from) {
        Matcher matcher = words(keywords).matcher(code).region(from, code.length());
        int depth = 0;
        int at = from;
        while (matcher.find()) {
            for (; at < matcher.start() && depth >= 0; at++) {
                depth += nesting(code.charAt(at));
            }
            if (depth <= 0) {
                return depth == 0 ? at : -1;
            }
        }
        return -1;
    }

    /** The items of the comma-separated list between two offsets. */
    public List<String> items(int from, int to) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = from;
        for (int i = from; i < to; i++) {
            depth += nesting(code.charAt(i));
            if (depth == 0 && code.charAt(i) == ',') {
                items.add(withoutOuterComments(start, i));
                start = i + 1;
            }
        }
        items.add(withoutOuterComments(start, to));
        return items;
    }

    /** The items that a plain SELECT lists, or nothing if stars or parameters hide how many there are. */
    public Optional<List<String>> selectList() {
        int select = find("SELECT", 0);
        int from = select < 0 ? -1 : find("FROM", select);
        if (from < 0 || code.substring(0, from).contains("$")) {
            return Optional.empty();
        }
        List<String> items = items(select + "SELECT".length(), from);
        return items.stream().anyMatch(item -> item.endsWith("*")) ? Optional.empty() : Optional.of(items);
    }

    private String withoutOuterComments(int from, int to) {
        String part = code.substring(from, to);
        int start = to - part.stripLeading().length();
        return text.substring(start, start + part.strip().length());
    }

    static Pattern words(String regex) {
        return Pattern.compile(
                "(?<![\\w$#])(?:" + regex.replace(" ", "\\s+") + ")(?![\\w$#])", Pattern.CASE_INSENSITIVE);
    }

    static int nesting(char character) {
        return character == '(' ? 1 : character == ')' ? -1 : 0;
    }

    private static String mask(String text) {
        char[] code = text.toCharArray();
        Matcher dollars = DOLLAR_QUOTE.matcher(text);
        int i = 0;
        while (i < code.length) {
            char first = code[i];
            int end = i + 1;
            if (text.startsWith("--", i)) {
                end = after(text, "\n", i);
                Arrays.fill(code, i, end, ' ');
            } else if (text.startsWith("/*", i)) {
                end = after(text, "*/", i + 2);
                Arrays.fill(code, i, end, ' ');
            } else if (first == '\'' || first == '"' || first == '`') {
                end = after(text, String.valueOf(first), i + 1);
                Arrays.fill(code, i + 1, Math.max(i + 1, end - 1), '_');
            } else if (first == '$' && dollars.region(i, code.length).lookingAt()) {
                end = after(text, dollars.group(), dollars.end());
                Arrays.fill(code, i, end, '_');
            }
            i = end;
        }
        return new String(code);
    }

    private static int after(String text, String closer, int from) {
        int at = text.indexOf(closer, from);
        return at < 0 ? text.length() : at + closer.length();
    }
}
