package io.powerlift.analyzer.lint;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Excerpt;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.password.ExpressionPasswords;
import io.powerlift.model.Transformation;
import io.powerlift.model.expression.Expression;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.SyntaxException;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Finds expressions that are valid but do not mean what they seem to. */
final class ExpressionChecks {

    /** Spares most expressions a second parse. */
    private static final Pattern WORTH_PARSING = Pattern.compile("(?i)\\b(AND|OR)\\s*[\\d.]|[=<>]\\s*NULL\\b");

    private final String text;
    private final Reporter reporter;

    private ExpressionChecks(String text, Reporter reporter) {
        this.text = text;
        this.reporter = reporter;
    }

    static void check(Node node) {
        if (node.isTable()) {
            return;
        }
        node.ports()
                .forEach(port -> check(
                        port.name(), port.expression(), () -> node.reporter().in(port)));
        node.transformation()
                .groups()
                .forEach(group ->
                        check("", group.condition(), () -> node.reporter().in(group)));
        Transformation.EXPRESSION_PROPERTIES.forEach(
                property -> check("", node.settings().text(property), node::reporter));
    }

    private static void check(String name, String text, Supplier<Reporter> reporter) {
        if (ExpressionPasswords.holdsOne(name, text)) {
            HardCodedValues.reportPassword("The expression", reporter.get());
        }
        if (WORTH_PARSING.matcher(text).find()) {
            try {
                new ExpressionChecks(text, reporter.get()).visit(ExpressionParser.parse(text));
            } catch (SyntaxException e) {
                // The planner reports it.
            }
        }
    }

    private void visit(Expression root) {
        for (Expression expression : root.tree()) {
            if (expression instanceof Expression.Binary binary) {
                checkOperand(binary, binary.right());
            }
        }
    }

    private void checkOperand(Expression.Binary binary, Expression operand) {
        Excerpt excerpt = new Excerpt(text, operand.start(), operand.end());
        switch (binary.operator()) {
            case AND, OR -> {
                if (operand instanceof Expression.NumberLiteral number) {
                    reporter.report(new Problem(
                            Code.CONDITION_CONSTANT,
                            number.digits()
                                    + " is a condition of its own here, and any number but 0 is true. Compare it with a port.",
                            excerpt));
                }
            }
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> {
                if (operand instanceof Expression.Name name && name.name().equalsIgnoreCase("NULL")) {
                    reporter.report(new Problem(
                            Code.COMPARISON_WITH_NULL, "A comparison with NULL is never true. Use ISNULL.", excerpt));
                }
            }
            default -> {}
        }
    }
}
