package io.powerlift.model.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses the expression language by precedence climbing. */
public final class ExpressionParser {
    /** How deep brackets, calls and operands may nest. A chain such as {@code a + b + c} counts once. */
    public static final int MAX_NESTING = 250;

    /** The most binary operators in one expression. */
    public static final int MAX_OPERATORS = 20_000;

    /** The most arguments of all calls in one expression. */
    public static final int MAX_ARGUMENTS = 20_000;

    public static final int MAX_CHARACTERS = 1_000_000;

    private final Lexer lexer;
    private Token token;
    private int lastEnd;
    private int nesting;
    private int operators;
    private int argumentCount;

    private ExpressionParser(String text) {
        lexer = new Lexer(text);
        token = lexer.next();
    }

    /** The text's tree, or a {@link SyntaxException}. */
    public static Expression parse(String text) {
        ExpressionParser parser = new ExpressionParser(text);
        if (text.length() > MAX_CHARACTERS) {
            throw parser.beyondLimit("has more than " + MAX_CHARACTERS + " characters");
        }
        if (parser.token.kind() == Token.Kind.END) {
            return new Expression.Empty(0, text.length());
        }
        Expression expression = parser.expression(0);
        if (parser.token.kind() != Token.Kind.END) {
            throw parser.expected("an operator");
        }
        return expression;
    }

    private Expression expression(int minPrecedence) {
        int outerNesting = nesting;
        nest();
        int start = token.start();
        Expression left = operand();
        for (Operator next = operator(); next != null && next.precedence() >= minPrecedence; next = operator()) {
            if (++operators > MAX_OPERATORS) {
                throw beyondLimit("has more than " + MAX_OPERATORS + " operators");
            }
            if (next.isComparison()
                    && left instanceof Expression.Binary inner
                    && inner.operator().isComparison()) {
                nest();
            }
            take();
            Expression right = expression(next.precedence() + 1);
            left = new Expression.Binary(next, left, right, start, lastEnd);
        }
        nesting = outerNesting;
        return left;
    }

    private @Nullable Operator operator() {
        for (Operator operator : Operator.values()) {
            if (token.is(operator.symbol())) {
                return operator;
            }
        }
        return token.is("!=") || token.is("^=") ? Operator.NOT_EQUAL : null;
    }

    private Expression operand() {
        int start = token.start();
        for (Prefix prefix : Prefix.values()) {
            if (accept(prefix.symbol())) {
                Expression operand = expression(Integer.MAX_VALUE);
                return new Expression.Unary(prefix, operand, start, lastEnd);
            }
        }
        if (accept("(")) {
            Expression inner = expression(0);
            close("an operator or a closing bracket");
            return inner;
        }
        if (accept(":")) {
            return qualifiedCall(start);
        }
        if (token.kind() == Token.Kind.NUMBER) {
            return new Expression.NumberLiteral(take(), start, lastEnd);
        }
        if (token.kind() == Token.Kind.STRING) {
            return new Expression.StringLiteral(take(), start, lastEnd);
        }
        String name = name("a value");
        return accept("(")
                ? new Expression.FunctionCall(name, arguments(), start, lastEnd)
                : new Expression.Name(name, start, lastEnd);
    }

    private Expression qualifiedCall(int start) {
        String dotted = name("a qualifier such as LKP");
        if (accept(".")) {
            dotted += "." + name("a name");
        }
        int dot = dotted.indexOf('.');
        if (dot < 0) {
            throw expected("a period and a name");
        }
        List<Expression> arguments = accept("(") ? arguments() : List.of();
        String qualifier = dotted.substring(0, dot).toUpperCase(Locale.ROOT);
        return new Expression.QualifiedCall(qualifier, dotted.substring(dot + 1), arguments, start, lastEnd);
    }

    private List<Expression> arguments() {
        List<Expression> arguments = new ArrayList<>();
        if (!token.is(")")) {
            do {
                if (++argumentCount > MAX_ARGUMENTS) {
                    throw beyondLimit("has more than " + MAX_ARGUMENTS + " arguments");
                }
                int start = token.start();
                arguments.add(accept("*") ? new Expression.Star(start, lastEnd) : expression(0));
            } while (accept(","));
        }
        close("an operator, a comma or a closing bracket");
        return List.copyOf(arguments);
    }

    private String name(String wanted) {
        if (token.kind() != Token.Kind.NAME || operator() != null) {
            throw expected(wanted);
        }
        return take();
    }

    private void close(String wanted) {
        if (!accept(")")) {
            throw expected(wanted);
        }
    }

    private boolean accept(String word) {
        boolean found = token.is(word);
        if (found) {
            take();
        }
        return found;
    }

    private String take() {
        String text = token.text();
        lastEnd = token.end();
        token = lexer.next();
        return text;
    }

    private void nest() {
        if (++nesting > MAX_NESTING) {
            throw beyondLimit("nests more than " + MAX_NESTING + " deep");
        }
    }

    private SyntaxException beyondLimit(String excess) {
        String message = "The expression " + excess + ". Move parts of it into variable ports.";
        return new SyntaxException(message, token.start(), token.end(), true);
    }

    private SyntaxException expected(String wanted) {
        if (token.kind() == Token.Kind.END) {
            return new SyntaxException(
                    "Expected " + wanted + ", but the expression ends here.", Math.max(0, lastEnd - 1), lastEnd);
        }
        String found = token.kind() == Token.Kind.STRING
                ? "a string. Join strings with ||, and write a quote inside one as CHR(39)"
                : token.text();
        return new SyntaxException("Expected " + wanted + ", but found " + found + ".", token.start(), token.end());
    }
}
