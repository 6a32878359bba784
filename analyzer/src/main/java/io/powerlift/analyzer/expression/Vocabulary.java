package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Clock;
import io.powerlift.analyzer.value.Compiled;
import io.powerlift.analyzer.value.Parameter;
import io.powerlift.analyzer.value.ParameterText;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.Variable;
import io.powerlift.runtime.format.DateFormat;
import io.powerlift.runtime.operator.Casts;
import io.powerlift.runtime.operator.Timestamps;
import io.powerlift.runtime.value.DataType;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resolves the names in an expression: ports, keywords, parameters, and parameters inside other text. */
final class Vocabulary {
    private static final List<List<String>> NUMBERED = List.of(
            List.of("FALSE", "TRUE"),
            List.of("DD_INSERT", "DD_UPDATE", "DD_DELETE", "DD_REJECT"),
            List.of(
                    "TC_CONTINUE_TRANSACTION",
                    "TC_COMMIT_BEFORE",
                    "TC_COMMIT_AFTER",
                    "TC_ROLLBACK_BEFORE",
                    "TC_ROLLBACK_AFTER"));
    private static final String START_TEXT = "$$$SessStartTime";
    private static final Pattern SESSION_NAME = Pattern.compile(
            "\\$(PM|Param|(DB|App|FTP|Loader|Queue)Connection|(Input|Output|Lookup|Bad)File).*|\\$(Source|Target|DynamicPartitionCount)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern PARAMETER =
            Pattern.compile(Pattern.quote(PasswordStandIns.PARAMETER) + "\\w+|\\${1,3}[\\p{L}\\p{N}_#@]+");
    private static final Pattern PIECE = Pattern.compile("'[^']*'|--.*|//.*|" + PARAMETER);

    private final Scope scope;
    private final Operators operators;

    Vocabulary(Dialect dialect, Scope scope) {
        this.scope = scope;
        this.operators = new Operators(dialect);
    }

    Value resolve(String name) {
        if (name.startsWith("$")) {
            return scope.variable(name).map(Scope.Declaration::value).orElseGet(() -> builtIn(name));
        }
        return scope.port(name)
                .or(() -> keyword(name.toUpperCase(Locale.ROOT)))
                .orElseThrow(() -> new Problem(
                        Code.EXPR_UNKNOWN_PORT,
                        "No port named " + name + "." + Spelling.didYouMean(name, scope.portNames())));
    }

    /** A string literal, with the values of the parameters that it names. */
    Value literal(String text) {
        List<Value> parts = new ArrayList<>();
        int done = 0;
        for (Matcher name = PARAMETER.matcher(text); name.find(); ) {
            Optional<Value> value = asText(name.group());
            if (value.isPresent()) {
                if (name.start() > done) {
                    parts.add(Values.string(text.substring(done, name.start())));
                }
                parts.add(value.get());
                done = name.end();
            }
        }
        if (done < text.length() || parts.isEmpty()) {
            parts.add(Values.string(text.substring(done)));
        }
        return operators.concatenate(parts);
    }

    /** The expression with the text of each IsExprVar parameter in its place, comments apart. */
    String paste(String expression) {
        return PIECE.matcher(expression).replaceAll(piece -> {
            String text = piece.group();
            boolean comment = text.startsWith("--") || text.startsWith("//");
            return Matcher.quoteReplacement(comment ? text : pasteEach(text));
        });
    }

    private String pasteEach(String text) {
        return PARAMETER
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(declared(name.group())
                        .map(Scope.Declaration::expression)
                        .orElse(name.group())));
    }

    private Optional<Scope.Declaration> declared(String name) {
        return name.startsWith("$$") ? scope.variable(name) : Optional.empty();
    }

    /** A mapping's own number or date is pasted as it was written, which its typed value no longer shows. */
    private Optional<Value> asText(String name) {
        if (name.equalsIgnoreCase(START_TEXT)) {
            return Optional.of(builtIn(name));
        }
        if (SESSION_NAME.matcher(name).matches()) {
            return Optional.of(new ParameterText(name));
        }
        return declared(name)
                .map(declaration -> declaration.kind() != Variable.Kind.WORKFLOW
                                && declaration.value() instanceof Parameter parameter
                                && parameter.type().kind() != DataType.STRING
                                && parameter.name().equalsIgnoreCase(name)
                        ? new ParameterText(parameter.name())
                        : declaration.value());
    }

    private static Value builtIn(String name) {
        if (name.equalsIgnoreCase(START_TEXT)) {
            Value format = new Compiled(DateFormat.class, Values.string("MM/DD/YYYY HH24:MI:SS"));
            return Call.of(Casts.class, "asString", Values.STRING, false, Clock.SESSION_START, format);
        }
        if (SESSION_NAME.matcher(name).matches()) {
            return new Parameter(name, Values.STRING);
        }
        throw new Problem(
                Code.EXPR_UNKNOWN_VARIABLE,
                "No parameter or variable named " + name + " is declared. Declare it, or correct the name.");
    }

    private static Optional<Value> keyword(String name) {
        for (List<String> numbered : NUMBERED) {
            if (numbered.contains(name)) {
                return Optional.of(Values.integer(numbered.indexOf(name)));
            }
        }
        return switch (name) {
            case "NULL" -> Optional.of(Values.nullOf(Values.ANY));
            case "SYSDATE" -> Optional.of(Call.of(Timestamps.class, "toSecond", Clock.NOW.type(), false, Clock.NOW));
            case "SESSSTARTTIME" -> Optional.of(Clock.SESSION_START);
            case "WORKFLOWSTARTTIME" -> Optional.of(Clock.WORKFLOW_START);
            default -> Optional.empty();
        };
    }
}
