package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Excerpt;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.value.Type;
import io.powerlift.model.Port;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.value.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One comparison of a join or lookup condition. */
record ConditionTerm(Port left, LookupOptions.Comparison comparison, Port right) {
    private static final Pattern AND = Pattern.compile("(?i)\\s+AND\\s+");
    private static final Pattern COMPARISON =
            Pattern.compile("\\s*([^\\s<>=!^]+)\\s*(<=|>=|!=|<>|\\^=|=|<|>)\\s*([^\\s<>=!^]+)\\s*");

    /** Reads a condition, which is a list of comparisons and no expression: its port names need not be legal in one. */
    static List<ConditionTerm> parse(Node node, String property) {
        String text = node.settings().text(property);
        if (text.isBlank()) {
            throw new Problem(Code.KEY_MISSING, "The " + property + " is empty. Compare at least one pair of ports.");
        }
        List<ConditionTerm> terms = new ArrayList<>();
        for (String part : AND.splitAsStream(text).toList()) {
            Matcher matcher = COMPARISON.matcher(part);
            if (!matcher.matches()) {
                throw invalid(text, part, "Write each term as PORT = PORT, and join the terms with AND.");
            }
            terms.add(new ConditionTerm(
                    port(node, text, matcher.group(1)),
                    comparison(matcher.group(2)),
                    port(node, text, matcher.group(3))));
        }
        return terms;
    }

    /** The type in which the two sides are compared. */
    Type type(NodeContext context) {
        Type leftType = context.type(left);
        Type rightType = context.type(right);
        if (leftType.kind() != rightType.kind()
                && !(leftType.kind().isNumber() && rightType.kind().isNumber())) {
            throw new Problem(
                    Code.CONDITION_TYPE_MISMATCH,
                    "The condition compares " + left.name() + " with " + right.name()
                            + ", whose types differ. Convert one in an Expression first.");
        }
        return leftType.kind() == rightType.kind()
                ? leftType
                : context.conversions().common(leftType, rightType);
    }

    private static Port port(Node node, String text, String name) {
        return node.port(name, Port.Role.INPUT)
                .orElseThrow(() -> new Problem(
                        Code.EXPR_UNKNOWN_PORT,
                        "No port named " + name + "." + Spelling.didYouMean(name, node.portNames()),
                        excerpt(text, name)));
    }

    private static LookupOptions.Comparison comparison(String operator) {
        return switch (operator) {
            case "=" -> LookupOptions.Comparison.EQUAL;
            case "<" -> LookupOptions.Comparison.LESS;
            case "<=" -> LookupOptions.Comparison.LESS_OR_EQUAL;
            case ">" -> LookupOptions.Comparison.GREATER;
            case ">=" -> LookupOptions.Comparison.GREATER_OR_EQUAL;
            default -> LookupOptions.Comparison.NOT_EQUAL;
        };
    }

    private static Problem invalid(String text, String part, String message) {
        return new Problem(Code.CONDITION_INVALID, message, excerpt(text, part));
    }

    private static Excerpt excerpt(String text, String part) {
        return new Excerpt(text, text.indexOf(part), text.indexOf(part) + part.length());
    }
}
