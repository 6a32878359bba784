package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Excerpt;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.value.Junction;
import io.powerlift.analyzer.value.Not;
import io.powerlift.analyzer.value.Parameter;
import io.powerlift.analyzer.value.Value;
import io.powerlift.analyzer.value.VariableUpdate;
import io.powerlift.model.Variable;
import io.powerlift.model.expression.Expression;
import io.powerlift.model.expression.ExpressionParser;
import io.powerlift.model.expression.Operator;
import io.powerlift.model.expression.Prefix;
import io.powerlift.model.expression.SyntaxException;
import io.powerlift.runtime.value.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One walk over one expression's tree. A problem gets the excerpt of the innermost part that it arose in. */
final class TreeBinder {
    private final Dialect dialect;
    private final Scope scope;
    private final UserFunctions userFunctions;
    private final Vocabulary vocabulary;
    private final Operators operators;
    private final String text;
    private int openAggregates;

    TreeBinder(Dialect dialect, Scope scope, UserFunctions userFunctions, String text) {
        this.dialect = dialect;
        this.scope = scope;
        this.userFunctions = userFunctions;
        this.vocabulary = new Vocabulary(dialect, scope);
        this.operators = new Operators(dialect);
        this.text = text.contains("$$") ? vocabulary.paste(text) : text;
    }

    Value bind() {
        return bind(UnaryOperator.identity());
    }

    /** Binds the text, and takes one more step on its value. */
    Value bind(UnaryOperator<Value> step) {
        try {
            Expression tree = ExpressionParser.parse(text);
            return at(tree, () -> step.apply(bind(tree)));
        } catch (SyntaxException e) {
            Code code = e.isBeyondLimit() ? Code.NOT_SUPPORTED : Code.EXPR_SYNTAX;
            throw new Problem(code, String.valueOf(e.getMessage()), new Excerpt(text, e.start(), e.end()));
        }
    }

    private Value bind(Expression node) {
        try {
            return dispatch(node);
        } catch (Problem problem) {
            throw located(problem, node);
        }
    }

    private <T> T at(Expression node, Supplier<T> work) {
        try {
            return work.get();
        } catch (Problem problem) {
            throw located(problem, node);
        }
    }

    private Problem located(Problem problem, Expression node) {
        return problem.excerpt() != null
                ? problem
                : new Problem(
                        problem.code(),
                        String.valueOf(problem.getMessage()),
                        new Excerpt(text, node.start(), node.end()));
    }

    private Value dispatch(Expression node) {
        if (node instanceof Expression.NumberLiteral number) {
            return operators.number(number.digits());
        } else if (node instanceof Expression.StringLiteral string) {
            return vocabulary.literal(string.value());
        } else if (node instanceof Expression.Name name) {
            return vocabulary.resolve(name.name());
        } else if (node instanceof Expression.Unary unary) {
            return unary(unary);
        } else if (node instanceof Expression.Binary binary) {
            return chain(binary.chain());
        } else if (node instanceof Expression.FunctionCall call) {
            return function(call);
        } else if (node instanceof Expression.QualifiedCall call) {
            return qualified(call);
        } else if (node instanceof Expression.Star) {
            throw new Problem(Code.EXPR_SYNTAX, "Only COUNT takes * for an argument.");
        }
        return Values.nullOf(Values.ANY);
    }

    private Value unary(Expression.Unary unary) {
        if (unary.operator() == Prefix.NOT) {
            return new Not(truth(unary.operand()));
        }
        Value operand = bind(unary.operand());
        // Negating also refuses what is no number.
        Value negated = operators.negate(operand);
        return unary.operator() == Prefix.MINUS ? negated : operand;
    }

    private Value chain(List<Expression.Binary> links) {
        Operator kind = links.get(0).operator();
        List<Expression> operands = new ArrayList<>(List.of(links.get(0).left()));
        links.forEach(link -> operands.add(link.right()));
        if (kind == Operator.AND || kind == Operator.OR) {
            List<Value> truths = new ArrayList<>();
            for (Expression operand : operands) {
                truths.add(truth(operand));
            }
            return new Junction(kind == Operator.AND, truths);
        }
        List<Value> values = bindAll(operands);
        if (kind == Operator.CONCATENATE) {
            return operators.concatenate(values);
        }
        return kind.isComparison() ? comparisons(links, values) : calculation(links, values);
    }

    private Value comparisons(List<Expression.Binary> links, List<Value> values) {
        Value result = values.get(0);
        for (int i = 0; i < links.size(); i++) {
            Value left = result;
            Value right = values.get(i + 1);
            Expression.Binary link = links.get(i);
            result = at(link, () -> operators.compare(link.operator(), left, right));
        }
        return result;
    }

