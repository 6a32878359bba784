package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Let;
import io.powerlift.analyzer.value.Type;
import io.powerlift.analyzer.value.Value;
import io.powerlift.model.UserFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts the body of a user-defined function in the place of its call. */
final class UserFunctions {
    /** Functions that call others several times grow exponentially, so one expression gets only so many calls. */
    private static final int MAX_CALLS = 1_000;

    private static final int MAX_DEPTH = 20;

    private final Dialect dialect;
    private final Scope scope;
    private final List<String> open = new ArrayList<>();
    private int calls;

    UserFunctions(Dialect dialect, Scope scope) {
        this.dialect = dialect;
        this.scope = scope;
    }

    Value inline(String name, List<Value> arguments) {
        UserFunction function = find(name, arguments.size());
        Map<String, Value> names = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<Let.Alias> aliases = new ArrayList<>();
        List<Value> passed = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            UserFunction.Argument declared = function.arguments().get(i);
            Value value =
                    new Conversions(dialect).widen(arguments.get(i), Type.of(declared.type(), dialect.highPrecision()));
            if (isLeftInPlace(value)) {
                names.put(declared.name(), value);
            } else {
                Let.Alias alias = new Let.Alias(declared.name(), value.type());
                aliases.add(alias);
                passed.add(value);
                names.put(declared.name(), alias);
            }
        }
        open.add(function.name());
        try {
            Value body = new TreeBinder(dialect, new BodyScope(scope, names), this, function.expression()).bind();
            return new Let(function.name(), aliases, passed, body);
        } catch (Problem problem) {
            throw new Problem(
                    problem.code(), "In :UDF." + function.name() + ": " + problem.getMessage(), problem.excerpt());
        } finally {
            open.remove(open.size() - 1);
        }
    }

    /**
     * A constant may be a format to compile once. What can fail must do so only if the body gets to it; but a call of
     * another function is passed, since copies of copies would grow exponentially.
     */
    private static boolean isLeftInPlace(Value argument) {
        return argument instanceof Constant
                || (argument.canFail()
                        && argument.tree()
                                .noneMatch(part -> part.ordered()
                                        || part instanceof Let.Alias
                                        || (part instanceof Let let
                                                && !let.function().isEmpty())));
    }

    private UserFunction find(String name, int arguments) {
        UserFunction function = scope.userFunction(name)
                .orElseThrow(() -> new Problem(
                        Code.DEFINITION_MISSING,
                        "The given exports hold no user-defined function named " + name
                                + ". Add the export that defines it."));
        if (open.contains(function.name())) {
            throw new Problem(Code.EXPR_NOT_ALLOWED, ":UDF." + function.name() + " calls itself.");
        }
        if (++calls > MAX_CALLS || open.size() == MAX_DEPTH) {
            throw new Problem(
                    Code.NOT_SUPPORTED,
                    "The expression makes more than " + MAX_CALLS
                            + " calls of user-defined functions, or nests them more than " + MAX_DEPTH
                            + " deep. Move parts of it into variable ports.");
        }
        if (arguments != function.arguments().size()) {
            throw new Problem(
                    Code.EXPR_ARGUMENT_COUNT,
                    function.arguments().stream()
                            .map(UserFunction.Argument::name)
                            .collect(Collectors.joining(
                                    ", ", "Wrong number of arguments. Write :UDF." + function.name() + "(", ").")));
        }
        return function;
    }

    /** A body sees its arguments and the caller's parameters, but no ports. */
    private record BodyScope(Scope caller, Map<String, Value> arguments) implements Scope {
        @Override
        public Optional<Value> port(String name) {
            return Optional.ofNullable(arguments.get(name));
        }

        @Override
        public List<String> portNames() {
            return List.copyOf(arguments.keySet());
        }

        @Override
        public Optional<Declaration> variable(String name) {
            return caller.variable(name);
        }

        @Override
        public boolean allowsVariableFunctions() {
            return caller.allowsVariableFunctions();
        }
    }
}
