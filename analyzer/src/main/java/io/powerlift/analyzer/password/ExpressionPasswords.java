package io.powerlift.analyzer.password;

import io.powerlift.model.expression.Expression;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.Operator;
import io.powerlift.model.expression.SyntaxException;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Secrets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The passwords in an expression: text that has the form of one, and literals whose place makes them one. */
public final class ExpressionPasswords {
    /** A flag, a parameter or a mask is no password, wherever it stands. */
    private static final Pattern HARMLESS =
            Pattern.compile("(?i).{0,2}|yes|true|false|null|none|n/a|(\\$\\$|\\$Param)\\w+|\\*+");

    /** Spares most expressions a parse. */
    private static final Pattern HINT =
            Pattern.compile("(?i)pass|pwd|secret|token|key|AES_|bearer|identified|@|\\s-[pu]|/");

    private static final Pattern LITERAL_OR_COMMENT = Pattern.compile("'([^']*+)'|(?:--|//)[^\\r\\n]*+");
    private static final Pattern LABEL_AT_END = Pattern.compile("(?i)(?:password|pwd)=$");

    private ExpressionPasswords() {}

    /** The expression with the next stand-in in the place of each password. The name is that of what it computes. */
    public static String replaced(String name, String text, Supplier<String> standIns) {
        if (!SecretNames.namesSecret(name) && !HINT.matcher(text).find()) {
            return text;
        }
        Set<Integer> secretStarts = secretLiterals(name, text);
        return LITERAL_OR_COMMENT.matcher(text).replaceAll(piece -> {
            String literal = piece.group(1);
            return Matcher.quoteReplacement(
                    literal == null
                            ? Secrets.masked(piece.group())
                            : "'" + replacedInValue(secretStarts.contains(piece.start()), literal, standIns) + "'");
        });
    }

    /** The expression as a report may show it, even if it does not parse. */
    public static String masked(String name, String text) {
        return Secrets.masked(replaced(name, text, () -> Secrets.MASK));
    }

    public static boolean holdsOne(String name, String text) {
        return !replaced(name, text, () -> Secrets.MASK).equals(text);
    }

    /** A plain value, which is replaced whole if it is known to be secret. */
    public static String replacedInValue(boolean secret, String value, Supplier<String> standIns) {
        boolean whole = secret && !HARMLESS.matcher(value.strip()).matches();
        return whole ? standIns.get() : Secrets.replaced(value, standIns);
    }

    private record Part(Expression node, boolean secret) {}

    private static Set<Integer> secretLiterals(String name, String text) {
        Set<Integer> starts = new HashSet<>();
        Deque<Part> pending = new ArrayDeque<>();
        try {
            pending.add(new Part(ExpressionParser.parse(text), SecretNames.namesSecret(name)));
        } catch (SyntaxException e) {
            // The planner reports it, and generates nothing.
        }
        while (!pending.isEmpty()) {
            Part part = pending.pop();
            if (part.node() instanceof Expression.StringLiteral literal && part.secret()) {
                starts.add(literal.start());
            }
            pending.addAll(parts(part.node(), part.secret()));
        }
        return starts;
    }

    private static List<Part> parts(Expression node, boolean secret) {
        if (node instanceof Expression.Unary unary) {
            return List.of(new Part(unary.operand(), false));
        } else if (node instanceof Expression.Binary binary) {
            boolean joins = binary.operator() == Operator.CONCATENATE;
            boolean compares = binary.operator().isComparison();
            return List.of(
                    new Part(binary.left(), joins ? secret : compares && isPasswordPort(binary.right())),
                    new Part(
                            binary.right(),
                            joins ? secret || endsInLabel(binary.left()) : compares && isPasswordPort(binary.left())));
        } else if (node instanceof Expression.FunctionCall call) {
            return IntStream.range(0, call.arguments().size())
                    .mapToObj(index -> new Part(call.arguments().get(index), isSecretArgument(call, index, secret)))
                    .toList();
        } else if (node instanceof Expression.QualifiedCall call) {
            return call.arguments().stream()
                    .map(argument -> new Part(argument, false))
                    .toList();
        }
        return List.of();
    }

    private static boolean isSecretArgument(Expression.FunctionCall call, int index, boolean secretResult) {
        return switch (call.name().toUpperCase(Locale.ROOT)) {
            case "AES_ENCRYPT", "AES_DECRYPT" -> index == 1 || (secretResult && index == 0);
            case "SETVARIABLE" -> index == 1 && isPasswordPort(call.arguments().get(0));
            case "IIF" -> secretResult && index > 0;
            case "DECODE" ->
                secretResult
                        && index > 0
                        && (index % 2 == 0 || index == call.arguments().size() - 1);
            case "CONCAT", "ENC_BASE64", "DEC_BASE64", "MD5" -> secretResult;
            default -> false;
        };
    }

    /** A token that is compared with a literal is usually a piece of parsed text. */
    private static boolean isPasswordPort(Expression node) {
        return node instanceof Expression.Name port
                && SecretNames.namesSecret(port.name().toLowerCase(Locale.ROOT).replace("token", ""));
    }

    private static boolean endsInLabel(Expression node) {
        Expression last = node instanceof Expression.Binary binary ? binary.right() : node;
        return last instanceof Expression.StringLiteral literal
                && LABEL_AT_END.matcher(literal.value()).find();
    }
}
