package io.powerlift.reports.diff;

import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.ExpressionPrinter;
import io.powerlift.model.expression.SyntaxException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of text that a property holds. Each knows which spellings mean the same. */
enum PropertySyntax {
    TEXT,
    NAME,
    EXPRESSION,
    SQL,
    XML,
    /** Names, of which only those on both sides count: the others are reported as added or removed. */
    ORDER;

    private static final Pattern EXPRESSION_SETTING =
            Pattern.compile("(?i).* Condition|Update Strategy Expression|Decision Name");
    private static final Pattern SQL_SETTING = Pattern.compile(
            "(?i)Sql Query|SQL_Query|User Defined Join|(Lookup )?Source Filter|(Pre|Post) SQL|.*(Sql|Update) Override");
    private static final Pattern NAME_SETTING = Pattern.compile(
            "(?i)NAME|TRANSFORMATIONNAME|DSQINSTNAME|REF_\\w+|OUTPUTGROUP|SCHEDULERNAME|SCHEDULER/NAME|FIELDDEPENDENCY/.*|SESSTRANSFORMATIONGROUP/GROUP"
                    + "|Connection Information|\\$\\w+ connection value|(Source|Target|Lookup) Table Name|Owner Name|Table Name Prefix");
    private static final Pattern NAME_COMPONENT = Pattern.compile(
            "definition|mapping|database|owner|group|reference|sources|events|connections|type name|config name|task name|target \\w+|foreign key: .*|storage: redefines");
    /** A string, a quoted name, an optimizer hint, a comment, a word, or any other character. */
    private static final Pattern SQL_TOKEN = Pattern.compile(
            "(?s)(?<kept>'[^']*+'(?:'[^']*+')*+|\"[^\"]*+\"|`[^`]*+`|\\[[^\\]]*+]|/\\*\\+.*?\\*/|--\\s*+\\z)|(?<comment>--[^\\r\\n]*+|/\\*.*?\\*/)|[\\p{L}\\p{N}_$#@]++|\\S");

    static PropertySyntax ofSetting(String name) {
        if (EXPRESSION_SETTING.matcher(name).matches()) {
            return EXPRESSION;
        } else if (SQL_SETTING.matcher(name).matches()) {
            return SQL;
        } else if (name.matches("XML (SCHEMA|TABLE|ADAPTER)")) {
            return XML;
        }
        return NAME_SETTING.matcher(name).matches() ? NAME : TEXT;
    }

    static PropertySyntax ofComponent(String name) {
        return switch (name) {
            case "expression", "condition", "default value" -> EXPRESSION;
            default -> NAME_COMPONENT.matcher(name).matches() ? NAME : TEXT;
        };
    }

    boolean same(String before, String after) {
        return before.equals(after)
                || switch (this) {
                    case TEXT -> before.replace("\r\n", "\n").equals(after.replace("\r\n", "\n"));
                    case NAME -> before.equalsIgnoreCase(after);
                    case EXPRESSION -> expression(before).equals(expression(after));
                    case SQL -> sql(before).equals(sql(after));
                    case XML ->
                        XmlDocuments.differences(before, after)
                                .filter(List::isEmpty)
                                .isPresent();
                    case ORDER -> shared(before, after).equals(shared(after, before));
                };
    }

    /** One layout, with all but strings in upper case. Text that is no expression stays as it is. */
    private static String expression(String text) {
        try {
            String[] pieces =
                    ExpressionPrinter.print(ExpressionParser.parse(text)).split("'", -1);
            for (int i = 0; i < pieces.length; i += 2) {
                pieces[i] = pieces[i].toUpperCase(Locale.ROOT);
            }
            return String.join("'", pieces);
        } catch (SyntaxException e) {
            return String.join(" ", sql(text));
        }
    }

    /** Two dashes at the end are kept, as they switch off the ORDER BY that a Lookup appends. */
    private static List<String> sql(String text) {
        List<String> tokens = new ArrayList<>();
        Matcher token = SQL_TOKEN.matcher(text);
        while (token.find()) {
            if (token.group("kept") != null) {
                tokens.add(token.group().strip().replace("\r\n", "\n"));
            } else if (token.group("comment") == null) {
                tokens.add(token.group().toUpperCase(Locale.ROOT));
            }
        }
        return tokens;
    }

    private static List<String> shared(String names, String others) {
        Set<String> known = new HashSet<>(names(others));
        return names(names).stream().filter(known::contains).toList();
    }

    private static List<String> names(String list) {
        return List.of(list.toUpperCase(Locale.ROOT).split(", "));
    }
}
