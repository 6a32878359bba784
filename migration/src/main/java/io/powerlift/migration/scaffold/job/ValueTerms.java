package io.powerlift.migration.scaffold.job;

import io.powerlift.analyzer.value.Calculation;
import io.powerlift.analyzer.value.Call;
import io.powerlift.analyzer.value.Choice;
import io.powerlift.analyzer.value.Clock;
import io.powerlift.analyzer.value.Comparison;
import io.powerlift.analyzer.value.Constant;
import io.powerlift.analyzer.value.Constants;
import io.powerlift.analyzer.value.Fold;
import io.powerlift.analyzer.value.Invocation;
import io.powerlift.analyzer.value.IsNull;
import io.powerlift.analyzer.value.Junction;
import io.powerlift.analyzer.value.Let;
import io.powerlift.analyzer.value.Not;
import io.powerlift.analyzer.value.Parameter;
import io.powerlift.analyzer.value.ParameterText;
import io.powerlift.analyzer.value.Raise;
import io.powerlift.analyzer.value.Same;
import io.powerlift.analyzer.value.Slot;
import io.powerlift.analyzer.value.Value;
import io.powerlift.analyzer.value.VariableUpdate;
import io.powerlift.migration.scaffold.solve.Cell;
import io.powerlift.migration.scaffold.solve.Condition;
import io.powerlift.migration.scaffold.solve.Scalars;
import io.powerlift.migration.scaffold.solve.Term;
import io.powerlift.migration.scaffold.solve.Wishes;
import io.powerlift.model.expression.Operator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns a mapping's expressions into terms. */
final class ValueTerms {
    private final Wishes wishes;
    private final Variables variables;
    private final Term today;
    private final IdentityHashMap<Value, Term> known = new IdentityHashMap<>();
    private BiFunction<Invocation, List<Term>, Term> callees = (call, arguments) -> Term.UNKNOWN;

    ValueTerms(Wishes wishes, Variables variables, Term today) {
        this.wishes = wishes;
        this.variables = variables;
        this.today = today;
    }

    void set(Slot slot, Term term) {
        known.put(slot, term);
    }

    /** Says what calls of unconnected transformations give from here on. */
    void callWith(BiFunction<Invocation, List<Term>, Term> results) {
        callees = results;
    }

    /** A variable port that is read before it is set is unknown. */
    Term of(Value value) {
        Term term = known.get(value);
        if (term == null) {
            term = translate(value);
            known.put(value, term);
        }
        return term;
    }

    /** Whether computing the value gets past every ABORT, or every ERROR. */
    Term avoids(Value value, boolean aborts) {
        if (value instanceof Raise raise && raise.aborts() == aborts) {
            return Term.FALSE;
        }
        if (value.tree().noneMatch(Raise.class::isInstance)) {
            return Term.TRUE;
        }
        return value instanceof Choice choice
                ? choice(choice, result -> avoids(result, aborts))
                : Condition.all(value.operands().stream()
                        .map(operand -> avoids(operand, aborts))
                        .toList());
    }

    private Term translate(Value value) {
        Optional<Constant> constant = Constants.valueOf(value);
        if (constant.isPresent()) {
            return new Term.Literal(Scalars.of(constant.get().value()));
        } else if (value instanceof Let let) {
            IntStream.range(0, let.aliases().size())
                    .forEach(i ->
                            known.put(let.aliases().get(i), of(let.arguments().get(i))));
            return of(let.body());
        } else if (value instanceof Choice choice) {
            return choice(choice, this::of);
        } else if (value instanceof Parameter parameter) {
            return variables.read(parameter.name());
        } else if (value instanceof ParameterText parameter) {
            return variables.read(parameter.name());
        }
        List<Term> operands = value.operands().stream().map(this::of).toList();
        if (value instanceof Call call) {
            return new CallTerms(wishes).of(call, operands);
        } else if (value instanceof Comparison comparison) {
            return Condition.compare(operands.get(0), comparison.operator(), operands.get(1));
        } else if (value instanceof Same) {
            return operands.get(1).equals(Term.NULL)
                    ? Condition.isNull(operands.get(0))
                    : Condition.equal(operands.get(0), operands.get(1));
        } else if (value instanceof Junction junction) {
            return junction.isAnd() ? Condition.all(operands) : Condition.any(operands);
        } else if (value instanceof Not) {
            return new Condition.Not(operands.get(0));
        } else if (value instanceof IsNull) {
            return Condition.isNull(operands.get(0));
        } else if (value instanceof Invocation invocation) {
            return callees.apply(invocation, operands);
        } else if (value instanceof VariableUpdate update && !operands.isEmpty()) {
            variables.update(update.variable().name(), operands.get(0));
            return operands.get(0);
        } else if (value instanceof Fold fold && !fold.name().equals("count") && !operands.isEmpty()) {
            return operands.get(0);
        } else if (value instanceof Calculation calculation) {
            return calculation(calculation, operands);
        }
        return value instanceof Clock ? today : Term.UNKNOWN;
    }

    private Term choice(Choice choice, Function<Value, Term> result) {
        Term term = result.apply(choice.otherwise());
        for (int i = choice.branches().size() - 1; i >= 0; i--) {
            Choice.Branch branch = choice.branches().get(i);
            term = new Term.Choice(of(branch.condition()), result.apply(branch.result()), term);
        }
        return term;
    }

    private Term calculation(Calculation calculation, List<Term> operands) {
        for (int i = 0; i < calculation.steps().size(); i++) {
            if (calculation.steps().get(i).operator() == Operator.DIVIDE
                    && operands.get(i + 1) instanceof Cell divisor) {
                wishes.shape(Condition.compare(divisor, Operator.NOT_EQUAL, Term.FALSE));
            }
        }
        return Term.UNKNOWN;
    }
}