    private Value calculation(List<Expression.Binary> links, List<Value> values) {
        Calculator calculator = new Calculator(dialect, values.get(0));
        for (int i = 0; i < links.size(); i++) {
            try {
                calculator.then(links.get(i).operator(), values.get(i + 1));
            } catch (Problem problem) {
                throw located(problem, links.get(i));
            }
        }
        return calculator.result();
    }

    private Value truth(Expression node) {
        Value value = bind(node);
        return at(node, () -> operators.truth(value));
    }

    private Value function(Expression.FunctionCall call) {
        String name = call.name().toUpperCase(Locale.ROOT);
        Optional<SpecialForm> named = SpecialForm.named(name);
        if (named.isEmpty()) {
            if (!Functions.names().contains(name)) {
                Expression word = new Expression.Name(
                        name, call.start(), call.start() + call.name().length());
                throw located(UnknownFunctions.problem(name), word);
            }
            return new Functions(dialect).bind(name, bindAll(call.arguments()));
        }
        SpecialForm form = named.get();
        form.checkCount(call.arguments().size());
        if (form.isAggregate()) {
            return aggregate(form, call.arguments());
        }
        return form.setsVariable()
                ? variableUpdate(form, call.arguments())
                : new ScalarForms(dialect).bind(form, bindAll(call.arguments()));
    }

    private Value aggregate(SpecialForm form, List<Expression> nodes) {
        if (!scope.allowsAggregates()) {
            throw new Problem(Code.EXPR_NOT_ALLOWED, form + " is allowed only in an Aggregator's output ports.");
        }
        if (++openAggregates > 2) {
            throw new Problem(Code.EXPR_NOT_ALLOWED, "Aggregate functions nest at most two deep. Add an Aggregator.");
        }
        boolean star = form == SpecialForm.COUNT && nodes.get(0) instanceof Expression.Star;
        List<Value> arguments = new ArrayList<>(List.of(star ? Values.integer(1) : bind(nodes.get(0))));
        arguments.addAll(bindAll(nodes.subList(1, nodes.size())));
        openAggregates--;
        return new Aggregates(dialect).bind(form, arguments);
    }

    private Value variableUpdate(SpecialForm form, List<Expression> nodes) {
        if (!scope.allowsVariableFunctions()) {
            throw new Problem(
                    Code.EXPR_NOT_ALLOWED,
                    form + " is allowed only in an Expression, Filter, Router or Update Strategy.");
        }
        List<Value> arguments = bindAll(nodes);
        boolean isVariable = nodes.get(0) instanceof Expression.Name name
                && scope.variable(name.name())
                        .filter(declaration -> declaration.kind() != Variable.Kind.PARAMETER)
                        .isPresent();
        if (!isVariable || !(arguments.get(0) instanceof Parameter variable)) {
            throw located(
                    new Problem(
                            Code.EXPR_TYPE_MISMATCH,
                            form + " needs a mapping variable here; a parameter cannot change."),
                    nodes.get(0));
        }
        if (form == SpecialForm.SETCOUNTVARIABLE && variable.type().kind() != DataType.INTEGER) {
            throw new Problem(Code.EXPR_TYPE_MISMATCH, form + " needs a variable of the type integer.");
        }
        String method = switch (form) {
            case SETMAXVARIABLE -> "setMaxVariable";
            case SETMINVARIABLE -> "setMinVariable";
            case SETCOUNTVARIABLE -> "setCountVariable";
            default -> "setVariable";
        };
        List<Value> operands = arguments.stream()
                .skip(1)
                .map(value -> new Conversions(dialect).onLink(value, variable.type()))
                .toList();
        return new VariableUpdate(method, variable, operands);
    }

    private Value qualified(Expression.QualifiedCall call) {
        return switch (call.qualifier()) {
            case "UDF" -> userFunctions.inline(call.name(), bindAll(call.arguments()));
            case "LKP", "SP", "EXT" -> {
                List<Optional<Value>> arguments = new ArrayList<>();
                for (Expression node : call.arguments()) {
                    boolean isResult =
                            node instanceof Expression.Name name && name.name().equalsIgnoreCase("PROC_RESULT");
                    arguments.add(isResult ? Optional.empty() : Optional.of(bind(node)));
                }
                yield scope.call(call.qualifier(), call.name(), arguments);
            }
            case "SEQ", "SD", "TD", "MCR", "INFA" ->
                throw new Problem(
                        Code.NOT_SUPPORTED,
                        ":" + call.qualifier() + " references are not supported. Link the value to an input port.");
            default ->
                throw new Problem(
                        Code.EXPR_SYNTAX,
                        "There is no qualifier :" + call.qualifier() + ". Use :LKP, :SP, :EXT or :UDF.");
        };
    }

    private List<Value> bindAll(List<Expression> nodes) {
        List<Value> values = new ArrayList<>();
        for (Expression node : nodes) {
            values.add(bind(node));
        }
        return values;
    }
}
